// Depth-first search of many 9x9 puzzles at once, one in each vector lane.
#pragma once

#include <cstdint>
#include <memory>

#include "core/isa.hpp"
#include "solvers/sudoku/lanes/board.hpp"

namespace puzzlelab::sudoku {

// A search that learns nothing can be lost for minutes in a sparse grid, where the general engine
// is not. The hardest known puzzles take a few thousand nodes.
inline constexpr std::uint32_t kLanePatience = 10'000;

// What a lane is to solve. Grids are 81 digits, 0 for an empty cell.
struct LaneOrder {
  const std::uint8_t* puzzle;
  std::uint8_t* solution;  // Where the next solution goes, or null.
  int banned_cell;         // An empty cell that may not take `banned_digit`, unless that is 0.
  int banned_digit;
};

// Hands puzzles to the lanes and takes their results. `nodes` counts from the last call for a lane.
class LaneFeed {
 public:
  // Fills in the lane's next order, or returns false to retire the lane.
  virtual bool start(int lane, LaneOrder& order) = 0;
  // A solution has been found. Returns whether to look for another.
  virtual bool found(int lane, LaneOrder& order, std::uint32_t nodes) = 0;
  // The search is over: it was complete, or told to stop, unless it `gave_up`.
  virtual void finish(int lane, bool gave_up, std::uint32_t nodes) = 0;

 protected:
  ~LaneFeed() = default;
};

// The untried branches of each lane. Each guess settles a cell, which bounds the depth.
struct LaneStacks {
  Board boards[kLanes][kClassicCells];
};

struct LaneRun {
  LaneFeed& feed;
  LaneStacks& stacks;
  std::uint32_t patience;
  bool shared;
  bool may_hasten;
};

// The solutions of a puzzle, their order and the node counts are the same on every path. A lane
// gives up after `patience` nodes without a solution.
class LaneSearch {
 public:
  explicit LaneSearch(Isa isa = active_isa());

  // Runs until every lane is retired. Haste (see kernel.hpp) changes the order of solutions.
  void run(LaneFeed& feed, std::uint32_t patience = kLanePatience, bool may_hasten = false) {
    kernel_({feed, *stacks_, patience, false, may_hasten});
  }

  // For a feed of one puzzle: retired lanes take over branches of its search, and all stop once one
  // gives up or is told to.
  void run_shared(LaneFeed& feed, std::uint32_t patience) {
    kernel_({feed, *stacks_, patience, true, false});
  }

 private:
  void (*kernel_)(const LaneRun&);
  std::unique_ptr<LaneStacks> stacks_;
};

void search_lanes_portable(const LaneRun& run);
void search_lanes_avx2(const LaneRun& run);
void search_lanes_avx512(const LaneRun& run);

}  // namespace puzzlelab::sudoku

// The search around the sweep. Every lane runs a depth-first search of its own, with its own stack.
// After each sweep, the few lanes that died, stalled or finished are served one by one, and a lane
// whose search is over takes the next puzzle at once, so the vector stays full on easy and hard
// puzzles alike.
//
// A puzzle that stalls although it has many clues most likely has many solutions, and nearly any
// guess leads to one. Its lane goes on in haste: it takes the first cell that will do, and does not
// wait for deduction to stop.
#pragma once

#include "solvers/sudoku/lanes/guess.hpp"
#include "solvers/sudoku/lanes/lane_search.hpp"
#include "solvers/sudoku/lanes/packing.hpp"

namespace puzzlelab::sudoku {

template <class Path>
class LaneKernel {
 public:
  explicit LaneKernel(const LaneRun& run)
      : feed_(run.feed),
        stacks_(run.stacks.boards),
        patience_(run.patience),
        shared_(run.shared),
        may_hasten_(run.may_hasten) {}

  void run() {
    for (int lane = 0; lane < kLanes; ++lane) start(lane);
    while (active_ != 0) {
      const Outcome outcome = sweep();
      in_haste_ |= outcome.stalled & well_clued_;
      for_each(outcome.stalled, [this](int lane) { guess(lane); });
      for_each(outcome.dead, [this](int lane) { backtrack(lane); });
      for_each(outcome.solved, [this](int lane) { report(lane); });
      if (shared_) share();
    }
  }

 private:
  using Group = LaneGroup<Path>;
  using Outcome = typename Group::Outcome;
  static constexpr unsigned kWidth = Group::kWidth;
  static constexpr int kManyClues = 30;
  static constexpr unsigned kAllLanes = (1U << kLanes) - 1;

  template <class Serve>
  static void for_each(unsigned lanes, Serve serve) {
    for (; lanes != 0; lanes &= lanes - 1) serve(__builtin_ctz(lanes));
  }

  Group& group_of(unsigned lane) { return groups_[kWidth == kLanes ? 0 : lane / kWidth]; }
  void put(unsigned lane, const Board& board) { group_of(lane).put(lane % kWidth, board); }

  // A lane in haste counts as stalled as soon as it is slow.
  Outcome sweep() {
    Outcome all{};
    for (unsigned first = 0; first < kLanes; first += kWidth) {
      const unsigned active = active_ >> first & ((1U << kWidth) - 1);
      if (active == 0) continue;
      const unsigned hasty = in_haste_ >> first & active;
      unsigned slow = 0;
      const Outcome some = hasty == 0 ? group_of(first).sweep() : group_of(first).sweep(slow);
      all.dead |= (some.dead & active) << first;
      all.solved |= (some.solved & active) << first;
      all.stalled |= ((some.stalled & active) | (slow & hasty)) << first;
    }
    return all;
  }

  void start(int lane) {
    LaneOrder& order = orders_[lane];
    if (!feed_.start(lane, order)) {
      active_ &= ~(1U << lane);
      return;
    }
    Board board;
    Packing<Path>::pack(order.puzzle, board);
    begin(lane, board);
    int empty = 0;
    for (int row = 0; row < 3; ++row) empty += __builtin_popcount(board.words[kCellWords + row]);
    const unsigned is_well_clued = may_hasten_ && empty <= kClassicCells - kManyClues;
    well_clued_ = (well_clued_ & ~(1U << lane)) | is_well_clued << lane;
    in_haste_ &= ~(1U << lane);
    if (order.banned_digit == 0) return;
    const int bit = order.banned_cell / kCellWords * kFieldBits + order.banned_digit - 1;
    group_of(lane).word(order.banned_cell % kCellWords, lane % kWidth) &= ~(1U << bit);
  }

  void begin(int lane, const Board& board) {
    active_ |= 1U << lane;
    put(lane, board);
    depth_[lane] = 0;
    nodes_[lane] = 1;
  }

  void guess(int lane) {
    Guesser<Path>(group_of(lane), lane % kWidth)
        .split(stacks_[lane][depth_[lane]++], in_haste_ >> lane & 1);
    ++nodes_[lane];
  }

  void backtrack(int lane) {
    if (depth_[lane] != 0 && nodes_[lane] <= patience_) {
      put(lane, stacks_[lane][--depth_[lane]]);
      ++nodes_[lane];
      return;
    }
    const bool gave_up = depth_[lane] != 0;
    cut_short_ |= gave_up;
    feed_.finish(lane, gave_up, nodes_[lane]);
    start(lane);
  }

  void report(int lane) {
    LaneOrder& order = orders_[lane];
    if (order.solution != nullptr) {
      Board board;
      group_of(lane).get(lane % kWidth, board);
      Packing<Path>::unpack(board, order.solution);
    }
    if (!feed_.found(lane, order, nodes_[lane])) {
      cut_short_ = true;
      depth_[lane] = 0;
    }
    nodes_[lane] = 0;
    backtrack(lane);
  }

  // Each idle lane takes the oldest branch of the lane that has the most.
  void share() {
    if (cut_short_) active_ = 0;
    if (active_ == 0) return;
    for_each(kAllLanes & ~active_, [this](int idle) {
      int donor = __builtin_ctz(active_);
      for_each(active_, [&](int lane) { donor = depth_[lane] > depth_[donor] ? lane : donor; });
      if (depth_[donor] == 0) return;
      orders_[idle] = orders_[donor];
      begin(idle, stacks_[donor][0]);
      std::memmove(stacks_[donor], stacks_[donor] + 1, --depth_[donor] * sizeof(Board));
    });
  }

  Group groups_[kLanes / kWidth];
  LaneFeed& feed_;
  Board (*stacks_)[kClassicCells];
  const std::uint32_t patience_;
  const bool shared_;
  const bool may_hasten_;
  bool cut_short_ = false;
  unsigned active_ = 0;
  unsigned well_clued_ = 0;
  unsigned in_haste_ = 0;
  std::uint32_t depth_[kLanes]{};
  std::uint32_t nodes_[kLanes]{};
  LaneOrder orders_[kLanes]{};
};

}  // namespace puzzlelab::sudoku

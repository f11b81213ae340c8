// Finds the clause that a conflict teaches.
//
// Steps of the last level give way to their causes, latest first, until one is left. With the steps
// of earlier levels that were met on the way, less those that the rest imply, it cannot all hold.
#pragma once

#include <vector>

#include "solvers/sudoku/segments/branching.hpp"

namespace puzzlelab::sudoku::segments {

class Lesson {
 public:
  void reset(const Formula& formula);

  // For a conflict above level 0. Bumps what took part in it.
  void draw(Cause conflict, Trail& trail, Branching& branching);

  // Latest first.
  std::span<const Lit> clause() const { return clause_; }
  // How many levels it spans.
  int glue() const { return glue_; }
  // The level at which it forces its first literal.
  int level() const { return level_; }

 private:
  enum Finding : std::uint8_t { unseen, implied, needed };

  int trace(Cause cause, Trail& trail, Branching& branching);
  int traced_before(unsigned step) const;
  bool is_implied(int step, const Trail& trail, int depth);

  std::vector<Lit> clause_;
  int glue_ = 0;
  int level_ = 0;
  std::vector<std::uint64_t> traced_;  // A bit for each step.
  std::vector<Finding> findings_;      // By step.
  std::vector<std::uint8_t> spans_;    // By level.
};

}  // namespace puzzlelab::sudoku::segments

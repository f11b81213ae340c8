// Chooses the option to try next: the open one with the greatest activity times weight.
//
// Activity is its part in recent conflicts (the VSIDS rule of SAT solvers). So few decisions fall
// between two conflicts that a vector scan of all options is cheaper than a heap.
#pragma once

#include <vector>

#include "solvers/sudoku/segments/trail.hpp"

namespace puzzlelab::sudoku::segments {

class Branching {
 public:
  // Weighs an option by how small its groups are, and less if it shares a segment.
  void reset(const Formula& formula);

  void bump(Lit literal) { activity_[variable_of(literal)] += bump_; }
  // Makes later bumps weigh more.
  void age();

  // Also weighs each option by its chance to be in a solution, as belief propagation estimates it.
  // That finds a solution several times sooner, but is no help in showing that there is none.
  void favour_likely(const Formula& formula, const Trail& trail);
  void favour_none() { weights_ = plain_weights_; }

  // Some option must be open.
  Lit choose(const Trail& trail) const;

 private:
  std::vector<float> activity_;
  std::vector<float> weights_;  // Of the options, padded with 0 to whole vectors.
  std::vector<float> plain_weights_;
  float bump_ = 1;
};

}  // namespace puzzlelab::sudoku::segments

// A small rule as the list of all its solutions, which filters exactly.
//
// A tuple is one vector: a lane with the digit of each cell, and a last lane with the digits that
// it lacks. So a digit that no live tuple lacks is needed in the rule's cells, and a digit that a
// unit needs there rules out the tuples without it, by the same test as for a cell. Dead tuples are
// swapped to the end, and backtracking restores only a count.
#pragma once

#include <optional>
#include <vector>

#include "solvers/sudoku/variants/conflicts.hpp"

namespace puzzlelab::sudoku::variants {

class Table {
 public:
  static constexpr int kMostCells = kLanes - 1;
  static constexpr int kLackingLane = kLanes - 1;

  // Nothing unless the rule has few cells, and few solutions within `candidates`.
  static std::optional<Table> of(const WideRule& rule, const Conflicts& conflicts,
                                 const Digits* candidates);

  Digits size() const { return static_cast<Digits>(tuples_.size()); }

  // What the first `live` tuples leave of `open`; all zero if none fits.
  Lanes narrow(Lanes open, Digits& live);

 private:
  struct Tuple {
    Lanes digits;
  };
  class Lister;

  std::vector<Tuple> tuples_;
};

}  // namespace puzzlelab::sudoku::variants

// A small rule as the list of all its solutions, which filters exactly.
//
// A tuple is two vectors: the digit of each cell, and the digits in each of its parts. Part 0 is
// the whole rule; the others are what it shares with a unit. A digit that all live tuples have in a
// part is needed there, and a digit that a unit needs in a part rules out the tuples without it.
// Dead tuples are swapped to the end of `order_`, so that backtracking restores only a count.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solvers/sudoku/variants/conflicts.hpp"

namespace puzzlelab::sudoku::variants {

class Table {
 public:
  static constexpr int kMostCells = 6;
  static constexpr int kMostTuples = 300;

  // Nothing unless the rule is a sum or combinations, with few solutions within `candidates`.
  // `parts` has a bit for each place in the rule's cells.
  static std::optional<Table> of(const WideRule& rule, std::span<const unsigned> parts,
                                 const Conflicts& conflicts, const Digits* candidates);

  Digits size() const { return static_cast<Digits>(order_.size()); }

  // Narrows `open`, a lane for each cell, and adds to `needed`, a lane for each part.
  bool narrow(Lanes& open, Lanes& needed, Digits& live);

 private:
  struct Tuple {
    Lanes digits;
    Lanes parts;
  };
  class Lister;

  std::vector<Tuple> tuples_;
  std::vector<std::uint16_t> order_;
};

}  // namespace puzzlelab::sudoku::variants

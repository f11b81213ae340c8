// A puzzle as a formula in conjunctive normal form.
#pragma once

#include <cstddef>
#include <vector>

#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

inline constexpr std::size_t kMaxFormulaSteps = 4'000'000;

// The variable size * cell + digit says that the cell holds the digit. Later ones serve the
// constraints, and follow from those unless there is an Or or a nondeterministic NFA.
struct Formula {
  int variables = 0;
  std::size_t clauses = 0;
  std::vector<int> literals;  // Each clause ends in 0.

  void add(const std::vector<int>& clause) {
    literals.insert(literals.end(), clause.begin(), clause.end());
    literals.push_back(0);
    ++clauses;
  }
};

// Throws InputError if the constraints take more than kMaxFormulaSteps clauses and moves.
Formula formula_of(const Variant& variant);

}  // namespace puzzlelab::sudoku

// What sums gain from the all-different groups around them.
#pragma once

#include "solvers/sudoku/variants/conflicts.hpp"

namespace puzzlelab::sudoku::variants {

// A unit's digits have a known sum, and so have those of several rows or columns. Less the cages
// that lie mostly inside, that is a sum over the few cells that they miss or that stick out.
void add_implied_sums(int size, RuleSet& rules);

// Several high sums, or several low ones, compete for the digits of the units that they share.
// Their total shows that where none does alone, as with little killers side by side.
std::vector<Sum> joined_sums(const Conflicts& conflicts, const RuleSet& rules);

// The same rule: as combinations if it is a cage, and else with its runs of different digits.
WideRule sharpen(Sum sum, const Conflicts& conflicts);

}  // namespace puzzlelab::sudoku::variants

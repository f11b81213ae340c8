// Exact filtering of any wide rule, by search among its own cells.
#pragma once

#include "core/budget.hpp"
#include "solvers/sudoku/variants/conflicts.hpp"

namespace puzzlelab::sudoku::variants {

// Keeps only the candidates with which the rule, and the conflicts among its cells, can be met.
// `live` is as for Combinations::narrow, if it is such a rule. The result means nothing once the
// budget is spent.
bool narrow_exactly(const WideRule& rule, const Conflicts& conflicts, Digits* candidates,
                    Digits& live, BudgetMeter& meter);

}  // namespace puzzlelab::sudoku::variants

// From named constraints to the general rules.
#pragma once

#include "games/sudoku/variants/variant.hpp"
#include "solvers/sudoku/variants/rules.hpp"

namespace puzzlelab::sudoku::variants {

// With the givens, rows, columns and boxes. Throws InputError if the sandwiches and automata would
// fill more than 256 MiB.
RuleSet lower(const Variant& variant);

}  // namespace puzzlelab::sudoku::variants

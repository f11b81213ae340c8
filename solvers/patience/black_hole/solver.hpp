// Black Hole: one deck in piles of any size, and a hole where king and ace are neighbours.
#pragma once

#include "core/budget.hpp"
#include "games/patience/result.hpp"

namespace puzzlelab::patience {

bool has_black_hole(const Rules& rules, const Position& position);
Result solve_black_hole(const Rules& rules, const Position& position, const Budget& budget);

}  // namespace puzzlelab::patience

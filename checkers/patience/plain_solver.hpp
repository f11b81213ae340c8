// A search that tries every legal move, and shares only the rules with the solvers.
#pragma once

#include "core/budget.hpp"
#include "games/patience/result.hpp"

namespace puzzlelab::patience {

// It goes on from the tidiest position that it has met, and meets none twice. `nodes` counts those
// that it went on from. Ratings rest on that count, so the order must not change.
Result solve_plainly(const Rules& rules, const Position& start, const Budget& budget);

}  // namespace puzzlelab::patience

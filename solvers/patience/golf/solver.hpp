// Golf: a few short piles, and a stock that is dealt to the hole.
#pragma once

#include "core/budget.hpp"
#include "games/patience/result.hpp"

namespace puzzlelab::patience {

bool has_golf(const Rules& rules, const Position& position);
Result solve_golf(const Rules& rules, const Position& position, const Budget& budget);

}  // namespace puzzlelab::patience

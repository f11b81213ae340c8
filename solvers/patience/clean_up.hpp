// Takes the detours out of a win, whichever solver found it.
#pragma once

#include <vector>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// Wherever a card or a run moves twice and once would do, it moves once, or not at all, and
// the stock goes round less often. The moves still lead from `position` to a win.
void clean_up(const Rules& rules, const Position& position, std::vector<Move>& win);

}  // namespace puzzlelab::patience

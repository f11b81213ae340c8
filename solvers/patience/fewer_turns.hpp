// A search takes cards from the stock as it needs them, however often the stock must go round.
#pragma once

#include <vector>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// Puts the moves of a win in an order that takes fewer turns of the stock, if one is found.
void use_fewer_turns(const Rules& rules, const Position& position, std::vector<Move>& win);

}  // namespace puzzlelab::patience

// Positions as short strings of bytes, for searches that keep many.
#pragma once

#include <string>
#include <string_view>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// Whether the order of the piles makes no difference to the rest of the game.
bool piles_are_alike(const Rules& rules, const Position& position);

// Two positions of one game are equal if their bytes are.
void pack(const Position& position, std::string& bytes);

// The same, once all that may stand in any order is sorted: piles, cells, an open reserve, twin
// foundations, rows of Gaps, and the cards under the hole's top one.
void pack_sorted(const Rules& rules, const Position& position, std::string& bytes);

// `position` must hold one of the same game.
void unpack(std::string_view bytes, Position& position);

}  // namespace puzzlelab::patience

// The changes of looks that a game's rules cannot tell: other suits, other ranks round a hole or a
// random base, and another order of the piles.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// The same position for all that such changes make of each other.
Position canonical_form(const Rules& rules, const Position& position);

// Makes a random such change to the position and to moves from it. A deal stays one that the rules
// could have dealt.
void disguise(const Rules& rules, Position& position, std::vector<Move>& moves, Random& random);

}  // namespace puzzlelab::patience

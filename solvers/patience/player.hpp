// A Klondike player who, like a person, does not see face-down cards and takes no move back.
#pragma once

#include <cstdint>
#include <vector>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// Whether play_klondike() knows these rules.
bool has_klondike_player(const Rules& rules);

// The legal moves that the player makes until the game is won or given up. Each depends only on
// the seed and on the cards seen so far.
std::vector<Move> play_klondike(const Rules& rules, const Position& position, std::uint64_t seed);

}  // namespace puzzlelab::patience

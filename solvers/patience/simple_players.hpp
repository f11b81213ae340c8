// Players of any patience game who see no hidden card and take no move back.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// Shuffles the moves, and then puts last those that look best to a person: cards home, cards turned
// up, cards brought into the tableau, whole runs joined, the stock dealt.
void order_greedily(const Rules& rules, const Position& position, std::vector<Move>& moves,
                    Random& random);

// Makes the greedy or else a random move, of those that lead to a new position. It stops when there
// is none, or after 1,000 moves.
std::vector<Move> play_simply(const Rules& rules, Position position, bool is_greedy,
                              Random& random);

}  // namespace puzzlelab::patience

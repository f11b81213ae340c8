// Moves as text: `deal`, or CARD:FROM-TO such as "7H:3-5" and "AS:w-f". The card is the lowest of
// those that move.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// A pile's number; c1, r or r1, w, f, h; in Gaps a1 to d13.
std::string place_text(const Rules& rules, Place place);
std::string place_in_words(const Rules& rules, Place place);

// `card` is the move's moved_card().
std::string move_text(const Rules& rules, Move move, Card card);
// Legal moves, played one after another.
std::string moves_text(const Rules& rules, Position position, std::span<const Move> moves);

// The legal move that the text names. Shorthand leaves out parts ("7H-5", "3-5", "7H", "d"), and
// must fit one move, but for the choice among empty places. Throws InputError with the cause.
Move parse_move(const Rules& rules, const Position& position, std::string_view text,
                bool takes_shorthand = false);

// Moves that are each legal in turn. Throws InputError.
std::vector<Move> parse_moves(const Rules& rules, Position position, std::string_view text);

}  // namespace puzzlelab::patience

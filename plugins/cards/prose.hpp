// The card games' text for people.
#pragma once

#include <string_view>

#include "core/text_buffer.hpp"
#include "datasets/records/record.hpp"

namespace puzzlelab::cards {

// For prompts.
inline constexpr std::string_view kCardsInWords =
    "A card is written as its rank (A, 2 to 9, T for ten, J, Q, K) and its suit (C, D, H, S).";

// The usual line, and the puzzle if it was drawn as a shuffle, and so has no number to deal it by.
void append_line(const Record& record, TextBuffer& out);

// That text leaves out the rules, so reading it back could change the game. Throws InputError at
// the first line of it.
void refuse_text_for_people(std::string_view line);

}  // namespace puzzlelab::cards

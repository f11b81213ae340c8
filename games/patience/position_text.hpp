// Positions as text.
#pragma once

#include <string>
#include <string_view>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// A record's `puzzle`: "9D/4c AS/. stock 6H KS waste TC home 2C AH".
std::string position_text(const Rules& rules, const Position& position);

// That line, or a Solvitaire deal object. Throws InputError.
Position parse_position(const Rules& rules, std::string_view text);

// Whole lines. They leave out what a player cannot see, unless `shows_all`.
std::string picture(const Rules& rules, const Position& position, bool shows_all = false);

}  // namespace puzzlelab::patience

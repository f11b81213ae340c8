// Solvitaire's rule files and deal files. Both functions throw InputError.
#pragma once

#include <cstddef>
#include <string_view>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

inline constexpr std::size_t kLongestText = 64 << 10;  // Of one deal, or of one game's rules.

Rules parse_rules_json(std::string_view text);
Position parse_deal_json(const Rules& rules, std::string_view text);

}  // namespace puzzlelab::patience

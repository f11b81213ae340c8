// Rules as text. Each key of Solvitaire's rule files has a short name as well, and a line of those
// is how records and presets hold rules: "piles=7 diagonal build=red-black stock=24 draw=3".
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/patience/rules.hpp"

namespace puzzlelab::patience {

enum class ValueKind : std::uint8_t { number, boolean, word, list };

struct RuleKey {
  std::string_view path;  // Solvitaire's: "stock.deal count".
  std::string_view name;  // Ours: "draw".
  ValueKind kind;
  std::string (*get)(const Rules&);
  // A list has commas between its words. Throws InputError that says what the key takes.
  void (*set)(Rules&, std::string_view value);
};
const std::vector<RuleKey>& rule_keys();

// What differs from Solvitaire's defaults; "piles=8" if nothing does.
std::string to_string(const Rules& rules);

// Such a line, whose first word may be a preset to start from: "klondike draw=2". Throws
// InputError, also for rules that are not playable.
Rules parse_rules(std::string_view line);

struct Preset {
  std::string_view name;
  std::string_view rules;
};
const std::vector<Preset>& presets();

std::optional<Rules> find_preset(std::string_view name);
// The name of the first preset with these rules, or nothing.
std::string_view preset_of(const Rules& rules);

// Any of our spellings, or with a rank from 11 to 13.
std::optional<Card> parse_solvitaire_card(std::string_view word);

}  // namespace puzzlelab::patience

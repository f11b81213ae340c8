#include "games/patience/rules_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <span>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab::patience {
namespace {

using Words = std::span<const std::string_view>;

// Each in the order of its enum.
constexpr std::array<std::string_view, 2> kBooleanWords{"false", "true"};
constexpr std::array<std::string_view, 2> kFaceUpWords{"all", "top"};
constexpr std::array<std::string_view, 4> kBuildWords{"any-suit", "red-black", "same-suit",
                                                      "no-build"};
constexpr std::array<std::string_view, 5> kRunBuildWords{"any-suit", "red-black", "same-suit",
                                                         "no-build", "same-as-build"};
constexpr std::array<std::string_view, 6> kSpacesWords{"any",
                                                       "kings",
                                                       "no-build",
                                                       "auto-reserve-then-any",
                                                       "auto-reserve-then-waste",
                                                       "auto-waste-then-stock"};
constexpr std::array<std::string_view, 5> kRunsWords{"no", "yes", "whole-pile", "maximal-group",
                                                     "partial-if-card-above-buildable"};
constexpr std::array<std::string_view, 3> kStartWords{"none", "one", "all"};
constexpr std::array<std::string_view, 3> kDealWords{"waste", "tableau", "hole"};
constexpr std::array<std::string_view, 3> kDirectionWords{"L", "R", "LR"};
constexpr std::array<std::string_view, 4> kMatchWords{"same-suit", "same-rank", "red-black",
                                                      "any-suit"};
constexpr int kFarthestJump = 63;

void add_word(std::string& list, std::string_view separator, std::string_view word) {
  list.append(list.empty() ? "" : separator).append(word);
}

int word_place(Words words, std::string_view value) {
  const auto found = std::find(words.begin(), words.end(), value);
  if (found != words.end()) return static_cast<int>(found - words.begin());
  throw InputError(list_choices(words));
}

int number_within(std::string_view value, int least, int most) {
  int number = least - 1;
  const char* end = value.data() + value.size();
  if (std::from_chars(value.data(), end, number).ptr != end || number < least || number > most) {
    throw InputError("a whole number from " + std::to_string(least) + " to " +
                     std::to_string(most));
  }
  return number;
}

template <int Rules::*kField, int kLeast = 0, int kMost = kMaxCards>
RuleKey number_key(std::string_view path, std::string_view name) {
  return {path, name, ValueKind::number,
          [](const Rules& rules) { return std::to_string(rules.*kField); },
          [](Rules& rules, std::string_view value) {
            rules.*kField = number_within(value, kLeast, kMost);
          }};
}

template <auto kField, const auto& kWords>
RuleKey word_key(std::string_view path, std::string_view name) {
  return {path, name, kWords[0] == "false" ? ValueKind::boolean : ValueKind::word,
          [](const Rules& rules) { return std::string(kWords[static_cast<int>(rules.*kField)]); },
          [](Rules& rules, std::string_view value) {
            using Value = std::remove_reference_t<decltype(rules.*kField)>;
            rules.*kField = static_cast<Value>(word_place(kWords, value));
          }};
}

template <bool Rules::*kField>
RuleKey flag_key(std::string_view path, std::string_view name) {
  return word_key<kField, kBooleanWords>(path, name);
}

std::string get_run_build(const Rules& rules) {
  return std::string(rules.run_build ? kBuildWords[static_cast<int>(*rules.run_build)]
                                     : kRunBuildWords.back());
}
void set_run_build(Rules& rules, std::string_view value) {
  rules.run_build = static_cast<Build>(word_place(kRunBuildWords, value));
  if (value == kRunBuildWords.back()) rules.run_build.reset();
}

std::string get_base(const Rules& rules) {
  return rules.base == 0 ? "random" : std::string(1, cards::kRankLetters[rules.base - 1]);
}
void set_base(Rules& rules, std::string_view value) {
  const std::optional<Card> card = parse_solvitaire_card(std::string(value) + 'C');
  rules.base = card ? card->rank() : 0;
  if (value != "random" && !card) throw InputError("a rank or 'random'");
}

std::string get_hole_base(const Rules& rules) {
  return rules.hole_base ? cards::to_string(*rules.hole_base) : "random";
}
void set_hole_base(Rules& rules, std::string_view value) {
  rules.hole_base = parse_solvitaire_card(value);
  if (!rules.hole_base && value != "random") throw InputError("a card or 'random'");
}

std::string get_deal_to(const Rules& rules) {
  return std::string(kDealWords[static_cast<int>(rules.deal_to)]);
}
void set_deal_to(Rules& rules, std::string_view value) {
  constexpr std::array<std::string_view, 3> kLong{"waste", "tableau piles", "hole"};
  rules.deal_to =
      value == "tableau" ? DealTo::tableau : static_cast<DealTo>(word_place(kLong, value));
}

std::string get_jumps(const Rules& rules) {
  std::string list;
  for (int far = 1; far <= kFarthestJump; ++far) {
    if ((rules.jumps_left >> far & 1) != 0) add_word(list, ",", "L" + std::to_string(far));
    if ((rules.jumps_right >> far & 1) != 0) add_word(list, ",", "R" + std::to_string(far));
  }
  return list;
}
void set_jumps(Rules& rules, std::string_view value) {
  rules.jumps_left = rules.jumps_right = 0;
  for (const std::string_view jump : puzzlelab::words(value, ",")) {
    if (jump[0] != 'L' && jump[0] != 'R') throw InputError("jumps such as L1 and R3");
    (jump[0] == 'L' ? rules.jumps_left : rules.jumps_right) |=
        std::uint64_t{1} << number_within(jump.substr(1), 1, kFarthestJump);
  }
}

std::string get_matches(const Rules& rules) {
  std::string list;
  for (std::size_t bit = 0; bit < kMatchWords.size(); ++bit) {
    if ((rules.matches >> bit & 1) != 0) add_word(list, ",", kMatchWords[bit]);
  }
  return list;
}
void set_matches(Rules& rules, std::string_view value) {
  rules.matches = 0;
  for (const std::string_view word : puzzlelab::words(value, ",")) {
    rules.matches |= static_cast<std::uint8_t>(1 << word_place(kMatchWords, word));
  }
}

const Preset* preset_named(std::string_view name) {
  const auto found = std::find_if(presets().begin(), presets().end(),
                                  [&](const Preset& preset) { return preset.name == name; });
  return found == presets().end() ? nullptr : &*found;
}

// "name=value", or "name" for "name=true".
void set_by_word(Rules& rules, std::string_view word) {
  const std::size_t equals = word.find('=');
  const std::string_view name = word.substr(0, equals);
  std::vector<std::string_view> names;
  for (const RuleKey& key : rule_keys()) {
    names.push_back(key.name);
    if (key.name != name) continue;
    try {
      return key.set(rules, equals == std::string_view::npos ? "true" : word.substr(equals + 1));
    } catch (const InputError& error) {
      throw InputError("the rule " + quote(name) + " takes " + error.what());
    }
  }
  for (const Preset& preset : presets()) names.push_back(preset.name);
  throw InputError(quote(name) + " is no rule, nor a variant at the start" +
                   did_you_mean(name, names));
}

Rules unchecked_rules(std::string_view line) {
  const std::vector<std::string_view> words = puzzlelab::words(line, " \t\r\n");
  const Preset* start = words.empty() ? nullptr : preset_named(words[0]);
  Rules rules = start != nullptr ? unchecked_rules(start->rules) : Rules{};
  for (std::size_t at = start != nullptr ? 1 : 0; at < words.size(); ++at)
    set_by_word(rules, words[at]);
  return rules;
}

}  // namespace

std::optional<Card> parse_solvitaire_card(std::string_view word) {
  if (word.size() != 3 || word[0] != '1' || word[1] < '1' || word[1] > '3')
    return cards::parse_card(word);
  return cards::parse_card(std::string{"JQK"[word[1] - '1'], word[2]});
}

const std::vector<RuleKey>& rule_keys() {
  static const std::vector<RuleKey> keys{
      number_key<&Rules::max_rank, 1, cards::kRanks>("max rank", "ranks"),
      flag_key<&Rules::two_decks>("two decks", "two-decks"),
      number_key<&Rules::piles>("tableau piles.count", "piles"),
      flag_key<&Rules::diagonal>("tableau piles.diagonal deal", "diagonal"),
      word_key<&Rules::face_down, kFaceUpWords>("tableau piles.face up cards", "face-up"),
      word_key<&Rules::build, kBuildWords>("tableau piles.build policy", "build"),
      word_key<&Rules::spaces, kSpacesWords>("tableau piles.spaces policy", "spaces"),
      word_key<&Rules::runs, kRunsWords>("tableau piles.move built group", "runs"),
      {"tableau piles.move built group policy", "run-build", ValueKind::word, get_run_build,
       set_run_build},
      flag_key<&Rules::foundations>("foundations.present", "foundations"),
      word_key<&Rules::starts_home, kStartWords>("foundations.initial cards", "start-home"),
      {"foundations.base card", "base", ValueKind::word, get_base, set_base},
      flag_key<&Rules::removable>("foundations.removable", "removable"),
      flag_key<&Rules::whole_suits>("foundations.only complete pile moves", "whole-suits"),
      flag_key<&Rules::hole>("hole.present", "hole"),
      {"hole.base card", "hole-base", ValueKind::word, get_hole_base, set_hole_base},
      flag_key<&Rules::hole_wraps>("hole.build loops", "wrap"),
      number_key<&Rules::cells>("cells.count", "cells"),
      number_key<&Rules::filled_cells>("cells.pre-filled", "filled"),
      number_key<&Rules::stock>("stock.size", "stock"),
      {"stock.deal type", "deal-to", ValueKind::word, get_deal_to, set_deal_to},
      number_key<&Rules::draw, 1>("stock.deal count", "draw"),
      flag_key<&Rules::redeal>("stock.redeal", "redeal"),
      number_key<&Rules::reserve>("reserve.size", "reserve"),
      flag_key<&Rules::stacked>("reserve.stacked", "stacked"),
      number_key<&Rules::rows>("sequences.count", "rows"),
      word_key<&Rules::direction, kDirectionWords>("sequences.direction", "direction"),
      word_key<&Rules::row_build, kBuildWords>("sequences.build policy", "row-build"),
      flag_key<&Rules::fixed_suit>("sequences.fixed suit", "fixed-suit"),
      number_key<&Rules::accordion>("accordion.size", "fold"),
      {"accordion.moves", "jumps", ValueKind::list, get_jumps, set_jumps},
      {"accordion.build policies", "match", ValueKind::list, get_matches, set_matches},
  };
  return keys;
}

std::string to_string(const Rules& rules) {
  std::string line;
  for (const RuleKey& key : rule_keys()) {
    const std::string value = key.get(rules);
    if (value == key.get(Rules{})) continue;
    add_word(line, " ", key.name);
    if (value != "true") line += "=" + value;
  }
  return line.empty() ? "piles=8" : line;
}

Rules parse_rules(std::string_view line) {
  const Rules rules = unchecked_rules(line);
  require_playable(rules);
  return rules;
}

std::string_view preset_of(const Rules& rules) {
  for (const Preset& preset : presets()) {
    if (unchecked_rules(preset.rules) == rules) return preset.name;
  }
  return {};
}

std::optional<Rules> find_preset(std::string_view name) {
  if (preset_named(name) == nullptr) return std::nullopt;
  return parse_rules(name);
}

}  // namespace puzzlelab::patience

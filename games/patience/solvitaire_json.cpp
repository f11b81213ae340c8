#include "games/patience/solvitaire_json.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/patience/rules_text.hpp"
#include "games/patience/written_position.hpp"

namespace puzzlelab::patience {
namespace {

using simdjson::SUCCESS;
using simdjson::dom::element;

// The parser does not say where a text goes wrong. This finds the usual slips, of commas, quotes
// and words: the first token that cannot follow the one before. For others it gives the first line.
std::size_t line_of_damage(std::string_view text) {
  std::size_t line = 0;
  char before = '[';  // Punctuation, or 'v' for a value or key.
  for (std::size_t at = 0; at < text.size(); ++at) {
    char token = text[at];
    line += token == '\n';
    if (std::string_view(" \t\r\n").find(token) != std::string_view::npos) continue;
    if (std::string_view("{}[]:,").find(token) == std::string_view::npos) {
      const bool is_string = token == '"';
      const std::size_t end = text.find_first_of(is_string ? "\"\n" : " \t\r\n{}[]:,", at + 1);
      if (end == std::string_view::npos || (is_string && text[end] != '"')) return line;
      const std::string_view word = text.substr(at, end - at);
      if (!is_string && word != "true" && word != "false" && word != "null" &&
          word.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return line;
      at = is_string ? end : end - 1;
      token = 'v';
    }
    const bool after_value = before == 'v' || before == '}' || before == ']';
    const bool is_value = token == 'v' || token == '{' || token == '[';
    const bool ends_empty = (before == '{' && token == '}') || (before == '[' && token == ']');
    if (after_value == is_value && !ends_empty) return line;
    before = token;
  }
  return 0;
}

element parse_json(simdjson::dom::parser& parser, std::string_view text) {
  element root;
  if (const simdjson::error_code error = parser.parse(text.data(), text.size()).get(root)) {
    throw InputError(fmt::format("the JSON is damaged: {}", simdjson::error_message(error)),
                     line_of_damage(text));
  }
  return root;
}

// Calls read(key, value) for each member, and puts its errors at the key's line. `text` is the
// whole text, and `from` where in it the object starts or before.
template <class Read>
void read_members(element value, std::string_view name, std::string_view text, std::size_t from,
                  Read read) {
  simdjson::dom::object object;
  if (value.get(object) != SUCCESS) throw InputError(fmt::format("{} must be a JSON object", name));
  std::vector<std::string_view> seen;
  for (const auto [key, member] : object) {
    const std::size_t at = text.find(fmt::format("\"{}\"", key), from);
    if (at != std::string_view::npos) from = at + 1;
    try {
      if (std::count(seen.begin(), seen.end(), key) > 0)
        throw InputError(quote(key) + " stands twice");
      seen.push_back(key);
      read(key, member, from);
    } catch (const InputError& error) {
      const auto line =
          static_cast<std::size_t>(std::count(text.begin(), text.begin() + from, '\n'));
      throw InputError(error.what(), std::max(line, error.line_offset()));
    }
  }
}

std::vector<element> items_of(element value, std::string_view key) {
  simdjson::dom::array list;
  // Solvitaire writes an empty list as an empty string.
  if (std::string_view text; value.get(text) == SUCCESS && text.empty()) return {};
  if (value.get(list) != SUCCESS)
    throw InputError(fmt::format("{} must hold a list here", quote(key)));
  std::vector<element> items;
  for (const element item : list) items.push_back(item);
  return items;
}

std::string_view string_of(element value, std::string_view key) {
  std::string_view text;
  if (value.get(text) != SUCCESS)
    throw InputError(fmt::format("{} must hold a string here", quote(key)));
  return text;
}

void set_by_json(const RuleKey& key, element value, Rules& rules) {
  std::string text;
  if (key.kind == ValueKind::list) {
    for (const element item : items_of(value, key.path))
      text.append(string_of(item, key.path)).append(",");
  } else {
    // A value of another type keeps its quotes or brackets, and so fits no number or boolean.
    text = key.kind == ValueKind::word && value.is_string() ? string_of(value, key.path)
                                                            : simdjson::minify(value);
  }
  try {
    key.set(rules, text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("'{}' takes {}, not {}", key.path, error.what(),
                                 quote(simdjson::minify(value))));
  }
}

// `prefix` is empty, or a key of the top level and a dot.
void read_rules(element object, const std::string& prefix, std::string_view text, std::size_t from,
                Rules& rules) {
  const auto read = [&](std::string_view name, element value, std::size_t at) {
    std::vector<std::string_view> names;
    for (const RuleKey& key : rule_keys()) {
      if (!key.path.starts_with(prefix)) continue;
      const std::string_view rest = key.path.substr(prefix.size());
      if (names.emplace_back(rest.substr(0, rest.find('.'))) != name) continue;
      if (rest == name) return set_by_json(key, value, rules);
      return read_rules(value, std::string(name) + '.', text, at, rules);
    }
    throw InputError(fmt::format("{} is not a key of the rules{}",
                                 quote(prefix + std::string(name)), did_you_mean(name, names)));
  };
  read_members(object, prefix.empty() ? "the rules" : quote(prefix.substr(0, prefix.size() - 1)),
               text, from, read);
}

// Solvitaire reads one flat list, but its --deal-only writes a list for each place.
Pile cards_of(element value, std::string_view key) {
  Pile pile;
  for (const element place : items_of(value, key)) {
    const std::vector<element> items = place.is_array() ? items_of(place, key) : std::vector{place};
    if (items.empty()) pile.push_back(kNoCard);
    for (const element item : items)
      pile.push_back(written_card(item.is_null() ? "" : string_of(item, key)));
  }
  return pile;
}

void read_json_piles(const Rules& rules, std::string_view key, element value,
                     WrittenPosition& written) {
  std::vector<element> piles = items_of(value, key);
  if (piles.empty()) return;
  if (key != (rules.rows > 0 ? "sequences" : rules.accordion > 0 ? "accordion" : "tableau piles")) {
    throw InputError(fmt::format("these rules have no {}", quote(key)));
  }
  if (rules.accordion > 0 && std::ssize(piles) != rules.accordion) {
    throw InputError(fmt::format("the accordion has {}, but these rules have {}",
                                 count_of(piles.size(), "card"), rules.accordion));
  }
  if (rules.accordion > 0) {
    written.add_pile();
    written.piles.back() = cards_of(value, key);
    return;
  }
  for (const element pile : piles) {
    written.add_pile();
    for (const element item : items_of(pile, key)) written.add_to_pile(rules, string_of(item, key));
  }
}

void read_deal_member(const Rules& rules, std::string_view key, element value,
                      WrittenPosition& written) {
  constexpr std::array<std::string_view, 9> kKeys{"tableau piles", "sequences",   "accordion",
                                                  "stock",         "waste",       "reserve",
                                                  "cells",         "foundations", "hole"};
  const auto place =
      static_cast<std::size_t>(std::find(kKeys.begin(), kKeys.end(), key) - kKeys.begin());
  const std::array lists{&written.stock, &written.waste, &written.reserve, &written.cells};
  if (place == kKeys.size())
    throw InputError(quote(key) + " is not a key of a deal" + did_you_mean(key, kKeys));
  if (place < 3) {
    read_json_piles(rules, key, value, written);
  } else if (key == "hole") {
    written.hole = {written_card(string_of(value, key))};
  } else if (key == "foundations") {
    Pile home = cards_of(value, key);
    std::erase(home, kNoCard);
    if (!home.empty()) written.home = std::move(home);
  } else {
    *lists.at(place - 3) = cards_of(value, key);
    if (rules.stacked && written.reserve == Pile{kNoCard}) written.reserve.clear();
  }
}

}  // namespace

Rules parse_rules_json(std::string_view text) {
  simdjson::dom::parser parser;
  Rules rules;
  read_rules(parse_json(parser, text), "", text, 0, rules);
  require_playable(rules);
  return rules;
}

Position parse_deal_json(const Rules& rules, std::string_view text) {
  simdjson::dom::parser parser;
  WrittenPosition written;
  read_members(parse_json(parser, text), "a deal", text, 0,
               [&](std::string_view key, element value, std::size_t /*at*/) {
                 read_deal_member(rules, key, value, written);
               });
  return position_from(rules, std::move(written));
}

}  // namespace puzzlelab::patience

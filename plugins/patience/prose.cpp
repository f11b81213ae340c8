#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/records/record.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/rules_text.hpp"
#include "jobs/game.hpp"
#include "plugins/cards/prose.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

std::string outcome_in_words(const Record& record) {
  const std::string_view player = record.text("player");
  if (record.has("length")) {
    return fmt::format(
        "{} in {}:", player.empty() ? "Solved" : fmt::format("The {} player won", player),
        count_of(record.integer("length").value_or(0), "move"));
  }
  if (!player.empty()) {
    return fmt::format("The {} player lost, with {} cards left. Other play may win.", player,
                       record.text("cards_left"));
  }
  if (record.text("status") == "unknown")
    return fmt::format("Unknown: --{} ran out.", record.text("limit"));
  return "Unsolvable: no line of play wins.";
}

// Ten a line, after the number of the first.
std::string moves_in_lines(std::string_view moves) {
  constexpr std::size_t kInALine = 10;
  const std::vector<std::string_view> all = words(moves);
  std::string text;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (at % kInALine == 0) text += fmt::format("{:>5}.", at + 1);
    text.append(" ").append(all[at]);
    if (at % kInALine == kInALine - 1 || at + 1 == all.size()) text += '\n';
  }
  return text;
}

bool hides_cards(const Rules& rules) {
  return rules.face_down || rules.stock > 0 || (rules.stacked && rules.reserve > 1);
}

std::string text_page(const Record& record) {
  if (!record.has("puzzle")) return outcome_in_words(record) + '\n';  // A generator gave up.
  const Deal deal = deal_of(record);
  const Rules& rules = deal.variant.rules;
  return fmt::format(
      "{}, deal {}\n\n{}\n{}\n{}{}", deal.state().title(), printable(record.text("id")),
      picture(rules, deal.position, true), outcome_in_words(record),
      moves_in_lines(record.text(record.has("played") ? "played" : "solution")),
      hides_cards(rules) && !record.has("player") ? "The solver sees the face-down cards.\n" : "");
}

std::string evidence(const Record& record) {
  const std::string positions = count_of(record.integer("effort").value_or(0), "position");
  return (record.text("rating_is_bound") == "true" ? "a plain search has no win after "
                                                   : "a plain search wins after ") +
         positions;
}

std::optional<Rules> rules_in_report(std::string_view line) {
  try {
    return parse_rules(line);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

// A preset's name says all, and "custom" nothing.
std::string rule_in_heading(std::string_view name, std::string_view value) {
  if (name == "variant") return std::string(value);
  if (name != "rules") return {};
  const std::optional<Rules> rules = rules_in_report(value);
  return rules && !preset_of(*rules).empty() ? " " : std::string(value);
}

std::string caveat(const TextMap& fields) {
  if (fields.contains("player")) return {};
  const auto line = fields.find(fields.contains("rules") ? "rules" : "variant");
  const std::optional<Rules> rules =
      line == fields.end() ? std::nullopt : rules_in_report(line->second);
  if (rules && !hides_cards(*rules)) return {};
  return "The solver sees face-down cards and the order of the stock, so its share is an upper "
         "bound for a player who does not.";
}

}  // namespace

const Prose kProse{.line = cards::append_line,
                   .page = text_page,
                   .evidence = evidence,
                   .rule = rule_in_heading,
                   .caveat = caveat};

}  // namespace puzzlelab::patience

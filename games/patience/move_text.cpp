#include "games/patience/move_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab::patience {
namespace {

// What a text says of a move. Empty parts fit any.
struct MovePattern {
  std::optional<Card> card;
  std::string from;
  std::string to;
};

MovePattern pattern_of(std::string_view text, bool takes_shorthand) {
  MovePattern pattern;
  const std::size_t dash = text.find('-');
  std::string_view start = text.substr(0, dash);
  const std::size_t colon = start.find(':');
  pattern.card = cards::parse_card(start.substr(0, colon));
  if (pattern.card) start = colon == std::string_view::npos ? "" : start.substr(colon + 1);
  pattern.from = lowercase(start);
  if (dash != std::string_view::npos) pattern.to = lowercase(text.substr(dash + 1));
  const int parts =
      (pattern.card ? 1 : 0) + (pattern.from.empty() ? 0 : 1) + (pattern.to.empty() ? 0 : 1);
  if (parts == 3 || (takes_shorthand && (pattern.card || parts == 2))) return pattern;
  throw InputError(quote(text) + " is not a move such as 7H:3-5 or deal");
}

bool is_empty_place(const Position& position, Place place) {
  return place.zone == Zone::cell ||
         (place.zone == Zone::tableau && position.tableau[place.index].empty());
}

// Whether a player who named both would not mind which is made.
bool are_as_good(const Position& position, Move one, Move other) {
  const bool is_one_source = one.from == other.from || (one.from.zone == Zone::foundation &&
                                                        other.from.zone == Zone::foundation);
  return is_one_source && one.count == other.count && one.to.zone == other.to.zone &&
         (one.to == other.to ||
          (is_empty_place(position, one.to) && is_empty_place(position, other.to)));
}

std::string choices_of(const Rules& rules, const Position& position, std::span<const Move> moves) {
  constexpr std::size_t kMostListed = 6;
  std::vector<std::string> texts;
  for (const Move move : moves.first(std::min(moves.size(), kMostListed))) {
    texts.push_back(move_text(rules, move, moved_card(rules, position, move)));
  }
  return joined(texts, ", ") + (moves.size() > kMostListed ? ", ..." : "");
}

}  // namespace

std::string place_text(const Rules& rules, Place place) {
  if (place.zone == Zone::row && rules.rows > 0) {
    return static_cast<char>('a' + place.index / rules.max_rank) +
           std::to_string(place.index % rules.max_rank + 1);
  }
  constexpr std::array<std::string_view, 8> kLetters{"", "c", "r", "w", "s", "f", "h", ""};
  const std::string letter(kLetters[static_cast<int>(place.zone)]);
  const bool has_number =
      letter.empty() || place.zone == Zone::cell || (place.zone == Zone::reserve && !rules.stacked);
  return has_number ? letter + std::to_string(place.index + 1) : letter;
}

std::string place_in_words(const Rules& rules, Place place) {
  constexpr std::array<std::string_view, 8> kWords{"pile ",     "cell ",     "the reserve",
                                                   "the waste", "the stock", "the foundations",
                                                   "the hole",  "place "};
  std::string text(kWords[static_cast<int>(place.zone)]);
  if (!text.ends_with(' ')) return text;
  return text +
         (place.zone == Zone::cell ? std::to_string(place.index + 1) : place_text(rules, place));
}

std::string move_text(const Rules& rules, Move move, Card card) {
  if (move == kDeal) return "deal";
  return to_string(card) + ':' + place_text(rules, move.from) + '-' + place_text(rules, move.to);
}

std::string moves_text(const Rules& rules, Position position, std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) {
    if (!text.empty()) text += ' ';
    text += move_text(rules, move, moved_card(rules, position, move));
    apply(rules, position, move);
  }
  return text;
}

Move parse_move(const Rules& rules, const Position& position, std::string_view text,
                bool takes_shorthand) {
  std::vector<Move> moves = legal_moves(rules, position);
  const bool may_deal = std::erase(moves, kDeal) > 0;
  if (equals_ignoring_case(text, "deal") || (takes_shorthand && equals_ignoring_case(text, "d"))) {
    if (may_deal) return kDeal;
    throw InputError("there is no card left to deal");
  }
  const MovePattern pattern = pattern_of(text, takes_shorthand);
  std::erase_if(moves, [&](Move move) {
    return (pattern.card && moved_card(rules, position, move) != pattern.card) ||
           (!pattern.from.empty() && place_text(rules, move.from) != pattern.from);
  });
  if (moves.empty()) {
    throw InputError(fmt::format("no {}{} can move",
                                 pattern.card ? to_string(*pattern.card) : "card",
                                 pattern.from.empty() ? "" : " at " + quote(pattern.from)));
  }
  std::vector<Move> fitting;
  for (const Move move : moves) {
    if (pattern.to.empty() || place_text(rules, move.to) == pattern.to) fitting.push_back(move);
  }
  if (fitting.empty()) {
    throw InputError(fmt::format("it cannot go to {}; legal from there: {}", quote(pattern.to),
                                 choices_of(rules, position, moves)));
  }
  for (const Move move : fitting) {
    if (!are_as_good(position, fitting.front(), move))
      throw InputError("say which: " + choices_of(rules, position, fitting));
  }
  return fitting.front();
}

std::vector<Move> parse_moves(const Rules& rules, Position position, std::string_view text) {
  std::vector<Move> moves;
  for (const std::string_view word : words(text, " \t\r\n,;\"")) {
    apply(rules, position, moves.emplace_back(parse_move(rules, position, word)));
  }
  return moves;
}

}  // namespace puzzlelab::patience

#include "games/patience/state.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/patience/move_text.hpp"
#include "games/patience/position_text.hpp"

namespace puzzlelab::patience {

std::string PatienceState::text() const { return position_text(rules_, position_); }
std::string PatienceState::picture() const { return patience::picture(rules_, position_); }

std::string PatienceState::title() const {
  return variant_.empty() ? "Patience" : fmt::format("Patience ({})", variant_);
}

Moves PatienceState::legal_moves() const {
  Moves texts;
  for (const Move move : patience::legal_moves(rules_, position_)) {
    texts.push_back(move_text(rules_, move, moved_card(rules_, position_, move)));
  }
  if (rules_.two_decks) {  // The text tells twin foundations apart by their cards alone.
    std::sort(texts.begin(), texts.end());
    texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
  }
  return texts;
}

void PatienceState::apply(std::string_view move) {
  patience::apply(rules_, position_, parse_move(rules_, position_, move));
}

void PatienceState::play(std::string_view move) {
  patience::apply(rules_, position_, parse_move(rules_, position_, move, true));
}

std::string PatienceState::explain(const std::string& move) const {
  const Move parsed = parse_move(rules_, position_, move, true);
  if (parsed == kDeal)
    return position_.stock.empty() ? "Turn the waste over." : "Deal from the stock.";
  return fmt::format("Move {}{} from {} to {}.",
                     parsed.count > 1 ? "the run that starts with " : "",
                     to_string(moved_card(rules_, position_, parsed)),
                     place_in_words(rules_, parsed.from), place_in_words(rules_, parsed.to));
}

}  // namespace puzzlelab::patience

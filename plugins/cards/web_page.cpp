#include "plugins/cards/web_page.hpp"

#include <array>

namespace puzzlelab::cards {
namespace {

constexpr std::array<std::string_view, kSuits> kSuitSigns{"♣", "♦", "♥", "♠"};
constexpr std::array<std::string_view, 3> kCourtSigns{"♞", "♛", "♚"};
constexpr int kJack = 11;

std::string face_of(Card card) {
  return card.rank() == 10 ? "10" : std::string(1, card.rank_letter());
}

}  // namespace

std::string_view suit_sign(int suit) { return kSuitSigns.at(suit); }

std::string card_label(Card card) { return face_of(card) += kSuitSigns.at(card.suit()); }

TemplateData& describe_card(Card card, TemplateData& data) {
  const bool is_court = card.rank() >= kJack;
  // Without this selector, phones draw the suits as emoji in colours of their own.
  const std::string suit = std::string(kSuitSigns.at(card.suit())) + "\uFE0E";
  return data.number("n", card.index)
      .text("code", to_string(card))
      .text("looks", std::string(card.is_red() ? "red" : "black") + (is_court ? " court" : ""))
      .text("face", face_of(card))
      .text("suit", suit)
      .text("picture", is_court ? kCourtSigns.at(card.rank() - kJack) : suit);
}

}  // namespace puzzlelab::cards

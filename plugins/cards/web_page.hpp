// Cards on a page or in a drawing.
#pragma once

#include <string>

#include "games/cards/card.hpp"
#include "render/template.hpp"

namespace puzzlelab::cards {

std::string_view suit_sign(int suit);
// "10♥".
std::string card_label(Card card);
// Sets `n`, `code`, `looks`, `face`, `suit` and `picture`.
TemplateData& describe_card(Card card, TemplateData& data);

}  // namespace puzzlelab::cards

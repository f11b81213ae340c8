#include <algorithm>

#include "core/error.hpp"
#include "core/state.hpp"
#include "games/montecarlo/moves_text.hpp"
#include "games/montecarlo/state.hpp"
#include "plugins/cards/embedded.hpp"
#include "plugins/cards/web_page.hpp"
#include "plugins/montecarlo/embedded.hpp"
#include "plugins/montecarlo/parts.hpp"
#include "render/pages/layout.hpp"
#include "render/template.hpp"

namespace puzzlelab::montecarlo {
namespace {

using cards::Card;
using cards::kDeckSize;

int pair_number(int card, int mate) {
  return cards::kSuits * std::min(card, mate) + std::max(card, mate) % cards::kSuits;
}

TemplateData board(const State& start) {
  const Rule rule = position_in(start).rule();
  TemplateData data;
  data.flag("automatic", rule == Rule::automatic).flag("stuck", rule == Rule::stuck);
  for (int cell = 0; cell < kCells; ++cell) {
    data.add_to("cells").number("x", cell % kSide).number("y", cell / kSide);
  }
  // Each round but the last ends in a consolidation, which needs a new gap.
  const int rounds = rule == Rule::automatic ? 1 : kDeckSize / 2;
  for (int round = 0; round < rounds; ++round) data.add_to("rounds").number("round", round);
  for (std::uint8_t index = 0; index < kDeckSize; ++index) {
    const Card card{index};
    TemplateData& item = describe_card(card, data.add_to("cards")).number("child", index + 1);
    for (int suit = 0; suit < cards::kSuits; ++suit) {
      const int mate = Card::of(card.rank(), suit).index;
      const int pair = pair_number(index, mate);
      if (mate != index) item.add_to("mates").number("mate", mate).number("pair", pair);
      if (mate <= index) continue;
      TemplateData& both =
          data.add_to("pairs").number("pair", pair).number("a", index).number("b", mate);
      both.text("both", to_string(card) + ' ' + to_string(Card::of(card.rank(), suit)));
    }
  }
  return data;
}

std::vector<int> numbers(const State& start) {
  const Position& position = position_in(start);
  if (position.deal() == nullptr)
    throw InputError("a page starts from a whole deal, not from the middle of a game");
  std::vector<int> places(kDeckSize);
  int place = 0;
  for (; place < kCells; ++place) places[position.card_at(place).value_or(Card{}).index] = place;
  for (const Card card : position.stock()) places[card.index] = place++;
  return places;
}

// The page does not number its cells, so this names the cards.
Moves solution(const State& start, std::string_view moves) {
  Position position = position_in(start);
  const auto label = [&](int cell) { return card_label(position.card_at(cell).value_or(Card{})); };
  Moves steps;
  for (const std::string& word : start.split_moves(moves)) {
    const Move move = parse_move(word).value_or(Move{});
    steps.push_back(move.is_consolidation() ? "consolidate"
                                            : label(move.first) + ' ' + label(move.second));
    position.play(move);
  }
  return steps;
}

}  // namespace

const render::PageLayout kPageLayout{embedded::montecarlo::page_html,
                                     embedded::montecarlo::page_css,
                                     board,
                                     numbers,
                                     solution,
                                     "Tab to a card and press Space; then Shift+Tab to its "
                                     "partner, or to Consolidate, and press Space.",
                                     embedded::cards::page_css};

}  // namespace puzzlelab::montecarlo

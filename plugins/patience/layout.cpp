#include "plugins/patience/layout.hpp"

#include <algorithm>
#include <utility>

#include "games/patience/move_text.hpp"

namespace puzzlelab::patience {
namespace {

constexpr int kLeastPileHeight = 4;  // Its label, a count of those left out, and two cards.
constexpr int kMostWasteShown = 3;

Pile top_cards(const Pile& pile, int most = 1) {
  Pile cards(pile.end() - std::min<std::ptrdiff_t>(most, std::ssize(pile)), pile.end());
  return cards;
}

std::vector<Spot> single_spots(const Rules& rules, const Position& position) {
  std::vector<Spot> spots;
  const auto add = [&](Zone zone, std::size_t index, Pile cards, std::size_t hidden = 0) {
    const Place place{zone, static_cast<std::uint8_t>(index)};
    std::erase(cards, kNoCard);
    spots.push_back({place, place_text(rules, place), std::move(cards), static_cast<int>(hidden)});
  };
  if (rules.stock > 0) {
    add(Zone::stock, 0, {}, position.stock.size());
    spots.back().label = "deal";
    if (rules.deal_to == DealTo::waste)
      add(Zone::waste, 0, top_cards(position.waste, std::min(rules.draw, kMostWasteShown)));
  }
  if (rules.stacked && rules.reserve > 0) {
    add(Zone::reserve, 0, top_cards(position.reserve),
        std::max<std::size_t>(position.reserve.size(), 1) - 1);
  }
  for (int place = 0; !rules.stacked && place < rules.reserve; ++place)
    add(Zone::reserve, place, {position.reserve[place]});
  for (int cell = 0; cell < rules.cells; ++cell) add(Zone::cell, cell, {position.cells[cell]});
  for (int home = 0; home < rules.foundation_count(); ++home) {
    add(Zone::foundation, home,
        {position.home[home] > 0 ? home_card(rules, position, home) : kNoCard});
  }
  if (rules.hole) add(Zone::hole, 0, top_cards(position.hole));
  for (std::size_t place = 0; place < position.row.size(); ++place)
    add(Zone::row, place, {position.row[place]});
  return spots;
}

}  // namespace

std::vector<Spot> lay_out_spots(const Rules& rules, const Position& position, int height,
                                int width) {
  std::vector<Spot> spots = single_spots(rules, position);
  const int singles = static_cast<int>(spots.size());
  // Eighteen piles fit 80 columns only if they touch.
  const int pile_pitch =
      std::clamp((width - 1) / std::max(rules.piles, 1), kCardWidth, kCardWidth + 3);
  const int pitch = std::clamp((width - 1) / std::max(singles, 1), kCardWidth + 1,
                               std::max(pile_pitch, kCardWidth + 1));
  int across = rules.rows > 0 ? rules.max_rank : std::max(1, (width - 1) / pitch);
  if (rules.accordion > 0) across = std::min(across, 10);
  // Room is kept for all that a place may come to show, so that nothing jumps.
  int band = rules.stacked && rules.reserve > 0 ? 3 : 2;
  if (rules.stock > 0 && rules.deal_to == DealTo::waste)
    band = std::max(band, 1 + std::min(rules.draw, kMostWasteShown));
  int top = 0;
  for (int at = 0; at < singles; ++at) {
    if (at > 0 && at % across == 0) top += std::exchange(band, 2);
    spots[at].area = {top, 1 + at % across * pitch, band, kCardWidth};
  }
  top += band;
  const int piles_across = std::max(1, (width - 1) / pile_pitch);
  const int bands = std::max(1, (rules.piles + piles_across - 1) / piles_across);
  const int pile_height = std::max(kLeastPileHeight, (height - top) / bands);
  for (int pile = 0; pile < rules.piles; ++pile) {
    const Place place{Zone::tableau, static_cast<std::uint8_t>(pile)};
    const Pile& cards = position.tableau[pile];
    const int hidden = position.hidden[pile];
    spots.push_back({place,
                     place_text(rules, place),
                     Pile(cards.begin() + hidden, cards.end()),
                     hidden,
                     {top + pile / piles_across * pile_height, 1 + pile % piles_across * pile_pitch,
                      pile_height, kCardWidth}});
  }
  return spots;
}

}  // namespace puzzlelab::patience

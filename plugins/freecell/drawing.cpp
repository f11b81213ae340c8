#include "plugins/cards/drawing.hpp"

#include <algorithm>

#include "games/freecell/state.hpp"
#include "plugins/cards/web_page.hpp"
#include "plugins/freecell/parts.hpp"

namespace puzzlelab::freecell {
namespace {

render::Drawing draw_table(const State& state) {
  const auto& game = dynamic_cast<const FreeCellState&>(state);
  const Rules& rules = game.rules();
  const Position& position = game.position();
  const double width = std::max(rules.columns, rules.cells + cards::kSuits);
  render::Drawing drawing;
  for (int cell = 0; cell < rules.cells; ++cell)
    cards::draw_place(drawing, {1.0 * cell, 0}, position.cells[cell], {Place::cell(cell).letter()});
  for (int suit = 0; suit < cards::kSuits; ++suit) {
    const int rank = position.home[suit];
    cards::draw_place(drawing, {width - cards::kSuits + suit, 0},
                      rank > 0 ? std::optional(Card::of(rank, suit)) : std::nullopt,
                      std::string(cards::suit_sign(suit)));
  }
  for (int index = 0; index < rules.columns; ++index) {
    const double x = (width - rules.columns) / 2 + index;
    const Column& column = position.columns[index];
    drawing.add(render::Text{
        {x + 0.5, cards::kRowHeight + 0.12}, 0.22, {Place::column(index).letter()}, render::kGrey});
    cards::draw_column(drawing, {x, cards::kRowHeight + 0.28}, {column.begin(), column.end()});
  }
  return drawing;
}

}  // namespace

const render::Drawer kDrawer{draw_table, [](const State& state) { return state.title(); }};

}  // namespace puzzlelab::freecell

#include "plugins/cards/drawing.hpp"

#include "games/montecarlo/state.hpp"
#include "plugins/montecarlo/parts.hpp"

namespace puzzlelab::montecarlo {
namespace {

render::Drawing draw_table(const State& state) {
  const Position& position = position_in(state);
  render::Drawing drawing;
  for (int cell = 0; cell < kCells; ++cell) {
    const int row = cell / kSide;
    cards::draw_place(drawing, {1.0 * (cell % kSide), row * cards::kRowHeight},
                      position.card_at(cell));
  }
  cards::draw_stock(drawing, {kSide + 0.3, 0}, position.stock().size());
  return drawing;
}

}  // namespace

const render::Drawer kDrawer{draw_table, [](const State& state) { return state.title(); }};

}  // namespace puzzlelab::montecarlo

#include "render/drawing/drawing.hpp"

#include "games/tiles/state.hpp"
#include "plugins/tiles/parts.hpp"

namespace puzzlelab::tiles {
namespace {

render::Drawing draw_tiles(const Board& board, render::Rgb face) {
  using namespace render;
  constexpr double kFrame = 0.1;
  Drawing drawing{board.size.columns + 2 * kFrame, board.size.rows + 2 * kFrame};
  drawing.add(
      Box{{0.02, 0.02}, drawing.width - 0.04, drawing.height - 0.04, 0.14, {{}, kBlack, 0.04}});
  for (int cell = 0; cell < board.size.cells(); ++cell) {
    if (board.tiles[cell] == 0) continue;
    const int row = cell / board.size.columns;
    const Point centre{kFrame + cell % board.size.columns + 0.5, kFrame + row + 0.5};
    drawing.add(Box{{centre.x - 0.46, centre.y - 0.46}, 0.92, 0.92, 0.08, {face, kBlack}});
    drawing.add(Text{centre, board.size.cells() > 100 ? 0.36 : 0.44,
                     std::to_string(board.tiles[cell]), kBlack, true});
  }
  return drawing;
}

// The goal stands beside the board, at less than half its size.
render::Drawing draw_board(const State& state) {
  constexpr double kSmaller = 0.4;
  const auto& position = dynamic_cast<const TilesState&>(state);
  render::Drawing drawing = draw_tiles(position.board(), 0xF6E3BE);
  const double side = drawing.width;
  const double letter = side / 16;
  drawing.add(
      render::Text{{side * (1.06 + kSmaller / 2), 0.7 * letter}, letter, "goal", render::kGrey});
  const double top = 1.6 * letter;
  drawing.place(draw_tiles(position.goal(), render::kWhite), {1.06 * side, top}, kSmaller);
  drawing.width = side * (1.06 + kSmaller);
  drawing.height = std::max(drawing.height, top + kSmaller * drawing.height);
  return drawing;
}

}  // namespace

const render::Drawer kDrawer{draw_board};

}  // namespace puzzlelab::tiles

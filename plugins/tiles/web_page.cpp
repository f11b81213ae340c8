#include <fmt/format.h>

#include "core/error.hpp"
#include "core/state.hpp"

#include "games/tiles/state.hpp"
#include "plugins/tiles/embedded.hpp"
#include "plugins/tiles/parts.hpp"
#include "render/pages/layout.hpp"
#include "render/template.hpp"

namespace puzzlelab::tiles {
namespace {

constexpr int kMostCells = 36;  // The inputs grow with its square.

TemplateData board(const State& start) {
  const Board& goal = dynamic_cast<const TilesState&>(start).goal();
  const int cells = goal.size.cells();
  if (cells > kMostCells) {
    throw InputError(
        fmt::format("a page holds boards of up to {} cells, not {}", kMostCells, cells));
  }
  TemplateData data;
  data.number("rows", goal.size.rows).number("columns", goal.size.columns);
  data.number("sum", cells * (cells - 1) / 2);
  for (int x = 0; x < goal.size.columns; ++x) data.add_to("xs").number("x", x);
  for (int y = 0; y < goal.size.rows; ++y) data.add_to("ys").number("y", y);
  for (int cell = 0; cell < cells; ++cell) {
    const int tile = goal.tiles[cell];
    TemplateData& item = data.add_to("cells").number("cell", cell).number("child", cell + 1);
    item.number("x", cell % goal.size.columns).number("y", cell / goal.size.columns);
    if (tile == 0) continue;
    item.number("wanted", tile);
    data.add_to("tiles").number("n", tile).number("goal", cell);
  }
  return data;
}

std::vector<int> numbers(const State& start) {
  const auto places = dynamic_cast<const TilesState&>(start).board().places();
  return {places.begin(), places.end()};
}

Moves solution(const State& start, std::string_view moves) {
  auto state = dynamic_cast<const TilesState&>(start);
  Moves tiles;
  for (const std::string& move : start.split_moves(moves)) {
    tiles.push_back(std::to_string(state.moved_tile(move)));
    state.play(move);
  }
  return tiles;
}

}  // namespace

const render::PageLayout kPageLayout{
    embedded::tiles::page_html,
    embedded::tiles::page_css,
    board,
    numbers,
    solution,
    "Tab to a tile beside the gap, and press any arrow key to slide it."};

}  // namespace puzzlelab::tiles

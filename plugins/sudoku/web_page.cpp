#include <fmt/format.h>

#include "core/error.hpp"
#include "core/state.hpp"

#include "games/sudoku/state.hpp"
#include "games/sudoku/text.hpp"
#include "plugins/sudoku/embedded.hpp"
#include "plugins/sudoku/parts.hpp"
#include "render/pages/layout.hpp"
#include "render/template.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr int kLargestSize = 9;  // The inputs and the rules grow with its cube.

constexpr int kSetsOfMarks = 4;

const Grid& grid_of(const State& state) { return dynamic_cast<const SudokuState&>(state).grid(); }

TemplateData board(const State& start) {
  if (!dynamic_cast<const SudokuState&>(start).variant().is_plain()) {
    throw InputError(
        "a page knows only the rules of plain Sudoku: for a variant, use --as fpuzzles");
  }
  const Shape shape = grid_of(start).shape();
  if (shape.size() > kLargestSize) {
    throw InputError(
        fmt::format("a page holds grids of up to 9x9, not {}: use --as sheet", size_name(shape)));
  }
  TemplateData data;
  data.number("size", shape.size());
  data.number("box_rows", shape.box_rows).number("box_columns", shape.box_columns);
  for (int digit = 1; digit <= shape.size(); ++digit) {
    data.add_to("digits").number("digit", digit).text("after", digit % 3 == 0 ? "\\A" : " ");
  }
  for (int set = 1; set <= kSetsOfMarks; ++set)
    data.add_to("sets").flag("last", set == kSetsOfMarks);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    TemplateData& item = data.add_to("cells").number("n", cell).number("child", cell + 1);
    item.text("name", cell_name(shape, cell));
    for (int peer = 0; peer < shape.cells(); ++peer) {
      if (shape.are_peers(cell, peer)) item.add_to("peers").number("peer", peer);
    }
  }
  return data;
}

std::vector<int> numbers(const State& start) {
  const std::span<const std::uint8_t> digits = grid_of(start).digits();
  return {digits.begin(), digits.end()};
}

Moves solution(const State& start, std::string_view moves) {
  const std::unique_ptr<State> state = start.clone();
  for (const std::string& move : start.split_moves(moves)) state->play(move);
  const Grid& grid = grid_of(*state);
  const Shape shape = grid.shape();
  Moves rows(shape.size());
  for (int cell = 0; cell < shape.cells(); ++cell) {
    std::string& row = rows[shape.row_of(cell)];
    if (!row.empty() && shape.column_of(cell) % shape.box_columns == 0) row += ' ';
    row += symbol_of(grid[cell]);
  }
  return rows;
}

}  // namespace

const render::PageLayout kPageLayout{
    embedded::sudoku::page_html,
    embedded::sudoku::page_css,
    board,
    numbers,
    solution,
    "Tab to the grid, where the arrow keys step through the cells. Tab again, and they step "
    "through "
    "the digits; Shift+Tab goes back. Space turns pencil marks on, and ticks one."};

}  // namespace puzzlelab::sudoku

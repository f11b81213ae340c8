#include <fmt/format.h>

#include "core/error.hpp"
#include "core/state.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/state.hpp"
#include "games/sudoku/text.hpp"
#include "plugins/sudoku/embedded.hpp"
#include "plugins/sudoku/parts.hpp"
#include "render/pages/layout.hpp"
#include "render/template.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr int kLargestSize = 9;  // The inputs and the rules grow with its cube.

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
  for (int digit = 1; digit <= shape.size(); ++digit) data.add_to("digits").number("digit", digit);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    TemplateData& item = data.add_to("cells").number("n", cell).number("child", cell + 1);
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

std::string solution(const State& start, std::string_view moves) {
  const std::unique_ptr<State> state = start.clone();
  for (const std::string& move : start.split_moves(moves)) state->play(move);
  return to_picture(grid_of(*state));
}

void draw_figure(const Record& record, bool with_answer, TemplateData& figure) {
  SudokuState state(grid_in(record, "puzzle"));
  if (with_answer) {
    for (const std::string& move : state.split_moves(record.text("solution"))) state.play(move);
  }
  const Shape shape = state.grid().shape();
  figure.number("size", shape.size());
  for (int row = 0; row < shape.size(); ++row) {
    TemplateData& line = figure.add_to("rows").flag("edge", row % shape.box_rows == 0);
    for (int column = 0; column < shape.size(); ++column) {
      const int cell = row * shape.size() + column;
      const int digit = state.grid()[cell];
      line.add_to("cells")
          .flag("edge", column % shape.box_columns == 0)
          .flag("given", state.givens()[cell] != 0)
          .text("symbol", digit == 0 ? "" : std::string(1, symbol_of(digit)));
    }
  }
}

}  // namespace

const render::SheetLayout kSheetLayout{"Sudoku", draw_figure};

const render::PageLayout kPageLayout{embedded::sudoku::page_html, embedded::sudoku::page_css, board,
                                     numbers, solution};

}  // namespace puzzlelab::sudoku

#include <fmt/format.h>

#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/tiles/text.hpp"
#include "jobs/export/array_input.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "plugins/tiles/embedded.hpp"
#include "plugins/tiles/parts.hpp"
#include "plugins/tiles/puzzle.hpp"

namespace puzzlelab::tiles {
namespace {

std::string cell_object(Size size, int cell) {
  return fmt::format("r{}c{}", size.row(cell) + 1, size.column(cell) + 1);
}

std::string facts_of(const Board& board) {
  std::string facts;
  for (int cell = 0; cell < board.size.cells(); ++cell) {
    const std::string place = cell_object(board.size, cell);
    facts += board.tiles[cell] == 0 ? fmt::format("\n    (blank {})", place)
                                    : fmt::format("\n    (at t{} {})", board.tiles[cell], place);
  }
  return facts;
}

std::vector<ArrayRows> arrays(const Record& record) {
  const Puzzle puzzle = puzzle_of(record);
  const std::vector<std::size_t> shape{static_cast<std::size_t>(puzzle.board.size.rows),
                                       static_cast<std::size_t>(puzzle.board.size.columns)};
  ArrayRows moves{
      "solutions", "the way the blank moves: 0 up, 1 down, 2 left, 3 right", {}, {}, false};
  for (const char letter : moves_text(parse_moves(record.text("solution")))) {
    moves.values.push_back(static_cast<std::uint8_t>(std::string_view("UDLR").find(letter)));
  }
  return {{"puzzles", "the tile in each cell; 0 is the blank", shape, puzzle.board.tiles},
          moves,
          {"goals", "the same for the goal", shape, puzzle.goal.tiles}};
}

void append_board(const ArrayRow& row, const Options& /*options*/, TextBuffer& out) {
  if (row.shape.size() > 2) throw InputError("an array of boards has the shape (N, rows, columns)");
  for (std::size_t cell = 0; cell < row.values.size(); ++cell) {
    if (cell > 0) out.append(cell % row.shape.back() == 0 ? '/' : ' ');
    out.append_number(row.values[cell]);
  }
}

std::string problem(const Record& record, std::string_view name, const Options& /*options*/) {
  const Puzzle puzzle = puzzle_of(record);
  const Size size = puzzle.board.size;
  std::string tiles;
  std::string cells;
  std::string neighbours;
  for (int cell = 0; cell < size.cells(); ++cell) {
    if (cell > 0) tiles += fmt::format("t{} ", cell);
    cells += cell_object(size, cell) + " ";
    neighbours += "\n   ";
    for (const Move move : kMoves) {
      if (const std::optional<int> next = size.neighbour(cell, move)) {
        neighbours +=
            fmt::format(" (adjacent {} {})", cell_object(size, cell), cell_object(size, *next));
      }
    }
  }
  return fmt::format(
      "(define (problem tiles-{})\n  (:domain sliding-tiles)\n"
      "  (:objects\n    {}- tile\n    {}- cell)\n  (:init{}{})\n  (:goal (and{})))\n",
      name, tiles, cells, facts_of(puzzle.board), neighbours, facts_of(puzzle.goal));
}

}  // namespace

Exports exports() {
  static constexpr ArrayInput kInput{append_board};
  return {.arrays = arrays,
          .problem_form = "pddl",
          .domain = embedded::tiles::domain_pddl,
          .problem = problem,
          .array_input = &kInput};
}

}  // namespace puzzlelab::tiles

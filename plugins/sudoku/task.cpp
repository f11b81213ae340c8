// Sudoku for a language model.

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/text.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "plugins/sudoku/parts.hpp"

namespace puzzlelab::sudoku {
namespace {

std::string task_rules(const Record& record) {
  const Shape shape = grid_in(record, "puzzle").shape();
  const int size = shape.size();
  return fmt::format(
      "Solve this {} Sudoku. Fill each empty cell, shown as _, so that every row, every column and "
      "every box holds each of {} exactly once. The boxes are the blocks of {} rows and {} "
      "columns. "
      "The given cells stay as they are.",
      size_name(shape),
      size <= 9 ? fmt::format("the digits 1 to {}", size)
                : fmt::format("the symbols 1 to 9 and A to {}", symbol_of(size)),
      shape.box_rows, shape.box_columns);
}

std::string task_position(const Record& record) {
  const Grid puzzle = grid_in(record, "puzzle");
  const Shape shape = puzzle.shape();
  std::string text;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell > 0) text += shape.column_of(cell) == 0 ? '\n' : ' ';
    text += puzzle[cell] == 0 ? '_' : symbol_of(puzzle[cell]);
  }
  return text;
}

std::string task_answer_form(const Record& /*record*/) {
  return "Answer with the whole grid, laid out as the puzzle: a row a line, with spaces between "
         "the cells.";
}

// The cells of the lines that hold nothing else, but for a lead-in up to a colon.
std::vector<std::uint8_t> written_cells(std::string_view answer, Shape shape) {
  constexpr std::string_view kLayoutMarks = " \t\r|+-=,;[]`*";
  std::vector<std::uint8_t> cells;
  for (std::string_view line : words(answer, "\n")) {
    line.remove_prefix(line.rfind(':') + 1);
    const std::size_t before = cells.size();
    for (const char symbol : line) {
      if (kLayoutMarks.find(symbol) != std::string_view::npos) continue;
      const int digit = digit_of(symbol).value_or(kMaxSize + 1);
      if (digit > shape.size() || symbol != to_upper(symbol)) {
        cells.resize(before);
        break;
      }
      cells.push_back(static_cast<std::uint8_t>(digit));
    }
  }
  return cells;
}

// A wrong cell cancels a right one, so that filling in at random earns nothing.
double share_of_cells(const Record& record, std::string_view answer) {
  const Grid puzzle = grid_in(record, "puzzle");
  const std::string_view solution = record.text("solution");
  const std::size_t whole = puzzle.digits().size();
  const std::vector<std::uint8_t> written = written_cells(answer, puzzle.shape());
  std::span<const std::uint8_t> cells = written;
  if (cells.size() == 2 * whole && std::ranges::equal(cells.first(whole), puzzle.digits()))
    cells = cells.last(whole);
  if (cells.size() != whole || solution.size() != whole || puzzle.is_full()) return 0;
  int balance = 0;
  for (std::size_t cell = 0; cell < whole; ++cell) {
    if (cells[cell] == puzzle.digits()[cell]) continue;
    balance += cells[cell] == digit_of(solution[cell]) ? 1 : -1;
  }
  return static_cast<double>(balance) / (puzzle.shape().cells() - puzzle.clues());
}

}  // namespace

// With 30 clues most puzzles are easy, which few minimal ones are, and every grade still occurs.
const TaskSpec kTasks{.rules = task_rules,
                      .position = task_position,
                      .answer_form = task_answer_form,
                      .share_right = share_of_cells,
                      .usual_options = {{"clues", "30"},
                                        {"grade", ""},
                                        {"rating", ""},
                                        {"technique", ""},
                                        {"size", ""},
                                        {"box", ""},
                                        {"full", ""},
                                        {"variant", ""}}};

}  // namespace puzzlelab::sudoku

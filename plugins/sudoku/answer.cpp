// A solution in any layout, alone or in prose.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/answer_part.hpp"
#include "games/sudoku/state.hpp"
#include "games/sudoku/text.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/puzzle.hpp"
#include "plugins/sudoku/variant.hpp"

namespace puzzlelab::sudoku {
namespace {

// Digits; in a large grid also capitals, or the number of one cell.
std::size_t take_answer_cells(Phrase& phrase, std::string& cells, int size) {
  const std::string_view word = phrase.take_word();
  const std::uint64_t number = word.size() == 2 ? parse_unsigned(word).value_or(0) : 0;
  if (size > 9 && number > 0 && std::cmp_less_equal(number, size)) {
    cells += symbol_of(static_cast<int>(number));
    return 1;
  }
  const auto is_cell = [&](char c) { return is_digit(c) || (size > 9 && c == to_upper(c)); };
  if (!std::ranges::all_of(word, is_cell)) return 0;
  cells += word;
  return word.size();
}

Grid grid_of_answer(std::string_view answer, Shape shape) {
  const auto whole = static_cast<std::size_t>(shape.cells());
  const auto take = [&](Phrase& phrase, std::string& cells) {
    return take_answer_cells(phrase, cells, shape.size());
  };
  AnswerPart part = last_answer_part(answer, {take, whole / 2});
  std::erase(part.moves, ' ');
  const std::size_t count = part.moves.size();
  if (count > 0 && count % whole == 0) return read_grid(part.moves.substr(count - whole), shape);
  // One grid may have labels or symbols that only the readers of puzzles know.
  if (part.parts <= 1 && count < 2 * whole - shape.size()) return read_grid(answer, shape);
  throw InputError(fmt::format("its last grid has {}, not {}", count_of(count, "cell"), whole));
}

}  // namespace

CheckedAnswer check_answer(const Record& record, std::string_view answer) {
  const Variant puzzle = variant_in(record);
  try {
    SudokuState(puzzle).apply(to_string(grid_of_answer(answer, puzzle.shape())));
  } catch (const InputError& error) {
    throw InputError(fmt::format("wrong solution: {}", error.what()));
  }
  return {};
}

}  // namespace puzzlelab::sudoku

#include "jobs/export/array_input.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "games/sudoku/bulk_text.hpp"
#include "games/sudoku/shape.hpp"

namespace puzzlelab::sudoku {
namespace {

void append_grid(const ArrayRow& row, const Options& /*options*/, TextBuffer& out) {
  const bool is_square = row.shape.size() == 2 && row.shape[0] == row.shape[1];
  const std::optional<Shape> shape =
      row.values.size() == 81 ? kClassic : shape_of_cells(row.values.size());
  if (!shape || (row.shape.size() != 1 && !is_square))
    throw InputError("an array of grids has a shape such as (N, 81), (N, 9, 9) or (N, 256)");
  std::uint8_t greatest = 0;
  for (const std::uint8_t digit : row.values) greatest = std::max(greatest, digit);
  if (greatest > shape->size())
    throw InputError("a cell holds " + std::to_string(greatest) + ", which no " +
                     size_name(*shape) + " grid has");
  write_symbols(row.values, out.extend(row.values.size()));
}

void read_solution(std::string_view solution, std::span<std::uint8_t> row) {
  std::transform(solution.begin(), solution.end(), row.begin(), [](std::uint8_t symbol) {
    return static_cast<std::uint8_t>(symbol - (symbol > '9' ? 'A' - 10 : '0'));
  });
}

}  // namespace

extern const ArrayInput kArrayInput{append_grid, read_solution};

}  // namespace puzzlelab::sudoku

#include "solvers/sudoku/rating/layout.hpp"

#include <stdexcept>
#include <vector>

namespace puzzlelab::sudoku::ladder {
namespace {

template <int N>
Layout<N> make_layout(Shape shape) {
  Layout<N> layout{shape};
  std::array<std::uint8_t, 3 * N> filled{};
  for (int index = 0; index < shape.cells(); ++index) {
    const int row = shape.row_of(index);
    const int column = shape.column_of(index);
    const int cell = N * row + column;
    const std::array<int, 3> units{shape.box_of(index), N + row, 2 * N + column};
    for (int kind = 0; kind < 3; ++kind) {
      const int unit = units[kind];
      layout.units_of[cell][kind] = unit;
      layout.places_of[cell][kind] = filled[unit];
      layout.cell_at[unit][filled[unit]++] = cell;
      layout.unit_cells[unit] |= cell_bit<N>(cell);
    }
  }
  for (const Cells<N> unit : layout.unit_cells) {
    for (const int cell : cells_of(unit)) layout.peers[cell] |= unit & ~cell_bit<N>(cell);
  }
  return layout;
}

}  // namespace

constinit const std::array<std::uint8_t, 1 << kLarge> kMaskSizes = [] {
  std::array<std::uint8_t, 1 << kLarge> sizes{};
  std::uint8_t* const size = sizes.data();  // Calls in the loop would pass the compilers' limits.
  for (int mask = 1; mask < 1 << kLarge; ++mask) size[mask] = size[mask / 2] + mask % 2;
  return sizes;
}();

template <int N>
const Layout<N>& Layout<N>::of(Shape shape) {
  static const std::vector<Layout<N>> layouts = [] {
    std::vector<Layout<N>> all;
    for (int rows = 1; rows <= N; ++rows) {
      for (int columns = 1; rows * columns <= N; ++columns) {
        all.push_back(make_layout<N>({rows, columns}));
      }
    }
    return all;
  }();
  for (const Layout<N>& layout : layouts) {
    if (layout.shape == shape) return layout;
  }
  throw std::invalid_argument("the ladder takes grids of 16x16 at most");
}

template struct Layout<kSmall>;
template struct Layout<kLarge>;

}  // namespace puzzlelab::sudoku::ladder

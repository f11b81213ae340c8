// The geometry of a grid in its frame.
#pragma once

#include <array>
#include <cstdint>

#include "games/sudoku/shape.hpp"
#include "solvers/sudoku/rating/sets.hpp"

namespace puzzlelab::sudoku::ladder {

// Unit N * kind + i is the i-th of its kind.
enum UnitKind : std::uint8_t { kBlock, kRow, kColumn };

template <int N>
struct Layout {
  Shape shape;
  std::array<std::array<std::uint8_t, 3>, N * N> units_of{};   // By kind.
  std::array<std::array<std::uint8_t, 3>, N * N> places_of{};  // In each of those units.
  std::array<std::array<std::uint8_t, N>, 3 * N> cell_at{};
  std::array<Cells<N>, 3 * N> unit_cells{};
  std::array<Cells<N>, N * N> peers{};

  static const Layout& of(Shape shape);

  int grid_cell(int cell) const { return cell / N * shape.size() + cell % N; }
  Cells<N> cells_at(int unit, unsigned places) const {
    Cells<N> cells = 0;
    for (const int place : bits_of(places)) cells |= cell_bit<N>(cell_at[unit][place]);
    return cells;
  }
  Cells<N> seen_by_all(Cells<N> cells) const {
    Cells<N> seen = ~Cells<N>{0};
    for (const int cell : cells_of(cells)) seen &= peers[cell];
    return seen;
  }
};

}  // namespace puzzlelab::sudoku::ladder

// Pencil marks, held three ways at once so that each technique reads the view that suits it.
#pragma once

#include <array>

#include "games/sudoku/grid.hpp"
#include "solvers/sudoku/rating/layout.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
struct Marks {
  const Layout<N>& layout;
  std::array<Mask, N * N> digits{};                 // Of a cell; none once it is filled.
  std::array<Cells<N>, N> cells{};                  // Of a digit.
  std::array<std::array<Mask, N>, 3 * N> places{};  // Of a digit in a unit.
  std::array<Mask, 3 * N> missing{};                // The digits that a unit still lacks.
  Cells<N> empty = 0;

  explicit Marks(const Grid& grid);

  void remove(int cell, int digit) {
    digits[cell] &= ~bit(digit);
    cells[digit] &= ~cell_bit<N>(cell);
    for (int kind = 0; kind < 3; ++kind) {
      places[layout.units_of[cell][kind]][digit] &= ~bit(layout.places_of[cell][kind]);
    }
  }
  void place(int cell, int digit);

  // The cells that have from 2 to `most` candidates, where `most` is 2 or 3.
  Cells<N> cells_with_up_to(int most) const;
};

template <int N>
Marks<N>::Marks(const Grid& grid) : layout(Layout<N>::of(grid.shape())) {
  const int size = grid.shape().size();
  for (int row = 0; row < size; ++row) {
    missing[row] = missing[N + row] = missing[2 * N + row] = all_digits(grid.shape());
  }
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int cell = N * row + column;
      const int given = grid[row * size + column];
      if (given == 0) {
        empty |= cell_bit<N>(cell);
      } else {
        for (const int unit : layout.units_of[cell]) missing[unit] &= ~bit(given - 1);
      }
    }
  }
  for (const int cell : cells_of(empty)) {
    const auto& units = layout.units_of[cell];
    digits[cell] = missing[units[0]] & missing[units[1]] & missing[units[2]];
    for (const int digit : bits_of(digits[cell])) {
      cells[digit] |= cell_bit<N>(cell);
      for (int kind = 0; kind < 3; ++kind) {
        places[units[kind]][digit] |= bit(layout.places_of[cell][kind]);
      }
    }
  }
}

template <int N>
void Marks<N>::place(int cell, int digit) {
  for (const int other : bits_of(digits[cell])) remove(cell, other);
  for (const int peer : cells_of(cells[digit] & layout.peers[cell])) remove(peer, digit);
  for (const int unit : layout.units_of[cell]) missing[unit] &= ~bit(digit);
  empty &= ~cell_bit<N>(cell);
}

template <int N>
Cells<N> Marks<N>::cells_with_up_to(int most) const {
  std::array<Cells<N>, 4> more_than{};
  for (const Cells<N> holders : cells) {
    for (int count = 3; count > 0; --count) more_than[count] |= more_than[count - 1] & holders;
    more_than[0] |= holders;
  }
  return more_than[1] & ~more_than[most];
}

}  // namespace puzzlelab::sudoku::ladder

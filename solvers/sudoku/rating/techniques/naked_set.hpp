// Naked sets: n cells of a unit that have only n digits between them use those digits up.
#pragma once

#include <fmt/format.h>

#include <array>

#include "solvers/sudoku/rating/deduction.hpp"
#include "solvers/sudoku/rating/subsets.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
bool find_naked_set(const Marks<N>& marks, Deduction& found, int size) {
  constexpr std::array kBySize{Technique::naked_pair, Technique::naked_triple,
                               Technique::naked_quad};
  const Layout<N>& layout = marks.layout;
  for (int unit = 0; unit < 3 * N; ++unit) {
    // In a fuller unit the other cells are a hidden set, which a lower rung finds.
    if (size_of(marks.missing[unit]) < 2 * size) continue;
    std::array<Mask, N> digits_at{};
    for (int place = 0; place < layout.shape.size(); ++place) {
      digits_at[place] = marks.digits[layout.cell_at[unit][place]];
    }
    const auto removes = [&](unsigned places, unsigned digits) {
      const Cells<N> cells = layout.cells_at(unit, places);
      Removals<N> removals;
      removals.add(marks, layout.unit_cells[unit] & ~cells, digits);
      if (!removals.any()) return false;
      found.set_removals(kBySize[size - 2], removals, cells);
      found.explain([&] {
        return fmt::format("in {}, {} hold {} between them", unit_words(N, unit),
                           cells_words(N, cells), digits_words(digits));
      });
      return true;
    };
    if (find_subset(digits_at, size, removes)) return true;
  }
  return false;
}

}  // namespace puzzlelab::sudoku::ladder

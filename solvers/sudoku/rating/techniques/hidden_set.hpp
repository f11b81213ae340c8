// Hidden sets: n digits that have only n places in a unit leave no room there for another.
#pragma once

#include <fmt/format.h>

#include <array>
#include <string>

#include "solvers/sudoku/rating/deduction.hpp"
#include "solvers/sudoku/rating/subsets.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
std::string set_words(int unit, unsigned digits, Cells<N> cells) {
  return fmt::format("in {}, {} fit only in {}", unit_words(N, unit), digits_words(digits),
                     cells_words(N, cells));
}

template <int N>
bool find_direct_hidden_set(const Marks<N>& marks, Deduction& found, int size) {
  for (int unit = 0; unit < 3 * N; ++unit) {
    if (size_of(marks.missing[unit]) <= size) continue;
    const auto leaves_single = [&](unsigned digits, unsigned places) {
      for (const int digit : bits_of(marks.missing[unit] & ~digits)) {
        const unsigned left = marks.places[unit][digit] & ~places;
        if (size_of(left) != 1) continue;
        const Cells<N> cells = marks.layout.cells_at(unit, places);
        found.set_placement(
            size == 2 ? Technique::direct_hidden_pair : Technique::direct_hidden_triple,
            marks.layout.cell_at[unit][lowest(left)], digit, cells);
        found.explain([&] {
          return fmt::format("{}, which leaves one place for {}", set_words<N>(unit, digits, cells),
                             digit_words(digit));
        });
        return true;
      }
      return false;
    };
    if (find_subset(marks.places[unit], size, leaves_single)) return true;
  }
  return false;
}

template <int N>
bool find_hidden_set(const Marks<N>& marks, Deduction& found, int size) {
  constexpr std::array kBySize{Technique::hidden_pair, Technique::hidden_triple,
                               Technique::hidden_quad};
  for (int unit = 0; unit < 3 * N; ++unit) {
    // In a fuller unit the other cells are a naked set, which a lower rung finds.
    if (size_of(marks.missing[unit]) <= 2 * size) continue;
    const auto removes = [&](unsigned digits, unsigned places) {
      const Cells<N> cells = marks.layout.cells_at(unit, places);
      Removals<N> removals;
      removals.add(marks, cells, marks.missing[unit] & ~digits);
      if (!removals.any()) return false;
      found.set_removals(kBySize[size - 2], removals, cells);
      found.explain([&] { return set_words<N>(unit, digits, cells); });
      return true;
    };
    if (find_subset(marks.places[unit], size, removes)) return true;
  }
  return false;
}

}  // namespace puzzlelab::sudoku::ladder

// Singles: a digit with one place in a unit, or a cell with one digit.
#pragma once

#include <fmt/format.h>

#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
bool find_last_cell(const Marks<N>& marks, Deduction& found) {
  for (int unit = 0; unit < 3 * N; ++unit) {
    if (size_of(marks.missing[unit]) != 1) continue;
    const int digit = lowest(marks.missing[unit]);
    if (marks.places[unit][digit] == 0) continue;
    const int cell = marks.layout.cell_at[unit][lowest(marks.places[unit][digit])];
    found.set_placement(Technique::last_cell, cell, digit, marks.layout.unit_cells[unit]);
    found.explain([&] { return "the last empty cell of " + unit_words(N, unit); });
    return true;
  }
  return false;
}

template <int N>
bool find_hidden_single(const Marks<N>& marks, Deduction& found) {
  for (int unit = 0; unit < 3 * N; ++unit) {
    for (int digit = 0; digit < N; ++digit) {
      if (size_of(marks.places[unit][digit]) != 1) continue;
      const int cell = marks.layout.cell_at[unit][lowest(marks.places[unit][digit])];
      found.set_placement(Technique::hidden_single, cell, digit, marks.layout.unit_cells[unit]);
      if (unit / N != kBlock) found.rating = info_of(Technique::hidden_single).most;
      found.explain([&] {
        return fmt::format("the only place for {} in {}", digit_words(digit), unit_words(N, unit));
      });
      return true;
    }
  }
  return false;
}

template <int N>
bool find_naked_single(const Marks<N>& marks, Deduction& found) {
  for (int cell = 0; cell < N * N; ++cell) {
    if (size_of(marks.digits[cell]) != 1) continue;
    found.set_placement(Technique::naked_single, cell, lowest(marks.digits[cell]),
                        cell_bit<N>(cell));
    found.explain([] { return "the only digit left for that cell"; });
    return true;
  }
  return false;
}

}  // namespace puzzlelab::sudoku::ladder

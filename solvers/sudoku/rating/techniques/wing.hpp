// Wings: a pivot xy sees pincers xz and yz, so one pincer is z. A pivot xyz may be z itself.
#pragma once

#include <fmt/format.h>

#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
bool find_wing(const Marks<N>& marks, Deduction& found, int pivot_size) {
  const Cells<N> pairs = marks.cells_with_up_to(2);
  const Cells<N> pivots = pivot_size == 2 ? pairs : marks.cells_with_up_to(3) & ~pairs;
  for (const int pivot : cells_of(pivots)) {
    const unsigned own = marks.digits[pivot];
    for (Cells<N> rest = pairs & marks.layout.peers[pivot]; several(rest);
         rest = without_first(rest)) {
      const int first = first_cell(rest);
      if (size_of(own & ~marks.digits[first]) != 1) continue;
      for (const int second : cells_of(without_first(rest))) {
        const unsigned shared = marks.digits[first] & marks.digits[second];
        const unsigned all = marks.digits[first] | marks.digits[second];
        if (size_of(shared) != 1 || own != (pivot_size == 2 ? all & ~shared : all)) continue;
        const Cells<N> pincers = cell_bit<N>(first) | cell_bit<N>(second);
        const Cells<N> holders = pivot_size == 2 ? pincers : pincers | cell_bit<N>(pivot);
        Removals<N> removals;
        removals.add(marks, marks.layout.seen_by_all(holders), shared);
        if (!removals.any()) continue;
        found.set_removals(pivot_size == 2 ? Technique::xy_wing : Technique::xyz_wing, removals,
                           pincers | cell_bit<N>(pivot));
        found.explain([&] {
          return fmt::format("whether {} is {}, one of {} is {}", cell_words(N, pivot),
                             either_digit_words(own), cells_words(N, holders),
                             digit_words(lowest(shared)));
        });
        return true;
      }
    }
  }
  return false;
}

}  // namespace puzzlelab::sudoku::ladder

// Fish: where n lines have a digit only in n crossing lines, they use it up in those.
#pragma once

#include <fmt/format.h>

#include <array>

#include "solvers/sudoku/rating/deduction.hpp"
#include "solvers/sudoku/rating/subsets.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
bool find_fish(const Marks<N>& marks, Deduction& found, int size) {
  constexpr std::array kBySize{Technique::x_wing, Technique::swordfish, Technique::jellyfish};
  for (const UnitKind kind : {kColumn, kRow}) {
    const UnitKind across = kind == kRow ? kColumn : kRow;
    for (int digit = 0; digit < N; ++digit) {
      std::array<Mask, N> crossings{};
      int open_lines = 0;
      for (int line = 0; line < N; ++line) {
        crossings[line] = marks.places[N * kind + line][digit];
        open_lines += crossings[line] != 0;
      }
      // With fewer, the other lines are a smaller fish.
      if (open_lines < 2 * size) continue;
      const auto removes = [&](unsigned bases, unsigned covers) {
        Cells<N> fish = 0;
        Cells<N> covered = 0;
        for (const int line : bits_of(bases)) fish |= marks.layout.unit_cells[N * kind + line];
        for (const int line : bits_of(covers)) {
          covered |= marks.layout.unit_cells[N * across + line];
        }
        Removals<N> removals;
        removals.add(marks, covered & ~fish, bit(digit));
        if (!removals.any()) return false;
        found.set_removals(kBySize[size - 2], removals, fish & marks.cells[digit]);
        found.explain([&] {
          return fmt::format("the {}s of {} must lie in {}", digit_words(digit),
                             lines_words(kind, bases), lines_words(across, covers));
        });
        return true;
      };
      if (find_subset(crossings, size, removes)) return true;
    }
  }
  return false;
}

}  // namespace puzzlelab::sudoku::ladder

// The bivalue universal grave. If every empty cell had two candidates, and every missing digit two
// places in each unit, solutions would come in pairs. So one of the candidates beyond that is true.
#pragma once

#include <fmt/format.h>

#include <array>
#include <optional>
#include <string>

#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
struct Grave {
  std::array<Mask, N * N> extras_of{};
  Cells<N> cells = 0;  // Those with extras.
  unsigned extras = 0;
};

template <int N>
std::optional<Grave<N>> find_grave(const Marks<N>& marks) {
  const Cells<N> crowded = marks.empty & ~marks.cells_with_up_to(2);
  Grave<N> grave;
  for (int unit = 0; unit < 3 * N; ++unit) {
    for (const int digit : bits_of(marks.missing[unit])) {
      if (size_of(marks.places[unit][digit]) == 2) continue;
      const Cells<N> suspects = marks.cells[digit] & marks.layout.unit_cells[unit] & crowded;
      if (suspects == 0) return std::nullopt;
      if (several(suspects)) continue;  // Another unit may tell which it is.
      grave.extras_of[first_cell(suspects)] |= bit(digit);
      grave.cells |= suspects;
      grave.extras |= bit(digit);
    }
  }
  if (grave.cells == 0 || grave.cells != crowded) return std::nullopt;
  Marks<N> rest = marks;
  for (const int cell : cells_of(grave.cells)) {
    for (const int digit : bits_of(grave.extras_of[cell])) rest.remove(cell, digit);
    if (size_of(rest.digits[cell]) != 2) return std::nullopt;
  }
  for (const auto& unit : rest.places) {
    for (const Mask places : unit) {
      if (places != 0 && size_of(places) != 2) return std::nullopt;
    }
  }
  return grave;
}

template <int N, class Words>
bool use_grave(const Grave<N>& grave, const Removals<N>& removals, int surcharge, Deduction& found,
               Words words) {
  if (!removals.any()) return false;
  found.set_removals(Technique::bug, removals, grave.cells);
  found.rating += surcharge;
  found.explain([&] {
    std::string choices;
    for (const int cell : cells_of(grave.cells)) {
      choices += fmt::format("{}{} is {}", choices.empty() ? "" : " or ", cell_words(N, cell),
                             either_digit_words(grave.extras_of[cell]));
    }
    return fmt::format(
        "unless {}, every cell has two candidates and every digit two places, which allows no "
        "single solution{}",
        choices, words());
  });
  return true;
}

// Two cells of a unit hold its only places for a digit: one takes that, and the other its extra.
template <int N>
bool use_shared_digit(const Marks<N>& marks, const Grave<N>& grave, Deduction& found) {
  const int first = first_cell(grave.cells);
  const Cells<N> rest = grave.cells & ~cell_bit<N>(first);
  if (several(rest) || (rest & marks.layout.peers[first]) == 0) return false;
  const unsigned shared = marks.digits[first] & marks.digits[first_cell(rest)] & ~grave.extras;
  if (size_of(shared) != 1) return false;
  Removals<N> removals;
  for (const int cell : cells_of(grave.cells)) {
    removals.add(marks, cell_bit<N>(cell), marks.digits[cell] & ~grave.extras_of[cell] & ~shared);
  }
  return use_grave(grave, removals, 1, found,
                   [&] { return "; and the other of the two is " + digits_words(shared); });
}

// Cells<N> of one unit act as one cell that holds the extras, and form a naked set with others.
template <int N>
bool use_naked_set(const Marks<N>& marks, const Grave<N>& grave, Deduction& found) {
  for (int size = 2; size <= 6; ++size) {
    for (const int unit : marks.layout.units_of[first_cell(grave.cells)]) {
      if ((grave.cells & ~marks.layout.unit_cells[unit]) != 0) continue;
      const Cells<N> others = marks.layout.unit_cells[unit] & marks.empty & ~grave.cells;
      for (unsigned digits = 0; digits < 1U << N; ++digits) {
        if (size_of(digits) != size || (grave.extras & ~digits) != 0) continue;
        Cells<N> set = 0;
        int members = 1;
        unsigned covered = 0;
        for (const int cell : cells_of(others)) {
          if ((marks.digits[cell] & ~digits) != 0) continue;
          set |= cell_bit<N>(cell);
          covered |= marks.digits[cell];
          ++members;
        }
        if (members != size || covered != digits) continue;
        Removals<N> removals;
        removals.add(marks, others & ~set, digits);
        const auto words = [&] {
          return fmt::format("; with {} that uses up {}", cells_words(N, set),
                             digits_words(digits));
        };
        if (use_grave(grave, removals, size, found, words)) return true;
      }
    }
  }
  return false;
}

template <int N>
bool find_bug(const Marks<N>& marks, Deduction& found) {
  const std::optional<Grave<N>> grave = find_grave(marks);
  if (!grave) return false;
  const auto no_more = [] { return ""; };
  Removals<N> removals;
  if (!several(grave->cells)) {
    removals.add(marks, grave->cells, marks.digits[first_cell(grave->cells)] & ~grave->extras);
    return use_grave(*grave, removals, 0, found, no_more);
  }
  if (size_of(grave->extras) == 1) {
    removals.add(marks, marks.layout.seen_by_all(grave->cells), grave->extras);
    return use_grave(*grave, removals, 1, found, no_more) || use_shared_digit(marks, *grave, found);
  }
  return use_shared_digit(marks, *grave, found) || use_naked_set(marks, *grave, found);
}

}  // namespace puzzlelab::sudoku::ladder

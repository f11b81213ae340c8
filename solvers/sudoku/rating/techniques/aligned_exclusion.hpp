// Aligned exclusion: try every way to fill two or three cells. A way is out if it repeats a digit
// in a unit, or empties a cell that sees them all (a witness). A candidate in no way that is left
// goes.
#pragma once

#include <fmt/format.h>

#include <array>
#include <span>

#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
struct Base {
  std::array<int, 3> cells;
  int size;
  Cells<N> witnesses;
};

// The digits of the last cell that would empty a witness once the others have taken `used`.
inline unsigned barred_by(std::span<const Mask> witnesses, unsigned used) {
  unsigned barred = 0;
  for (const Mask digits : witnesses) {
    // Without branches, which would be mispredicted.
    const unsigned left = digits & ~used;
    barred |= (left & -static_cast<unsigned>(!several(left))) | -static_cast<unsigned>(left == 0);
  }
  return barred;
}

// For each cell of the base, the digits that no allowed way gives it.
template <int N>
std::array<unsigned, 3> excluded_digits(const Marks<N>& marks, const Base<N>& base) {
  const int first = base.cells[0];
  const int second = base.cells[1];
  const int last = base.cells[base.size - 1];
  const auto if_peers = [&](int a, int b, unsigned digit) {
    return (marks.layout.peers[a] & cell_bit<N>(b)) != 0 ? digit : 0;
  };
  std::array<Mask, 2 * N> held;
  std::size_t count = 0;
  for (const int witness : cells_of(base.witnesses)) held[count++] = marks.digits[witness];
  const std::span<const Mask> witnesses(held.data(), count);
  std::array<unsigned, 3> excluded{};
  for (int index = 0; index < base.size; ++index) excluded[index] = marks.digits[base.cells[index]];
  for (const int x : bits_of(marks.digits[first])) {
    const unsigned for_last = marks.digits[last] & ~if_peers(first, last, bit(x));
    if (base.size == 2) {
      const unsigned allowed = for_last & ~barred_by(witnesses, bit(x));
      if (allowed != 0) excluded[0] &= ~bit(x);
      excluded[1] &= ~allowed;
      continue;
    }
    for (const int y : bits_of(marks.digits[second] & ~if_peers(first, second, bit(x)))) {
      if (((excluded[0] & bit(x)) | (excluded[1] & bit(y)) | excluded[2]) == 0) continue;
      const unsigned allowed =
          for_last & ~if_peers(second, last, bit(y)) & ~barred_by(witnesses, bit(x) | bit(y));
      if (allowed == 0) continue;
      excluded[0] &= ~bit(x);
      excluded[1] &= ~bit(y);
      excluded[2] &= ~allowed;
    }
  }
  return excluded;
}

template <int N>
bool exclude(const Marks<N>& marks, const Base<N>& base, Deduction& found) {
  const std::array<unsigned, 3> excluded = excluded_digits(marks, base);
  if ((excluded[0] | excluded[1] | excluded[2]) == 0) return false;
  Removals<N> removals;
  Cells<N> cells = 0;
  for (int index = 0; index < base.size; ++index) {
    removals.add(marks, cell_bit<N>(base.cells[index]), excluded[index]);
    cells |= cell_bit<N>(base.cells[index]);
  }
  found.set_removals(
      base.size == 2 ? Technique::aligned_pair_exclusion : Technique::aligned_triple_exclusion,
      removals, cells | base.witnesses);
  found.explain([&] {
    return fmt::format("every such way to fill {} repeats a digit or leaves none for one of {}",
                       cells_words(N, cells), cells_words(N, base.witnesses));
  });
  return true;
}

template <int N>
Cells<N> seeing_two_of(const Layout<N>& layout, Cells<N> cells) {
  Cells<N> once = 0;
  Cells<N> twice = 0;
  for (const int cell : cells_of(cells)) {
    twice |= once & layout.peers[cell];
    once |= layout.peers[cell];
  }
  return twice;
}

// A candidate goes only if it clashes with each digit of the other cell. So every digit of that
// cell, which comes first here, is in a witness.
template <int N>
bool find_aligned_pair(const Marks<N>& marks, Deduction& found) {
  const Layout<N>& layout = marks.layout;
  const Cells<N> small = marks.cells_with_up_to(2);
  for (const int first : cells_of(marks.empty)) {
    const Cells<N> seen = small & layout.peers[first];
    Cells<N> seconds = marks.empty & ~cell_bit<N>(first);
    for (const int digit : bits_of(marks.digits[first])) {
      Cells<N> seeing = 0;
      for (const int witness : cells_of(seen & marks.cells[digit])) seeing |= layout.peers[witness];
      seconds &= seeing;
    }
    for (const int second : cells_of(seconds)) {
      const Cells<N> witnesses = seen & layout.peers[second];
      if (several(witnesses) && exclude(marks, {{first, second}, 2, witnesses}, found)) return true;
    }
  }
  return false;
}

// One of the three cells must itself be small, and see another of them.
template <int N>
bool find_aligned_triple(const Marks<N>& marks, Deduction& found) {
  const Layout<N>& layout = marks.layout;
  const Cells<N> small = marks.cells_with_up_to(3);
  for (const int first : cells_of(marks.empty)) {
    const Cells<N> seen = small & layout.peers[first];
    Cells<N> later =
        marks.empty & seeing_two_of(layout, seen) & ~cells_before<N>(first) & ~cell_bit<N>(first);
    for (const int second : cells_of(later)) {
      later &= ~cell_bit<N>(second);
      const Cells<N> seen_by_two = seen & layout.peers[second];
      for (const int third : cells_of(later & seeing_two_of(layout, seen_by_two))) {
        const Cells<N> base = cell_bit<N>(first) | cell_bit<N>(second) | cell_bit<N>(third);
        const Cells<N> near = layout.peers[first] | layout.peers[second] | layout.peers[third];
        if ((base & small & near) != 0 &&
            exclude(marks, {{first, second, third}, 3, seen_by_two & layout.peers[third]}, found)) {
          return true;
        }
      }
    }
  }
  return false;
}

}  // namespace puzzlelab::sudoku::ladder

// Locked candidates: where all the places of a digit in one unit (the base) lie in a second (the
// cover), the rest of the cover cannot hold it. From a block it is pointing; from a line, claiming.
#pragma once

#include <fmt/format.h>

#include <array>
#include <span>
#include <string>

#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

template <int N>
struct Lock {
  int base;
  int cover;
  int digit;
  Cells<N> cells;    // The digit's places in the base.
  Cells<N> outside;  // Its other places in the cover.

  bool is_pointing() const { return base / N == kBlock; }
  std::string words() const {
    return fmt::format("the {} of {} must lie in {}", digit_words(digit), unit_words(N, base),
                       unit_words(N, cover));
  }
};

// For each unit, the digits of which it is the base of a lock. A segment is where a line crosses a
// block: a digit in it is locked if just one of the two has it in a second segment.
template <int N>
std::array<Mask, 3 * N> locked_digits(const Marks<N>& marks) {
  const Shape shape = marks.layout.shape;
  const int size = shape.size();
  std::array<Mask, 3 * N> locked{};
  for (const UnitKind kind : {kRow, kColumn}) {
    const int length = kind == kRow ? shape.box_columns : shape.box_rows;
    struct Segment {
      int line;
      int block;
      Mask digits;
    };
    std::array<Segment, N * N> segments;
    int count = 0;
    std::array<Mask, 3 * N> once{};
    std::array<Mask, 3 * N> twice{};
    for (int line = N * kind; line < N * kind + size; ++line) {
      const auto& cells = marks.layout.cell_at[line];
      for (int first = 0; first < size; first += length) {
        Mask digits = 0;
        for (int place = first; place < first + length; ++place)
          digits |= marks.digits[cells[place]];
        const int block = marks.layout.units_of[cells[first]][kBlock];
        segments[count++] = {line, block, digits};
        for (const int unit : {line, block}) {
          twice[unit] |= once[unit] & digits;
          once[unit] |= digits;
        }
      }
    }
    for (const auto& [line, block, digits] : std::span(segments).first(count)) {
      locked[block] |= digits & twice[line] & ~twice[block];
      locked[line] |= digits & twice[block] & ~twice[line];
    }
  }
  return locked;
}

// Visits each lock that removes something, pointing first, until a visit is true.
template <int N, class Visit>
bool find_lock(const Marks<N>& marks, Visit visit) {
  const Layout<N>& layout = marks.layout;
  const std::array<Mask, 3 * N> locked = locked_digits(marks);
  for (int base = 0; base < 3 * N; ++base) {
    for (const int digit : bits_of(locked[base])) {
      const unsigned places = marks.places[base][digit];
      if (size_of(places) < 2) continue;
      const Cells<N> cells = marks.cells[digit] & layout.unit_cells[base];
      for (const int cover : layout.units_of[layout.cell_at[base][lowest(places)]]) {
        if (size_of(marks.places[cover][digit]) <= size_of(places)) continue;
        if ((cells & ~layout.unit_cells[cover]) != 0) continue;
        const Cells<N> outside = marks.cells[digit] & layout.unit_cells[cover] & ~cells;
        if (visit(Lock<N>{base, cover, digit, cells, outside})) return true;
      }
    }
  }
  return false;
}

template <int N>
bool find_direct_locked(const Marks<N>& marks, Deduction& found) {
  return find_lock(marks, [&](const Lock<N>& lock) {
    for (const int cell : cells_of(lock.outside)) {
      const int unit = marks.layout.units_of[cell][lock.base / N];
      const Cells<N> left = marks.cells[lock.digit] & marks.layout.unit_cells[unit] & ~lock.outside;
      if (left == 0 || several(left)) continue;
      found.set_placement(
          lock.is_pointing() ? Technique::direct_pointing : Technique::direct_claiming,
          first_cell(left), lock.digit, lock.cells);
      found.explain([&] {
        return fmt::format("{}, which leaves one place for {} in {}", lock.words(),
                           digit_words(lock.digit), unit_words(N, unit));
      });
      return true;
    }
    return false;
  });
}

template <int N>
bool find_locked(const Marks<N>& marks, Deduction& found) {
  return find_lock(marks, [&](const Lock<N>& lock) {
    Removals<N> removals;
    removals.cells[lock.digit] = lock.outside;
    found.set_removals(lock.is_pointing() ? Technique::pointing : Technique::claiming, removals,
                       lock.cells);
    found.explain([&] { return lock.words(); });
    return true;
  });
}

}  // namespace puzzlelab::sudoku::ladder

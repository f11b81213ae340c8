#include "solvers/sudoku/segments/singles.hpp"

#include <bit>

namespace puzzlelab::sudoku::segments {

bool Singles::settle(const Grid& puzzle, Ban ban) {
  const Shape shape = puzzle.shape();
  if (all_cells_.empty() || shape != grid_.shape()) {
    all_cells_.resize(shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell) {
      all_cells_[cell] = {all_digits(shape), static_cast<std::uint16_t>(cell), {}};
      for (int kind = 0; kind < 3; ++kind)
        all_cells_[cell].units[kind] = shape.units_of(cell)[kind];
    }
  }
  grid_ = puzzle;
  held_ = {};
  nodes_ = 0;
  open_.clear();
  for (const OpenCell& each : all_cells_) {
    if (puzzle[each.cell] == 0) {
      open_.push_back(each);
      if (each.cell == ban.cell && ban.digit != 0) open_.back().digits &= ~digit_bit(ban.digit);
      continue;
    }
    const DigitSet digit = digit_bit(puzzle[each.cell]);
    if (held_around(each) & digit) return false;
    for (const int unit : each.units) held_[unit] |= digit;
  }
  for (;;) {
    const std::uint64_t before = nodes_;
    if (!sweep()) return false;
    if (nodes_ == before) return true;
  }
}

void Singles::place(const OpenCell& open, DigitSet digit) {
  grid_[open.cell] = std::countr_zero(digit) + 1;
  for (const int unit : open.units) held_[unit] |= digit;
  ++nodes_;
}

// The places that it counts for a digit may be struck later in the sweep. They are then too many,
// which only puts off a hidden single, or a dead end, until the next.
bool Singles::sweep() {
  ByUnit once{};
  ByUnit twice{};
  std::size_t kept = 0;
  for (OpenCell open : open_) {
    if (grid_[open.cell] != 0) continue;
    open.digits &= ~held_around(open);
    if ((open.digits & (open.digits - 1)) == 0) {
      if (open.digits == 0) return false;
      place(open, open.digits);
      continue;
    }
    for (const int unit : open.units) {
      twice[unit] |= once[unit] & open.digits;
      once[unit] |= open.digits;
    }
    open_[kept++] = open;
  }
  open_.resize(kept);

  for (int unit = 0; unit < grid_.shape().units(); ++unit) {
    if ((once[unit] | held_[unit]) != all_digits(grid_.shape())) return false;
  }
  for (const OpenCell& open : open_) {
    const DigitSet shared = twice[open.units[0]] & twice[open.units[1]] & twice[open.units[2]];
    const DigitSet hidden = open.digits & ~shared & ~held_around(open);
    if (hidden != 0) place(open, hidden & -hidden);
  }
  return true;
}

}  // namespace puzzlelab::sudoku::segments

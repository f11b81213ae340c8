// The ladder's small sets. A grid lies in the top left of a frame of side N, which is kSmall or
// kLarge, so a cell is always N * row + column and only the blocks differ. Digits count from 0.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

namespace puzzlelab::sudoku::ladder {

inline constexpr int kSmall = 9;
inline constexpr int kLarge = 16;

using Mask = std::uint16_t;  // Digits, or places in a unit.

// The default build may not assume a population count instruction.
extern const std::array<std::uint8_t, 1 << kLarge> kMaskSizes;

constexpr Mask bit(int index) { return static_cast<Mask>(1U << index); }
inline int size_of(unsigned mask) { return kMaskSizes[mask]; }
constexpr int lowest(unsigned mask) { return std::countr_zero(mask); }

using NarrowCells = __uint128_t;

// Behaves as an unsigned number of 256 bits, and so a narrower one converts to it.
struct WideCells {
  NarrowCells low;
  NarrowCells high;

  constexpr WideCells(NarrowCells first = 0, NarrowCells second = 0) : low(first), high(second) {}

  constexpr WideCells operator~() const { return {~low, ~high}; }
  constexpr WideCells operator&(WideCells other) const {
    return {low & other.low, high & other.high};
  }
  constexpr WideCells operator|(WideCells other) const {
    return {low | other.low, high | other.high};
  }
  constexpr void operator&=(WideCells other) { *this = *this & other; }
  constexpr void operator|=(WideCells other) { *this = *this | other; }
  friend constexpr bool operator==(WideCells, WideCells) = default;
};

template <int N>
using Cells = std::conditional_t<N == kSmall, NarrowCells, WideCells>;

template <int N>
constexpr Cells<N> cell_bit(int cell) {
  if constexpr (N != kSmall) {
    if (cell >= 128) return {0, NarrowCells{1} << (cell - 128)};
  }
  return NarrowCells{1} << cell;
}

template <int N>
constexpr Cells<N> cells_before(int cell) {
  if constexpr (N != kSmall) {
    if (cell >= 128) return {~NarrowCells{0}, cells_before<kSmall>(cell - 128)};
  }
  return (NarrowCells{1} << cell) - 1;
}

constexpr int first_cell(NarrowCells cells) {
  const auto low = static_cast<std::uint64_t>(cells);
  return low != 0 ? std::countr_zero(low)
                  : 64 + std::countr_zero(static_cast<std::uint64_t>(cells >> 64));
}
constexpr int first_cell(WideCells cells) {
  return cells.low != 0 ? first_cell(cells.low) : 128 + first_cell(cells.high);
}

template <class Set>
constexpr Set without_first(Set set) {
  if constexpr (std::is_same_v<Set, WideCells>) {
    return {without_first(set.low), set.low != 0 ? set.high : without_first(set.high)};
  } else {
    return set & (set - 1);
  }
}

template <class Set>
constexpr bool several(Set set) {
  return without_first(set) != 0;
}

// The members of a set in rising order, for a range-based loop.
template <class Set>
struct Members {
  Set rest;

  constexpr Members begin() const { return *this; }
  constexpr Members end() const { return {0}; }
  constexpr bool operator!=(Members /*end*/) const { return rest != 0; }
  constexpr void operator++() { rest = without_first(rest); }
  constexpr int operator*() const {
    if constexpr (sizeof(Set) >= sizeof(NarrowCells)) {
      return first_cell(rest);
    } else {
      return std::countr_zero(rest);
    }
  }
};
constexpr Members<unsigned> bits_of(unsigned mask) { return {mask}; }
constexpr Members<NarrowCells> cells_of(NarrowCells cells) { return {cells}; }
constexpr Members<WideCells> cells_of(WideCells cells) { return {cells}; }

}  // namespace puzzlelab::sudoku::ladder

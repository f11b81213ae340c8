// The search that naked sets, hidden sets and fish share: n items that fit in n slots.
#pragma once

#include <array>

#include "solvers/sudoku/rating/layout.hpp"

namespace puzzlelab::sudoku::ladder {

template <std::size_t N, class Visit>
bool extend_subset(const std::array<Mask, N>& slots_of, unsigned rest, int size, unsigned items,
                   unsigned slots, Visit& visit) {
  const int needed = size - size_of(items);
  for (; size_of(rest) >= needed; rest &= rest - 1) {
    const int item = lowest(rest);
    const unsigned joined = slots | slots_of[item];
    if (size_of(joined) > size) continue;
    const bool done = needed == 1 ? size_of(joined) == size && visit(items | bit(item), joined)
                                  : extend_subset(slots_of, rest & (rest - 1), size,
                                                  items | bit(item), joined, visit);
    if (done) return true;
  }
  return false;
}

// Calls visit(items, slots) for each choice of `size` items, each with two slots or more, that have
// just `size` slots between them. Stops, and is true, when a call is.
template <std::size_t N, class Visit>
bool find_subset(const std::array<Mask, N>& slots_of, int size, Visit visit) {
  unsigned usable = 0;
  for (std::size_t item = 0; item < N; ++item) {
    const int count = size_of(slots_of[item]);
    usable |= static_cast<unsigned>(count >= 2 && count <= size) << item;
  }
  return extend_subset(slots_of, usable, size, 0, 0, visit);
}

}  // namespace puzzlelab::sudoku::ladder

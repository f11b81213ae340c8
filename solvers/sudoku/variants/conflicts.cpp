#include "solvers/sudoku/variants/conflicts.hpp"

namespace puzzlelab::sudoku::variants {

void Conflicts::reset(int size, const RuleSet& rules) {
  const int cells = size * size;
  const int width = (cells + 15) / 16 * 16;
  size_ = size;
  width_ = width;
  differ_.assign(cells * width, 0);
  for (const Cells& group : rules.all_different) {
    for (const int a : group) {
      for (const int b : group) differ_[a * width + b] = a == b ? 0 : first_digits(kMostDigits);
    }
  }
  rows_.resize(cells * size * width);
  for (int cell = 0; cell < cells; ++cell) {
    const Digits* const peers = &differ_[cell * width];
    for (int index = 0; index < size; ++index) {
      Digits* const kept = row(cell, index);
      const Lanes digit = Lanes{} + only(index);
      for (int at = 0; at < width; at += kLanes) store(kept + at, ~(load(peers + at) & digit));
      kept[cell] = only(index);
    }
  }
  for (const PairTable& pair : rules.pairs) {
    for (int index = 0; index < size; ++index) {
      row(pair.first, index)[pair.second] &= pair.partners[index];
      for (unsigned out = first_digits(size) & ~pair.partners[index]; out != 0; out &= out - 1) {
        row(pair.second, lowest(out))[pair.first] &= ~only(index);
      }
    }
  }
}

bool Conflicts::all_differ(const Cells& cells) const {
  for (std::size_t second = 1; second < cells.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (!differ(cells[first], cells[second])) return false;
    }
  }
  return true;
}

void Conflicts::require(Digits* candidates, const int* cells, unsigned places, int index) const {
  const int width = width_;
  // Up to three places are the usual case, and are read without a branch: some of them twice.
  const int last = highest(places);
  const Digits* const one = row(cells[lowest(places)], index);
  places &= places - 1;
  const Digits* const two = row(cells[lowest(places | 1U << last)], index);
  places &= places - 1;
  const Digits* three = row(cells[last], index);
  AllCandidates rest;
  for (; !is_single(places); places &= places - 1, three = rest.data()) {
    const Digits* const more = row(cells[lowest(places)], index);
    for (int at = 0; at < width; at += kLanes) store(&rest[at], load(three + at) | load(more + at));
  }
  for (int at = 0; at < width; at += kLanes) {
    store(candidates + at,
          load(candidates + at) & (load(one + at) | load(two + at) | load(three + at)));
  }
}

}  // namespace puzzlelab::sudoku::variants

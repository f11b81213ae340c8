#include "solvers/sudoku/variants/conflicts.hpp"

#include <algorithm>
#include <array>

namespace puzzlelab::sudoku::variants {
namespace {

using AllCandidates = std::array<Digits, kMostDigits * kMostDigits>;

// Looks for one way to fill the rule's cells, and adds its digits to `witnessed`.
bool find_witness(const WideRule& rule, const Conflicts& conflicts, AllCandidates& open,
                  std::size_t place, AllCandidates& witnessed) {
  const Cells& cells = cells_of(rule);
  if (std::ranges::any_of(cells, [&](int cell) { return open[cell] == 0; })) return false;
  if (!narrow(rule, open.data())) return false;
  if (place == cells.size()) {
    for (const int cell : cells) witnessed[cell] |= open[cell];
    return true;
  }
  const int cell = cells[place];
  // Digits without a witness come first, so that one serves for many.
  for (unsigned left : {open[cell] & ~witnessed[cell], open[cell] & witnessed[cell]}) {
    for (; left != 0; left &= left - 1) {
      AllCandidates trial = open;
      conflicts.place(trial.data(), cell, lowest(left));
      if (find_witness(rule, conflicts, trial, place + 1, witnessed)) return true;
    }
  }
  return false;
}

}  // namespace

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

bool narrow_exactly(const WideRule& rule, const Conflicts& conflicts, Digits* candidates) {
  AllCandidates witnessed{};
  for (const int cell : cells_of(rule)) {
    while (const unsigned doubtful = candidates[cell] & ~witnessed[cell]) {
      AllCandidates trial;
      std::copy_n(candidates, conflicts.width(), trial.begin());
      conflicts.place(trial.data(), cell, lowest(doubtful));
      if (!find_witness(rule, conflicts, trial, 0, witnessed)) {
        candidates[cell] &= ~only(lowest(doubtful));
      }
    }
    if (candidates[cell] == 0) return false;
  }
  return true;
}

}  // namespace puzzlelab::sudoku::variants

// All the rules between two cells, as one table: for each digit in each cell, a row with the digits
// that it leaves to every cell. Placing a digit is then a few vector operations, and if one of
// several candidates must hold, only the union of their rows can stay. That one step gives locked
// candidates, and their like under knight's moves, non-consecutive digits and any other pair rule.
#pragma once

#include <vector>

#include "solvers/sudoku/variants/rules.hpp"

namespace puzzlelab::sudoku::variants {

class Conflicts {
 public:
  // Takes the rules' pairs and all-different groups.
  void reset(int size, const RuleSet& rules);

  int size() const { return size_; }
  // The cells, rounded up to a multiple of sixteen. No row touches the spare ones.
  int width() const { return width_; }
  const Digits* row(int cell, int index) const { return &rows_[(cell * size_ + index) * width_]; }
  Digits* row(int cell, int index) { return &rows_[(cell * size_ + index) * width_]; }

  // Whether a group holds both cells.
  bool differ(int a, int b) const { return differ_[a * width_ + b] != 0; }
  bool all_differ(const Cells& cells) const;

  void place(Digits* candidates, int cell, int index) const {
    const Digits* const kept = row(cell, index);
    for (int at = 0, end = width_; at < end; at += 2 * kLanes) {
      store(candidates + at, load(candidates + at) & load(kept + at));
      store(candidates + at + kLanes, load(candidates + at + kLanes) & load(kept + at + kLanes));
    }
  }

  // The digit is in one of the cells that `places`, which is not 0, picks out.
  void require(Digits* candidates, const int* cells, unsigned places, int index) const;

 private:
  int size_ = 0;
  int width_ = 0;
  std::vector<Digits> rows_;
  std::vector<Digits> differ_;  // For each two cells, all bits or none.
};

}  // namespace puzzlelab::sudoku::variants

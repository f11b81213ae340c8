// Fills in naked and hidden singles, on a grid of any shape, until none is left.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "games/sudoku/answer.hpp"

namespace puzzlelab::sudoku::segments {

class Singles {
 public:
  struct OpenCell {
    DigitSet digits;
    std::uint16_t cell;
    std::array<std::uint8_t, 3> units;
  };

  // False if that shows the puzzle to have no solution. The answer and the grid that is left do not
  // depend on the order in which singles are found.
  bool settle(const Grid& puzzle, Ban ban = {});

  const Grid& grid() const { return grid_; }
  // In reading order.
  std::span<const OpenCell> open_cells() const { return open_; }
  // How many cells it filled.
  std::uint64_t nodes() const { return nodes_; }

 private:
  using ByUnit = std::array<DigitSet, 3 * kMaxSize>;

  DigitSet held_around(const OpenCell& open) const {
    return held_[open.units[0]] | held_[open.units[1]] | held_[open.units[2]];
  }
  void place(const OpenCell& open, DigitSet digit);
  bool sweep();

  Grid grid_;
  std::vector<OpenCell> all_cells_;
  std::vector<OpenCell> open_;
  ByUnit held_{};
  std::uint64_t nodes_ = 0;
};

}  // namespace puzzlelab::sudoku::segments

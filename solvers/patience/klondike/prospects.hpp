// How likely a player who does not see face-down cards is to win: a sum of fitted weights, one for
// each small pattern on the table. No pattern names a suit.
#pragma once

#include <algorithm>
#include <array>

#include "solvers/patience/klondike/board.hpp"

namespace puzzlelab::patience::klondike {

inline constexpr int kPatterns = 2404;
inline constexpr int kWeightUnit = 256;  // Of the log odds of a win.
using Weights = std::array<std::int16_t, kPatterns>;

// From bench/solvers/patience/fit_klondike_main.cpp.
extern const Weights kFittedWeights;

// The patterns of a board on which the top card of one pile is about to be turned up.
class Patterns {
 public:
  Patterns(const Layout& layout, const Board& board, int turning);

  const std::uint16_t* begin() const { return found_.data(); }
  const std::uint16_t* end() const { return found_.data() + count_; }

  int sum(const Weights& weights) const {
    int total = 0;
    for (const int pattern : *this) total += weights[pattern];
    return total;
  }

 private:
  void add(int pattern) { found_[count_++] = static_cast<std::uint16_t>(pattern); }
  void add_kinds();
  void add_piles(const Layout& layout, const Board& board, int turning);
  void add_stock(const Layout& layout, const Board& board);
  int gap(const Board& board, int card) const;

  std::array<std::uint8_t, 64> where_{};
  std::array<std::uint8_t, 32> pair_{};  // Where the two cards of a kind are.
  std::array<std::uint16_t, 200> found_;
  int count_ = 0;
};

}  // namespace puzzlelab::patience::klondike

// What singles leave of a Sudoku, as groups of literals of which exactly one holds.
//
// The first variables are the options: a digit in a cell. The others are segments: "the digit lies
// where this box meets this line", wherever two or more options say so. A line's group then lists
// its segments, and so do the two groups of a box; a segment's own group has its options and its
// negation. So singles among segments are locked candidates, which halves the conflicts of a
// search.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "solvers/sudoku/segments/singles.hpp"

namespace puzzlelab::sudoku::segments {

// 2 * variable says that it is true, and 2 * variable + 1 that it is false.
using Lit = std::uint16_t;
constexpr Lit is_true(int variable) { return 2 * variable; }
constexpr Lit opposite(Lit literal) { return literal ^ 1; }
constexpr bool is_negation(Lit literal) { return literal % 2 != 0; }
constexpr int variable_of(Lit literal) { return literal >> 1; }

class Formula {
 public:
  struct Option {
    std::uint16_t cell;
    std::uint8_t digit;
  };

  // This many empty groups follow the last.
  static constexpr int kSpareGroups = 256;

  void assign(const Singles& singles);

  std::span<const Option> options() const { return options_; }
  int variables() const { return variables_; }
  int groups() const { return static_cast<int>(starts_.size()) - 1 - kSpareGroups; }
  // No literal is in more than four groups.
  std::span<const Lit> group(int index) const {
    return {members_.data() + starts_[index], members_.data() + starts_[index + 1]};
  }
  // Returns the end of the copy, and may write a few literals past it.
  Lit* copy_group(int index, Lit* to) const {
    const std::span<const Lit> from = group(index);
    std::memcpy(to, from.data(), kCopiedAtOnce * sizeof(Lit));
    if (from.size() > kCopiedAtOnce) std::memcpy(to, from.data(), from.size_bytes());
    return to + from.size();
  }

 private:
  static constexpr std::size_t kCopiedAtOnce = 8;

  struct Place {
    Lit literal;
    std::uint8_t box;
    std::uint8_t line[2];      // Its row and its column.
    std::uint8_t crossing[2];  // Which of the boxes on that line it is in.
  };

  void add_digit(std::span<const Place> places, int size);
  void add_group(std::span<const Lit> literals);

  std::vector<Option> options_;
  int variables_ = 0;
  std::vector<Lit> members_;
  std::vector<int> starts_;
  std::vector<Place> places_;
};

}  // namespace puzzlelab::sudoku::segments

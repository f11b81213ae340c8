// The candidates of one position as a graph, for chains. A group is a set of candidates of which
// exactly one is true: those of a cell, or those of a digit in a unit. Two members of a group are
// rivals (a weak link); where the group has no third they are partners too (a strong link).
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "solvers/sudoku/rating/marks.hpp"

namespace puzzlelab::sudoku::ladder {

// Candidates are numbered from 0 without gaps, by cell and then digit.
using Candidate = std::uint16_t;
inline constexpr int kMostCandidates = kLarge * kLarge * kLarge;

// A statement about a candidate: 2c says that it is true, 2c + 1 that it is false.
using Fact = std::uint16_t;
constexpr Fact is_true(int candidate) { return static_cast<Fact>(2 * candidate); }
constexpr Fact is_false(int candidate) { return static_cast<Fact>(2 * candidate + 1); }
constexpr Candidate subject_of(int fact) { return static_cast<Candidate>(fact / 2); }
constexpr bool affirms(int fact) { return fact % 2 == 0; }

// There are four kinds of group, each as many as the frame has cells: those of cells, and then
// those of units by UnitKind. A candidate's groups are listed in that order.
inline constexpr int kMostGroups = 4 * kLarge * kLarge;

// What a chain of so many facts adds to its technique's rating.
constexpr int length_surcharge(int facts) {
  int tenths = 0;
  for (int limit = 4; facts - 2 > limit; ++tenths) {
    limit = tenths % 2 == 0 ? limit * 3 / 2 : limit * 4 / 3;
  }
  return tenths;
}

struct Links {
  struct Node {
    std::uint8_t cell;
    std::uint8_t digit;
    std::array<std::uint8_t, 4> slots;  // Its place in each group.
    std::array<std::uint16_t, 4> groups;
  };

  int side = 0;  // Of the frame.
  int count = 0;
  std::array<Node, kMostCandidates> nodes;
  std::array<Mask, kMostGroups> slots;  // Those that hold a member.
  std::array<std::array<Candidate, kLarge>, kMostGroups> members;

  // This thread's one graph, which holds until it is asked for that of another position.
  template <int N>
  static const Links& of(const Marks<N>& marks);

  int per_kind() const { return side * side; }
  int groups() const { return 4 * per_kind(); }

  // Those of its own cell come first.
  std::span<const Candidate> rivals(int candidate) const {
    return {&rivals_[starts_[candidate]], &rivals_[starts_[candidate + 1]]};
  }
  std::span<const Candidate> rivals_in_units(int candidate) const {
    return rivals(candidate).subspan(size_of(slots[nodes[candidate].cell]) - 1);
  }

  std::string words(Fact fact) const;        // "r4c7 is not 5"
  std::string group_words(int group) const;  // "digit for r4c7", "place for 5 in row 4"

 private:
  static constexpr int kMostRivals = 4 * (kLarge - 1);

  static Links& of_thread();
  template <int N>
  void assign(const Marks<N>& marks);

  const void* layout_ = nullptr;
  std::array<std::uint32_t, kMostCandidates + 1> starts_;
  std::array<Candidate, kMostCandidates * kMostRivals + 1> rivals_;
};

}  // namespace puzzlelab::sudoku::ladder

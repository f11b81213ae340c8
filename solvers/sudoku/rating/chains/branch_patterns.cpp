// The simple patterns that a branch may use. In terms of groups they are one rule: where the live
// members of n groups (the bases) all lie in n others (the covers), the rest of the covers is
// false.

#include <array>

#include "solvers/sudoku/rating/chains/branch.hpp"

namespace puzzlelab::sudoku::ladder {
namespace {

// The kinds of group, as Links::Node lists them.
constexpr int kOfCell = 0;
constexpr int kInBlock = 1 + kBlock;
constexpr int kInRow = 1 + kRow;
constexpr int kInColumn = 1 + kColumn;

}  // namespace

// Adds all that the simplest pattern with any effect removes. False if none has any.
bool Branch::add_patterns() {
  const int known = growth_->sizes[1];
  const auto stalled = [&] { return growth_->sizes[1] == known && clash_ < 0; };
  for (const int line : {kInColumn, kInRow}) add_locked(kInBlock, line);
  for (const int line : {kInColumn, kInRow}) add_locked(line, kInBlock);
  if (stalled()) {
    for (const int unit : {kInBlock, kInColumn, kInRow}) add_pairs(unit, kOfCell);  // Hidden.
  }
  if (stalled()) {
    for (const int unit : {kInBlock, kInColumn, kInRow}) add_pairs(kOfCell, unit);  // Naked.
  }
  if (stalled()) {
    add_pairs(kInColumn, kInRow);
    add_pairs(kInRow, kInColumn);
  }
  return !stalled() && clash_ < 0;
}

void Branch::add_locked(int base_kind, int cover_kind) {
  const int end = links_->per_kind() * (base_kind + 1);
  for (int base = end - links_->per_kind(); base < end; ++base) {
    const unsigned live = growth_->slots[base];
    if (size_of(live) < 2 || live == links_->slots[base]) continue;
    const auto cover_at = [&](int slot) {
      return links_->nodes[links_->members[base][slot]].groups[cover_kind];
    };
    const int cover = cover_at(lowest(live));
    bool locked = size_of(growth_->slots[cover]) > size_of(live);
    for (const int slot : bits_of(live)) locked = locked && cover_at(slot) == cover;
    if (locked) add_pattern(std::array{base}, std::array{cover}, cover_kind);
  }
}

void Branch::add_pairs(int base_kind, int cover_kind) {
  const auto covers_of = [&](int base) {
    const unsigned live = growth_->slots[base];
    const auto& members = links_->members[base];
    return std::array<int, 2>{links_->nodes[members[lowest(live)]].groups[cover_kind],
                              links_->nodes[members[lowest(live & (live - 1))]].groups[cover_kind]};
  };
  const int end = links_->per_kind() * (base_kind + 1);
  for (int base = end - links_->per_kind(); base < end; ++base) {
    if (size_of(growth_->slots[base]) != 2) continue;
    const std::array<int, 2> covers = covers_of(base);
    for (const int slot : bits_of(growth_->slots[covers[0]])) {
      const int other = links_->nodes[links_->members[covers[0]][slot]].groups[base_kind];
      if (other > base && size_of(growth_->slots[other]) == 2 && covers_of(other) == covers) {
        add_pattern(std::array{base, other}, covers, cover_kind);
      }
    }
  }
}

}  // namespace puzzlelab::sudoku::ladder

// Where a board that deduction no longer moves is split in two.
#pragma once

#include "solvers/sudoku/lanes/sweep.hpp"

namespace puzzlelab::sudoku {

// A set of cells as the three marking words of a board hold it: two words in `low`, one in `high`.
// A cell's spot is its bit number: 32 * row + 10 * band + column.
struct Spots {
  std::uint64_t low;
  std::uint32_t high;
};

struct PeerSpots {
  Spots of[96];
};

consteval PeerSpots make_peer_spots() {
  const auto spot_of = [](int cell) { return cell / 9 % 3 * 32 + cell / 27 * 10 + cell % 9; };
  PeerSpots peers{};
  for (int a = 0; a < kClassicCells; ++a) {
    for (int b = 0; b < kClassicCells; ++b) {
      const bool same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
      if (a / 9 != b / 9 && a % 9 != b % 9 && !same_box) continue;
      Spots& spots = peers.of[spot_of(a)];
      if (spot_of(b) < 64) {
        spots.low |= std::uint64_t{1} << spot_of(b);
      } else {
        spots.high |= 1U << (spot_of(b) - 64);
      }
    }
  }
  return peers;
}

template <class Path>
class Guesser {
 public:
  Guesser(LaneGroup<Path>& boards, int lane) : boards_(boards), lane_(lane) {}

  // Leaves the lane the lowest candidate of one cell, and `untried` the others.
  void split(Board& untried, bool in_haste) {
    const unsigned spot = choose(in_haste);
    const unsigned row = spot / 32;
    const unsigned column = spot % 32 % kFieldBits;
    const unsigned index = 9 * row + column;
    const std::uint32_t mark = 1U << spot % 32;
    const std::uint32_t cell = word(index) & kField << (spot % 32 - column);
    const std::uint32_t others = cell & (cell - 1);

    boards_.get(lane_, untried);
    untried.words[index] = word(index) ^ cell ^ others;
    untried.words[kCellWords + row] = word(kCellWords + row) ^ (pairs(row) & mark);
    word(index) ^= others;
    word(kCellWords + row) ^= mark;
  }

 private:
  static constexpr PeerSpots kPeers = make_peer_spots();

  std::uint32_t& word(unsigned index) { return boards_.word(index, lane_); }
  std::uint32_t pairs(unsigned row) const { return boards_.pairs(row, lane_); }

  // Of the cells with the fewest candidates, the one with the most open peers: both of its branches
  // reach far, which halves the tree of a hard puzzle. In haste, the first.
  unsigned choose(bool in_haste) {
    const Spots open = spots(word(kCellWords), word(kCellWords + 1), word(kCellWords + 2));
    Spots fewest = spots(pairs(0), pairs(1), pairs(2));
    if ((fewest.low | fewest.high) == 0) fewest = narrowest_cells();
    if (in_haste)
      return fewest.low != 0 ? __builtin_ctzll(fewest.low) : 64 + __builtin_ctz(fewest.high);
    unsigned best = 0;
    const auto weigh = [&](unsigned spot) {
      const unsigned peers = __builtin_popcountll(kPeers.of[spot].low & open.low) +
                             __builtin_popcount(kPeers.of[spot].high & open.high);
      const unsigned score = peers << 8 | spot;
      best = score > best ? score : best;
    };
    for (; fewest.low != 0; fewest.low &= fewest.low - 1) weigh(__builtin_ctzll(fewest.low));
    for (; fewest.high != 0; fewest.high &= fewest.high - 1) weigh(64 + __builtin_ctz(fewest.high));
    return best & 0xff;
  }

  // The open cells with the fewest candidates, where none has just two.
  [[gnu::noinline]] Spots narrowest_cells() {
    std::uint32_t rest[kCellWords];
    for (int index = 0; index < kCellWords; ++index) {
      rest[index] = word(index);
      rest[index] &= rest[index] + kFields;
      rest[index] &= rest[index] + kFields;
    }
    for (;;) {
      for (std::uint32_t& word : rest) word &= word + kFields;
      std::uint32_t spent[3];
      for (int row = 0; row < 3; ++row) {
        std::uint32_t left = 0;
        for (int column = 0; column < 9; ++column) {
          left |= ((rest[9 * row + column] + kFields) & kGuards) >> (9 - column);
        }
        spent[row] = word(kCellWords + row) & ~left;
      }
      if ((spent[0] | spent[1] | spent[2]) != 0) return spots(spent[0], spent[1], spent[2]);
    }
  }

  static Spots spots(std::uint64_t first, std::uint64_t second, std::uint32_t third) {
    return {first | second << 32, third};
  }

  LaneGroup<Path>& boards_;
  int lane_;
};

}  // namespace puzzlelab::sudoku

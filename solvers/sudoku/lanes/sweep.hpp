// One round of deduction on as many boards as a vector has 32-bit lanes, without a branch.
//
// Each vector holds the same word (see board.hpp) of every board, and no operation crosses lanes,
// so what happens to a board depends on neither its neighbours nor the width of the vector.
//
// A triad is the three cells that a box shares with a row or a column. In a band, a digit takes one
// triad in each row and one in each box, so its triads form a permutation in a 3x3 table. Keeping
// only the triads that lie in some permutation covers pointing and claiming at once. A digit with
// one triad left in a box, and one cell in that triad, is a hidden single; this finds those of rows
// and columns too. Every step removes only candidates that no solution has.
#pragma once

#include <cstring>

#include "solvers/sudoku/lanes/board.hpp"

namespace puzzlelab::sudoku {

// `Path` gives the vector type `Words`, and `nonzero`, which has a bit for each lane that is not 0.
// It must have internal linkage, and so then has all that is made from it (see core/isa.hpp).
template <class Path>
class LaneGroup {
 public:
  using Words = typename Path::Words;
  static constexpr int kWidth = sizeof(Words) / sizeof(std::uint32_t);

  // Sets of lanes, one bit each. No lane is in two.
  struct Outcome {
    unsigned dead;
    unsigned solved;
    unsigned stalled;  // No further cell was settled.
  };

  std::uint32_t& word(int index, int lane) { return words_[index][lane]; }

  // The cells with exactly two candidates after the last sweep, laid out as the open cells are.
  std::uint32_t pairs(int row, int lane) const { return pairs_[row][lane]; }

  void put(int lane, const Board& board) {
#pragma GCC unroll 30
    for (int index = 0; index < kBoardWords; ++index) words_[index][lane] = board.words[index];
  }

  void get(int lane, Board& board) const {
#pragma GCC unroll 30
    for (int index = 0; index < kBoardWords; ++index) board.words[index] = words_[index][lane];
  }

  [[gnu::noinline, gnu::flatten, gnu::aligned(64)]] Outcome sweep() {
    Words cells[3][9];
    Triads across[3][3];  // By row, then box.
    Triads down[3][3];    // By box, then column.
    strike_settled_digits(cells);
    Words placeable = filter_rows(cells, across);
    placeable &= filter_columns(cells, down);

    Words filled = Words{} + kGuards;
    Words were_open{};
    Words newly_settled{};
#pragma GCC unroll 3
    for (int row = 0; row < 3; ++row) {
      Words open{};
      Words wide{};
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        const Words cell =
            narrow(cells[row][column], across[row][column / 3], down[column / 3][column % 3]);
        store(words_[9 * row + column], cell);
        const Words from_second = without_lowest(cell);
        filled &= carry(cell);
        open = (open | (carry(from_second) & kGuards)) >> 1;
        wide = (wide | (carry(without_lowest(from_second)) & kGuards)) >> 1;
      }
      const Words before = load(words_[kCellWords + row]);
      were_open |= before;
      newly_settled |= before ^ open;
      store(words_[kCellWords + row], open);
      store(pairs_[row], open & ~wide);
    }

    // A board counts as solved only if it was full before this sweep, which then has shown that
    // every unit holds every digit.
    const unsigned dead = Path::nonzero((~placeable & kFields) | (filled ^ kGuards));
    const unsigned unfinished = Path::nonzero(were_open);
    return {dead, ~dead & ~unfinished, ~dead & unfinished & ~Path::nonzero(newly_settled)};
  }

  // Also finds the `slow` lanes: those that have a pair, and in which it settled cells in two
  // columns of bands at most.
  Outcome sweep(unsigned& slow) {
    Words open[3];
    for (int row = 0; row < 3; ++row) open[row] = load(words_[kCellWords + row]);
    const Outcome outcome = sweep();
    Words settled{};
    Words any_pairs{};
    for (int row = 0; row < 3; ++row) {
      settled |= open[row] ^ load(words_[kCellWords + row]);
      any_pairs |= load(pairs_[row]);
    }
    settled &= settled - 1;
    slow = ~outcome.dead & Path::nonzero(any_pairs) & ~Path::nonzero(settled & (settled - 1));
    return outcome;
  }

 private:
  struct Triads {
    Words possible;  // The digits that may lie in the triad.
    Words shared;    // The digits with two places in the triad, or one elsewhere in its unit.
  };

  static Words load(const std::uint32_t* from) {
    Words words;
    std::memcpy(&words, from, sizeof words);
    return words;
  }
  static void store(std::uint32_t* to, Words words) { std::memcpy(to, &words, sizeof words); }

  // Subtracts 1 from each field, and sets its guard bit unless the field was 0.
  static Words carry(Words words) { return words + kFields; }
  static Words without_lowest(Words words) { return words & carry(words); }
  // Fills each field whose guard bit is set.
  static Words spread(Words words) { return (words & kGuards) - ((words & kGuards) >> 9); }

  // Each band's field from the next band, or the one after. The top two bits are left dirty.
  static Words next_band(Words words) { return words >> kFieldBits | words << 2 * kFieldBits; }
  static Words last_band(Words words) { return words >> 2 * kFieldBits | words << kFieldBits; }

  static Triads triads_of(Words a, Words b, Words c) {
    return {a | b | c, (a & b) | ((a | b) & c)};
  }

  // Naked singles: the digit of a settled cell leaves its row, column and box.
  void strike_settled_digits(Words (&cells)[3][9]) const {
    Words settled[3][9];
    Words in_row[3]{};
    Words in_box[3]{};
    Words in_column[9]{};
#pragma GCC unroll 3
    for (int row = 0; row < 3; ++row) {
      const Words open = load(words_[kCellWords + row]);
#pragma GCC unroll 9
      for (int column = 0; column < 9; ++column) {
        settled[row][column] = load(words_[9 * row + column]) & ~spread(open << (9 - column));
        in_row[row] |= settled[row][column];
        in_column[column] |= settled[row][column];
      }
    }
#pragma GCC unroll 9
    for (int column = 0; column < 9; ++column) in_box[column / 3] |= in_column[column];
#pragma GCC unroll 9
    for (int column = 0; column < 9; ++column) {
      const Words taken =
          in_box[column / 3] | next_band(in_column[column]) | last_band(in_column[column]);
#pragma GCC unroll 3
      for (int row = 0; row < 3; ++row) {
        cells[row][column] =
            (load(words_[9 * row + column]) & ~(taken | in_row[row])) | settled[row][column];
      }
    }
  }

  // Each filter returns the digits that still have a permutation in the band, or in every stack.
  static Words filter_rows(const Words (&cells)[3][9], Triads (&triads)[3][3]) {
    Words held[3][3];
#pragma GCC unroll 9
    for (int index = 0; index < 9; ++index) {
      const Words* cell = &cells[index / 3][index % 3 * 3];
      triads[index / 3][index % 3] = triads_of(cell[0], cell[1], cell[2]);
      held[index / 3][index % 3] = triads[index / 3][index % 3].possible;
    }
#pragma GCC unroll 9
    for (int index = 0; index < 9; ++index) {
      const Words* second = held[(index / 3 + 1) % 3];
      const Words* third = held[(index / 3 + 2) % 3];
      const int a = (index + 1) % 3;
      const int b = (index + 2) % 3;
      triads[index / 3][index % 3].possible &= (second[a] & third[b]) | (second[b] & third[a]);
    }
    mark_shared(triads[1]);
    mark_shared(triads[2]);
    return mark_shared(triads[0]);
  }

  static Words filter_columns(const Words (&cells)[3][9], Triads (&triads)[3][3]) {
    Words placeable = ~Words{};
#pragma GCC unroll 3
    for (int box = 0; box < 3; ++box) {
      Words second[3];
      Words third[3];
#pragma GCC unroll 3
      for (int place = 0; place < 3; ++place) {
        const int column = 3 * box + place;
        triads[box][place] = triads_of(cells[0][column], cells[1][column], cells[2][column]);
        second[place] = next_band(triads[box][place].possible);
        third[place] = last_band(triads[box][place].possible);
      }
#pragma GCC unroll 3
      for (int place = 0; place < 3; ++place) {
        const int a = (place + 1) % 3;
        const int b = (place + 2) % 3;
        triads[box][place].possible &= (second[a] & third[b]) | (second[b] & third[a]);
      }
      placeable &= mark_shared(triads[box]);
    }
    return placeable;
  }

  // Takes the three triads of a unit, and returns the digits that the unit can hold.
  static Words mark_shared(Triads (&unit)[3]) {
    unit[0].shared |= unit[1].possible | unit[2].possible;
    unit[1].shared |= unit[0].possible | unit[2].possible;
    unit[2].shared |= unit[0].possible | unit[1].possible;
    return unit[0].possible | unit[1].possible | unit[2].possible;
  }

  // Of two hidden singles in one cell the lower stays; the next sweep misses the other and fails.
  static Words narrow(Words cell, const Triads& across, const Triads& down) {
    const Words kept = cell & across.possible & down.possible;
    const Words hidden = kept & ~(across.shared & down.shared);
    return (kept & ~spread(carry(hidden))) | (hidden & ~carry(hidden));
  }

  alignas(64) std::uint32_t words_[kBoardWords][kWidth]{};
  alignas(64) std::uint32_t pairs_[3][kWidth]{};
};

}  // namespace puzzlelab::sudoku

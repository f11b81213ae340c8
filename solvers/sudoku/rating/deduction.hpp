// What a technique found, and the words to say it in.
#pragma once

#include <algorithm>
#include <array>
#include <string>

#include "solvers/sudoku/rating/marks.hpp"
#include "solvers/sudoku/rating/technique.hpp"

namespace puzzlelab::sudoku::ladder {

// Candidates to remove: for each digit, its cells.
template <int N>
struct Removals {
  std::array<Cells<N>, N> cells{};

  // Adds those of the digits that the cells still hold.
  void add(const Marks<N>& marks, Cells<N> from, unsigned digits) {
    for (const int digit : bits_of(digits)) cells[digit] |= marks.cells[digit] & from;
  }
  bool any() const {
    Cells<N> all = 0;
    for (const Cells<N> some : cells) all |= some;
    return all != 0;
  }
};

// Its sets have room for either frame, and its cells are numbered as in the frame that it came
// from.
struct Deduction {
  bool wants_reason = false;
  Technique technique = Technique::none;
  int rating = 0;
  int cell = -1;  // Where it places `digit`, or -1 if it has `removals`.
  int digit = 0;
  Removals<kLarge> removals;
  WideCells pattern = 0;
  std::string reason;

  void set_placement(Technique used, int at, int placed, WideCells from) {
    set(used, from);
    cell = at;
    digit = placed;
  }
  template <int N>
  void set_removals(Technique used, const Removals<N>& removed, WideCells from) {
    set(used, from);
    cell = -1;
    std::copy(removed.cells.begin(), removed.cells.end(), removals.cells.begin());
  }
  // Words cost far more than the step, so they are made only on request.
  template <class Words>
  void explain(Words words) {
    if (wants_reason) reason = words();
  }

  // The conclusion, then the reason.
  std::string words(int side) const;

 private:
  void set(Technique used, WideCells from) {
    technique = used;
    rating = info_of(used).least;
    pattern = from;
  }
};

// `side` is that of the frame.
std::string cell_words(int side, int cell);              // "r4c7"
std::string cells_words(int side, WideCells cells);      // "r1c2, r1c3 and r1c9"
std::string digit_words(int digit);                      // "5", or "C"
std::string digits_words(unsigned digits);               // "1, 5 and 7"
std::string either_digit_words(unsigned digits);         // "1, 5 or 7"
std::string unit_words(int side, int unit);              // "block 6"
std::string lines_words(UnitKind kind, unsigned lines);  // "rows 2 and 5"

}  // namespace puzzlelab::sudoku::ladder

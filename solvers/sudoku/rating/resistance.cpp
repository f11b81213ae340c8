#include "solvers/sudoku/rating/resistance.hpp"

#include "solvers/sudoku/rating/chains/inner_screen.hpp"
#include "solvers/sudoku/rating/techniques/fish.hpp"
#include "solvers/sudoku/rating/techniques/hidden_set.hpp"
#include "solvers/sudoku/rating/techniques/locked.hpp"
#include "solvers/sudoku/rating/techniques/naked_set.hpp"

namespace puzzlelab::sudoku {
namespace {

using namespace ladder;

constexpr int kRounds = 4;

// False if there was none.
bool place_singles(Marks<kSmall>& marks) {
  const NarrowCells before = marks.empty;
  for (const int cell : cells_of(before)) {
    if (size_of(marks.digits[cell]) == 1) marks.place(cell, lowest(marks.digits[cell]));
  }
  for (int unit = 0; unit < 3 * kSmall; ++unit) {
    for (int digit = 0; digit < kSmall; ++digit) {
      const unsigned places = marks.places[unit][digit];
      if (size_of(places) == 1) marks.place(marks.layout.cell_at[unit][lowest(places)], digit);
    }
  }
  return marks.empty != before;
}

// Takes singles and locked candidates in any order, and gives the false candidates that are left.
int settle(Marks<kSmall>& marks) {
  for (bool changed = true; changed;) {
    while (place_singles(marks)) {
    }
    changed = false;
    find_lock(marks, [&](const Lock<kSmall>& lock) {
      for (const int cell : cells_of(lock.outside)) marks.remove(cell, lock.digit);
      changed = true;
      return false;
    });
  }
  int left = 0;
  for (const int cell : cells_of(marks.empty)) left += size_of(marks.digits[cell]) - 1;
  return left;
}

// Removes what one pair, triple or X-wing does. False if there is none.
bool take_pattern(Marks<kSmall>& marks) {
  Deduction found;
  if (!find_naked_set(marks, found, 2) && !find_hidden_set(marks, found, 2) &&
      !find_fish(marks, found, 2) && !find_naked_set(marks, found, 3) &&
      !find_hidden_set(marks, found, 3)) {
    return false;
  }
  for (int digit = 0; digit < kSmall; ++digit) {
    for (const int cell : cells_of(found.removals.cells[digit])) marks.remove(cell, digit);
  }
  return true;
}

}  // namespace

int resistance(const Grid& puzzle, int least) {
  Marks<kSmall> marks(puzzle);
  int left = settle(marks);
  // Trials miss some patterns, and so would flatter a puzzle that these crack.
  while (left > 0 && kRounds * left >= least && take_pattern(marks)) left = settle(marks);
  int sum = 0;
  for (int rounds = kRounds; rounds > 0 && left > 0 && sum + rounds * left >= least; --rounds) {
    const Links& links = Links::of(marks);
    const Screened screened = screen_inner(links, links.slots, Forcing::nested_dynamic);
    if (screened.refuted.empty()) return sum + rounds * left;
    for (const Refuted one : screened.refuted)
      marks.remove(links.nodes[one.candidate].cell, links.nodes[one.candidate].digit);
    sum += left - static_cast<int>(screened.refuted.size());
    left = settle(marks);
  }
  return sum;
}

}  // namespace puzzlelab::sudoku

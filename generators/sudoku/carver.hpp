// Removes clues for as long as the solution stays unique.
//
// A clue can go if the other clues force it. Singles show that for most; for the rest a search
// looks for a solution with any other digit in its cell. Either way the answer is a fact about the
// puzzle, so the result depends on the order of removal alone.
//
// Beyond 16x16 the last proofs take too long. There a first pass removes only the clues
// under whose ban singles reach a dead end, and searches follow only while too many are left.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "games/sudoku/answer.hpp"
#include "games/sudoku/orbits.hpp"

namespace puzzlelab::sudoku {

struct Carving {
  Grid puzzle;                        // Unique, before and after.
  std::vector<std::uint16_t> orbits;  // Those to try, in order; afterwards, those that went.
  int floor = 0;                      // It stops once fewer clues are left.
  int enough = 0;  // Beyond 16x16, it makes no search once no more clues than this are left.
  std::uint64_t nodes = 0;  // Grows, and counts against the budget.
  Limit limit = Limit::none;
};

// Whether a carving that keeps above its floor ends with no orbit that can go.
constexpr bool is_carved_to_the_end(Shape shape) { return shape.size() <= 16; }

// Keep one for each thread.
class Carver {
 public:
  explicit Carver(Shape shape, ClueSymmetry symmetry = ClueSymmetry::none);
  ~Carver();

  // Lists the orbits that hold clues, in random order.
  void plan(Carving& carving, Random& random) const;
  // The budget is that of each. A few dozen 9x9 grids take a tenth of the time that they do singly.
  void carve(std::span<Carving* const> carvings, const Budget& budget = {});

  const std::vector<Orbit>& orbits() const { return orbits_; }

 private:
  class Feed;
  std::vector<Orbit> orbits_;
  std::unique_ptr<Feed> feed_;
};

}  // namespace puzzlelab::sudoku

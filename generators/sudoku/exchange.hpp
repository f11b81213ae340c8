// Finds the unique puzzles that differ from a given one in a single clue.
//
// Without one clue a puzzle has several solutions. Any digit that just one of them has in some cell
// is a clue that makes the puzzle unique again, so listing them once finds every exchange. Under a
// symmetry, read "orbit" for "clue".
#pragma once

#include <vector>

#include "games/sudoku/orbits.hpp"
#include "solvers/sudoku/solver.hpp"

namespace puzzlelab::sudoku {

// Keep one for each thread.
class ClueExchange {
 public:
  explicit ClueExchange(Shape shape, ClueSymmetry symmetry = ClueSymmetry::none);

  // Takes a minimal puzzle. Its neighbours are unique, but need not be minimal. A clue without
  // which there are `limit` solutions or more is left in place. Stops early if the meter runs out.
  std::vector<Grid> neighbours(const Grid& puzzle, BudgetMeter& meter, std::uint64_t limit = 100);

  Grid solution_of(const Grid& puzzle) { return solver_.solve(puzzle, 1).solution; }

 private:
  void add_neighbours(const Grid& puzzle, const Grid& opened,
                      std::span<const std::uint8_t> solutions, std::vector<Grid>& found);

  std::vector<Orbit> orbits_;
  Solver solver_{active_isa(), SolutionOrder::fixed};
  std::vector<Grid> opened_;
  std::vector<std::vector<std::uint8_t>> solutions_;
  std::vector<std::uint32_t> keys_;
  std::vector<std::uint8_t> seen_;  // By an orbit's digits: in no solution, one, or more.
};

}  // namespace puzzlelab::sudoku

// Solves and counts variant puzzles.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/budget.hpp"
#include "games/sudoku/answer.hpp"
#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

// How much it takes to solve a variant that has one solution. See docs/variants.md.
struct Effort {
  // 0 if singles and the constraints, each taken alone, fill the grid; 1 if trying single
  // candidates is needed too; 2 if that is not enough.
  int depth = 0;
  int rounds = 0;  // A round tries every candidate, and then strikes all that failed.
  Limit limit = Limit::none;
};

// Holds the memory that searches reuse: keep one for each thread. An answer depends on the puzzle
// alone. Clashing givens have no solution.
class VariantSolver {
 public:
  VariantSolver();
  ~VariantSolver();

  // Counts solutions up to `limit`. `all`, unless null, gets the cells of each that is counted.
  Answer solve(const Variant& variant, std::uint64_t limit = 2, const Budget& budget = {},
               std::vector<std::uint8_t>* all = nullptr);

  Effort measure(const Variant& variant, const Budget& budget = {});

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace puzzlelab::sudoku

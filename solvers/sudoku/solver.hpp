// Solves and counts grids of every shape.
//
// A 9x9 puzzle first gets one lane of the vector kernel. The rare one that outlasts it gets all the
// lanes if it is rich in solutions, and otherwise the general engine, which also serves the other
// shapes. Each step depends on the puzzle alone, and so does the answer.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/isa.hpp"
#include "games/sudoku/answer.hpp"

namespace puzzlelab::sudoku {

// One puzzle of a batch. The caller owns the cells, one digit a byte.
struct Task {
  Shape shape = kClassic;
  const std::uint8_t* puzzle = nullptr;
  std::uint8_t* solution = nullptr;          // Gets the first solution, unless null.
  std::vector<std::uint8_t>* all = nullptr;  // Gets every one that is counted, unless null.
  Count count = {};
  bool done = false;
};

// In which order a puzzle's solutions come. Both are the same on every processor, but only `fixed`
// is the same in every release: a generator whose puzzles depend on the order needs that one.
enum class SolutionOrder : std::uint8_t { fastest, fixed };

// Holds the memory that searches reuse: keep one for each thread.
class Solver {
 public:
  explicit Solver(Isa isa = active_isa(), SolutionOrder order = SolutionOrder::fastest);
  ~Solver();

  // Counts solutions up to `limit`. Clashing givens have none.
  Answer solve(const Grid& puzzle, std::uint64_t limit = 2, const Budget& budget = {});
  bool is_unique(const Grid& puzzle) { return solve(puzzle).solutions == 1; }

  // The same answers, but a few hundred 9x9 puzzles take a tenth of the time that they do singly.
  // The budget is that of each.
  void solve(std::span<Task> tasks, std::uint64_t limit = 2, const Budget& budget = {});

  // The two steps of that call, for a caller who spreads the second over threads.
  void solve_quick_ones(std::span<Task> tasks, std::uint64_t limit, const Budget& budget);
  void finish(Task& task, std::uint64_t limit, const Budget& budget);

 private:
  struct Engines;
  std::unique_ptr<Engines> engines_;
  SolutionOrder order_;
};

// A grid of a task's digits.
Grid grid_of(Shape shape, const std::uint8_t* digits);

}  // namespace puzzlelab::sudoku

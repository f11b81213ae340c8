// Lists the solutions of a grid by singles, and then by clause learning on the Formula they leave.
//
// Every solution satisfies each learnt clause, so learning, forgetting and restarting lose none.
// To list each once without storing it, the search flips its last decision and never again jumps
// back over the flip: the levels up to `floor_` are walked strictly depth-first.
#pragma once

#include <functional>

#include "solvers/sudoku/segments/lesson.hpp"

namespace puzzlelab::sudoku::segments {

class Search {
 public:
  // Calls `visit` on each solution until it returns false or the budget ends. A node is an option
  // or a segment that is settled by choice or by force, other than by a rival.
  void run(const Grid& puzzle, Ban ban, BudgetMeter& meter,
           const std::function<bool(const Grid&)>& visit);

 private:
  void explore(BudgetMeter& meter, const std::function<bool(const Grid&)>& visit);
  void learn_from(Cause conflict);
  const Grid& read_solution();
  bool flip_last_decision();

  Singles singles_;
  Formula formula_;
  Trail trail_;
  Branching branching_;
  Lesson lesson_;
  int floor_ = 0;
  Grid solution_;
};

}  // namespace puzzlelab::sudoku::segments

// The engine for every shape. It has two searches, both of which learn clauses.
//
// That of segments/ is several times as fast on a hard grid. The plain exact-cover search of this
// folder costs half as much to set up, which is most of the time of a sparse one.
#pragma once

#include "games/sudoku/answer.hpp"
#include "solvers/sudoku/general/cover_search.hpp"
#include "solvers/sudoku/segments/search.hpp"

namespace puzzlelab::sudoku {

// Sees each solution once, and returns whether to look for another.
using SolutionVisitor = std::function<bool(const Grid&)>;

class GeneralSolver {
 public:
  // Visits solutions until told to stop, or until the meter runs out.
  void search(const Grid& puzzle, BudgetMeter& meter, const SolutionVisitor& visit, Ban ban = {});
  // Always by exact cover. Seeds' puzzles depend on the order of its solutions, so that is fixed.
  void search_in_fixed_order(const Grid& puzzle, BudgetMeter& meter, const SolutionVisitor& visit,
                             Ban ban = {});

 private:
  struct Placement {
    int cell;
    std::uint8_t digit;
  };

  // Returns the number of needs, or nothing if the givens clash.
  std::optional<int> list_options(const Grid& puzzle, Ban ban);

  std::vector<Needs> options_;
  std::vector<Placement> placements_;
  std::vector<int> digit_needs_;
  CoverSearch search_;
  segments::Search segment_search_;
};

}  // namespace puzzlelab::sudoku

#include "solvers/patience/solver.hpp"

#include <optional>

#include "solvers/patience/as_freecell.hpp"
#include "solvers/patience/black_hole/solver.hpp"
#include "solvers/patience/clean_up.hpp"
#include "solvers/patience/general/general.hpp"
#include "solvers/patience/golf/solver.hpp"
#include "solvers/patience/klondike/solver.hpp"

namespace puzzlelab::patience {

struct Solver::Parts {
  Result search(const Position& position, const Budget& budget) {
    if (tables.base != position.base) tables = general::Tables(rules, position.base);
    BudgetMeter meter(budget);
    Result result;
    const general::Task task{position, frontier, meter, result.solution};
    result.verdict = rules.rows + rules.accordion > 0
                         ? search_rows(tables, task)
                         : search_piles(tables, general::weights_for(rules), task);
    // With no limit of the budget reached, only full tables leave a position open.
    if (result.verdict == Verdict::unknown) {
      result.limit = meter.limit() == Limit::none ? Limit::memory : meter.limit();
    }
    result.nodes = meter.nodes();
    return result;
  }

  Result solve_best(const Position& position, const Budget& budget) {
    if (family) return solve_as_freecell(freecell, *family, position, budget);
    if (has_klondike(rules, position)) return solve_klondike(rules, position, budget);
    if (has_black_hole(rules, position)) return solve_black_hole(rules, position, budget);
    if (has_golf(rules, position)) return solve_golf(rules, position, budget);
    return search(position, budget);
  }

  Rules rules;
  Engine engine;
  general::Tables tables{rules, 1};
  general::Frontier frontier{};
  std::optional<freecell::Rules> family = as_freecell(rules);
  freecell::Solver freecell{freecell::Goal::win};
};

Solver::Solver(const Rules& rules, Engine engine) : parts_(new Parts{rules, engine}) {}
Solver::~Solver() = default;

Result Solver::solve(const Position& position, const Budget& budget) {
  Parts& parts = *parts_;
  if (is_won(parts.rules, position)) return {Verdict::solved, Limit::none, {}, 0};
  Result result = parts.engine == Engine::best ? parts.solve_best(position, budget)
                                               : parts.search(position, budget);
  clean_up(parts.rules, position, result.solution);
  return result;
}

}  // namespace puzzlelab::patience

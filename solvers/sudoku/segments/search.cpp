#include "solvers/sudoku/segments/search.hpp"

#include <algorithm>

namespace puzzlelab::sudoku::segments {
namespace {

// In conflicts. Each gap is longer than the one before.
constexpr std::uint64_t kFirstRestart = 200;
constexpr std::uint64_t kFirstForgetting = 2000;
constexpr std::uint64_t kForgettingGrowth = 100;

}  // namespace

void Search::run(const Grid& puzzle, Ban ban, BudgetMeter& meter,
                 const std::function<bool(const Grid&)>& visit) {
  const bool is_alive = singles_.settle(puzzle, ban);
  if (!meter.spend(singles_.nodes()) || !is_alive) return;
  solution_ = singles_.grid();
  if (singles_.open_cells().empty()) {
    visit(solution_);
    return;
  }
  formula_.assign(singles_);
  trail_.reset(formula_);
  branching_.reset(formula_);
  lesson_.reset(formula_);
  floor_ = 0;
  explore(meter, visit);
}

void Search::explore(BudgetMeter& meter, const std::function<bool(const Grid&)>& visit) {
  std::uint64_t conflicts = 0;
  std::uint64_t next_restart = kFirstRestart;
  std::uint64_t forgetting_gap = kFirstForgetting;
  std::uint64_t next_forgetting = forgetting_gap;
  bool has_solution = false;
  for (;;) {
    const Cause conflict = trail_.propagate();
    const bool consistent = conflict.kind == Cause::none;
    if (!meter.spend(trail_.take_nodes())) return;
    if (!consistent && trail_.level() > floor_) {
      learn_from(conflict);
      ++conflicts;
      if (!meter.may_hold(trail_.clause_bytes())) return;
    } else if (!consistent || trail_.is_complete()) {
      if (consistent && !std::exchange(has_solution, true)) branching_.favour_none();
      if ((consistent && !visit(read_solution())) || !flip_last_decision()) return;
    } else {
      if (conflicts >= next_restart) {
        trail_.undo_to(floor_);
        // Beliefs cost as much as a hundred conflicts, so an easy grid does without.
        if (next_restart == kFirstRestart && !has_solution)
          branching_.favour_likely(formula_, trail_);
        next_restart = conflicts + kFirstRestart + conflicts / 10;
      }
      if (conflicts >= next_forgetting) {
        trail_.forget();
        forgetting_gap += kForgettingGrowth;
        next_forgetting = conflicts + forgetting_gap;
      }
      trail_.decide(branching_.choose(trail_));
    }
  }
}

void Search::learn_from(Cause conflict) {
  lesson_.draw(conflict, trail_, branching_);
  trail_.undo_to(std::max(lesson_.level(), floor_));
  trail_.learn(lesson_.clause(), lesson_.glue());
  branching_.age();
}

const Grid& Search::read_solution() {
  int variable = 0;
  for (const Formula::Option option : formula_.options()) {
    if (trail_.holds(is_true(variable++))) solution_[option.cell] = option.digit;
  }
  return solution_;
}

// All that lies under the last decision has been seen. False if there is no decision left.
bool Search::flip_last_decision() {
  if (trail_.level() == 0) return false;
  const Lit decision = trail_.steps()[trail_.first_step(trail_.level())].literal;
  floor_ = trail_.level() - 1;
  trail_.undo_to(floor_);
  trail_.assign(opposite(decision));
  return true;
}

}  // namespace puzzlelab::sudoku::segments

#include <type_traits>
#include <vector>

#include "core/budget.hpp"
#include "solvers/patience/general/deadlock.hpp"
#include "solvers/patience/general/general.hpp"
#include "solvers/patience/general/rating.hpp"
#include "solvers/patience/general/search.hpp"
#include "solvers/patience/general/steps.hpp"

namespace puzzlelab::patience::general {
namespace {

template <class Set>
struct Piles {
  using State = Board<Set>;
  using Step = general::Step;

  Key<Set> key(const State& board) const { return {board, mover.tables.shifts_runs}; }
  bool is_won(const State& board) const { return board.home == mover.every; }
  void play(State& board, Step step) const { play_step(mover, board, step); }
  Rating rate(const State& board) { return rater.rate(board); }

  bool is_lost(const State& board) const {
    if constexpr (std::is_same_v<Set, OneDeck>) {
      return mover.tables.finds_deadlocks && board.deals == 0 && is_deadlocked(mover, board);
    }
    return false;
  }

  bool list_steps(const State& board, bool doubtful, std::vector<Step>& steps) {
    rater.set_parent(board);
    return StepLister<Set>(mover, board, doubtful, steps).list();
  }

  const Mover<Set>& mover;
  Rater<Set> rater;
};

template <class Set>
Verdict search_with(const Tables& tables, const Weights& weights, const Task& task) {
  Mover<Set> mover(tables, task.position);
  Piles<Set> piles{mover, {mover, weights}};
  Board<Set> board = mover.start;
  play_forced(mover, board);
  std::vector<Step> steps;
  const Verdict verdict =
      Search(piles, task.frontier, {weights[kSteps], weights[kRepeats], weights[kDoubt]})
          .run(board, task.meter, steps);
  if (verdict != Verdict::solved) return verdict;

  Transcript transcript(tables.rules, task.position, task.win);
  mover.transcript = &transcript;
  board = mover.start;
  play_forced(mover, board);
  for (const Step step : steps) piles.play(board, step);
  return verdict;
}

}  // namespace

Verdict search_piles(const Tables& tables, const Weights& weights, const Task& task) {
  const bool wide = tables.rules.two_decks || tables.rules.piles > 64;
  return wide ? search_with<TwoDecks>(tables, weights, task)
              : search_with<OneDeck>(tables, weights, task);
}

}  // namespace puzzlelab::patience::general

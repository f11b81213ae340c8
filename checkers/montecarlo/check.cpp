#include "checkers/montecarlo/check.hpp"

#include "checkers/montecarlo/plain_solver.hpp"
#include "checkers/replay.hpp"
#include "core/budget.hpp"
#include "core/state.hpp"
#include "games/montecarlo/state.hpp"

namespace puzzlelab::montecarlo {
namespace {

void check_win(const Position& position, std::size_t length, Claims& claims) {
  if (claims.boolean("won") == false)
    claims.refute("won", "it has a solution, but is not said to be won");
  claims.confirm("won");
  claims.expect("cards_left", 0);
  if (static_cast<int>(length) == position.cards_left() / 2) claims.confirm("optimal");
  if (!wants_proof_of_optimal(claims)) return;
  claims.settle("optimal", Claims::Finding::undecided,
                "the solution wins, but no search proves the fewest consolidations");
}

void check_lost_play(MonteCarloState state, Claims& claims) {
  const Moves moves = state.split_moves(claims.text("played"));
  if (const auto fault = replay(state, moves)) return claims.refute("played", *fault);
  if (state.is_won()) return claims.refute("won", "the moves win, but `won` is false");
  if (!state.is_dead()) {
    // With no moves, --fields may have left them out.
    if (!moves.empty()) claims.refute("played", "the play stops while a move is left");
    return;
  }
  claims.confirm("played");
  claims.confirm("won");
  claims.expect("cards_left", state.position().cards_left());
}

}  // namespace

void check(const Position& position, Claims& claims) {
  const MonteCarloState start(position);
  if (const auto length = check_solution(start, claims))
    return check_win(position, *length, claims);
  if (claims.boolean("won") == false) return check_lost_play(start, claims);
  if (claims.boolean("won") == true && claims.has("played") && !claims.has("solution"))
    return claims.refute("won",
                         "`played` holds the moves of a lost game, and there is no solution");
  if (!claims.deep() || !claims.is_open("status") || claims.has("solution")) return;
  const Result plain = solve_plainly(position, claims.budget());
  check_status(plain.verdict, plain.limit, claims);
  if (plain.verdict == Verdict::unsolvable) claims.expect("dead_ends", plain.dead_ends);
}

}  // namespace puzzlelab::montecarlo

#include "checkers/patience/check.hpp"

#include "checkers/patience/plain_solver.hpp"
#include "checkers/replay.hpp"
#include "core/state.hpp"
#include "games/patience/state.hpp"

namespace puzzlelab::patience {
namespace {

// A player may give up while moves are left: a stock can be turned for ever.
void check_lost_play(PatienceState state, Claims& claims) {
  if (!claims.has("played")) return;
  if (const auto fault = replay(state, state.split_moves(claims.text("played"))))
    return claims.refute("played", *fault);
  if (state.is_won()) return claims.refute("won", "the moves win, but `won` is false");
  claims.confirm("played");
  claims.confirm("won");
  claims.expect("cards_left", cards_left(state.rules(), state.position()));
}

}  // namespace

void check(const Rules& rules, const Position& position, Claims& claims) {
  const PatienceState start(rules, position);
  if (check_solution(start, claims)) {
    if (claims.boolean("won") == false)
      claims.refute("won", "it has a solution, but is not said to be won");
    claims.confirm("won");
    return claims.expect("cards_left", 0);
  }
  if (claims.boolean("won") == false) return check_lost_play(start, claims);
  if (claims.boolean("won") == true && claims.has("played") && !claims.has("solution"))
    return claims.refute("won",
                         "`played` holds the moves of a lost game, and there is no solution");
  if (!claims.deep() || !claims.is_open("status") || claims.has("solution")) return;
  const Result plain = solve_plainly(rules, position, claims.budget());
  check_status(plain.verdict, plain.limit, claims);
}

}  // namespace puzzlelab::patience

#include "solvers/patience/player.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "solvers/patience/klondike/planner.hpp"
#include "solvers/patience/klondike/solver.hpp"

namespace puzzlelab::patience {
namespace {

Position with_cards_hidden(Position position) {
  for (std::size_t pile = 0; pile < position.tableau.size(); ++pile) {
    std::fill_n(position.tableau[pile].begin(), position.hidden[pile], kNoCard);
  }
  return position;
}

// The moves up to the next card that is turned up, or to the end. `view` has no face-down card.
std::vector<Move> moves_from_view(const Rules& rules, Position view, Random& random) {
  if (std::ranges::all_of(view.hidden, [](int count) { return count == 0; })) {
    return solve_klondike(rules, view, {.max_nodes = 100'000}).solution;
  }
  const klondike::Plan plan =
      careful_plan(klondike::start_of(rules, view), klondike::kFittedWeights, random);
  std::vector<Move> moves;
  for (const klondike::Step step : plan.steps) spell_out(rules, view, step, moves);
  return moves;
}

}  // namespace

bool has_klondike_player(const Rules& rules) {
  const int dealt = cards::kDeckSize - rules.stock;
  return is_klondike(rules) && rules.face_down && rules.diagonal &&
         rules.piles == klondike::kMostPiles && dealt == 28;
}

std::vector<Move> play_klondike(const Rules& rules, const Position& position, std::uint64_t seed) {
  std::vector<Move> moves;
  Position now = position;
  Random random(seed);
  const auto play = [&](Move move) {
    apply(rules, now, move);
    moves.push_back(move);
  };
  if (!has_klondike(rules, now)) {
    throw InputError("the careful player needs a position that can arise from a deal of Klondike");
  }
  // It looks through the stock first, and remembers it.
  while (!now.stock.empty()) play(kDeal);
  for (std::size_t before = kUnlimited; before != moves.size() && !is_won(rules, now);) {
    before = moves.size();
    for (const Move move : moves_from_view(rules, with_cards_hidden(now), random)) play(move);
  }
  return moves;
}

}  // namespace puzzlelab::patience

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>

#include "checkers/patience/plain_solver.hpp"
#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/packed.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/rules_text.hpp"
#include "games/patience/state.hpp"
#include "solvers/patience/solver.hpp"

namespace puzzlelab::patience {
namespace {

// A small game in which each rule may come from another preset.
Rules small_mixed_rules(Random& random) {
  const auto any_preset = [&] {
    return parse_rules(presets()[random.below(presets().size())].name);
  };
  const auto up_to = [&](int most) { return static_cast<int>(random.below(most + 1)); };
  for (;;) {
    Rules rules = any_preset();
    const Rules other = any_preset();
    for (const RuleKey& key : rule_keys()) {
      if (random.below(4) == 0) key.set(rules, key.get(other));
    }
    rules.max_rank = rules.two_decks ? 2 : 3 + up_to(1);
    if (random.below(6) == 0) rules.runs = Runs::maximal;
    if (rules.foundations && random.below(6) == 0) rules.base = 2;
    if (rules.rows > 0) rules.direction = static_cast<Direction>(up_to(2));
    if (rules.piles > 0) rules.piles = 2 + up_to(1);
    if (rules.stock > 0) rules.stock = 2 + up_to(5);
    if (rules.reserve > 0) rules.reserve = 1 + up_to(2);
    rules.cells = std::min(rules.cells, 1);
    rules.filled_cells = std::min(rules.filled_cells, rules.cells);
    rules.accordion = std::min(rules.accordion, 9);
    try {
      require_playable(rules);
      return rules;
    } catch (const InputError&) {
    }
  }
}

// It does not even sort the piles. Nothing if there are too many positions.
std::optional<bool> can_reach_a_win(const Rules& rules, const Position& start) {
  std::set<std::string> seen;
  std::string key;
  for (std::vector<Position> open{start}; !open.empty();) {
    const Position position = open.back();
    open.pop_back();
    if (is_won(rules, position)) return true;
    if (seen.size() > 1000) return std::nullopt;
    for (const Move move : legal_moves(rules, position)) {
      Position next = position;
      apply(rules, next, move);
      pack(next, key);
      if (seen.insert(key).second) open.push_back(next);
    }
  }
  return false;
}

TEST(HeavyPatienceSearches, AgreeUnderMixedRules) {
  Random random(3);
  std::array<int, 2> decided{};
  for (int game = 0; game < 400; ++game) {
    const Rules rules = small_mixed_rules(random);
    Solver solver(rules);
    Position position = solvitaire_deal(rules, game);
    for (int turn = game % 7; turn > 0 && !legal_moves(rules, position).empty(); --turn) {
      const std::vector<Move> moves = legal_moves(rules, position);
      apply(rules, position, moves[random.below(moves.size())]);
    }
    SCOPED_TRACE(to_string(rules) + ": " + position_text(rules, position));
    const Result plain = solve_plainly(rules, position, {.max_nodes = 5000});
    if (plain.verdict == Verdict::unknown) continue;
    const bool is_winnable = plain.verdict == Verdict::solved;
    ++decided[is_winnable ? 1 : 0];
    EXPECT_EQ(can_reach_a_win(rules, position).value_or(is_winnable), is_winnable);
    for (const Result& result : {plain, solver.solve(position, {})}) {
      EXPECT_EQ(result.verdict, plain.verdict);
      EXPECT_EQ(wins(PatienceState(rules, position), moves_text(rules, position, result.solution)),
                is_winnable);
    }
  }
  EXPECT_GT(std::min(decided[0], decided[1]), 50);
}

TEST(PatiencePlainSolver, SaysWhichBudgetRanOut) {
  const Rules rules = parse_rules("spider");
  EXPECT_EQ(solve_plainly(rules, solvitaire_deal(rules, 1), {.max_nodes = 50}).limit, Limit::nodes);
  EXPECT_EQ(solve_plainly(rules, solvitaire_deal(rules, 1), {.memory = 50'000}).limit,
            Limit::memory);
}

}  // namespace
}  // namespace puzzlelab::patience

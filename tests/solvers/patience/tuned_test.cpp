// The solvers of Klondike, Black Hole and Golf, against a search that prunes nothing.
#include <gtest/gtest.h>

#include <array>
#include <string>

#include "checkers/patience/plain_solver.hpp"
#include "core/random.hpp"
#include "datasets/records/json.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/rules_text.hpp"
#include "solvers/patience/black_hole/solver.hpp"
#include "solvers/patience/golf/solver.hpp"
#include "solvers/patience/klondike/search.hpp"
#include "solvers/patience/klondike/solver.hpp"
#include "solvers/patience/player.hpp"
#include "tests/support/files.hpp"

namespace puzzlelab::patience {
namespace {

Position after_legal_moves(const Rules& rules, Position position, const std::vector<Move>& moves) {
  for (const Move move : moves) {
    if (!is_legal(rules, position, move)) {
      ADD_FAILURE() << "an illegal move";
      break;
    }
    apply(rules, position, move);
  }
  return position;
}

// Replays any win.
Result solve_tuned(const Rules& rules, const Position& position, const Budget& budget = {}) {
  const auto solve = has_klondike(rules, position)     ? solve_klondike
                     : has_black_hole(rules, position) ? solve_black_hole
                                                       : solve_golf;
  EXPECT_TRUE(solve != solve_golf || has_golf(rules, position));
  Result result = solve(rules, position, budget);
  if (result.verdict == Verdict::solved) {
    EXPECT_TRUE(is_won(rules, after_legal_moves(rules, position, result.solution)));
  }
  return result;
}

Verdict verdict_of_pass(const Rules& rules, const Position& position, const klondike::Pass& pass) {
  BudgetMeter meter({});
  SeenTable seen(meter);
  std::vector<klondike::Step> steps;
  return search(klondike::start_of(rules, position), pass, seen, meter, steps);
}

void expect_easier_games_not_lost(const Rules& rules, const Position& position) {
  for (const auto game : {klondike::Game::spare_stock, klondike::Game::spare_home}) {
    for (const int kept : {0, 2, 6, 12}) {
      EXPECT_NE(verdict_of_pass(rules, position, {.game = game, .nodes = 2000, .kept = kept}),
                Verdict::unsolvable);
    }
  }
}

void play_at_random(const Rules& rules, Position& position, std::uint64_t count, Random& random) {
  for (; count > 0; --count) {
    const std::vector<Move> moves = legal_moves(rules, position);
    if (!moves.empty()) apply(rules, position, moves[random.below(moves.size())]);
  }
}

// The low cards are at home, and the rest lie in few piles and a short stock.
Position late_klondike(const Rules& rules, Random& random) {
  Position position = empty_position(rules);
  Pile pack;
  const int lowest = 6 + static_cast<int>(random.below(2));
  for (int suit = 0; suit < cards::kSuits; ++suit) {
    position.home[suit] = static_cast<std::uint8_t>(lowest + random.below(4));
    for (int rank = position.home[suit] + 1; rank <= 13; ++rank)
      pack.push_back(Card::of(rank, suit));
  }
  random.shuffle(pack);
  for (const Card card : pack) {
    const std::size_t pile = random.below(rules.piles + 2);
    const bool fits = pile < position.tableau.size() && position.tableau[pile].size() < 7;
    (fits ? position.tableau[pile] : position.stock).push_back(card);
  }
  for (int pile = 0; pile < rules.piles; ++pile) {
    position.hidden[pile] =
        static_cast<std::uint8_t>(std::max<int>(std::ssize(position.tableau[pile]) - 1, 0));
  }
  play_at_random(rules, position, random.below(8), random);
  return position;
}

TEST(TunedKlondike, AgreesWithPlainSearchOnLatePositionsHeavy) {
  std::array<int, 3> verdicts{};
  for (int seed = 0; seed < 1500; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Rules rules = parse_rules("klondike");
    rules.piles = 2 + static_cast<int>(random.below(3));
    rules.draw = 1 + static_cast<int>(random.below(4));
    rules.removable = random.below(2) == 0;
    const Position position = late_klondike(rules, random);
    const Verdict tuned = solve_tuned(rules, position).verdict;
    const Verdict plain = solve_plainly(rules, position, {.max_nodes = 3000}).verdict;
    ++verdicts[static_cast<int>(plain)];
    if (plain == Verdict::unknown) continue;
    ASSERT_EQ(tuned, plain);
    ASSERT_EQ(verdict_of_pass(rules, position, {.judged = true}), plain);
    if (plain == Verdict::solved) expect_easier_games_not_lost(rules, position);
  }
  EXPECT_GT(verdicts[0], 200);
  EXPECT_GT(verdicts[1], 200);
}

TEST(TunedKlondike, NoEasierGameIsLostOnTheWayToAWin) {
  int wins = 0;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    Rules rules = parse_rules("klondike");
    rules.draw = 1 + static_cast<int>(seed % 3);
    rules.removable = seed % 2 == 0;
    Position position = solvitaire_deal(rules, 5000 + seed);
    // This pass owes nothing to the easier games.
    BudgetMeter meter({});
    SeenTable seen(meter);
    std::vector<klondike::Step> steps;
    search(klondike::start_of(rules, position), {.nodes = 20'000}, seen, meter, steps);
    wins += steps.empty() ? 0 : 1;
    std::vector<Move> moves;
    for (std::size_t at = 0; at < steps.size() / 2; ++at) {
      if (at % 8 == 0) expect_easier_games_not_lost(rules, position);
      spell_out(rules, position, steps[at], moves);
    }
  }
  EXPECT_GT(wins, 25);
}

TEST(TunedHoleGames, AgreeWithPlainSearchOnSmallPositions) {
  for (const char* name : {"black-hole", "golf"}) {
    std::array<int, 3> verdicts{};
    for (int seed = 0; seed < 500; ++seed) {
      SCOPED_TRACE(name + std::to_string(seed));
      Random random(seed);
      Rules rules = parse_rules(name);
      if (rules.stock > 0) rules.hole_wraps = seed % 2 == 0;
      Position position = solvitaire_deal(rules, 7000 + seed / 8);
      // Most of a win, and then a few moves that may spoil it.
      std::vector<Move> moves = solve_tuned(rules, position, {.max_nodes = 10'000}).solution;
      if (moves.empty()) continue;
      moves.resize(moves.size() - 14 - random.below(12));
      position = after_legal_moves(rules, position, moves);
      play_at_random(rules, position, random.below(4), random);
      const Verdict plain = solve_plainly(rules, position, {}).verdict;
      ++verdicts[static_cast<int>(plain)];
      ASSERT_EQ(solve_tuned(rules, position).verdict, plain);
    }
    EXPECT_GT(verdicts[0], 30) << name;
    EXPECT_GT(verdicts[1], 30) << name;
  }
}

TEST(TunedSolvers, SayWhichLimitStoppedThem) {
  for (const char* name : {"klondike", "black-hole", "golf"}) {
    const Rules rules = parse_rules(name);
    const Result result = solve_tuned(rules, solvitaire_deal(rules, 1), {.max_nodes = 10});
    EXPECT_EQ(result.verdict, Verdict::unknown) << name;
    EXPECT_EQ(result.limit, Limit::nodes) << name;
  }
  const Rules rules = parse_rules("klondike");
  EXPECT_EQ(solve_tuned(rules, solvitaire_deal(rules, 10004), {.memory = 100}).limit,
            Limit::memory);
}

TEST(TunedSolvers, DeclineOtherGames) {
  for (const char* name : {"klondike-reserve", "klondike-two-deck-9", "canfield", "worm-hole"}) {
    const Rules rules = parse_rules(name);
    const Position deal = solvitaire_deal(rules, 1);
    EXPECT_FALSE(has_klondike(rules, deal) || has_black_hole(rules, deal) || has_golf(rules, deal));
    EXPECT_FALSE(has_klondike_player(rules));
  }
  const Rules rules = parse_rules("klondike");
  Position face_up = solvitaire_deal(rules, 1);
  face_up.hidden.assign(rules.piles, 0);
  EXPECT_FALSE(has_klondike(rules, face_up));
}

TEST(TunedSolvers, ContradictNoReferenceVerdictHeavy) {
  SKIP_WITHOUT_DATA();
  for (const std::string name :
       {"klondike", "klondike-deal-1", "klondike-lonelybot", "black-hole", "golf"}) {
    const auto lines =
        test::lines_of(test::read_file(test::data_path("patience/" + name + ".jsonl")));
    std::size_t decided = 0;
    for (const std::string& line : lines) {
      Record record;
      parse_json_record(line, record);
      const Rules rules = parse_rules(record.text("game"));
      const Position deal = solvitaire_deal(rules, record.integer("seed").value_or(0));
      const Verdict verdict = solve_tuned(rules, deal, {.max_nodes = 300'000}).verdict;
      if (verdict == Verdict::unknown) continue;
      ++decided;
      EXPECT_NE(record.text(name == "klondike-lonelybot" ? "verdict" : "known"),
                verdict == Verdict::solved ? "unsolvable" : "solved")
          << line;
    }
    EXPECT_GE(10 * decided, 9 * lines.size()) << name;
  }
}

// Two deals that differ in two face-down cards must be played alike until one of those is seen.
TEST(KlondikePlayer, DoesNotSeeFaceDownCardsHeavy) {
  const Rules rules = parse_rules("klondike");
  int wins = 0;
  for (std::uint32_t seed = 1; seed <= 16; ++seed) {
    Position deal = solvitaire_deal(rules, 9000 + seed);
    Position other = deal;
    const std::size_t at = seed % 5;
    std::swap(other.tableau[5][at], other.tableau[6][at]);
    const std::vector<Move> moves = play_klondike(rules, deal, seed);
    const std::vector<Move> other_moves = play_klondike(rules, other, seed);
    wins += is_won(rules, after_legal_moves(rules, deal, moves)) ? 1 : 0;
    for (std::size_t move = 0; deal.hidden[5] > at && deal.hidden[6] > at; ++move) {
      ASSERT_EQ(move == moves.size(), move == other_moves.size()) << seed;
      if (move == moves.size()) break;
      ASSERT_EQ(moves[move], other_moves[move]) << seed;
      apply(rules, deal, moves[move]);
    }
  }
  EXPECT_GE(wins, 4);
}

}  // namespace
}  // namespace puzzlelab::patience

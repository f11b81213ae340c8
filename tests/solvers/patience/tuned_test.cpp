// The solvers of Klondike, Black Hole and Golf, against the general one and the plain one.
#include <gtest/gtest.h>

#include <array>
#include <string>

#include "checkers/patience/plain_solver.hpp"
#include "core/random.hpp"
#include "datasets/records/json.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/rules_text.hpp"
#include "solvers/patience/black_hole/solver.hpp"
#include "solvers/patience/golf/solver.hpp"
#include "solvers/patience/klondike/search.hpp"
#include "solvers/patience/klondike/solver.hpp"
#include "solvers/patience/player.hpp"
#include "solvers/patience/solver.hpp"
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

// The low cards are at home, up to `lowest` or a little more, and the rest lie in few piles and a
// short stock.
Position late_klondike(const Rules& rules, int lowest, Random& random) {
  Position position = empty_position(rules);
  Pile pack;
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

Rules random_klondike(int piles, Random& random) {
  constexpr std::array kDraws{1, 2, 3, 3, 4, 5, 7, 30};
  Rules rules = parse_rules("klondike");
  rules.piles = piles;
  rules.draw = kDraws.at(random.below(kDraws.size()));
  rules.removable = random.below(2) == 0;
  return rules;
}

// The first pass decides most small positions, so the later ones are asked on their own. What a
// prune drops depends on the order of steps.
void expect_every_pass_to_agree(const Rules& rules, const Position& position, Verdict verdict) {
  EXPECT_EQ(solve_tuned(rules, position).verdict, verdict);
  for (const std::uint64_t noise : {0, 1, 2}) {
    EXPECT_EQ(verdict_of_pass(rules, position, {.noise = noise, .judged = noise != 1}), verdict);
  }
  if (verdict == Verdict::solved) expect_easier_games_not_lost(rules, position);
}

TEST(TunedKlondike, AgreesWithPlainSearchOnLatePositionsHeavy) {
  std::array<int, 3> verdicts{};
  for (int seed = 0; seed < 1000 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Rules rules = random_klondike(2 + seed % 3, random);
    const Position position = late_klondike(rules, 6 + seed % 2, random);
    const Verdict plain = solve_plainly(rules, position, {.max_nodes = 2000}).verdict;
    ++verdicts[static_cast<int>(plain)];
    if (plain != Verdict::unknown) expect_every_pass_to_agree(rules, position, plain);
  }
  EXPECT_GT(verdicts[0], 200);
  EXPECT_GT(verdicts[1], 200);
}

// A wrong prune shows where wins are few: in the last position of a random game that can be won.
void compare_where_games_are_lost(int first, int count) {
  std::array<int, 3> verdicts{};
  for (int seed = first; seed < first + count && !testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed, 1);
    const bool whole = seed % 8 == 0;
    const Rules rules = random_klondike(whole ? 7 : 3 + seed % 4, random);
    Position position =
        whole ? solvitaire_deal(rules, seed) : late_klondike(rules, 2 + seed % 5, random);
    if (!has_klondike(rules, position)) continue;
    Position before = position;
    for (int move = 0; move < 60; ++move) {
      if (solve_klondike(rules, position, {.max_nodes = 2000}).verdict != Verdict::solved) break;
      before = position;
      play_at_random(rules, position, 3, random);
    }
    Solver general(rules, Engine::general);
    for (const Position& asked : {before, position}) {
      const Verdict verdict = general.solve(asked, {.max_nodes = 2000}).verdict;
      ++verdicts[static_cast<int>(verdict)];
      if (verdict != Verdict::unknown) expect_every_pass_to_agree(rules, asked, verdict);
    }
  }
  EXPECT_GE(verdicts[0], count / 4);
  EXPECT_GE(verdicts[1], count / 4);
}

TEST(TunedKlondike, AgreesWithTheGeneralSolverHeavy) {
  compare_where_games_are_lost(0, 700);
  // These go wrong if a step that has lost is skipped for too long.
  for (const int seed : {1072, 2406}) compare_where_games_are_lost(seed, 1);
}

TEST(TunedKlondike, AgreesWithTheGeneralSolverSlow) { compare_where_games_are_lost(700, 20'000); }

TEST(TunedKlondike, EmptiesAPileForAKingThatComesBack) {
  Rules rules = parse_rules("klondike");
  rules.piles = 3;
  const Position position =
      parse_position(rules, "9c Td Jh QH/TC/Kh Kd Qd Kc Qc Jc JD home 8C 9D TH KS");
  expect_every_pass_to_agree(rules, position, Verdict::solved);
  rules.removable = false;
  expect_every_pass_to_agree(rules, position, Verdict::unsolvable);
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

TEST(TunedHoleGames, AgreeWithPlainAndGeneralSearchOnLatePositions) {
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
      ASSERT_EQ(Solver(rules, Engine::general).solve(position, {}).verdict, plain);
    }
    EXPECT_GT(verdicts[0], 30) << name;
    EXPECT_GT(verdicts[1], 30) << name;
  }
}

TEST(TunedHoleGames, AgreeWithTheGeneralSolverOnOtherLayoutsHeavy) {
  for (const char* name :
       {"black-hole piles=16", "black-hole piles=14 hole-base=random", "golf piles=3 stock=32",
        "golf piles=4 stock=27", "golf piles=4 stock=24 wrap"}) {
    const Rules rules = parse_rules(name);
    Solver general(rules, Engine::general);
    std::array<int, 3> verdicts{};
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
      const Position deal = solvitaire_deal(rules, seed);
      const Verdict verdict = general.solve(deal, {.max_nodes = 10'000}).verdict;
      ++verdicts[static_cast<int>(verdict)];
      if (verdict == Verdict::unknown) continue;
      ASSERT_EQ(solve_tuned(rules, deal).verdict, verdict) << name << ' ' << seed;
    }
    EXPECT_GT(verdicts[0], 2) << name;
    EXPECT_GT(verdicts[1], 2) << name;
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

// The deal with the cards that are still face down in `later` in another order.
Position with_unseen_shuffled(Position deal, const Position& later, Random& random) {
  Pile unseen;
  for (std::size_t pile = 0; pile < deal.tableau.size(); ++pile) {
    const auto ground = deal.tableau[pile].begin();
    unseen.insert(unseen.end(), ground, ground + later.hidden[pile]);
  }
  random.shuffle(unseen);
  for (std::size_t pile = 0; pile < deal.tableau.size(); ++pile) {
    for (int at = 0; at < later.hidden[pile]; ++at, unseen.pop_back()) {
      deal.tableau[pile][at] = unseen.back();
    }
  }
  return deal;
}

// Stops a game at a random move. Whatever was face down then, the moves so far and the next one
// must be the same, and so must a decision to give up.
TEST(KlondikePlayer, DoesNotSeeFaceDownCardsHeavy) {
  int wins = 0;
  int parted = 0;
  for (std::uint32_t seed = 1; seed <= 40; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Rules rules = random_klondike(7, random);
    const Position deal = solvitaire_deal(rules, 9000 + seed);
    const std::vector<Move> moves = play_klondike(rules, deal, seed);
    wins += is_won(rules, after_legal_moves(rules, deal, moves)) ? 1 : 0;
    const auto first = [](std::vector<Move> game, std::size_t count) {
      game.resize(std::min(game.size(), count));
      return game;
    };
    const std::size_t stop = random.below(80);
    const Position later = after_legal_moves(rules, deal, first(moves, stop));
    const std::vector<Move> others =
        play_klondike(rules, with_unseen_shuffled(deal, later, random), seed);
    ASSERT_EQ(first(others, stop + 1), first(moves, stop + 1));
    parted += others != moves ? 1 : 0;
  }
  EXPECT_GE(wins, 8);
  EXPECT_GE(parted, 15);
}

TEST(KlondikePlayer, TurnsTheWholeStockBeforeItUsesItsOrder) {
  const Rules rules = parse_rules("klondike");
  for (std::uint32_t seed = 1; seed <= 5; ++seed) {
    std::vector<Move> moves = play_klondike(rules, solvitaire_deal(rules, seed), seed);
    moves.resize(8, {{Zone::waste}, {Zone::foundation}});
    EXPECT_EQ(moves, std::vector(8, kDeal));
  }
}

}  // namespace
}  // namespace puzzlelab::patience

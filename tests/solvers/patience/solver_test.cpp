#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/rules_text.hpp"
#include "solvers/patience/as_freecell.hpp"
#include "solvers/patience/clean_up.hpp"
#include "solvers/patience/solver.hpp"
#include "tests/solvers/patience/wins.hpp"
#include "tests/support/files.hpp"

namespace puzzlelab::patience {
namespace {

void expect_win(const std::string& game, const std::string& text) {
  const Rules rules = parse_rules(game);
  const Position position = parse_position(rules, text);
  for (const Engine engine : {Engine::best, Engine::general}) {
    EXPECT_TRUE(wins(rules, position, Solver(rules, engine).solve(position, {}).solution)) << text;
  }
}

// The three of hearts turns up the four of spades by going home, and must come straight back.
TEST(PatienceSolver, BringsBackACardThatHasJustGoneHome) {
  expect_win("klondike ranks=4 piles=2 stock=0", "4s 3H/4h 3s As 2S home 4C 4D 2H");
}

// Playing a safe four from the end of the stock would bury the ace for good.
TEST(PatienceSolver, DoesNotForceTheLastTwoCardsOfTheStock) {
  const std::string game = "klondike ranks=4 piles=1 stock=6 build=no-build";
  expect_win(game, ". stock 4H 3S 4S waste 2S AS home 4C 4D 3H");
  expect_win(game, ". stock 4D 4H 3S 4S waste 2S AS home 4C 3D 3H");
}

TEST(PatienceSolver, HeavyEveryPresetFromTheDealAndFromMidGame) {
  int won = 0;
  for (const Preset& preset : presets()) {
    const Rules rules = *find_preset(preset.name);
    Solver best(rules);
    Solver general(rules, Engine::general);
    Position position = solvitaire_deal(rules, 101);
    Random random(5);
    for (int round = 0; round < 2; ++round) {
      const Result one = best.solve(position, {.max_nodes = 2000});
      const Result other = general.solve(position, {.max_nodes = 2000});
      for (const Result& result : {one, other}) {
        EXPECT_EQ(result.verdict == Verdict::solved, wins(rules, position, result.solution))
            << preset.name;
        won += result.verdict == Verdict::solved;
      }
      if (one.verdict != Verdict::unknown && other.verdict != Verdict::unknown) {
        EXPECT_EQ(one.verdict, other.verdict) << preset.name;
      }
      for (int made = 0; made < 8; ++made) {
        const std::vector<Move> moves = legal_moves(rules, position);
        if (!moves.empty()) apply(rules, position, moves[random.below(moves.size())]);
      }
    }
  }
  EXPECT_GT(won, 100);
}

// Full games are beyond the plain search. But if a dominance loses a win, some position is called
// lost although a plain move leads from it to one that is won. Those next to a win are likeliest.
TEST(PatienceSolver, HeavyNoPlainMoveSavesALostPosition) {
  static std::uint32_t seed = 200;  // Each round of --gtest_repeat has other deals.
  const Budget budget{.max_nodes = 1000};
  int losses = 0;
  for (const Preset& preset : presets()) {
    const Rules rules = *find_preset(preset.name);
    Solver solver(rules, Engine::general);
    Position position = solvitaire_deal(rules, ++seed);
    Random random(seed);
    const auto play_any = [&](Position& from) {
      const std::vector<Move> moves = legal_moves(rules, from);
      if (!moves.empty()) apply(rules, from, moves[random.below(moves.size())]);
    };
    const std::vector<Move> win = solver.solve(position, budget).solution;
    for (std::size_t made = 0; made < win.size() * 2 / 3; apply(rules, position, win[made++])) {
      Position lost = position;
      for (int astray = 0; astray < 2; ++astray) play_any(lost);
      if (solver.solve(lost, {.max_nodes = 200}).verdict != Verdict::unsolvable) continue;
      ++losses;
      for (const Move move : legal_moves(rules, lost)) {
        Position next = lost;
        apply(rules, next, move);
        for (int further = 0; further < 2; ++further, play_any(next)) {
          ASSERT_NE(solver.solve(next, budget).verdict, Verdict::solved)
              << preset.name << ": " << position_text(rules, lost);
        }
      }
    }
  }
  EXPECT_GT(losses, 30);
}

TEST(PatienceSolver, AHundredPiles) {
  for (const char* game : {"piles=100", "piles=100 two-decks", "east-haven piles=100"}) {
    const Rules rules = parse_rules(game);
    const Position deal = solvitaire_deal(rules, 1);
    EXPECT_TRUE(wins(rules, deal, Solver(rules).solve(deal, {.max_nodes = 5000}).solution)) << game;
  }
}

TEST(PatienceSolver, AResultDependsOnNoEarlierOne) {
  const Rules rules = parse_rules("canfield");
  Solver used(rules);
  for (std::uint32_t seed = 101; seed < 111; ++seed) {
    const Position deal = solvitaire_deal(rules, seed);
    const Budget budget{.memory = 1 << 20};
    const Result again = used.solve(deal, budget);
    const Result fresh = Solver(rules).solve(deal, budget);
    EXPECT_EQ(again.nodes, fresh.nodes);
    EXPECT_EQ(again.solution, fresh.solution);
  }
}

TEST(PatienceSolver, SaysWhichLimitStoppedIt) {
  const Rules rules = parse_rules("canfield");
  const Position hard = solvitaire_deal(rules, 2001);
  Solver solver(rules);
  const std::atomic<bool> stop = true;
  MemoryPool pool(8 << 20);
  EXPECT_EQ(solver.solve(hard, {.max_nodes = 100}).limit, Limit::nodes);
  EXPECT_EQ(solver.solve(hard, {.memory = 1}).limit, Limit::memory);
  EXPECT_EQ(solver.solve(hard, {.memory = 5 << 20, .pool = &pool}).limit, Limit::memory);
  EXPECT_EQ(solver.solve(hard, {.memory = 5 << 20, .pool = &pool}).verdict, Verdict::unknown);
  EXPECT_EQ(solver.solve(hard, {.stop = &stop}).limit, Limit::stopped);
}

TEST(PatienceSolver, TheFreeCellFamilyIsKnownByItsRules) {
  for (const char* game : {"free-cell", "bakers-game", "eight-off", "seahaven-towers", "fore-cell",
                           "free-cell-0-cell", "free-cell-4-pile", "eight-off-any-card-spaces"}) {
    EXPECT_TRUE(as_freecell(parse_rules(game))) << game;
  }
  for (const char* change : {"removable", "runs=yes", "ranks=12", "base=2", "two-decks", "stock=1",
                             "reserve=1", "piles=11", "cells=11", "build=any-suit"}) {
    EXPECT_FALSE(as_freecell(parse_rules(std::string("free-cell ") + change))) << change;
  }
}

TEST(PatienceSolver, AgreesWithTheFreeCellSolver) {
  for (const char* game : {"free-cell-0-cell", "bakers-game cells=1", "fore-cell cells=1 filled=1",
                           "seahaven-towers cells=2 piles=9"}) {
    const Rules rules = parse_rules(game);
    Solver best(rules);
    Solver general(rules, Engine::general);
    for (std::uint32_t seed = 101; seed < 121; ++seed) {
      const Position deal = solvitaire_deal(rules, seed);
      EXPECT_EQ(best.solve(deal, {}).verdict, general.solve(deal, {}).verdict) << game << seed;
    }
  }
}

TEST(PatienceCleanUp, TakesOutDetours) {
  const Rules rules = parse_rules("ranks=2 piles=3 cells=1 removable");
  const Position position = parse_position(rules, "AS 2S/./. home 2C 2D 2H");
  const auto pile = [](std::uint8_t index) { return Place{Zone::tableau, index}; };
  const Place cell{Zone::cell};
  const Place home{Zone::foundation};
  std::vector<Move> win{{pile(0), cell},
                        {cell, pile(1)},
                        {pile(1), pile(2)},
                        {pile(0), home},
                        {{Zone::foundation, 3}, pile(2)},
                        {pile(2), home},
                        {pile(2), pile(1)},
                        {pile(1), home}};
  ASSERT_TRUE(wins(rules, position, win));
  clean_up(rules, position, win);
  EXPECT_TRUE(wins(rules, position, win));
  EXPECT_EQ(win.size(), 3);
}

TEST(PatienceCleanUp, TakesTheStockAsItComes) {
  const Rules rules = parse_rules("ranks=1 piles=1 stock=4 redeal");
  const Position position = parse_position(rules, ". stock AC AD AH AS");
  std::vector<Move> win = parse_moves(
      rules, position, "deal deal AH:w-f deal deal AC:w-f deal deal deal AD:w-f AS:w-f");
  clean_up(rules, position, win);
  EXPECT_TRUE(wins(rules, position, win));
  EXPECT_EQ(win.size(), 8);
}

TEST(PatienceCleanUp, WinsAreShortThoughTheStockGoesRound) {
  for (const char* game : {"klondike", "klondike-deal-1", "canfield", "trigon"}) {
    const Rules rules = parse_rules(game);
    Solver solver(rules, Engine::general);
    std::vector<std::size_t> lengths;
    for (std::uint32_t seed = 101; lengths.size() < 15; ++seed) {
      const Position deal = solvitaire_deal(rules, seed);
      const Result result = solver.solve(deal, {.max_nodes = 1000});
      if (result.verdict != Verdict::solved) continue;
      EXPECT_TRUE(wins(rules, deal, result.solution)) << game << seed;
      lengths.push_back(result.solution.size());
    }
    std::sort(lengths.begin(), lengths.end());
    EXPECT_LT(lengths[7], 200) << game;
  }
}

TEST(PatienceSolver, HeavyContradictsNoKnownVerdict) {
  SKIP_WITHOUT_DATA();
  for (const auto& file : std::filesystem::directory_iterator(test::data_path("patience/rules"))) {
    const std::string game = file.path().stem();
    const Rules rules = parse_rules(game);
    Solver solver(rules, Engine::general);
    std::uint32_t seed = 0;
    for (const std::string& line :
         test::lines_of(test::read_file(test::data_path("patience/" + game + ".jsonl")))) {
      const Position deal = solvitaire_deal(rules, ++seed);
      const Result result = solver.solve(deal, {.max_nodes = 5000});
      if (result.verdict == Verdict::solved) {
        EXPECT_TRUE(wins(rules, deal, result.solution)) << game << seed;
      } else if (result.verdict == Verdict::unsolvable) {
        EXPECT_EQ(line.find(R"("known":"solved")"), std::string::npos) << game << seed;
      }
    }
    EXPECT_EQ(seed, 30);
  }
}

}  // namespace
}  // namespace puzzlelab::patience

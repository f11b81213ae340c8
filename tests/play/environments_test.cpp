// Plays each game's environment beside its State.

#include <gmock/gmock.h>

#include <algorithm>
#include <ostream>
#include <set>
#include <utility>

#include "api/puzzlelab.hpp"
#include "api/rows.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/verbs.hpp"
#include "play/environment.hpp"
#include "play/environments.hpp"
#include "play/starts.hpp"

namespace puzzlelab::test {
namespace {

using play::EnvironmentOptions;
using play::Environments;
using play::Starts;
using Bytes = std::vector<std::uint8_t>;

std::shared_ptr<const Starts> starts_of(const Game& game, const Settings& settings) {
  return std::make_shared<Starts>(game, command_of(Verb::generate, game.name, settings).options);
}

// One environment and its arrays.
struct Learner {
  Learner(const std::shared_ptr<const Starts>& starts, const EnvironmentOptions& options)
      : all(starts, options), mask(all.spaces().actions), seen(all.spaces().bytes(), 0xee) {}

  play::Frame frame() {
    return {seen.data(), mask.data(), &reward, &terminated, &truncated, &won, &illegal};
  }
  void reset(std::uint64_t seed) {
    all.seed(0, seed);
    all.reset(0);
    all.show(frame());
  }
  void step(std::int64_t action) { all.step({&action, 1}, frame()); }
  std::vector<std::int64_t> actions(int legal) const {
    std::vector<std::int64_t> found;
    for (std::int64_t action = 0; action < std::ssize(mask); ++action) {
      if (mask[action] == legal) found.push_back(action);
    }
    return found;
  }

  Environments all;
  Bytes mask;
  Bytes seen;
  double reward = 0;
  bool terminated = false, truncated = false, won = false, illegal = false;
};

struct EnvironmentCase {
  std::string game;
  Settings settings = {};
  bool through_state = false;
};

void PrintTo(const EnvironmentCase& tried, std::ostream* out) { *out << tried.game; }

std::vector<EnvironmentCase> environment_cases() {
  std::vector<EnvironmentCase> all{
      {"tiles", {{"size", "2x2"}, {"goal", "first"}}},
      {"tiles", {{"size", "3x5"}, {"goal", "spiral"}}},
      {"tiles", {{"size", "16x16"}}},
      {"sudoku", {{"size", "6"}, {"box", "3x2"}}},
      {"sudoku", {{"size", "4"}}},
      {"sudoku", {{"size", "6"}, {"variant", "killer,thermo"}}},
      {"freecell", {{"variant", "seahaven"}}},
      {"freecell", {{"variant", "forecell"}}},
      {"patience", {{"variant", "canfield"}}},
      {"patience", {{"variant", "free-cell"}}},
      {"patience", {{"variant", "spiderette"}}},
      {"patience", {{"variant", "fortunes-favor"}}},
      {"freecell", {{"variant", "bakers"}, {"cells", "10"}, {"columns", "10"}}},
      {"freecell", {{"cells", "0"}, {"status", "any"}}},
      {"montecarlo", {{"rule", "stuck"}}},
      {"montecarlo", {{"rule", "auto"}, {"status", "any"}}},
      {"montecarlo", {}, true},
      {"sudoku", {{"size", "4"}}, true}};
  for (const Game* game : all_games()) all.push_back({std::string(game->name)});
  return all;
}

class EveryEnvironment : public testing::TestWithParam<EnvironmentCase> {
 protected:
  EveryEnvironment() : game_(*find_game(GetParam().game)) {
    if (!GetParam().through_state) return;
    spec_.actions = game_.environment->actions;
    game_.environment = &spec_;
  }

  void expect_same(const Learner& learner, const State& state) const {
    const Episode& episode = learner.all.episode(0);
    ASSERT_EQ(episode.text(), state.text());
    Moves moves;
    for (const std::int64_t action : learner.actions(1)) moves.push_back(episode.move_text(action));
    Moves legal = state.legal_moves();
    std::ranges::sort(moves);
    std::ranges::sort(legal);
    ASSERT_EQ(moves, legal) << state.text();
    EXPECT_EQ(learner.won, state.is_won());
    EXPECT_EQ(learner.terminated, state.is_won() || legal.empty());
    Bytes afresh = play::observe(game_, learner.all.position(0)).values;
    afresh.resize(learner.seen.size());
    EXPECT_EQ(learner.seen, afresh) << state.text();
    if (const auto anew = game_.environment->start(learner.all.position(0))) {
      EXPECT_EQ(episode.remaining(), anew->remaining());
    }
    EXPECT_LE(std::ranges::max(learner.seen), learner.all.spaces().highest);
  }

  EnvironmentSpec spec_{[](const Record&) { return std::unique_ptr<Episode>(); }};
  Game game_;
};

INSTANTIATE_TEST_SUITE_P(, EveryEnvironment, testing::ValuesIn(environment_cases()),
                         [](const auto& test) {
                           return test.param.game + std::to_string(test.index);
                         });

TEST_P(EveryEnvironment, RandomPlayAgreesWithTheState) {
  Learner learner(starts_of(game_, GetParam().settings), {.max_steps = 60});
  Random random(5);
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    learner.reset(seed);
    const std::unique_ptr<State> state = game_.open(learner.all.position(0));
    for (int steps = 0; !learner.terminated && !learner.truncated; ++steps) {
      ASSERT_LT(steps, 60);
      const bool errs = random.below(5) == 0 && !learner.actions(0).empty();
      const std::vector<std::int64_t> actions = learner.actions(errs ? 0 : 1);
      const std::int64_t action = actions.at(random.below(actions.size()));
      if (!errs) state->apply(learner.all.episode(0).move_text(action));
      learner.step(action);
      ASSERT_EQ(learner.illegal, errs);
      EXPECT_EQ(learner.reward, state->is_won() ? 1 : 0);
      ASSERT_NO_FATAL_FAILURE(expect_same(learner, *state));
    }
  }
}

TEST(Environments, ASolutionEarnsOneInAll) {
  for (const auto& [name, settings] :
       std::vector<std::pair<std::string, Settings>>{{"tiles", {{"size", "3x3"}}},
                                                     {"freecell", {}},
                                                     {"freecell", {{"variant", "seahaven"}}},
                                                     {"montecarlo", {}}}) {
    const Game& game = *find_game(name);
    Learner learner(starts_of(game, settings), {.rewards_progress = true});
    learner.reset(1);
    const Record start = learner.all.position(0);
    const Row solved = solve(name, std::vector{row_of(start)}).at(0);
    double total = 0;
    for (const std::string& move : game.open(start)->split_moves(solved.text("solution"))) {
      for (const std::int64_t action : learner.actions(1)) {
        if (learner.all.episode(0).move_text(action) != move) continue;
        learner.step(action);
        total += learner.reward;
      }
      EXPECT_EQ(learner.seen, play::observe(game, learner.all.position(0)).values);
    }
    EXPECT_TRUE(learner.won && learner.terminated) << name;
    EXPECT_NEAR(total, 1, 1e-9) << name;
  }
}

TEST(Environments, NewPuzzlesComeAtTheRateAskedFor) {
  const auto puzzles_in_100_steps = [](std::uint64_t steps_per_puzzle) {
    Learner learner(starts_of(*find_game("tiles"), {}),
                    {.max_steps = 1, .autoreset = true, .steps_per_puzzle = steps_per_puzzle});
    learner.reset(3);
    std::set<Bytes> starts{learner.seen};
    for (int episode = 0; episode < 50; ++episode) {
      learner.step(0);
      EXPECT_TRUE(learner.truncated);
      learner.step(-1);
      EXPECT_FALSE(learner.truncated || learner.illegal);
      starts.insert(learner.seen);
    }
    return starts.size();
  };
  EXPECT_EQ(puzzles_in_100_steps(0), 51);
  EXPECT_EQ(puzzles_in_100_steps(20), 6);
}

TEST(Environments, RefuseWhatDoesNotFit) {
  Learner learner(starts_of(*find_game("sudoku"), {{"size", "4"}}), {});
  EXPECT_THROW(learner.step(0), UsageError);
  learner.reset(1);
  EXPECT_THROW(learner.step(64), UsageError);
  EXPECT_THROW(learner.step(-1), UsageError);
  Record other;
  other.set_text("puzzle", std::string(81, '.'));
  EXPECT_THROW(learner.all.reset(0, other), InputError);
}

TEST(Environments, GivensThatClashNeverWin) {
  Learner learner(starts_of(*find_game("sudoku"), {{"size", "4"}}), {});
  Record clashing;
  clashing.set_text("puzzle", "223434122143432.");
  learner.all.reset(0, clashing);
  learner.step(60);
  EXPECT_TRUE(learner.terminated);
  EXPECT_FALSE(learner.won || learner.illegal);
}

}  // namespace
}  // namespace puzzlelab::test

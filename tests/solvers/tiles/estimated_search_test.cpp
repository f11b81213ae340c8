#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "generators/tiles/generator.hpp"
#include "solvers/tiles/estimated_search.hpp"

namespace puzzlelab::tiles {
namespace {

BoardEstimator manhattan_to(const Board& goal) {
  return [goal](std::span<const std::uint8_t> boards, std::span<double> costs) {
    for (std::size_t index = 0; index < costs.size(); ++index) {
      const auto tiles = boards.subspan(index * goal.tiles.size(), goal.tiles.size());
      costs[index] = manhattan_distance({goal.size, {tiles.begin(), tiles.end()}}, goal);
    }
  };
}

BoardEstimator always(double cost) {
  return [cost](auto /*boards*/, std::span<double> costs) { std::ranges::fill(costs, cost); };
}

bool reaches_goal(Puzzle puzzle, const CostResult& result) {
  return result.verdict == Verdict::solved &&
         replay(puzzle.board, result.moves) == result.moves.size() && puzzle.board == puzzle.goal;
}

TEST(EstimatedSearch, EachEngineSolvesAndClaimsNothing) {
  using enum Algorithm;
  const Board goal = spiral_goal({3, 3});
  Random random(4);
  for (const Algorithm algorithm : {automatic, astar, beam, greedy, xdp, xup, anytime, dps, ees}) {
    const Puzzle puzzle{uniform_board(goal, random), goal};
    const Method method{.algorithm = algorithm, .weight = algorithm == astar ? 1.0 : 2.0};
    const CostResult result = estimated_search(puzzle, manhattan_to(goal), method, 10, {});
    EXPECT_TRUE(reaches_goal(puzzle, result));
    EXPECT_FALSE(result.optimal);
    if (algorithm != astar) continue;
    const Method plain{.algorithm = ida, .heuristic = Heuristic::manhattan};
    EXPECT_EQ(result.moves.size(), Solver().solve(puzzle.board, goal, {}, plain).moves.size());
  }
}

TEST(EstimatedSearch, TakesLargeBoards) {
  Puzzle puzzle{blank_last_goal({7, 7}), blank_last_goal({7, 7})};
  Random random(4);
  random_walk(puzzle.board, 20, random);
  EXPECT_TRUE(reaches_goal(puzzle, estimated_search(puzzle, manhattan_to(puzzle.goal), {}, 5, {})));
}

TEST(EstimatedSearch, NoEstimateMakesABoardUnsolvable) {
  const Puzzle puzzle{{{2, 3}, {4, 1, 3, 0, 2, 5}}, blank_last_goal({2, 3})};
  for (const double cost : {-HUGE_VAL, 0.0, 1e300, HUGE_VAL}) {
    EXPECT_TRUE(reaches_goal(puzzle, estimated_search(puzzle, always(cost), {}, 3, {}))) << cost;
  }
  EXPECT_THROW(estimated_search(puzzle, always(NAN), {}, 3, {}), UsageError);
  const auto fails = [](auto /*boards*/, auto /*costs*/) { throw std::domain_error("no"); };
  EXPECT_THROW(estimated_search(puzzle, fails, {}, 3, {}), std::domain_error);
}

}  // namespace
}  // namespace puzzlelab::tiles

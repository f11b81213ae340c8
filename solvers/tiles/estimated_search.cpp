#include "solvers/tiles/estimated_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "core/error.hpp"
#include "core/random.hpp"
#include "solvers/search/beam.hpp"
#include "solvers/search/suboptimal.hpp"
#include "solvers/tiles/problem.hpp"

namespace puzzlelab::tiles {
namespace {

constexpr double kGreatestEstimate = 1e15;

void estimate(std::span<const std::uint8_t> boards, const Board& goal,
              const BoardEstimator& estimator, std::span<double> costs) {
  estimator(boards, costs);
  const std::size_t cells = goal.tiles.size();
  for (std::size_t index = 0; index < costs.size(); ++index) {
    if (std::isnan(costs[index])) throw UsageError("the heuristic gave NaN for a board");
    const bool is_goal = std::ranges::equal(boards.subspan(index * cells, cells), goal.tiles);
    costs[index] = is_goal ? 0 : std::clamp(costs[index], 0.0, kGreatestEstimate);
  }
}

// The boards are the caller's own, neither flipped nor renamed.
template <std::size_t Cells>
class EstimatedDomain {
 public:
  using Move = tiles::Move;
  using State = std::array<std::uint8_t, Cells>;

  EstimatedDomain(const Board& goal, const BoardEstimator& estimator, CostModel cost)
      : goal_(goal), estimator_(estimator), cost_(cost), neighbours_(neighbours_of(goal.size)) {}

  bool is_goal(const State& state) const {
    return std::equal(goal_.tiles.begin(), goal_.tiles.end(), state.begin());
  }

  static std::uint64_t hash(const State& state) {
    std::uint64_t hash = 0;
    for (const auto word : std::bit_cast<std::array<std::uint64_t, Cells / 8>>(state)) {
      hash = mix64(hash ^ word);
    }
    return hash;
  }

  void lower_bounds(std::span<const State> states, std::span<double> bounds) const {
    std::vector<std::uint8_t> boards;
    boards.reserve(states.size() * goal_.tiles.size());
    for (const State& state : states) {
      boards.insert(boards.end(), state.data(), state.data() + goal_.tiles.size());
    }
    estimate(boards, goal_, estimator_, bounds);
  }

  double lower_bound(const State& state) const {
    double bound = 0;
    lower_bounds({&state, 1}, {&bound, 1});
    return bound;
  }

  template <class Visit>
  void successors(const State& state, const Visit& visit) const {
    const auto blank = std::find(state.begin(), state.end(), 0) - state.begin();
    for (const Move move : kMoves) {
      const int from = neighbours_[blank][static_cast<int>(move)];
      if (from < 0) continue;
      State child = state;
      std::swap(child[blank], child[from]);
      visit(move, child, move_cost(cost_, state[from]));
    }
  }

 private:
  const Board& goal_;
  const BoardEstimator& estimator_;
  CostModel cost_;
  Neighbours neighbours_;
};

template <std::size_t Cells>
CostResult run_estimated(const Puzzle& puzzle, const BoardEstimator& estimator,
                         const Method& method, std::size_t batch, const Budget& budget) {
  const EstimatedDomain<Cells> domain(puzzle.goal, estimator, method.cost);
  std::array<std::uint8_t, Cells> start{};
  std::ranges::copy(puzzle.board.tiles, start.begin());
  const double weight = method.weight;
  const BestFirstOptions options{method.reopen, method.algorithm == Algorithm::anytime, batch};
  switch (method.algorithm) {
    case Algorithm::beam:
      return beam_search(domain, start, method.beam_width, budget);
    case Algorithm::greedy:
      return greedy(domain, start, budget, options);
    case Algorithm::xdp:
      return xdp(domain, start, budget, weight, options);
    case Algorithm::xup:
      return xup(domain, start, budget, weight, options);
    case Algorithm::dps:
      return dps(domain, start, budget, weight);
    case Algorithm::ees:
      return ees(domain, start, budget, weight);
    default:
      return astar(domain, start, budget, weight, options);
  }
}

}  // namespace

CostResult estimated_search(const Puzzle& puzzle, const BoardEstimator& estimator,
                            const Method& method, std::size_t batch, const Budget& budget) {
  constexpr std::size_t kSmall = 32;
  constexpr std::size_t kLarge = std::size_t{kLongestSide} * kLongestSide;
  CostResult result;
  if (!solvable(puzzle.board, puzzle.goal)) {
    result.verdict = Verdict::unsolvable;
    return result;
  }
  result = puzzle.board.tiles.size() <= kSmall
               ? run_estimated<kSmall>(puzzle, estimator, method, batch, budget)
               : run_estimated<kLarge>(puzzle, estimator, method, batch, budget);
  if (result.verdict == Verdict::unsolvable || result.limit == Limit::stopped) {
    result.verdict = Verdict::unknown;
  }
  result.optimal = puzzle.board == puzzle.goal;
  result.cost = cost_of_moves(method.cost, puzzle.board, result.moves);
  for (auto& better : result.improvements) {
    better.cost = cost_of_moves(method.cost, puzzle.board, better.moves);
  }
  return result;
}

double estimate_of(const Puzzle& puzzle, const BoardEstimator& estimator) {
  double cost = 0;
  estimate(puzzle.board.tiles, puzzle.goal, estimator, {&cost, 1});
  return cost;
}

}  // namespace puzzlelab::tiles

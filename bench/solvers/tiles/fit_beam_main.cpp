// Fits the weights of solvers/tiles/beam_score.hpp by an evolution strategy: each uniform board is
// solved with the weights shifted at random and shifted the opposite way, and the weights move
// towards the shifts that gave the shorter solutions.
//
//   fit_beam SIDE WIDTH ROUNDS BOARDS_A_ROUND SEED
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "generators/tiles/generator.hpp"
#include "solvers/tiles/board_beam.hpp"

namespace puzzlelab::tiles {
namespace {

constexpr BeamWeights kShifts{0.03, 0.06, 0.3, 0.12, 0.35, 0.4, 0.15, 0.15, 0.08, 0.015, 0.35, 0.5};

// A beam that stops short is charged for what it leaves.
double moves_with(Board board, const BeamWeights& weights, std::size_t width) {
  BudgetMeter meter(Budget{});
  Iteration work;
  const auto moves = approach_goal(board, {board.size, weights}, width, meter, work);
  const int left = manhattan_distance(board, blank_first_goal(board.size));
  return static_cast<double>(moves.size()) + (left == 0 ? 0 : 20 + 2 * left);
}

void fit(int side, std::size_t width, int rounds, int boards, Random random) {
  const Board goal = blank_first_goal({side, side});
  BeamWeights weights = beam_weights(goal.size);
  for (int round = 0; round < rounds; ++round) {
    BeamWeights slope{};
    double moves = 0;
    double squares = 1;
    for (int drawn = 0; drawn < boards; ++drawn) {
      BeamWeights one = weights;
      BeamWeights other = weights;
      for (int term = 0; term < kBeamTerms; ++term) {
        const double shift = random.below(2) == 0 ? kShifts[term] : -kShifts[term];
        one[term] += shift;
        other[term] -= shift;
      }
      const Board board = uniform_board(goal, random);
      const double first = moves_with(board, one, width);
      const double second = moves_with(board, other, width);
      const double excess = std::clamp(first - second, -6.0 * side, 6.0 * side);
      for (int term = 0; term < kBeamTerms; ++term)
        slope[term] += excess * (one[term] - weights[term]);
      moves += (first + second) / 2;
      squares += excess * excess;
    }
    const double rate = (3 - 2.5 * round / rounds) / std::sqrt(squares * boards);
    for (int term = 0; term < kBeamTerms; ++term) weights[term] -= rate * slope[term];
    fmt::print("{:.1f} moves; {:.3f}\n", moves / boards, fmt::join(weights, ", "));
  }
}

}  // namespace
}  // namespace puzzlelab::tiles

int main(int count, char** arguments) {
  if (count != 6) {
    fmt::print(stderr, "usage: fit_beam SIDE WIDTH ROUNDS BOARDS_A_ROUND SEED\n");
    return 2;
  }
  const auto number = [&](int at) { return std::stoi(arguments[at]); };
  puzzlelab::tiles::fit(number(1), number(2), number(3), number(4), puzzlelab::Random(number(5)));
}

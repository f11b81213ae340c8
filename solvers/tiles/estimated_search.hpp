// Search under a caller's own heuristic, such as a neural network, which rates many boards a call.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "core/budget.hpp"
#include "games/tiles/board.hpp"
#include "solvers/tiles/solver.hpp"

namespace puzzlelab::tiles {

// The boards lie one after another, each as Board::tiles.
using BoardEstimator =
    std::function<void(std::span<const std::uint8_t> boards, std::span<double> costs)>;

// By the beam or a best-first engine, which expands `batch` nodes for each call. Nothing rests on
// the estimates: they drop no board, and no solution is `optimal` by them. Throws UsageError for
// one that is not a number, and passes on what the estimator throws.
CostResult estimated_search(const Puzzle& puzzle, const BoardEstimator& estimator,
                            const Method& method, std::size_t batch, const Budget& budget);

// As the search takes it: finite, not negative, and 0 at the goal.
double estimate_of(const Puzzle& puzzle, const BoardEstimator& estimator);

}  // namespace puzzlelab::tiles

#pragma once

#include <vector>

#include "jobs/options.hpp"
#include "solvers/tiles/solver.hpp"

namespace puzzlelab::tiles {

// The options that choose an algorithm and a heuristic.
std::vector<OptionSpec> method_options();

// Throws UsageError.
Method read_method(const Options& options);
// --batch. Throws UsageError if the method does not suit a caller's own heuristic, or its absence.
std::size_t read_batch(const Options& options, const Method& method, bool has_estimator);
// Throws UsageError if the partitions are not drawn on this goal.
void check_partitions(const Method& method, const Board& goal);

}  // namespace puzzlelab::tiles

// Several ways to solve, on the same puzzles under the same budgets.
//
// Each puzzle goes to each configuration in turn, one search at a time, so that none competes with
// another for the processor and a machine that slows down slows all alike.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "analysis/statistics/inference.hpp"
#include "core/budget.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"

namespace puzzlelab {

inline constexpr std::uint64_t kMostComparedPuzzles = 1'000'000;

// Ratios and logarithmic plots take shorter times for this, and no nodes for one.
inline constexpr double kLeastSeconds = 1e-6;

struct Configuration {
  std::string name;
  std::string written;  // Its own options, as the user gave them.
  Options options;
  int threads;
  std::string series =
      {};  // If it has a --weight: what it shares with runs that differ in that alone.
};

// A solution in hand.
struct Incumbent {
  double seconds;
  double cost;
};

struct Performance {
  Outcome outcome = Outcome::invalid;  // A play-out that is won is `solved`, and else `unknown`.
  Limit limit = Limit::none;
  bool optimal = false;
  std::optional<std::uint64_t> length = {};
  std::optional<std::uint64_t> generated = {};
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::optional<double> cost = {};         // The length, unless the record has a cost.
  double least_cost = 0;                   // Of any run under the same rules and cost model.
  std::vector<Incumbent> incumbents = {};  // Of an anytime search.

  bool is_decided() const { return outcome == Outcome::solved || outcome == Outcome::unsolvable; }
};

struct Comparison {
  const Game& game;
  const std::vector<Configuration>& configurations;
  Budget budget;
  std::vector<std::string> ids = {};
  std::vector<std::vector<Performance>> results = {};  // By configuration, and then by puzzle.
  std::uint64_t invalid = 0;                           // Puzzles that no configuration could read.
  std::vector<std::string> disagreements = {};         // Claims that cannot both be true.
  std::vector<TextMap> rule_sets = {};                 // The first few that differ.
};

// The sums of one configuration. Those after `optimal` are over the puzzles that all decided.
struct Totals {
  std::array<std::uint64_t, kOutcomes> counts{};
  std::uint64_t optimal = 0;
  std::uint64_t common = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::optional<double> mean_length = {};
  std::optional<double> mean_cost = {};
  // Geometric means of the first configuration's cost over this one's.
  std::optional<double> speedup = {};
  std::optional<double> node_saving = {};
  std::optional<Interval> speedup_interval = {};  // At 95 %, from two puzzles up.

  std::uint64_t count(Outcome outcome) const { return counts[static_cast<std::size_t>(outcome)]; }
  std::uint64_t decided() const { return count(Outcome::solved) + count(Outcome::unsolvable); }
};

// Is told the records' fields, and returns what takes each record, or nothing.
using RecordOpener = std::function<std::function<void(const Record&)>(std::vector<std::string>)>;

// The settings give the budget. Throws UsageError if a configuration's options are wrong.
Comparison run_comparison(const std::vector<Configuration>& configurations, Source& source,
                          const JobSettings& settings, const RecordOpener& open_records);

std::vector<Totals> totals_of(const Comparison& comparison);

struct Quality {
  double seconds;
  double mean;
};

// The planning competitions' score, as if each puzzle had so many seconds: the least known cost
// over the run's own, or 0 with no solution. It is the mean over the puzzles that some run solved.
std::vector<Quality> quality_over_time(const Comparison& comparison, std::size_t run);

}  // namespace puzzlelab

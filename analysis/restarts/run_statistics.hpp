// What the runs of one experiment add up to.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/restarts/experiment.hpp"
#include "analysis/statistics/distribution.hpp"
#include "analysis/statistics/inference.hpp"

namespace puzzlelab {

struct KnuthEstimate {
  double solutions;
  double standard_error;
  // (sum W)^2 / (n sum W^2) over the n weighted successes: 1 only if they are equally likely.
  double effective_share;
};

struct RunStatistics {
  explicit RunStatistics(std::size_t stages) : failures_by_stage(stages) {}

  void add(const Run& run);

  double success_rate() const;
  Interval interval() const { return exact_interval(successes, attempts); }
  // All that was spent, on unfinished runs too, over the successes. Infinite if there is none.
  double attempts_per_success() const;
  double work_per_success() const;
  // A rough 95 % interval for that, from the spread of the runs. Nothing below two successes.
  std::optional<Interval> work_interval() const;
  std::optional<double> mean_depth_at_failure() const;
  // Nothing unless an attempt had a weight.
  std::optional<KnuthEstimate> knuth() const;

  std::uint64_t attempts = 0;
  std::uint64_t successes = 0;
  std::uint64_t work = 0;
  std::uint64_t backtracks = 0;
  std::vector<std::uint64_t> failures_by_stage;

  // Of whole runs. The unfinished ones enter with what they had spent.
  Distribution attempts_per_run;
  Distribution work_per_run;
  std::uint64_t unfinished_runs = 0;

 private:
  std::uint64_t depth_at_failures_ = 0;
  double squared_work_ = 0;  // Of each run.
  double successful_work_ = 0;
  std::uint64_t weighted_ = 0;
  double weights_ = 0;
  double squared_weights_ = 0;
};

}  // namespace puzzlelab

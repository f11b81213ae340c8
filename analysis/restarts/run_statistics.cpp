#include "analysis/restarts/run_statistics.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/restarts/attempt.hpp"

namespace puzzlelab {
namespace {

double ratio(std::uint64_t amount, std::uint64_t count) {
  return count == 0 ? std::numeric_limits<double>::infinity()
                    : static_cast<double>(amount) / static_cast<double>(count);
}

}  // namespace

void RunStatistics::add(const Run& run) {
  attempts += run.attempts.size();
  work += run.work;
  const auto spent = static_cast<double>(run.work);
  squared_work_ += spent * spent;
  if (!run.attempts.empty() && run.succeeded()) successful_work_ += spent;
  for (const Attempt& attempt : run.attempts) {
    backtracks += attempt.backtracks;
    if (attempt.succeeded()) {
      ++successes;
      weighted_ += attempt.weight > 0 ? 1 : 0;
      weights_ += attempt.weight;
      squared_weights_ += attempt.weight * attempt.weight;
    } else {
      ++failures_by_stage.at(attempt.stage);
      depth_at_failures_ += attempt.depth;
    }
  }
  if (run.cut_short) return;
  attempts_per_run.add(run.attempts.size());
  work_per_run.add(run.work);
  if (!run.succeeded()) ++unfinished_runs;
}

double RunStatistics::success_rate() const { return ratio(successes, attempts); }
double RunStatistics::attempts_per_success() const { return ratio(attempts, successes); }
double RunStatistics::work_per_success() const { return ratio(work, successes); }

// The standard error of a ratio of sums, taken on a logarithmic scale because the tail is long.
std::optional<Interval> RunStatistics::work_interval() const {
  if (successes < 2 || work == 0) return std::nullopt;
  const double mean = work_per_success();
  const auto count = static_cast<double>(successes);
  const double residuals =
      std::max(0.0, squared_work_ - 2 * mean * successful_work_ + mean * mean * count);
  const double error = std::sqrt(residuals / count / (count - 1));
  const double factor = std::exp(student_margin(successes) * error / mean);
  return Interval{mean / factor, mean * factor};
}

std::optional<double> RunStatistics::mean_depth_at_failure() const {
  if (attempts == successes) return std::nullopt;
  return ratio(depth_at_failures_, attempts - successes);
}

std::optional<KnuthEstimate> RunStatistics::knuth() const {
  if (weighted_ == 0 || attempts < 2) return std::nullopt;
  const auto count = static_cast<double>(attempts);
  const double mean = weights_ / count;
  const double variance = std::max(0.0, squared_weights_ - mean * weights_) / (count - 1);
  return KnuthEstimate{mean, std::sqrt(variance / count),
                       weights_ * weights_ / (static_cast<double>(weighted_) * squared_weights_)};
}

}  // namespace puzzlelab

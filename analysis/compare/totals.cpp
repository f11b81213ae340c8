#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/compare/comparison.hpp"
#include "analysis/statistics/inference.hpp"

namespace puzzlelab {
namespace {

double log_ratio(double first, double own, double least) {
  return std::log(std::max(first, least) / std::max(own, least));
}

Totals totals_of_one(const Comparison& comparison, const std::vector<Performance>& results) {
  Totals totals;
  double log_speedup = 0;
  double squared_log_speedup = 0;
  double log_saving = 0;
  double length = 0;
  double cost = 0;
  std::uint64_t lengths = 0;
  for (std::size_t puzzle = 0; puzzle < results.size(); ++puzzle) {
    const Performance& own = results[puzzle];
    ++totals.counts[static_cast<std::size_t>(own.outcome)];
    totals.optimal += own.optimal ? 1 : 0;
    bool all_decide = true;
    bool all_have_length = true;
    for (const std::vector<Performance>& other : comparison.results) {
      all_decide = all_decide && other[puzzle].is_decided();
      all_have_length = all_have_length && other[puzzle].length.has_value();
    }
    if (!all_decide) continue;
    const Performance& first = comparison.results.front()[puzzle];
    ++totals.common;
    totals.nodes += own.nodes;
    totals.seconds += own.seconds;
    const double gain = log_ratio(first.seconds, own.seconds, kLeastSeconds);
    log_speedup += gain;
    squared_log_speedup += gain * gain;
    log_saving += log_ratio(static_cast<double>(first.nodes), static_cast<double>(own.nodes), 1);
    if (!all_have_length) continue;
    length += static_cast<double>(own.length.value_or(0));
    cost += own.cost.value_or(0);
    ++lengths;
  }
  if (lengths > 0) {
    totals.mean_length = length / static_cast<double>(lengths);
    totals.mean_cost = cost / static_cast<double>(lengths);
  }
  if (totals.common > 0) {
    totals.speedup = std::exp(log_speedup / static_cast<double>(totals.common));
    totals.node_saving = std::exp(log_saving / static_cast<double>(totals.common));
  }
  if (totals.common > 1) {
    const auto count = static_cast<double>(totals.common);
    const double mean = log_speedup / count;
    const double variance = std::max(0.0, squared_log_speedup - mean * log_speedup) / (count - 1);
    const double margin = student_margin(totals.common) * std::sqrt(variance / count);
    totals.speedup_interval = {std::exp(mean - margin), std::exp(mean + margin)};
  }
  return totals;
}

}  // namespace

std::vector<Totals> totals_of(const Comparison& comparison) {
  std::vector<Totals> all_totals;
  all_totals.reserve(comparison.results.size());
  for (const std::vector<Performance>& results : comparison.results)
    all_totals.push_back(totals_of_one(comparison, results));
  return all_totals;
}

std::vector<Quality> quality_over_time(const Comparison& comparison, std::size_t run) {
  std::vector<Quality> gains;
  double solved = 0;
  for (std::size_t puzzle = 0; puzzle < comparison.ids.size(); ++puzzle) {
    const auto has_cost = [&](const auto& results) { return results[puzzle].cost.has_value(); };
    solved += std::ranges::any_of(comparison.results, has_cost) ? 1 : 0;
    const Performance& own = comparison.results[run][puzzle];
    if (!own.cost) continue;
    double score = 0;
    for (const auto [seconds, cost] :
         own.incumbents.empty() ? std::vector{Incumbent{own.seconds, *own.cost}} : own.incumbents) {
      const double now = cost > 0 ? own.least_cost / cost : 1;
      gains.push_back({std::max(seconds, kLeastSeconds), now - std::exchange(score, now)});
    }
  }
  std::ranges::sort(gains, {}, &Quality::seconds);
  double sum = 0;
  for (Quality& step : gains) step.mean = (sum += step.mean) / solved;
  return gains;
}

}  // namespace puzzlelab

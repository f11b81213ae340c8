#include "analysis/statistics/inference.hpp"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

#include <cmath>
#include <numeric>

namespace puzzlelab {
namespace {

// long double differs from one processor to the next.
using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

constexpr double kEachTail = 0.025;

}  // namespace

Interval exact_interval(std::uint64_t successes, std::uint64_t trials, std::uint64_t open) {
  const auto n = static_cast<double>(trials);
  const auto fewest = static_cast<double>(successes);
  const auto most = static_cast<double>(successes + open);
  Interval interval;
  if (fewest > 0)
    interval.low = boost::math::ibeta_inv(fewest, n - fewest + 1, kEachTail, InDouble());
  if (most < n) interval.high = boost::math::ibetac_inv(most + 1, n - most, kEachTail, InDouble());
  return interval;
}

double student_margin(std::uint64_t values) {
  const auto degrees = static_cast<double>(values - 1);
  const double point = boost::math::ibeta_inv(degrees / 2, 0.5, 2 * kEachTail, InDouble());
  return std::sqrt(degrees * (1 - point) / point);
}

Fit test_fit(std::span<const std::uint64_t> counts, std::span<const double> weights) {
  const double total = std::accumulate(counts.begin(), counts.end(), 0.0);
  const double total_weight = std::accumulate(weights.begin(), weights.end(), 0.0);
  Fit fit{.degrees = static_cast<int>(counts.size()) - 1};
  if (total == 0 || fit.degrees < 1) return fit;
  fit.reliable = true;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    const double expected = total * weights[index] / total_weight;
    const double excess = static_cast<double>(counts[index]) - expected;
    fit.chi_square += excess * excess / expected;
    fit.reliable = fit.reliable && expected >= 5;
  }
  fit.p_value = boost::math::gamma_q(fit.degrees / 2.0, fit.chi_square / 2, InDouble());
  return fit;
}

}  // namespace puzzlelab

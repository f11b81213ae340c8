// Intervals and tests of fit.
#pragma once

#include <cstdint>
#include <span>

namespace puzzlelab {

struct Interval {
  double low = 0;
  double high = 1;
};

// Clopper and Pearson's exact 95 % interval for a share. Its lower end counts the `open` trials as
// failures, and its upper end counts them as successes. They are among the `trials`.
Interval exact_interval(std::uint64_t successes, std::uint64_t trials, std::uint64_t open = 0);

// How many standard errors a 95 % interval for the mean of two or more values spans on each side.
double student_margin(std::uint64_t values);

struct Fit {
  double chi_square = 0;
  int degrees = 0;
  double p_value = 1;
  bool reliable = false;  // Whether each class expects five or more.
};

// Pearson's test of counts against positive weights, which need not sum to 1.
Fit test_fit(std::span<const std::uint64_t> counts, std::span<const double> weights);

}  // namespace puzzlelab

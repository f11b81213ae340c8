// How a set of tasks was answered, with any number of samples for each.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace puzzlelab {

class Accuracy {
 public:
  // With no sample, it counts as failed.
  void add_task(std::uint64_t samples, std::uint64_t valid) { ++tasks_[{samples, valid}]; }
  void add_score(double score);

  std::uint64_t tasks() const;
  std::uint64_t unanswered() const;
  // Those with no valid sample, or none at all.
  std::uint64_t unsolved() const;
  std::uint64_t answers() const { return answers_; }
  // Of the answers that were given.
  double mean_score() const;

  // The expected number of tasks that at least one of k samples solves, by the unbiased estimate
  // 1 - C(n - c, k) / C(n, k) for c valid samples of n. k is one of usual_ks(), or less.
  double passed(std::uint64_t k) const;
  // 1, 2, 4 and so on, and last the fewest samples that an answered task has.
  std::vector<std::uint64_t> usual_ks() const;

 private:
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::uint64_t> tasks_;  // By n and c.
  std::uint64_t answers_ = 0;
  std::uint64_t score_ = 0;  // In ten thousandths, so that the order of adding cannot matter.
};

}  // namespace puzzlelab

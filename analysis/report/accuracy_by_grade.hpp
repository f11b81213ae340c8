// The accuracy of scored answers, from the records of `verify --answers`.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/statistics/inference.hpp"
#include "core/grade.hpp"
#include "jobs/tasks/accuracy.hpp"

namespace puzzlelab {

// What one such record says.
struct ScoredAnswer {
  bool is_first = false;  // Of its puzzle's samples.
  std::uint64_t samples = 0;
  std::uint64_t valid_samples = 0;
  double score = 0;
};

class AccuracyByGrade {
 public:
  void add(std::string_view grade, const ScoredAnswer& answer);

  const Accuracy& all() const { return all_; }
  // Those that occur, from the easiest, and last "ungraded".
  std::vector<std::pair<std::string_view, const Accuracy*>> grades() const;

 private:
  Accuracy all_;
  std::array<Accuracy, kGradeNames.size() + 1> grades_;
};

struct PassRate {
  double share = 0;
  Interval interval;
};

// The samples for one puzzle are not independent, so the interval counts puzzles. With one sample
// each it is exact, and with more it is on the wide side.
PassRate pass_rate(const Accuracy& accuracy, std::uint64_t k = 1);

}  // namespace puzzlelab

#include "analysis/report/accuracy_by_grade.hpp"

#include <algorithm>
#include <cmath>

namespace puzzlelab {

void AccuracyByGrade::add(std::string_view grade, const ScoredAnswer& answer) {
  const auto place = std::ranges::find(kGradeNames, grade) - kGradeNames.begin();
  for (Accuracy* accuracy : {&all_, &grades_.at(place)}) {
    if (answer.is_first) accuracy->add_task(answer.samples, answer.valid_samples);
    if (answer.samples > 0) accuracy->add_score(answer.score);
  }
}

std::vector<std::pair<std::string_view, const Accuracy*>> AccuracyByGrade::grades() const {
  std::vector<std::pair<std::string_view, const Accuracy*>> found;
  for (std::size_t place = 0; place < grades_.size(); ++place) {
    if (grades_[place].tasks() > 0)
      found.emplace_back(place < kGradeNames.size() ? kGradeNames[place] : "ungraded",
                         &grades_[place]);
  }
  return found;
}

PassRate pass_rate(const Accuracy& accuracy, std::uint64_t k) {
  constexpr double kSlack = 1e-6;
  if (accuracy.tasks() == 0) return {};
  const double passed = accuracy.passed(k);
  const auto fewest = static_cast<std::uint64_t>(std::floor(passed + kSlack));
  const std::uint64_t open = passed > static_cast<double>(fewest) + kSlack ? 1 : 0;
  return {passed / static_cast<double>(accuracy.tasks()),
          exact_interval(fewest, accuracy.tasks(), open)};
}

}  // namespace puzzlelab

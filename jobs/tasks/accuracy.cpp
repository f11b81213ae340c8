#include "jobs/tasks/accuracy.hpp"

#include <cmath>

namespace puzzlelab {

void Accuracy::add_score(double score) {
  ++answers_;
  score_ += static_cast<std::uint64_t>(std::round(score * 1e4));
}

std::uint64_t Accuracy::tasks() const {
  std::uint64_t total = 0;
  for (const auto& [kind, count] : tasks_) total += count;
  return total;
}

std::uint64_t Accuracy::unanswered() const {
  const auto found = tasks_.find({0, 0});
  return found == tasks_.end() ? 0 : found->second;
}

std::uint64_t Accuracy::unsolved() const {
  std::uint64_t total = 0;
  for (const auto& [kind, count] : tasks_) total += kind.second == 0 ? count : 0;
  return total;
}

double Accuracy::mean_score() const {
  return answers_ == 0 ? 0 : static_cast<double>(score_) / 1e4 / static_cast<double>(answers_);
}

double Accuracy::passed(std::uint64_t k) const {
  double total = 0;
  for (const auto& [kind, count] : tasks_) {
    const auto [samples, valid] = kind;
    double all_fail = 1;
    for (std::uint64_t drawn = 0; drawn < k && valid > 0 && all_fail > 0; ++drawn)
      all_fail *=
          static_cast<double>(samples - valid - drawn) / static_cast<double>(samples - drawn);
    total += (1 - all_fail) * static_cast<double>(count);
  }
  return total;
}

std::vector<std::uint64_t> Accuracy::usual_ks() const {
  const auto first = tasks_.lower_bound({1, 0});
  const std::uint64_t fewest = first == tasks_.end() ? 1 : first->first.first;
  std::vector<std::uint64_t> ks;
  for (std::uint64_t k = 1; k < fewest; k *= 2) ks.push_back(k);
  ks.push_back(fewest);
  return ks;
}

}  // namespace puzzlelab

#include "solvers/sudoku/variants/sums.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace puzzlelab::sudoku::variants {
namespace {

bool is_unweighted(const Sum& sum) {
  return std::ranges::all_of(sum.weights, [](int weight) { return weight == 1; });
}

using Weights = std::array<std::int16_t, kMostDigits * kMostDigits>;

class ImpliedSums {
 public:
  ImpliedSums(int size, const RuleSet& rules) : size_(size) {
    for (const WideRule& rule : rules.wide) {
      const auto* const sum = std::get_if<Sum>(&rule);
      if (sum != nullptr && is_unweighted(*sum)) cages_.push_back(sum);
    }
  }

  bool has_cages() const { return !cages_.empty(); }

  // The region is made of whole units.
  void add(const Cells& region) {
    Weights inside{};
    for (const int cell : region) inside[cell] = 1;
    const int total = static_cast<int>(region.size()) * (size_ + 1) / 2;
    const bool is_unit = std::ssize(region) == size_;
    for (const bool may_stick_out : {false, true}) {
      auto weights = inside;
      std::int64_t rest = total;
      for (const Sum* const cage : cages_) {
        int covered = 0;
        for (const int cell : cage->cells) covered += weights[cell] > 0 ? 1 : 0;
        const int outside = static_cast<int>(cage->cells.size()) - covered;
        if (may_stick_out ? outside > covered : outside > 0) continue;
        for (const int cell : cage->cells) --weights[cell];
        rest -= cage->total;
      }
      // A total that far off comes from a cage that fails by itself.
      if (rest == total || std::abs(rest) > 1 << 20) continue;
      keep(weights, static_cast<int>(rest), is_unit && !may_stick_out ? kLanes : 5);
    }
  }

  std::vector<Sum> found;

 private:
  void keep(const Weights& weights, int total, int most_cells) {
    const auto count =
        size_ * size_ - std::count(weights.begin(), weights.begin() + size_ * size_, 0);
    if (count == 0 || count > most_cells) return;
    Sum sum{{}, {}, total};
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (weights[cell] == 0) continue;
      sum.cells.push_back(cell);
      sum.weights.push_back(weights[cell]);
    }
    if (sum.weights[0] < 0) {
      for (int& weight : sum.weights) weight = -weight;
      sum.total = -sum.total;
    }
    const auto is_same = [&](const Sum& other) {
      return other.cells == sum.cells && other.weights == sum.weights && other.total == sum.total;
    };
    if (std::ranges::none_of(found, is_same)) found.push_back(std::move(sum));
  }

  int size_;
  std::vector<const Sum*> cages_;
};

// Rising places in the sum, whose cells have one weight and differ. Many are tried as the first,
// and the cell that differs from most of those still possible joins next.
std::vector<int> longest_run(const Sum& sum, const Conflicts& conflicts) {
  const auto may_join = [&](int a, int b) {
    return sum.weights[a] == sum.weights[b] && conflicts.differ(sum.cells[a], sum.cells[b]);
  };
  constexpr int kMostStarts = 32;
  std::vector<int> best;
  std::vector<int> run;
  std::vector<int> open;
  for (int first = 0; first < std::min<int>(kMostStarts, std::ssize(sum.cells)); ++first) {
    run = {first};
    open.clear();
    for (int place = first + 1; place < std::ssize(sum.cells); ++place) {
      if (may_join(first, place)) open.push_back(place);
    }
    while (!open.empty() && run.size() + open.size() > best.size() &&
           std::ssize(run) < conflicts.size()) {
      const int next = *std::ranges::max_element(open, {}, [&](int a) {
        return std::ranges::count_if(open, [&](int b) { return may_join(a, b); });
      });
      run.push_back(next);
      std::erase_if(open, [&](int place) { return !may_join(next, place); });
    }
    if (run.size() > best.size()) best = run;
  }
  std::ranges::sort(best);
  return best;
}

}  // namespace

void add_implied_sums(int size, RuleSet& rules) {
  ImpliedSums sums(size, rules);
  if (!sums.has_cages()) return;
  for (const Cells& group : rules.all_different) {
    if (std::ssize(group) == size) sums.add(group);
  }
  for (const bool across : {true, false}) {
    for (int first = 0; first < size; ++first) {
      Cells lines;
      for (int line = first; line < size; ++line) {
        for (int place = 0; place < size; ++place) {
          lines.push_back(across ? line * size + place : place * size + line);
        }
        if (line > first) sums.add(lines);
      }
    }
  }
  for (Sum& sum : sums.found) rules.wide.emplace_back(std::move(sum));
}

std::vector<Sum> joined_sums(const Conflicts& conflicts, const RuleSet& rules) {
  constexpr std::size_t kMostGroups = 8;
  struct Group {
    bool is_high;
    Sum sum = {};
    int members = 0;
  };
  std::vector<Group> groups;
  for (const WideRule& rule : rules.wide) {
    const auto* const sum = std::get_if<Sum>(&rule);
    if (sum == nullptr || !is_unweighted(*sum) || conflicts.all_differ(sum->cells)) continue;
    const bool is_high = 2 * sum->total > (conflicts.size() + 1) * std::ssize(sum->cells);
    auto group = std::ranges::find_if(groups, [&](const Group& one) {
      return one.is_high == is_high &&
             std::ranges::find_first_of(one.sum.cells, sum->cells) == one.sum.cells.end();
    });
    if (group == groups.end()) {
      if (groups.size() == kMostGroups) continue;
      group = groups.insert(group, {is_high});
    }
    group->sum.cells.insert(group->sum.cells.end(), sum->cells.begin(), sum->cells.end());
    group->sum.weights.resize(group->sum.cells.size(), 1);
    group->sum.total += sum->total;
    ++group->members;
  }
  std::vector<Sum> joined;
  for (Group& group : groups) {
    if (group.members > 1) joined.push_back(std::move(group.sum));
  }
  return joined;
}

WideRule sharpen(Sum sum, const Conflicts& conflicts) {
  const int count = static_cast<int>(sum.cells.size());
  if (count > 0 && count <= conflicts.size() && is_unweighted(sum) &&
      conflicts.all_differ(sum.cells)) {
    return any_order(sum.cells, sets_with_sum(first_digits(conflicts.size()), count, sum.total));
  }
  Sum sorted{{}, {}, sum.total};
  while (!sum.cells.empty()) {
    const std::vector<int> run = longest_run(sum, conflicts);
    for (auto place = run.rbegin(); place != run.rend(); ++place) {
      sorted.cells.push_back(sum.cells[*place]);
      sorted.weights.push_back(sum.weights[*place]);
      sum.cells.erase(sum.cells.begin() + *place);
      sum.weights.erase(sum.weights.begin() + *place);
    }
    sorted.run_ends.push_back(static_cast<int>(sorted.cells.size()));
  }
  return sorted;
}

}  // namespace puzzlelab::sudoku::variants

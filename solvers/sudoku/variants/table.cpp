#include "solvers/sudoku/variants/table.hpp"

#include <algorithm>
#include <array>

#include "core/random.hpp"

namespace puzzlelab::sudoku::variants {

// Lists tuples depth-first, keeping to the conflicts among the cells.
class Table::Lister {
 public:
  Lister(const WideRule& rule, const Conflicts& conflicts, const Digits* candidates,
         std::vector<Tuple>& tuples)
      : rule_(rule),
        cells_(cells_of(rule)),
        count_(static_cast<int>(cells_.size())),
        tuples_(tuples) {
    open_[kLackingLane] = first_digits(kMostDigits);
    for (int place = 0; place < count_; ++place) {
      open_[place] = candidates[cells_[place]];
      for (unsigned left = open_[place]; left != 0; left &= left - 1) {
        const Digits* const row = conflicts.row(cells_[place], lowest(left));
        Lanes& kept = kept_[place][lowest(left)] = Lanes{};
        for (int other = 0; other < count_; ++other) kept[other] = row[cells_[other]];
        kept[kLackingLane] = ~only(lowest(left));
      }
    }
  }

  // False if there are too many.
  bool list() {
    if (const auto* const sum = std::get_if<Sum>(&rule_)) return list(*sum);
    if (const auto* const combinations = std::get_if<Combinations>(&rule_)) {
      return std::ranges::all_of(combinations->rows, [&](const Combinations::Row& row) {
        Lanes allowed = load(row.allowed.data());
        allowed[kLackingLane] = first_digits(kMostDigits);
        return extend(0, open_ & allowed, 0);
      });
    }
    asks_rule_ = true;
    return extend(0, open_, 0);
  }

 private:
  static constexpr std::size_t kMostTuples = 600;

  bool list(const Sum& sum) {
    for (int place = count_ - 1; place >= 0; --place) {
      if (open_[place] == 0) return true;
      const std::int64_t weight = weights_[place] = sum.weights[place];
      const std::int64_t low = weight * (lowest(open_[place]) + 1);
      const std::int64_t high = weight * (highest(open_[place]) + 1);
      least_[place] = least_[place + 1] + std::min(low, high);
      most_[place] = most_[place + 1] + std::max(low, high);
    }
    return extend(0, open_, sum.total);
  }

  bool rule_allows(Lanes open) const {
    AllCandidates candidates;
    for (int place = 0; place < count_; ++place) {
      if ((candidates[cells_[place]] = open[place]) == 0) return false;
    }
    return variants::narrow(rule_, candidates.data());
  }

  bool extend(int place, Lanes open, std::int64_t owed) {
    if (--steps_left_ < 0) return false;
    for (unsigned left = open[place]; left != 0; left &= left - 1) {
      const int index = lowest(left);
      const std::int64_t rest = owed - weights_[place] * (index + 1);
      if (rest < least_[place + 1] || rest > most_[place + 1]) continue;
      const Lanes longer = open & kept_[place][index];
      if (asks_rule_ && !rule_allows(longer)) continue;
      if (place + 1 == count_) {
        tuples_.push_back({longer});
      } else if (!extend(place + 1, longer, rest)) {
        return false;
      }
    }
    return tuples_.size() <= kMostTuples;
  }

  const WideRule& rule_;
  const Cells& cells_;
  const int count_;
  std::vector<Tuple>& tuples_;
  int steps_left_ = 4 * kMostTuples;
  bool asks_rule_ = false;
  Lanes open_{};
  Lanes kept_[kLanes][kMostDigits];
  // These are 0 unless the rule is a sum.
  std::array<std::int64_t, kLanes> weights_{};
  std::array<std::int64_t, kLanes> least_{};  // From this place on.
  std::array<std::int64_t, kLanes> most_{};
};

std::optional<Table> Table::of(const WideRule& rule, const Conflicts& conflicts,
                               const Digits* candidates) {
  if (cells_of(rule).empty() || cells_of(rule).size() > kMostCells) return std::nullopt;
  Table table;
  if (!Lister(rule, conflicts, candidates, table.tuples_).list()) return std::nullopt;
  // In a mixed order, a few tuples usually show that nothing can be struck.
  Random(0).shuffle(table.tuples_);
  return table;
}

Lanes Table::narrow(Lanes open, Digits& live) {
  constexpr int kBetweenChecks = 16;
  Tuple* const tuples = tuples_.data();
  Lanes kept{};
  int end = live;
  for (int at = end; at > 0 && !none(open & ~kept);) {
    for (const int stop = std::max(0, at - kBetweenChecks); at > stop;) {
      const Lanes tuple = tuples[--at].digits;
      const Lanes fits = where_all_zero(tuple & ~open);
      kept |= tuple & fits;
      // Live or dead, it goes last of those that count, so that no address waits for the test.
      tuples[at] = tuples[end - 1];
      tuples[end - 1].digits = tuple;
      end -= 1 - (fits[0] & 1);
    }
  }
  live = static_cast<Digits>(end);
  return kept;
}

}  // namespace puzzlelab::sudoku::variants

#include "solvers/sudoku/variants/table.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/random.hpp"

namespace puzzlelab::sudoku::variants {

// Lists tuples depth-first, keeping to the conflicts among the cells.
class Table::Lister {
 public:
  Lister(const Cells& cells, std::span<const unsigned> parts, const Conflicts& conflicts,
         const Digits* candidates, std::vector<Tuple>& tuples)
      : count_(static_cast<int>(cells.size())), tuples_(tuples) {
    for (int place = 0; place < count_; ++place) {
      open_[place] = candidates[cells[place]];
      for (std::size_t part = 0; part < parts.size(); ++part) {
        if ((parts[part] >> place & 1) != 0) parts_of_[place][part] = first_digits(kMostDigits);
      }
      for (unsigned left = open_[place]; left != 0; left &= left - 1) {
        const Digits* const row = conflicts.row(cells[place], lowest(left));
        Lanes kept{};
        for (int other = 0; other < count_; ++other) kept[other] = row[cells[other]];
        kept_[place][lowest(left)] = kept;
      }
    }
  }

  // These return false if there are too many.
  bool list(const Sum& sum) {
    for (int place = count_ - 1; place >= 0; --place) {
      if (open_[place] == 0) return true;
      const std::int64_t weight = weights_[place] = sum.weights[place];
      const std::int64_t low = weight * (lowest(open_[place]) + 1);
      const std::int64_t high = weight * (highest(open_[place]) + 1);
      least_[place] = least_[place + 1] + std::min(low, high);
      most_[place] = most_[place + 1] + std::max(low, high);
    }
    return extend(0, {open_, Lanes{}}, sum.total);
  }

  bool list(const Combinations& rule) {
    return std::ranges::all_of(rule.rows, [&](const Combinations::Row& row) {
      return extend(0, {open_ & load(row.allowed.data()), Lanes{}}, 0);
    });
  }

 private:
  bool extend(int place, Tuple tuple, std::int64_t owed) {
    if (--steps_left_ < 0) return false;
    for (unsigned left = tuple.digits[place]; left != 0; left &= left - 1) {
      const int index = lowest(left);
      const std::int64_t rest = owed - weights_[place] * (index + 1);
      if (rest < least_[place + 1] || rest > most_[place + 1]) continue;
      const Tuple longer{tuple.digits & kept_[place][index],
                         tuple.parts | (parts_of_[place] & only(index))};
      if (place + 1 == count_) {
        tuples_.push_back(longer);
      } else if (!extend(place + 1, longer, rest)) {
        return false;
      }
    }
    return std::cmp_less_equal(tuples_.size(), kMostTuples);
  }

  int count_;
  int steps_left_ = 8 * kMostTuples;
  std::vector<Tuple>& tuples_;
  Lanes open_{};
  Lanes parts_of_[kLanes]{};
  Lanes kept_[kLanes][kMostDigits];
  std::array<std::int64_t, kLanes> weights_{};
  std::array<std::int64_t, kLanes + 1> least_{};  // Of the sum from this place on.
  std::array<std::int64_t, kLanes + 1> most_{};
};

std::optional<Table> Table::of(const WideRule& rule, std::span<const unsigned> parts,
                               const Conflicts& conflicts, const Digits* candidates) {
  const Cells& cells = cells_of(rule);
  if (cells.empty() || cells.size() > kMostCells) return std::nullopt;
  Table table;
  Lister lister(cells, parts, conflicts, candidates, table.tuples_);
  const auto* const sum = std::get_if<Sum>(&rule);
  const auto* const combinations = std::get_if<Combinations>(&rule);
  if (sum != nullptr ? !lister.list(*sum)
                     : combinations == nullptr || !lister.list(*combinations)) {
    return std::nullopt;
  }
  // In a mixed order, a few tuples usually show that nothing can be struck.
  table.order_.resize(table.tuples_.size());
  std::iota(table.order_.begin(), table.order_.end(), 0);
  Random(0).shuffle(table.order_);
  return table;
}

bool Table::narrow(Lanes& open, Lanes& needed, Digits& live) {
  constexpr int kBetweenChecks = 12;
  const Tuple* const tuples = tuples_.data();
  std::uint16_t* const order = order_.data();
  const Lanes closed = ~open;
  const Lanes wanted = needed;
  Lanes kept{};
  Lanes common = ~Lanes{};
  int end = live;
  for (int at = end; at > 0 && !none(~(kept | closed) | (common ^ wanted));) {
    for (const int stop = std::max(0, at - kBetweenChecks); at > stop;) {
      const std::uint16_t index = order[--at];
      const Tuple& tuple = tuples[index];
      const Lanes faults = (tuple.digits & closed) | (wanted & ~tuple.parts);
      const int alive = none(faults) ? 1 : 0;
      const Lanes mask = Lanes{} + static_cast<Digits>(-alive);
      kept |= tuple.digits & mask;
      common &= tuple.parts | ~mask;
      order[at] = order[end - 1];
      order[end - 1] = index;
      end -= 1 - alive;
    }
  }
  live = static_cast<Digits>(end);
  open = kept;
  needed = common;
  return end > 0;
}

}  // namespace puzzlelab::sudoku::variants

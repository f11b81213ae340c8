// Wires the rules. propagation.cpp runs them.
#include "solvers/sudoku/variants/network.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "solvers/sudoku/variants/sums.hpp"

namespace puzzlelab::sudoku::variants {
namespace {

constexpr Digits kUnseen = first_digits(kMostDigits);

template <class Item>
void clear_each(std::vector<std::vector<Item>>& lists, int count) {
  lists.resize(count);
  for (std::vector<Item>& list : lists) list.clear();
}

}  // namespace

void Network::load(int size, RuleSet rules, BudgetMeter* plain) {
  plain_ = plain;
  conflicts_.reset(size, rules);
  const int width = conflicts_.width();
  std::vector<Digits> candidates(width, 1);
  std::fill_n(candidates.begin(), cells(), first_digits(size));
  for (const Restriction& one : rules.restrictions) candidates[one.cell] &= one.digits;
  for (int cell = 0; cell < cells(); ++cell) {
    const Digits digits = candidates[cell];
    if (digits != 0 && is_single(digits)) conflicts_.place(candidates.data(), cell, lowest(digits));
  }
  // No cell would wake a rule that has none.
  for (const WideRule& rule : rules.wide) {
    if (cells_of(rule).empty() && !narrow(rule, candidates.data())) candidates[0] = 0;
  }
  add_units(rules);
  add_links(rules);

  first_frame_ = candidates;
  for (int copy = 0; copy < 2; ++copy) {
    // No cell ever has these candidates, so each counts as changed.
    first_frame_.insert(first_frame_.end(), cells(), copy == 0 ? kUnseen : 0);
    first_frame_.insert(first_frame_.end(), width - cells(), 1);
  }
  first_frame_.insert(first_frame_.end(), counts_.size(), kUnseen);

  if (plain == nullptr) {
    const std::vector<Sum> joined = joined_sums(conflicts_, rules);
    add_implied_sums(size, rules);
    rules.wide.insert(rules.wide.end(), joined.begin(), joined.end());
  }
  wide_.clear();
  woken_.assign((rules.wide.size() + 63) / 64, 0);
  watchers_.assign(woken_.size() * width, 0);
  for (WideRule& rule : rules.wide) {
    if (auto* const sum = std::get_if<Sum>(&rule)) rule = sharpen(std::move(*sum), conflicts_);
    add_wide(std::move(rule));
  }
  tabulate(1, 3);
  tabulate(4, Table::kMostCells);
}

int Network::degree(int cell) const {
  auto degree = static_cast<int>(links_[cell].size());
  for (std::size_t at = cell; at < watchers_.size(); at += conflicts_.width()) {
    degree += 2 * std::popcount(watchers_[at]);
  }
  return degree;
}

void Network::add_units(const RuleSet& rules) {
  unit_cells_.clear();
  for (const Cells& group : rules.all_different) {
    if (std::ssize(group) == size())
      unit_cells_.insert(unit_cells_.end(), group.begin(), group.end());
  }
  units_ = static_cast<int>(unit_cells_.size()) / size();
  const int padded = (units_ + kLanes - 1) / kLanes * kLanes;
  while (std::ssize(unit_cells_) < padded * size()) {
    unit_cells_.push_back(unit_cells_[unit_cells_.size() - size()]);
  }
  counts_.assign(3 * padded, 0);
  clear_each(overlaps_, padded);
}

void Network::add_links(const RuleSet& rules) {
  clear_each(links_, cells());
  has_links_.assign(conflicts_.width(), 0);
  supports_.clear();
  std::vector<Relation> known;
  const auto link = [&](int from, int to) {
    if (std::ranges::count(links_[from], to, &Link::cell) != 0) return;
    Relation relation{};
    for (int index = 0; index < size(); ++index) relation[index] = conflicts_.row(from, index)[to];
    // Only to save memory, so the latest few are enough.
    const auto recent = known.end() - std::min<std::ptrdiff_t>(std::ssize(known), 32);
    const auto number = static_cast<int>(std::find(recent, known.end(), relation) - known.begin());
    links_[from].push_back({to, number});
    has_links_[from] = first_digits(kMostDigits);
    if (number < std::ssize(known)) return;
    known.push_back(relation);
    Supports& supports = supports_.emplace_back();
    for (int nibble = 0; nibble < 4; ++nibble) {
      for (unsigned set = 1; set < 16; ++set) {
        supports[nibble][set] =
            supports[nibble][set & (set - 1)] | relation[4 * nibble + lowest(set)];
      }
    }
  };
  for (const PairTable& pair : rules.pairs) {
    link(pair.first, pair.second);
    link(pair.second, pair.first);
  }
}

void Network::add_wide(WideRule rule) {
  const int number = static_cast<int>(wide_.size());
  Wide& wide = wide_.emplace_back(Wide{std::move(rule)});
  const Cells& cells = cells_of(wide.rule);
  for (const int cell : cells) {
    watchers_[number / 64 * conflicts_.width() + cell] |= std::uint64_t{1} << number % 64;
  }

  wide.memory = static_cast<int>(first_frame_.size());
  first_frame_.insert(first_frame_.end(), kMemorySize, 0);
  first_frame_[wide.memory + kLacking] = first_digits(kMostDigits);
  if (const auto* const combinations = std::get_if<Combinations>(&wide.rule)) {
    first_frame_[wide.memory + kLive] = static_cast<Digits>(combinations->rows.size());
    Random(0).shuffle(combinations->rows);  // As a table's tuples are.
  }
  if (cells.size() > Table::kMostCells) return;

  wide.lanes.fill(wide.memory + kZero);
  std::ranges::copy(cells, wide.lanes.begin());
  wide.lanes[Table::kLackingLane] = wide.memory + kLacking;

  std::array<std::uint8_t, kMostDigits * kMostDigits> is_inside{};
  for (const int cell : cells) is_inside[cell] = 1;
  for (int index = 0; index < units_; ++index) {
    unsigned places = 0;
    for (int place = 0; place < size(); ++place) places |= is_inside[unit(index)[place]] << place;
    if (!is_single(places)) overlaps_[index].push_back({places, number});
  }
}

// Propagating first leaves fewer tuples to list, and often none.
void Network::tabulate(std::size_t fewest_cells, std::size_t most_cells) {
  constexpr std::size_t kMostTables = 4096;
  Digits* const frame = first_frame_.data();
  if (wide_.empty()) return;
  if (plain_ == nullptr && !propagate(frame)) {
    frame[0] = 0;
    return;
  }
  for (Wide& wide : std::span(wide_).first(std::min(wide_.size(), kMostTables))) {
    const Cells& cells = cells_of(wide.rule);
    if (cells.size() < fewest_cells || cells.size() > most_cells ||
        std::ranges::all_of(cells, [&](int cell) { return is_single(frame[cell]); })) {
      continue;
    }
    wide.table = Table::of(wide.rule, conflicts_, frame);
    if (!wide.table) continue;
    frame[wide.memory + kLive] = wide.table->size();
    // Forgetting what was seen makes it run.
    frame[wide.memory] = frame[2 * conflicts_.width() + cells[0]] = 0;
  }
}

}  // namespace puzzlelab::sudoku::variants

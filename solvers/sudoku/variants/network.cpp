// Wires the rules. propagation.cpp runs them.
#include "solvers/sudoku/variants/network.hpp"

#include <algorithm>
#include <utility>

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

void Network::load(int size, RuleSet rules, Reasoning reasoning) {
  reasoning_ = reasoning;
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

  if (reasoning == Reasoning::tuned) add_implied_sums(size, rules);
  wide_.clear();
  clear_each(watchers_, cells());
  for (WideRule& rule : rules.wide) {
    if (auto* const sum = std::get_if<Sum>(&rule)) rule = sharpen(std::move(*sum), conflicts_);
    add_wide(std::move(rule), candidates.data());
  }
  woken_.assign((wide_.size() + 63) / 64, 0);
  needs_more_.assign(wide_.size(), 0);
}

int Network::degree(int cell) const {
  return static_cast<int>(links_[cell].size() + 2 * watchers_[cell].size());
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

void Network::add_wide(WideRule rule, const Digits* candidates) {
  const int number = static_cast<int>(wide_.size());
  Wide& wide = wide_.emplace_back(Wide{std::move(rule)});
  const Cells& cells = cells_of(wide.rule);
  for (const int cell : cells) watchers_[cell].push_back(number);
  if (cells.size() > kLanes) return;

  std::array<unsigned, kMostDigits * kMostDigits> place_bit{};
  for (std::size_t place = 0; place < cells.size(); ++place) place_bit[cells[place]] = 1U << place;
  wide.parts = {first_digits(static_cast<int>(cells.size()))};
  std::vector<std::pair<int, Overlap>> found;
  for (int index = 0; index < units_ && reasoning_ == Reasoning::tuned; ++index) {
    unsigned part = 0;
    for (const int cell : unit(index)) part |= place_bit[cell];
    if (is_single(part)) continue;
    unsigned places = 0;
    for (int place = 0; place < size(); ++place) {
      if (place_bit[unit(index)[place]] != 0) places |= 1U << place;
    }
    auto lane = static_cast<int>(std::ranges::find(wide.parts, part) - wide.parts.begin());
    if (lane == kLanes) {
      lane = 0;
    } else if (lane == std::ssize(wide.parts)) {
      wide.parts.push_back(part);
    }
    found.emplace_back(index, Overlap{places, number, lane});
  }
  wide.table = Table::of(wide.rule, wide.parts, conflicts_, candidates);
  if (!wide.table) wide.parts.resize(std::holds_alternative<Combinations>(wide.rule) ? 1 : 0);
  if (wide.parts.empty()) return;
  for (auto& [index, overlap] : found) {
    if (!wide.table) overlap.part = 0;
    overlaps_[index].push_back(overlap);
  }
  wide.memory = static_cast<int>(first_frame_.size());
  first_frame_.insert(first_frame_.end(), 2 * kLanes, 0);
  first_frame_.push_back(wide.table ? wide.table->size() : 0);
}

}  // namespace puzzlelab::sudoku::variants

#include "solvers/sudoku/rating/chains/branch.hpp"

#include <algorithm>

#include "solvers/sudoku/rating/chains/inner_screen.hpp"

namespace puzzlelab::sudoku::ladder {

// False at a contradiction.
inline bool Branch::add(Fact fact, Rule rule, int source, int depth) {
  if (!insert(facts_, fact)) return true;
  reasons_[fact] = {static_cast<std::uint16_t>(source), static_cast<std::uint16_t>(rule),
                    static_cast<std::uint16_t>(std::min(depth, kLongest))};
  if (holds(fact ^ 1)) {
    clash_ = subject_of(fact);
    return false;
  }
  growth_->queues[fact % 2][growth_->sizes[fact % 2]++] = fact;
  return true;
}

inline bool Branch::spread_true(Fact fact) {
  const int depth = reasons_[fact].least + 1;
  const int candidate = subject_of(fact);
  for (const Candidate rival : inference_ == Inference::one_digit
                                   ? links_->rivals_in_units(candidate)
                                   : links_->rivals(candidate)) {
    if (!add(is_false(rival), Rule::rival, fact, depth)) return false;
  }
  return true;
}

inline bool Branch::spread_false(Fact fact) {
  const Links::Node& node = links_->nodes[subject_of(fact)];
  for (int kind = inference_ == Inference::one_digit ? 1 : 0; kind < 4; ++kind) {
    const int group = node.groups[kind];
    const Mask left = growth_->slots[group] & ~bit(node.slots[kind]);
    if (inference_ != Inference::links) growth_->slots[group] = left;
    if (size_of(left) != 1) continue;
    const Fact last = is_true(links_->members[group][lowest(left)]);
    if (!add(last, Rule::last_in_group, group, reasons_[fact].least + 1)) return false;
  }
  return true;
}

void Branch::reset(Facts& facts) const {
  if (start_ == nullptr) {
    std::fill_n(facts.begin(), fact_words(), 0);
  } else {
    std::copy(start_->facts.begin(), start_->facts.end(), facts.begin());
  }
}

void Branch::grow(const Links& links, Inference inference, Fact assumption, const Stall* start) {
  Growth growth;
  std::copy_n(start != nullptr ? start->slots.data() : links.slots.data(), links.groups(),
              growth.slots.begin());
  growth_ = &growth;
  links_ = &links;
  start_ = start;
  inference_ = inference;
  assumption_ = assumption;
  reset(facts_);
  clash_ = -1;
  if (reasons_.size() < 2U * links.count) reasons_.resize(2 * links.count);
  premises_.clear();
  stalls_.clear();
  inners_.clear();
  add(assumption, Rule::assumed, 0, 1);
  spread(1);
  growth_ = nullptr;
}

void Branch::spread(int least) {
  Growth& growth = *growth_;
  std::array<int, 2> done{};
  for (bool growing = true; growing;) {
    if (done[0] < growth.sizes[0]) {
      growing = spread_true(growth.queues[0][done[0]++]);
    } else if (done[1] < growth.sizes[1]) {
      growing = spread_false(growth.queues[1][done[1]++]);
    } else {
      growing = inference_ >= Inference::patterns && add_patterns();
    }
  }
  if (inference_ != Inference::nested || clash_ >= 0) return;
  Stall& stall = stalls_.emplace_back();
  std::copy_n(growth.slots.begin(), stall.slots.size(), stall.slots.begin());
  std::copy_n(facts_.begin(), fact_words(), stall.facts.begin());
  stall.least = least;
}

bool Branch::deepen(Forcing kind, BudgetMeter& meter) {
  constexpr int kNodesOfScreen = 32;
  if (clash_ >= 0 || !meter.spend(kNodesOfScreen)) return false;
  const int index = static_cast<int>(stalls_.size()) - 1;
  const Stall& stall = stalls_.back();
  Screened screened = screen_inner(*links_, stall.slots, std::min(kind, Forcing::nested_dynamic));
  if (kind > Forcing::nested_dynamic) {
    const int hops = screened.refuted.empty() ? 1 : screened.refuted.back().hops;
    for (const Candidate candidate : screened.others) {
      if (grow_inner(index, kind, candidate, meter).clash_ >= 0)
        screened.refuted.push_back({candidate, hops});
    }
  }
  if (screened.refuted.empty()) return false;

  Growth growth;
  std::copy(stall.slots.begin(), stall.slots.end(), growth.slots.begin());
  growth_ = &growth;
  // An inner chain needs a removal that the last inner search did not have, or that had found it.
  const auto least_of = [before = stall.least](Refuted one) { return before + 2 * one.hops + 2; };
  for (const Refuted one : screened.refuted) {
    add(is_false(one.candidate), Rule::inner, static_cast<int>(inners_.size()), least_of(one));
    inners_.push_back({index, kind});
  }
  spread(least_of(screened.refuted.front()));
  growth_ = nullptr;
  return true;
}

// It lasts until the next inner branch of that depth is grown.
Branch& Branch::grow_inner(int stall, Forcing kind, Candidate candidate, BudgetMeter& meter) const {
  constexpr int kNodesOfBranch = 8;
  thread_local std::array<Branch, 2> by_depth;
  Branch& inner = by_depth[start_ != nullptr ? 1 : 0];
  const Inference inference = kind == Forcing::nested_twice          ? Inference::nested
                              : kind == Forcing::nested_dynamic_plus ? Inference::patterns
                              : kind == Forcing::nested_dynamic      ? Inference::singles
                                                                     : Inference::links;
  meter.spend(kNodesOfBranch);
  inner.grow(*links_, inference, is_true(candidate), &stalls_[stall]);
  while (inference == Inference::nested && inner.deepen(Forcing::nested_chains, meter)) {
  }
  return inner;
}

// The live members of the bases use up the covers, whose other members are then false.
void Branch::add_pattern(std::span<const int> bases, std::span<const int> covers, int cover_kind) {
  const auto in = [&](std::span<const int> groups, int group) {
    return std::find(groups.begin(), groups.end(), group) != groups.end();
  };
  const int base_kind = bases[0] / links_->per_kind();
  const int source = static_cast<int>(premises_.size());
  int depth = 0;
  premises_.push_back(0);
  for (const int base : bases) {
    for (const int slot : bits_of(links_->slots[base] & ~growth_->slots[base])) {
      const Candidate gone = links_->members[base][slot];
      if (in(covers, links_->nodes[gone].groups[cover_kind])) continue;
      premises_.push_back(is_false(gone));
      ++premises_[source];
      depth = std::max<int>(depth, reasons_[is_false(gone)].least);
    }
  }
  const int known = growth_->sizes[1];
  for (const int cover : covers) {
    for (const int slot : bits_of(growth_->slots[cover])) {
      const Candidate member = links_->members[cover][slot];
      if (in(bases, links_->nodes[member].groups[base_kind])) continue;
      add(is_false(member), Rule::pattern, source, depth + 1);
    }
  }
  if (growth_->sizes[1] == known) premises_.resize(source);
}

}  // namespace puzzlelab::sudoku::ladder

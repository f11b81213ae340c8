#include "solvers/sudoku/variants/rules.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace puzzlelab::sudoku::variants {
namespace {

constexpr int kMostCells = kMostDigits * kMostDigits;

// The digits from `low` to `high`, counted from 0. Either may lie outside the digits.
Digits digits_between(std::int64_t low, std::int64_t high) {
  const auto below = [](std::int64_t end) {
    return first_digits(static_cast<int>(std::clamp<std::int64_t>(end, 0, kMostDigits)));
  };
  return below(high + 1) & ~below(low);
}

// Bounds on the sum of different digits. Each open cell takes its least candidate or, if that is
// gone, the next free digit; likewise from above.
struct RunBounds {
  int least;
  int most;
  // The digits so taken, and those of the filled cells. The second of each are mirrored, so that
  // they too grow upwards.
  std::uint32_t rising;
  std::uint32_t falling;
  std::uint32_t filled;
  std::uint32_t filled_mirrored;
};

constexpr int mirrored(int index) { return kMostDigits - 1 - index; }

RunBounds bound_run(const Digits* candidates, std::span<const int> cells) {
  RunBounds run{};
  for (const int cell : cells) {
    const unsigned digits = candidates[cell];
    if (!is_single(digits)) continue;
    run.filled |= digits;
    run.filled_mirrored |= 1U << mirrored(lowest(digits));
    run.least += lowest(digits) + 1;
  }
  run.most = run.least;
  for (const int cell : cells) {
    const unsigned digits = candidates[cell];
    if (is_single(digits)) continue;
    const int up = lowest(~(run.rising | run.filled) & ~0U << lowest(digits));
    const int down =
        lowest(~(run.falling | run.filled_mirrored) & ~0U << mirrored(highest(digits)));
    run.rising |= 1U << up;
    run.falling |= 1U << down;
    run.least += up + 1;
    run.most += mirrored(down) + 1;
  }
  return run;
}

// Without a cell that starts from `index`, the others still take all of `taken` but one digit,
// which lies in the unbroken stretch from there. This is the last that it can be.
int last_freed(std::uint32_t taken, std::uint32_t filled, int index) {
  const int gap = lowest(~(taken | filled) & ~0U << index);
  return highest(taken & ((std::uint64_t{1} << gap) - 1));
}

bool narrow_all_different(const Cells& cells, Digits* candidates) {
  Digits placed = 0;
  for (const int cell : cells) {
    if (!is_single(candidates[cell])) continue;
    if ((placed & candidates[cell]) != 0) return false;
    placed |= candidates[cell];
  }
  return std::ranges::all_of(cells, [&](int cell) {
    if (!is_single(candidates[cell])) candidates[cell] &= ~placed;
    return candidates[cell] != 0;
  });
}

bool narrow_pair(const PairTable& pair, Digits* candidates) {
  Digits first = 0;
  Digits second = 0;
  for (unsigned left = candidates[pair.first]; left != 0; left &= left - 1) {
    const Digits partners = pair.partners[lowest(left)] & candidates[pair.second];
    if (partners != 0) first |= only(lowest(left));
    second |= partners;
  }
  candidates[pair.first] &= first;
  return (candidates[pair.second] &= second) != 0;
}

void collect_sets(unsigned allowed, int count, int total, Digits taken, std::vector<Digits>& sets) {
  if (count == 0 && total == 0) sets.push_back(taken);
  for (; count > 0 && allowed != 0; allowed &= allowed - 1) {
    const int digit = lowest(allowed) + 1;
    if (digit * count > total || (highest(allowed) + 1) * count < total) return;
    collect_sets(allowed & (allowed - 1), count - 1, total - digit, taken | only(digit - 1), sets);
  }
}

}  // namespace

bool Sum::narrow(Digits* candidates) const {
  if (std::ranges::any_of(cells, [&](int cell) { return candidates[cell] == 0; })) return false;
  const std::size_t runs = run_ends.empty() ? cells.size() : run_ends.size();
  const auto end_of = [&](std::size_t run) {
    return run_ends.empty() ? static_cast<int>(run) + 1 : run_ends[run];
  };
  std::array<RunBounds, kMostCells> bounds;
  std::int64_t may_rise = total;  // From the least sum, and from the greatest.
  std::int64_t may_fall = -may_rise;
  for (int run = 0, start = 0; std::cmp_less(run, runs); start = end_of(run++)) {
    bounds[run] = bound_run(candidates, std::span(cells).subspan(start, end_of(run) - start));
    const std::int64_t weight = weights[start];
    may_rise -= weight * (weight > 0 ? bounds[run].least : bounds[run].most);
    may_fall += weight * (weight > 0 ? bounds[run].most : bounds[run].least);
  }
  if (may_rise < 0 || may_fall < 0) return false;
  for (int run = 0, start = 0; std::cmp_less(run, runs); start = end_of(run++)) {
    const int weight = weights[start];
    std::int64_t up = weight > 0 ? may_rise : may_fall;
    std::int64_t down = weight > 0 ? may_fall : may_rise;
    if (std::abs(weight) > 1) {
      up /= std::abs(weight);
      down /= std::abs(weight);
    }
    const RunBounds& bound = bounds[run];
    for (int place = start; place < end_of(run); ++place) {
      Digits& digits = candidates[cells[place]];
      if (is_single(digits)) continue;
      const int low = last_freed(bound.falling, bound.filled_mirrored, mirrored(highest(digits)));
      const int high = last_freed(bound.rising, bound.filled, lowest(digits));
      if ((digits &= digits_between(mirrored(low) - down, high + up)) == 0) return false;
    }
  }
  return true;
}

bool Combinations::narrow(Digits* candidates, Digits& may_lack, Digits& live) const {
  std::array<Digits, kMostDigits> open{};
  for (std::size_t place = 0; place < cells.size(); ++place) open[place] = candidates[cells[place]];
  const Lanes open_low = load(open.data());
  const Lanes open_high = load(open.data() + kLanes);
  const unsigned spare_lanes = zero_bits(open_low, open_high);
  const Digits needed = ~may_lack;
  Lanes kept_low{};
  Lanes kept_high{};
  Digits always_used = first_digits(kMostDigits);
  for (int at = live - 1; at >= 0; --at) {
    Row& row = rows[at];
    const Lanes low = load(row.allowed.data()) & open_low;
    const Lanes high = load(row.allowed.data() + kLanes) & open_high;
    const unsigned faults = (zero_bits(low, high) ^ spare_lanes) |
                            (union_of(low | high) ^ row.used) | (needed & ~row.used);
    if (faults != 0) {
      std::swap(row, rows[--live]);
      continue;
    }
    kept_low |= low;
    kept_high |= high;
    always_used &= row.used;
    if (always_used == needed && none((kept_low ^ open_low) | (kept_high ^ open_high))) return true;
  }
  if (none(kept_low | kept_high)) return false;
  store(open.data(), kept_low);
  store(open.data() + kLanes, kept_high);
  for (std::size_t place = 0; place < cells.size(); ++place) candidates[cells[place]] = open[place];
  may_lack = ~always_used;
  return true;
}

// Forward, the edges that can be reached; backward, those of them that lead to acceptance.
bool Word::narrow(Digits* candidates) const {
  struct Step {
    int layer;
    int from;
    Nfa::Edge edge;
  };
  thread_local std::vector<Step> steps;
  thread_local std::vector<int> now;
  thread_local std::vector<int> next;
  thread_local std::vector<int> marks;
  // Whether a state is live in a layer. A step reads one layer and writes the next, so two will do.
  const auto mark = [](int state, int layer) -> int& { return marks[2 * state + layer % 2]; };
  marks.assign(2 * nfa->edges.size(), -1);
  steps.clear();
  now.resize(nfa->starts);
  std::iota(now.begin(), now.end(), 0);
  const int length = static_cast<int>(letters.size());
  for (int layer = 0; layer < length; ++layer, now.swap(next)) {
    const Digits open = letters[layer] < 0 ? separator : candidates[letters[layer]];
    next.clear();
    for (const int state : now) {
      for (const Nfa::Edge edge : nfa->edges[state]) {
        if ((edge.digits & open) == 0) continue;
        steps.push_back({layer, state, edge});
        if (std::exchange(mark(edge.to, layer), layer) != layer) next.push_back(edge.to);
      }
    }
  }
  std::ranges::fill(marks, -1);
  for (const int state : now) mark(state, length) = nfa->accepts[state] ? length : -1;
  for (int layer = length - 1; layer >= 0; --layer) {
    Digits kept = 0;
    for (; !steps.empty() && steps.back().layer == layer; steps.pop_back()) {
      const Step& step = steps.back();
      if (mark(step.edge.to, layer + 1) != layer + 1) continue;
      mark(step.from, layer) = layer;
      kept |= step.edge.digits;
    }
    if ((letters[layer] < 0 ? kept : candidates[letters[layer]] &= kept) == 0) return false;
  }
  return true;
}

bool Choice::narrow(Digits* candidates) const {
  AllCandidates trial;
  AllCandidates kept{};
  bool any_holds = false;
  for (const RuleSet& alternative : alternatives) {
    for (const int cell : cells) trial[cell] = candidates[cell];
    if (!alternative.narrow(trial.data())) continue;
    any_holds = true;
    for (const int cell : cells) kept[cell] |= trial[cell];
  }
  if (!any_holds) return false;
  for (const int cell : cells) candidates[cell] = kept[cell];
  return true;
}

const Cells& cells_of(const WideRule& rule) {
  return std::visit([](const auto& one) -> const Cells& { return one.cells; }, rule);
}

bool narrow(const WideRule& rule, Digits* candidates) {
  if (const auto* sum = std::get_if<Sum>(&rule)) return sum->narrow(candidates);
  if (const auto* word = std::get_if<Word>(&rule)) return word->narrow(candidates);
  if (const auto* choice = std::get_if<Choice>(&rule)) return choice->narrow(candidates);
  const auto& combinations = std::get<Combinations>(rule);
  Digits may_lack = first_digits(kMostDigits);
  auto live = static_cast<Digits>(combinations.rows.size());
  return combinations.narrow(candidates, may_lack, live);
}

Cells RuleSet::cells() const {
  std::array<bool, kMostCells> named{};
  for (const Restriction& restriction : restrictions) named[restriction.cell] = true;
  for (const PairTable& pair : pairs) named[pair.first] = named[pair.second] = true;
  for (const Cells& group : all_different) {
    for (const int cell : group) named[cell] = true;
  }
  for (const WideRule& rule : wide) {
    for (const int cell : cells_of(rule)) named[cell] = true;
  }
  Cells all;
  for (int cell = 0; cell < kMostCells; ++cell) {
    if (named[cell]) all.push_back(cell);
  }
  return all;
}

bool RuleSet::narrow(Digits* candidates) const {
  using std::ranges::all_of;
  return all_of(restrictions,
                [&](Restriction one) { return (candidates[one.cell] &= one.digits) != 0; }) &&
         all_of(pairs, [&](const PairTable& pair) { return narrow_pair(pair, candidates); }) &&
         all_of(all_different,
                [&](const Cells& group) { return narrow_all_different(group, candidates); }) &&
         all_of(wide, [&](const WideRule& rule) { return variants::narrow(rule, candidates); });
}

std::vector<Digits> sets_with_sum(Digits allowed, int count, int total) {
  std::vector<Digits> sets;
  collect_sets(allowed, count, total, 0, sets);
  return sets;
}

Combinations any_order(const Cells& cells, const std::vector<Digits>& sets) {
  Combinations rule{cells, std::vector<Combinations::Row>(sets.size())};
  for (std::size_t index = 0; index < sets.size(); ++index) {
    rule.rows[index].allowed.fill(rule.rows[index].used = sets[index]);
  }
  return rule;
}

}  // namespace puzzlelab::sudoku::variants

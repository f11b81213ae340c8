#include "solvers/sudoku/segments/trail.hpp"

#include <algorithm>

namespace puzzlelab::sudoku::segments {
namespace {

// A tally is a sum of up to 25 literals, and above it their count less 2: so its top bit is set
// once fewer than two are left.
constexpr std::uint32_t kOneMore = 1 << 21;
constexpr std::uint32_t kStruck = -kOneMore;
constexpr std::uint32_t kNoneLeft = 2 * kStruck;
// Spare tallies are many, so that none of them runs down and writes seldom wait for each other.
constexpr int kSpareTallies = Formula::kSpareGroups;
constexpr std::uint32_t kSpareTally = 0x7fffffff;
constexpr int kGlueNeverForgotten = 2;
constexpr int kPenaltyOfDisuse = 3;
constexpr int kMostImplied = 256;
constexpr std::uint16_t kInNoList = 0xffff;

}  // namespace

void Trail::reset(const Formula& formula) {
  formula_ = &formula;
  const int variables = formula.variables();
  const int groups = formula.groups();
  groups_of_.resize(2 * variables);
  for (int literal = 0; literal < 2 * variables; ++literal) {
    const int spare = groups + 4 * literal % kSpareTallies;
    for (int place = 0; place < 4; ++place) groups_of_[literal][place] = spare + place;
  }
  std::vector<std::uint8_t> memberships(2 * variables);
  tallies_.assign(groups + kSpareTallies, kSpareTally);
  for (int group = 0; group < groups; ++group) {
    std::uint32_t tally = kNoneLeft;
    for (const Lit literal : formula.group(group)) {
      groups_of_[literal][memberships[literal]++] = group;
      tally += kOneMore + literal;
    }
    tallies_[group] = tally;
  }
  last_lists_.assign(variables, 0);
  lists_.assign(2 * variables, {});
  implied_size_ = list_count_ = 0;
  short_groups_.resize(2 * groups + 1);
  watched_.resize(variables + 1);

  unset_.assign(2 * variables + 32, true);
  step_of_.resize(variables);
  entries_.resize(variables + 1);
  steps_.resize(variables);
  size_ = tallied_ = fixed_ = step_count_ = nodes_ = 0;
  levels_.clear();
  clauses_.clear();
  clause_count_ = 0;
  for (std::size_t literal = 0; literal < has_watches_.size(); ++literal) {
    if (has_watches_[literal]) watches_[literal].clear();
  }
  has_watches_.assign(unset_.size(), false);
  if (watches_.size() < unset_.size()) watches_.resize(unset_.size());

  for (int group = 0; group < groups; ++group) {
    const Lit first = formula.group(group)[0];
    if (formula.group(group).size() == 1 && is_open(first)) assign(first);
  }
}

// Goes in waves: the rivals of the literal, and then those of the segments that they settle.
[[gnu::noinline]] void Trail::list_implied(Lit literal) {
  if (implied_.size() < implied_size_ + kMostImplied)
    implied_.resize(2 * implied_size_ + kMostImplied);
  Lit* const found = &implied_[implied_size_];
  Lit rivals[4 * kMostImplied];
  Lit wave[kMostImplied];
  std::uint16_t* last_lists = last_lists_.data();
  const std::uint16_t list = ++list_count_;
  const Lit first_segment = is_true(static_cast<int>(formula_->options().size()));
  found[0] = wave[0] = literal;
  last_lists[variable_of(literal)] = list;
  std::size_t count = 1;
  for (std::size_t wave_size = 1; wave_size != 0;) {
    Lit* end = rivals;
    for (const Lit each : std::span(wave, wave_size)) {
#pragma GCC unroll 4
      for (const int group : groups_of_[each]) end = formula_->copy_group(group, end);
    }
    wave_size = 0;
    for (const Lit rival : std::span(rivals, end)) {
      const std::uint16_t last = last_lists[variable_of(rival)];
      last_lists[variable_of(rival)] = std::max(last, list);
      found[count] = wave[wave_size] = opposite(rival);
      count += last < list;
      wave_size += (last < list) & (rival >= first_segment);
    }
  }
  std::fill_n(found + count, 3, literal);
  lists_[literal].start = implied_size_;
  lists_[literal].end = implied_size_ += (count + 3) / 4 * 4;
}

void Trail::decide(Lit literal) {
  // What holds for good is left out of the lists.
  for (; level() == 0 && fixed_ < size_; ++fixed_)
    last_lists_[variable_of(entries_[fixed_])] = kInNoList;
  levels_.push_back({static_cast<int>(step_count_), static_cast<std::uint32_t>(size_)});
  assign(literal);
}

// What holds is closed under the lists, so a literal that is not false implies none that is.
void Trail::assign(Lit literal, Cause cause) {
  if (lists_[literal].end == 0) list_implied(literal);
  ++nodes_;
  const std::uint32_t step = step_count_ << 16;
  steps_[step_count_++] = {literal, static_cast<std::uint16_t>(level()), cause};
  std::uint8_t* unset = unset_.data();
  std::uint32_t* entries = entries_.data();
  std::size_t size = size_;
  const Lit* next = implied_.data() + lists_[literal].start;
  const Lit* const end = implied_.data() + lists_[literal].end;
  do {
    std::size_t each[4];
    std::size_t is_new[4];
    for (int place = 0; place < 4; ++place) each[place] = *next++;
    for (int place = 0; place < 4; ++place) is_new[place] = std::exchange(unset[each[place]], 0);
    for (int place = 0; place < 4; ++place) {
      entries[size] = step | each[place];
      size += is_new[place];
    }
  } while (next != end);
  size_ = size;
}

void Trail::undo_to(int level) {
  if (level == this->level()) return;
  const auto* groups_of = groups_of_.data();
  std::uint8_t* unset = unset_.data();
  std::uint32_t* tallies = tallies_.data();
  const Level kept = levels_[level];
  for (const Lit literal : std::span(entries_).subspan(tallied_, size_ - tallied_))
    unset[literal] = true;
  for (const Lit literal : std::span(entries_).subspan(kept.size, tallied_ - kept.size)) {
    unset[literal] = true;
    for (const int group : groups_of[opposite(literal)])
      tallies[group] += kOneMore + opposite(literal);
  }
  size_ = tallied_ = kept.size;
  step_count_ = kept.step;
  levels_.resize(level);
}

// Clauses wait until the groups have nothing to add, which spares two visits in three.
Cause Trail::propagate() {
  Cause conflict;
  watched_count_ = 0;
  for (std::size_t visited = 0; conflict.kind == Cause::none;) {
    if (tallied_ != size_) {
      conflict = force(tally_entries());
    } else if (visited != watched_count_) {
      conflict = visit_clauses(watched_[visited++]);
    } else {
      break;
    }
  }
  for (const std::uint32_t entry : std::span(entries_).subspan(tallied_, size_ - tallied_)) {
    step_of_[variable_of(entry)] = entry >> 16;
  }
  return conflict;
}

// Returns the groups that are now false, or have one literal left that does not hold yet.
std::span<const std::uint16_t> Trail::tally_entries() {
  const auto* groups_of = groups_of_.data();
  const std::uint8_t* has_watches = has_watches_.data();
  std::uint32_t* tallies = tallies_.data();
  std::uint16_t* step_of = step_of_.data();
  std::uint16_t* short_groups = short_groups_.data();
  Lit* watched = watched_.data() + watched_count_;
  std::size_t shorts = 0;
  for (const std::uint32_t entry : std::span(entries_).subspan(tallied_, size_ - tallied_)) {
    const std::size_t falsified = opposite(entry);
    step_of[falsified / 2] = entry >> 16;
    const std::size_t is_watched = has_watches[falsified];
    std::size_t groups[4];
    std::uint32_t left[4];
    for (int place = 0; place < 4; ++place) groups[place] = groups_of[falsified][place];
    for (int place = 0; place < 4; ++place)
      left[place] = tallies[groups[place]] += kStruck - falsified;
    for (int place = 0; place < 4; ++place) {
      short_groups[shorts] = groups[place];
      shorts += left[place] >> 31;
    }
    *watched = falsified;
    watched += is_watched;
  }
  tallied_ = size_;
  watched_count_ = watched - watched_.data();

  // Most are left with the literal that struck the others.
  const std::uint8_t* unset = unset_.data();
  std::size_t forcing = 0;
  for (const std::uint16_t& group : std::span(short_groups, shorts)) {
    if (tallies[group] == kNoneLeft) return {&group, 1};
    const std::size_t is_unset = unset[static_cast<Lit>(tallies[group])];
    short_groups[forcing] = group;
    forcing += is_unset;
  }
  return {short_groups, forcing};
}

[[gnu::flatten]] Cause Trail::force(std::span<const std::uint16_t> groups) {
  for (const std::uint32_t group : groups) {
    if (tallies_[group] == kNoneLeft) return {Cause::group, group};
    const Lit last = tallies_[group];
    if (holds(last)) continue;
    if (holds(opposite(last))) return {Cause::group, group};
    assign(last, {Cause::group, group});
  }
  return {};
}

Cause Trail::visit_clauses(Lit falsified) {
  std::vector<Watch>& list = watches_[falsified];
  const std::uint8_t* unset = unset_.data();
  Watch* kept = list.data();
  const Watch* next = kept;
  const Watch* const end = next + list.size();
  Cause conflict;
  while (next != end) {
    const Watch entry = *kept++ = *next++;
    if (!unset[entry.blocker]) continue;
    Lit* literals = &clauses_[entry.clause + kHeader];
    const Lit first = literals[0] ^ literals[1] ^ falsified;
    kept[-1].blocker = first;
    if (!unset[first]) continue;
    Lit* const last = literals + literals[kSize - kHeader];
    Lit* other = literals + 2;
    while (other != last && !unset[opposite(*other)]) ++other;
    if (other != last && !unset[*other]) {
      kept[-1].blocker = *other;
      continue;
    }
    literals[0] = first;
    if (other != last) {
      literals[1] = *other;
      *other = falsified;
      watches_[literals[1]].push_back({entry.clause, first});
      has_watches_[literals[1]] = true;
      --kept;
      continue;
    }
    literals[1] = falsified;
    if (!unset[opposite(first)]) {
      conflict = {Cause::clause, entry.clause};
      while (next != end) *kept++ = *next++;
      break;
    }
    assign(first, {Cause::clause, entry.clause});
  }
  list.erase(list.begin() + (kept - list.data()), list.end());
  has_watches_[falsified] = !list.empty();
  return conflict;
}

void Trail::watch(std::uint32_t clause) {
  const Lit* literals = &clauses_[clause + kHeader];
  watches_[literals[0]].push_back({clause, literals[1]});
  watches_[literals[1]].push_back({clause, literals[0]});
  has_watches_[literals[0]] = has_watches_[literals[1]] = true;
}

void Trail::learn(std::span<const Lit> literals, int glue) {
  if (literals.size() == 1) return assign(literals[0]);
  const auto clause = static_cast<std::uint32_t>(clauses_.size());
  clauses_.insert(clauses_.end(), {static_cast<Lit>(literals.size()), static_cast<Lit>(glue), 1});
  clauses_.insert(clauses_.end(), literals.begin(), literals.end());
  ++clause_count_;
  watch(clause);
  assign(literals[0], {Cause::clause, clause});
}

void Trail::forget() {
  const auto after = [this](std::size_t clause) {
    return clause + kHeader + clauses_[clause + kSize];
  };
  const auto badness = [this](std::size_t clause) {
    return clauses_[clause + kGlue] + (clauses_[clause + kUsed] ? 0 : kPenaltyOfDisuse);
  };
  // Of two that are equally bad, the older goes.
  std::vector<std::pair<int, std::int64_t>> ranks;
  for (std::size_t clause = 0; clause < clauses_.size(); clause = after(clause)) {
    ranks.emplace_back(badness(clause), -static_cast<std::int64_t>(clause));
  }
  if (ranks.empty()) return;
  const auto median = ranks.begin() + ranks.size() / 2;
  std::nth_element(ranks.begin(), median, ranks.end());

  for (std::size_t literal = 0; literal < unset_.size(); ++literal) watches_[literal].clear();
  std::uint32_t end = 0;
  clause_count_ = 0;
  for (std::size_t clause = 0, next = 0; clause < clauses_.size(); clause = next) {
    next = after(clause);
    const Lit first = clauses_[clause + kHeader];
    Cause* cause = holds(first) ? &steps_[step_of(first)].cause : nullptr;
    if (cause != nullptr && cause->kind == Cause::clause && cause->index == clause) {
      cause->index = end;
    } else if (clauses_[clause + kGlue] > kGlueNeverForgotten &&
               std::pair(badness(clause), -static_cast<std::int64_t>(clause)) > *median) {
      continue;
    }
    if (end != clause) std::copy(&clauses_[clause], clauses_.data() + next, &clauses_[end]);
    clauses_[end + kUsed] = 0;
    watch(end);
    end += next - clause;
    ++clause_count_;
  }
  clauses_.resize(end);
}

}  // namespace puzzlelab::sudoku::segments

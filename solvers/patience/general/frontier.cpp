#include "solvers/patience/general/frontier.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "solvers/patience/general/card_set.hpp"

namespace puzzlelab::patience::general {
namespace {

constexpr std::uint64_t kBytesWithoutLease = 4 << 20;
constexpr std::size_t kMostNodes = std::size_t{1} << 31;
constexpr int kFirstTableBits = 11;
// By then the node that looks best lies in a dead end.
constexpr std::uint64_t kGreedyPops = 20'000;

}  // namespace

Frontier::Use::Use(Frontier& frontier, std::size_t node_bytes, BudgetMeter& meter)
    : frontier_(frontier) {
  if (node_bytes != frontier.node_bytes_) frontier.blocks_.clear();
  frontier.node_bytes_ = node_bytes;
  frontier.meter_ = &meter;
  frontier.size_ = 0;
  frontier.room_ = 0;
  frontier.filled_ = 0;
  frontier.cycle_ = 0;
  frontier.last_cost_ = 0;
  frontier.pops_ = 0;
  frontier.kinds_.fill(0);
  frontier.rehash(kFirstTableBits);
}

Frontier::Use::~Use() {
  for (int at = 0; at < kLevels; ++at) {
    const Level level = std::exchange(frontier_.levels_[at], {});
    if (level.least > level.most) continue;
    std::fill(frontier_.buckets(at) + level.least, frontier_.buckets(at) + level.most + 1, 0);
  }
  frontier_.blocks_.resize(std::min<std::size_t>(frontier_.blocks_.size(), 2));
  frontier_.table_ = {};
  frontier_.lease_.reset();
}

bool Frontier::grow(std::size_t nodes) {
  constexpr std::size_t kStep = 512;
  const std::size_t room = (size_ + nodes + kStep - 1) / kStep * kStep;
  int bits = 64 - shift_;
  while (2 * room > std::size_t{1} << bits) bits += bits < 19 ? 2 : 1;
  const std::size_t each = node_bytes_ + sizeof(std::uint32_t);
  // A table that grows is held twice for a moment.
  const std::uint64_t bytes = room * each + (std::uint64_t{12} << bits);
  if (room > kMostNodes || !meter_->may_hold(bytes)) return false;
  if (bytes > kBytesWithoutLease && !lease_) lease_.emplace(meter_->budget());
  if (bits != 64 - shift_) rehash(bits);
  while (blocks_.size() * kBlock < room) {
    blocks_.emplace_back(std::max(kBlock * each, PageBuffer::kHugePage));
  }
  room_ = room;
  return true;
}

void Frontier::rehash(int bits) {
  const PageBuffer old = std::exchange(table_, PageBuffer(sizeof(std::uint64_t) << bits));
  shift_ = 64 - bits;
  for (std::size_t from = 0; from < old.size() / sizeof(std::uint64_t); ++from) {
    const std::uint64_t slot = old.as<std::uint64_t>()[from];
    if (slot == 0) continue;
    std::size_t at = slot >> shift_;
    while (slots()[at] != 0) at = (at + 1) & (~std::uint64_t{0} >> shift_);
    slots()[at] = slot;
  }
}

void Frontier::push(Entry entry) {
  Level& level = levels_[entry.level];
  if (!has(filled_, entry.level)) level.origin = entry.cost - kCosts / 2 * kCostUnit;
  const int bucket = std::clamp((entry.cost - level.origin) / kCostUnit, 0, kCosts - 1);
  link(entry.index) = std::exchange(buckets(entry.level)[bucket], entry.index + 1);
  level.least = std::min(level.least, bucket);
  level.most = std::max(level.most, bucket);
  filled_ |= only<Levels>(entry.level);
}

int Frontier::cheapest_level() const {
  int best = std::numeric_limits<int>::max();
  for (Levels left = filled_; left != 0;) {
    const int at = static_cast<int>(take_first(left));
    best = std::min(best, 128 * levels_[at].least_cost() + at);
  }
  return best & 127;
}

// The cycle stays on a level for as long as its best node gets better.
int Frontier::next_level() {
  if (!has(filled_, cycle_) || levels_[cycle_].least_cost() >= last_cost_) {
    Levels further = filled_ & (only<Levels>(cycle_) - 1);
    if (further == 0) further = filled_;
    cycle_ = static_cast<int>(last_of(further));
  }
  last_cost_ = levels_[cycle_].least_cost();
  return cycle_;
}

std::optional<Frontier::Entry> Frontier::pop() {
  if (filled_ == 0) return std::nullopt;
  const int at = ++pops_ % 2 == 0 && pops_ < kGreedyPops ? cheapest_level() : next_level();
  Level& level = levels_[at];
  std::uint32_t* const first = buckets(at);
  const Entry entry{first[level.least] - 1, at, level.least_cost()};
  first[level.least] = link(entry.index);
  while (level.least <= level.most && first[level.least] == 0) ++level.least;
  if (level.least > level.most) {
    level = {};
    filled_ ^= only<Levels>(at);
  }
  return entry;
}

}  // namespace puzzlelab::patience::general

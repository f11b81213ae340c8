#include "solvers/patience/general/frontier.hpp"

#include <algorithm>
#include <utility>

#include "solvers/patience/general/card_set.hpp"

namespace puzzlelab::patience::general {
namespace {

constexpr std::uint64_t kBytesWithoutLease = 4 << 20;
constexpr std::size_t kMostNodes = std::size_t{1} << 31;
constexpr int kFirstTableBits = 11;

}  // namespace

Frontier::Use::Use(Frontier& frontier, std::size_t node_bytes, BudgetMeter& meter)
    : frontier_(frontier) {
  if (node_bytes != frontier.node_bytes_) frontier.blocks_.clear();
  frontier.node_bytes_ = node_bytes;
  frontier.meter_ = &meter;
  frontier.size_ = 0;
  frontier.room_ = 0;
  frontier.filled_ = 0;
  frontier.level_ = 0;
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

void Frontier::push_newest(int level, int cost) {
  if (!has(filled_, level)) levels_[level].origin = cost;
  const int bucket = std::clamp(((cost - levels_[level].origin) >> 3) + kCosts / 2, 0, kCosts - 1);
  link(size_ - 1) = std::exchange(buckets(level)[bucket], size_);
  levels_[level].least = std::min(levels_[level].least, bucket);
  levels_[level].most = std::max(levels_[level].most, bucket);
  filled_ |= only<__uint128_t>(level);
}

std::optional<std::uint32_t> Frontier::pop(int greed) {
  if (filled_ == 0) return std::nullopt;
  // Stay on a level while it improves.
  if (!(has(filled_, level_) && levels_[level_].least + greed <= bar_)) {
    __uint128_t further = filled_ & (only<__uint128_t>(level_) - 1);
    if (further == 0) further = filled_;
    level_ = second_copies(further) != 0 ? 127 - std::countl_zero(second_copies(further))
                                         : 63 - std::countl_zero(first_copies(further));
  }
  Level& level = levels_[level_];
  bar_ = level.least;
  std::uint32_t* const first = buckets(level_);
  const std::uint32_t index = first[level.least] - 1;
  first[level.least] = link(index);
  while (level.least <= level.most && first[level.least] == 0) ++level.least;
  if (level.least > level.most) {
    level = {};
    filled_ ^= only<__uint128_t>(level_);
  }
  return index;
}

}  // namespace puzzlelab::patience::general

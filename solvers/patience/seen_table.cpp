#include "solvers/patience/seen_table.hpp"

#include <span>
#include <utility>

namespace puzzlelab::patience {

void SeenTable::clear() {
  bits_ = 9;
  slots_ = PageBuffer(size() * sizeof(Slot));
  room_ = size() / 2;
}

bool SeenTable::grow() {
  constexpr int kLargeBits = 17;  // A smaller table grows fourfold.
  constexpr std::uint64_t kBytesWithoutLease = 4 << 20;
  const std::size_t old_size = size();
  const int bits = bits_ + (bits_ < kLargeBits ? 2 : 1);
  const std::size_t bytes = sizeof(Slot) << bits;
  if (!meter_.may_hold(bytes + slots_.size())) return false;
  if (bytes > kBytesWithoutLease && !lease_) lease_.emplace(meter_.budget());

  const PageBuffer old = std::exchange(slots_, PageBuffer(bytes));
  bits_ = bits;
  room_ = (size() - old_size) / 2;
  for (const Slot& slot : std::span(old.as<Slot>(), old_size)) {
    if (slot.key != 0) find(slot.key) = slot;
  }
  return true;
}

}  // namespace puzzlelab::patience

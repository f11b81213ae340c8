// The positions that a search has met: whole 64-bit keys, each with 32 marks. Open addressing.
#pragma once

#include <cstdint>
#include <optional>

#include "core/budget.hpp"
#include "solvers/search/page_buffer.hpp"

namespace puzzlelab::patience {

class SeenTable {
 public:
  explicit SeenTable(BudgetMeter& meter) : meter_(meter) { clear(); }

  void clear();

  // Sets these marks on a key other than 0, and returns those that it lacked. If the table may not
  // grow, it returns none and the meter is spent.
  std::uint32_t mark(std::uint64_t key, std::uint32_t marks) {
    if (room_ == 0 && !grow()) return 0;
    Slot& slot = find(key);
    room_ -= slot.key == 0 ? 1 : 0;
    slot.key = key;
    const std::uint32_t lacked = marks & ~slot.marks;
    slot.marks |= marks;
    return lacked;
  }

  std::uint32_t marks(std::uint64_t key) const { return find(key).marks; }

  void prefetch(std::uint64_t key) const {
    __builtin_prefetch(slots_.as<Slot>() + first_slot(key));
  }

 private:
  struct [[gnu::packed]] Slot {
    std::uint64_t key;
    std::uint32_t marks;
  };

  std::size_t first_slot(std::uint64_t key) const {
    return ((key ^ key >> 29) * 0x9e3779b97f4a7c15) >> (64 - bits_);
  }
  Slot& find(std::uint64_t key) const {
    Slot* const slots = slots_.as<Slot>();
    std::size_t at = first_slot(key);
    while (slots[at].key != key && slots[at].key != 0) at = (at + 1) & (size() - 1);
    return slots[at];
  }
  std::size_t size() const { return std::size_t{1} << bits_; }
  bool grow();

  BudgetMeter& meter_;
  std::optional<MemoryLease> lease_;  // Before the slots, so that it outlives them.
  PageBuffer slots_;
  int bits_ = 0;
  std::size_t room_ = 0;
};

}  // namespace puzzlelab::patience

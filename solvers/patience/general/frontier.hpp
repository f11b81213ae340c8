// The memory of a search: its nodes, a hash table over them, and a bucket queue for each level.
// A node is bytes to it, so one copy of this code serves every game.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "solvers/search/page_buffer.hpp"

namespace puzzlelab::patience::general {

class Frontier {
 public:
  // Empties the frontier for one search, and afterwards frees all but a few megabytes.
  class Use {
   public:
    Use(Frontier& frontier, std::size_t node_bytes, BudgetMeter& meter);
    ~Use();
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;

   private:
    Frontier& frontier_;
  };

  void* node(std::uint32_t index) const {
    return blocks_[index / kBlock].as<std::byte>() + kBlock * sizeof(std::uint32_t) +
           index % kBlock * node_bytes_;
  }

  // False if the budget does not allow this many more nodes.
  bool make_room(std::size_t nodes) { return size_ + nodes <= room_ || grow(nodes); }

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(slots() + (hash >> shift_)); }

  // The place for a new node, or null if `is_same` holds for an old one.
  template <class IsSame>
  void* insert(std::uint64_t hash, IsSame&& is_same) {
    std::size_t at = hash >> shift_;
    for (; slots()[at] != 0; at = (at + 1) & (~std::uint64_t{0} >> shift_)) {
      const std::uint64_t slot = slots()[at];
      if ((slot ^ hash) >> 32 == 0 && is_same(static_cast<std::uint32_t>(slot) - 1)) return nullptr;
    }
    slots()[at] = hash >> 32 << 32 | ++size_;
    return node(size_ - 1);
  }

  // Counts a position of this kind, and gives about the logarithm of the count.
  int repeats(std::uint64_t kind) {
    std::uint16_t& count = kinds_[kind % kinds_.size()];
    count += count != 0xffff;
    return std::bit_width(unsigned{count}) - 1;
  }

  std::uint32_t newest() const { return size_ - 1; }

  struct Entry {
    std::uint32_t index;
    int level;
    int cost;
  };

  // A node may be in the queues only once at a time.
  void push(Entry entry);

  // The newest of the cheapest nodes of the level whose turn it is.
  std::optional<Entry> pop();

 private:
  static constexpr std::uint32_t kBlock = 1 << 14;
  static constexpr int kLevels = 128;
  static constexpr int kCosts = 2048;
  static constexpr int kCostUnit = 8;
  using Levels = __uint128_t;

  struct Level {
    int origin = 0;      // The cost of bucket 0. The first node goes in the middle.
    int least = kCosts;  // No bucket outside these bounds holds a node.
    int most = -1;

    int least_cost() const { return origin + kCostUnit * least; }
  };

  std::uint64_t* slots() const { return table_.as<std::uint64_t>(); }
  std::uint32_t& link(std::uint32_t index) {
    return blocks_[index / kBlock].as<std::uint32_t>()[index % kBlock];
  }
  std::uint32_t* buckets(int level) { return buckets_.as<std::uint32_t>() + level * kCosts; }
  bool grow(std::size_t nodes);
  void rehash(int bits);
  int cheapest_level() const;
  int next_level();

  BudgetMeter* meter_ = nullptr;
  std::optional<MemoryLease> lease_;
  std::size_t node_bytes_ = 0;
  std::uint32_t size_ = 0;
  std::size_t room_ = 0;
  std::vector<PageBuffer> blocks_;  // Each has the links of kBlock nodes, and then the nodes.
  PageBuffer table_;                // A slot is the high half of a hash, and an index + 1.
  int shift_ = 0;
  PageBuffer buckets_{sizeof(std::uint32_t) * kLevels * kCosts};  // An index + 1, as is a link.
  std::array<Level, kLevels> levels_{};
  Levels filled_ = 0;  // Those that hold a node.
  int cycle_ = 0;      // The level that the cycle has come to,
  int last_cost_ = 0;  // and the cost of the node that it took there.
  std::uint64_t pops_ = 0;
  std::array<std::uint16_t, 1 << 15> kinds_{};
};

}  // namespace puzzlelab::patience::general

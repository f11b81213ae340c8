#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "datasets/records/record.hpp"
#include "plugins/cards/deals.hpp"

namespace puzzlelab::cards {

// Where the seed's permutation of 0 to size - 1 takes the value.
std::uint64_t permute(std::uint64_t value, std::uint64_t size, std::uint64_t seed);

struct DrawnDeal {
  Deck deck{};
  Numbering numbering = Numbering::shuffle;
  DealNumber number = 0;  // 0 for a shuffle.

  // Sets `id` to any number; and `deal` under Microsoft's numbering, or else `numbering`.
  void name_in(Record& record) const;
};

// The deals that a generator tries for its puzzle at `place`: uniform, and decided by the seed and
// the place alone. Under Microsoft's numbering no two places of a seed start with the same deal.
class DealStream {
 public:
  DealStream(Numbering numbering, std::uint64_t seed, std::uint64_t place)
      : numbering_(numbering), seed_(seed), place_(place), random_(seed, place) {}

  DrawnDeal next();

 private:
  DealNumber next_number();

  Numbering numbering_;
  std::uint64_t seed_;
  std::uint64_t place_;
  Random random_;
  bool started_ = false;
};

}  // namespace puzzlelab::cards

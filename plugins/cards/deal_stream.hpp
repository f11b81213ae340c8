#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/random.hpp"
#include "plugins/cards/deals.hpp"

namespace puzzlelab::cards {

// Where the seed's permutation of 0 to size - 1 takes the value.
std::uint64_t permute(std::uint64_t value, std::uint64_t size, std::uint64_t seed);

// The deals that a generator tries for its puzzle at `place`: uniform, and decided by the seed and
// the place alone. Under a game's own numbering no two places of a seed start with the same deal.
class DealStream {
 public:
  // `pack` is what `shuffle` shuffles.
  DealStream(Numbering numbering, std::vector<Card> pack, std::uint64_t seed, std::uint64_t place)
      : numbering_(numbering),
        pack_(std::move(pack)),
        seed_(seed),
        place_(place),
        random_(seed, place) {}

  DrawnDeal next();

 private:
  DealNumber next_number();

  Numbering numbering_;
  std::vector<Card> pack_;
  std::uint64_t seed_;
  std::uint64_t place_;
  Random random_;
  bool started_ = false;
};

}  // namespace puzzlelab::cards

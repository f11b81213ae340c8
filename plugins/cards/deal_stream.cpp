#include "plugins/cards/deal_stream.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "games/cards/pysol_deck.hpp"

namespace puzzlelab::cards {

// A Feistel network on enough bits, applied until the value is in range.
std::uint64_t permute(std::uint64_t value, std::uint64_t size, std::uint64_t seed) {
  constexpr int kRounds = 6;
  const int half_bits = std::max(4, (static_cast<int>(std::bit_width(size - 1)) + 1) / 2);
  const std::uint64_t half_mask = (std::uint64_t{1} << half_bits) - 1;
  do {
    Random keys(seed, 0);  // Places count from 1, so no puzzle draws from this stream.
    std::uint64_t left = value >> half_bits;
    std::uint64_t right = value & half_mask;
    for (int round = 0; round < kRounds; ++round) {
      left = std::exchange(right, left ^ (mix64(right ^ keys.next()) & half_mask));
    }
    value = left << half_bits | right;
  } while (value >= size);
  return value;
}

DrawnDeal DealStream::next() {
  if (numbering_ == Numbering::shuffle) {
    DrawnDeal deal{numbering_, 0, pack_};
    random_.shuffle(deal.cards);
    return deal;
  }
  const DealNumber number = next_number();
  if (numbering_ != Numbering::pysol || number != kFirstOwnPysolDeal) return {numbering_, number};
  // Generator version 1 takes Microsoft's deck for that one number.
  const Deck deck = numbered_deck(number, Numbering::ms);
  return {numbering_, number, {deck.begin(), deck.end()}};
}

DealNumber DealStream::next_number() {
  if (numbering_ != Numbering::pysol) {
    // Solvitaire's own option takes no higher seed.
    const std::uint64_t last = numbering_ == Numbering::ms ? kLastMicrosoftDeal : INT32_MAX;
    if (std::exchange(started_, true)) return 1 + random_.below(last);
    // Independent draws would repeat some sixty deals in a million.
    return 1 + permute(place_ % last, last, seed_);
  }
  constexpr std::uint64_t kTenDigits = 10'000'000'000;
  DealNumber number = 0;
  while (number == 0) {
    number = DealNumber{random_.below(kTenDigits)} * kTenDigits;
    number += random_.below(kTenDigits);
  }
  return number;
}

}  // namespace puzzlelab::cards

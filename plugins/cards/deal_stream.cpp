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

void DrawnDeal::name_in(Record& record) const {
  if (numbering != Numbering::ms)
    record.set_text("numbering", numbering == Numbering::pysol ? "pysol" : "shuffle");
  if (numbering == Numbering::shuffle) return;
  record.set_text("id", deal_text(number));
  if (numbering == Numbering::ms) record.set_integer("deal", static_cast<std::uint64_t>(number));
}

DrawnDeal DealStream::next() {
  if (numbering_ == Numbering::shuffle) return {shuffled_deck(random_)};
  const DealNumber number = next_number();
  // Generator version 1 takes Microsoft's deck for that one number.
  const Numbering dealer = number == kFirstOwnPysolDeal ? Numbering::ms : numbering_;
  return {numbered_deck(number, dealer), numbering_, number};
}

DealNumber DealStream::next_number() {
  if (numbering_ == Numbering::ms) {
    if (std::exchange(started_, true)) return 1 + random_.below(kLastMicrosoftDeal);
    // Independent draws would repeat some sixty deals in a million.
    return 1 + permute(place_ % kLastMicrosoftDeal, kLastMicrosoftDeal, seed_);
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

// Klondike's cards as bits.
//
// Twins are the two cards of one rank and colour; together they are a kind. The kinds form two
// families, and a card lies only on the next kind of its own family. A set of kinds has a 16-bit
// lane for each family, aces lowest; a set of cards has one such half for each twin.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/cards/card.hpp"

namespace puzzlelab::patience::klondike {

using Kinds = std::uint32_t;
using Cards = std::uint64_t;

inline constexpr Kinds kEveryKind = 0x1fff1fff;
inline constexpr Kinds kAces = 0x00010001;
inline constexpr Kinds kKings = kAces << 12;

constexpr Cards cards_of(Kinds kinds) { return Cards{kinds} << 32 | kinds; }
constexpr Kinds either_twin(Cards set) { return static_cast<Kinds>(set | set >> 32); }
constexpr Kinds both_twins(Cards set) { return static_cast<Kinds>(set & set >> 32); }
constexpr Cards only(int card) { return Cards{1} << card; }
constexpr bool has(Cards set, int card) { return (set >> card & 1) != 0; }
constexpr int rank_of(int card) { return (card & 15) + 1; }

inline constexpr std::array kFamilies{cards_of(0xffff), cards_of(0xffff0000)};
constexpr Cards family_of(int card) { return kFamilies[card >> 4 & 1]; }

// 0 to 3. Suits 0 and 2 have one colour.
constexpr int suit_of(int card) { return (card >> 4) ^ (card & 1); }

constexpr std::uint8_t bit_of(cards::Card card) {
  const int suit = (card.suit() & 2) | (card.is_red() ? 1 : 0);
  const int height = card.rank() - 1;
  return static_cast<std::uint8_t>((suit ^ (height & 1)) << 4 | height);
}

constexpr int take_lowest(Cards& set) {
  const int card = std::countr_zero(set);
  set &= set - 1;
  return card;
}

// A suit changes family at each rank.
constexpr Cards other_family(Cards set) {
  return (set & kFamilies[0]) << 16 | (set >> 16 & kFamilies[0]);
}

// The cards that the foundations take next, and those on top of them.
constexpr Cards next_home(Cards home) {
  return (other_family(home) << 1 | cards_of(kAces)) & ~home & cards_of(kEveryKind);
}
constexpr Cards top_home(Cards home) { return home & ~(other_family(home) >> 1); }

// `from`, and the kinds above it for as long as they are in `through`: the carries of a sum.
constexpr Kinds climb(Kinds from, Kinds through) {
  const Kinds path = (from | through) & kEveryKind;
  return from | (((path + from) ^ path ^ from) & path);
}

// The kinds of which there is at least one card, and those of which there are two.
struct Counts {
  Kinds one = 0;
  Kinds two = 0;

  static constexpr Counts of(Cards set) { return {either_twin(set), both_twins(set)}; }
  constexpr Counts parents() const { return {(one & ~kKings) << 1, (two & ~kKings) << 1}; }
  constexpr Kinds more_than(Counts other) const { return (one & ~other.one) | (two & ~other.two); }
  constexpr int kings() const {
    const Kinds sums = (one >> 12 & kAces) + (two >> 12 & kAces);
    return static_cast<int>((sums + (sums >> 16)) & 7);
  }
};

}  // namespace puzzlelab::patience::klondike

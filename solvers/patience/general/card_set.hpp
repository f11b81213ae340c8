// Sets of cards as bits. A face is 4 * height + suit, where the height counts from the base, suits
// 0 and 1 are black and 2 and 3 red. The second copy of a face is card face + 64.
#pragma once

#include <bit>
#include <cstdint>

#include "games/patience/rules.hpp"

namespace puzzlelab::patience::general {

using Faces = std::uint64_t;
using OneDeck = std::uint64_t;
using TwoDecks = __uint128_t;

inline constexpr Faces kFirstSuit = 0x1111'1111'1111'1111;
inline constexpr Faces kLowest = 0xf;

constexpr unsigned face_of(unsigned card) { return card % 64; }

template <class Set>
constexpr Set only(unsigned card) {
  return Set{1} << card;
}

template <class Set>
constexpr bool has(Set set, unsigned card) {
  return (set >> card & 1) != 0;
}

constexpr Faces first_copies(OneDeck set) { return set; }
constexpr Faces first_copies(TwoDecks set) { return static_cast<Faces>(set); }
constexpr Faces second_copies(OneDeck /*set*/) { return 0; }
constexpr Faces second_copies(TwoDecks set) { return static_cast<Faces>(set >> 64); }

template <class Set>
constexpr Faces faces_in(Set set) {
  return first_copies(set) | second_copies(set);
}

template <class Set>
constexpr Set copies_of(Faces faces) {
  return Set{faces} | static_cast<Set>(TwoDecks{faces} << 64);
}

template <class Set>
constexpr unsigned first_of(Set set) {
  const bool second = sizeof(Set) > sizeof(Faces) && first_copies(set) == 0;
  return second ? 64 + std::countr_zero(second_copies(set)) : std::countr_zero(first_copies(set));
}

constexpr unsigned last_of(TwoDecks set) {
  return second_copies(set) != 0 ? 127 - std::countl_zero(second_copies(set))
                                 : 63 - std::countl_zero(first_copies(set));
}

// Removes the first member and returns it.
template <class Set>
constexpr unsigned take_first(Set& set) {
  const unsigned first = first_of(set);
  set &= set - 1;
  return first;
}

// Without the instruction, which a portable build lacks, std::popcount is a call.
template <class Set>
constexpr int size_of(Set set) {
  const auto by_nibble = [](Faces bits) {
    bits -= bits >> 1 & 5 * kFirstSuit;
    return (bits & 3 * kFirstSuit) + (bits >> 2 & 3 * kFirstSuit);
  };
  constexpr Faces kBytes = 0x0101'0101'0101'0101;
  const Faces sums = by_nibble(first_copies(set)) + by_nibble(second_copies(set));
  return static_cast<int>(((sums & 15 * kBytes) + (sums >> 4 & 15 * kBytes)) * kBytes >> 56);
}

// The other suit of the same colour.
constexpr Faces twins_of(Faces faces) {
  return (faces & 5 * kFirstSuit) << 1 | (faces >> 1 & 5 * kFirstSuit);
}

constexpr Faces other_colour(Faces faces) {
  return (faces & 3 * kFirstSuit) << 2 | (faces >> 2 & 3 * kFirstSuit);
}

// The faces of the same height whose suits fit one of these.
constexpr Faces fitting(Build policy, Faces faces) {
  if (policy == Build::same_suit) return faces;
  if (policy == Build::none) return 0;
  const Faces colours = faces | twins_of(faces);
  return other_colour(colours) | (policy == Build::any_suit ? colours : 0);
}

// The next higher face of each suit, and the lowest ones.
constexpr Faces following(Faces faces) { return faces << 4 | kLowest; }

}  // namespace puzzlelab::patience::general

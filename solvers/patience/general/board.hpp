// A position as the search keeps it: for each card, what it lies on. Such an array is the same
// however the piles and cells are ordered, so nothing is ever sorted, and moving a run changes one
// byte. The sets repeat what the array says, so that moves are found by bit arithmetic.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "core/random.hpp"
#include "solvers/patience/general/card_set.hpp"

namespace puzzlelab::patience::general {

// What a card lies on, if not on another card of the tableau. The talon is stock and waste as one.
enum Spot : std::uint8_t { kHome = 120, kCell, kReserve, kTalon, kFloor = 128 /* + the pile */ };

inline constexpr std::uint8_t kNothing = 119;

constexpr bool is_card(unsigned spot) { return spot < kHome; }
constexpr bool is_in_pile(unsigned spot) { return is_card(spot) || spot >= kFloor; }

template <class Set>
struct Board {
  static constexpr std::size_t kCards = 8 * sizeof(Set) - 12;

  std::array<std::uint8_t, kCards> under{};
  std::uint8_t waste = 0;        // How many cards of the talon are in the waste.
  std::uint8_t hole = 0;         // The height of its top card.
  std::uint8_t owed = kNothing;  // A card that was played only so that the next may go on it.
  std::uint8_t deals = 0;        // Whether the stock has cards for the piles.

  Set down = 0;    // Face down.
  Set in_run = 0;  // In a run with the card under it. Exact for the run on top of each pile.
  Set tops = 0;
  Set home = 0;    // On the foundations, or in the hole.
  Set held = 0;    // In a cell, or playable from the reserve.
  Set talon = 0;   // By their places in the talon at the start.
  Set spaces = 0;  // By pile.
  int free_cells = 0;
};

// What tells positions apart: the bytes of a board, less what the rules make immaterial.
template <class Set>
class Key {
 public:
  Key(const Board<Set>& board, bool shifts_runs) {
    std::memcpy(words_.data(), &board, 8 * kWords);
    std::memcpy(words_.data() + kWords, &board.down, sizeof board.down);
    if (board.deals != 0) return;
    const Set shifting = shifts_runs ? board.in_run : 0;
    for (std::size_t at = 0; at < kWords; ++at) {
      // A floor loses its pile and becomes 255. The parent of a run that may shift becomes 127.
      const std::uint64_t floors = words_[at] & 0x8080'8080'8080'8080;
      words_[at] |=
          (floors - (floors >> 7)) | kSpread[static_cast<std::uint8_t>(shifting >> 8 * at)];
    }
  }

  std::uint64_t hash() const {
    std::uint64_t sum = 0;
    for (std::size_t at = 0; at < words_.size(); ++at) {
      const TwoDecks product = TwoDecks{words_[at]} * (mix64(at + 1) | 1);
      sum += first_copies(product) ^ second_copies(product);
    }
    return mix64(sum);
  }

  friend bool operator==(const Key&, const Key&) = default;

 private:
  static constexpr std::size_t kWords = (Board<Set>::kCards + 4) / 8;
  static constexpr auto kSpread = [] {
    std::array<std::uint64_t, 256> spread{};
    for (std::uint64_t bits = 0; bits < spread.size(); ++bits) {
      for (int bit = 0; bit < 8; ++bit) spread[bits] |= (bits >> bit & 1) * 0x7f << 8 * bit;
    }
    return spread;
  }();

  std::array<std::uint64_t, kWords + sizeof(Set) / 8> words_;
};

}  // namespace puzzlelab::patience::general

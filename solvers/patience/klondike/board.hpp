// A Klondike position without the record of which card lies on which.
//
// The head of a pile is its lowest face-up card, unless that is a king on the ground. All other
// face-up cards are loose: each lies on the next kind, or is a king in a space. A run can always
// cross to a free twin, so counts alone tell what can be played. See docs/klondike.md.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

#include "games/patience/position.hpp"
#include "solvers/patience/klondike/card_set.hpp"

namespace puzzlelab::patience::klondike {

inline constexpr int kMostPiles = 7;
inline constexpr int kMostDepth = 7;  // A head and the cards under it.
inline constexpr int kMostStock = 24;

// What does not change during a search.
struct Layout {
  int draw = 1;
  bool worries = false;
  std::array<std::array<std::uint8_t, kMostDepth>, kMostPiles> piles{};  // From the ground up.
  std::array<std::uint8_t, 64> place{};  // A card's pile, or its first place in the stock.
  std::uint32_t turns = 0;               // Bits 0, draw, 2 * draw and so on.
};

struct Step {
  enum Kind : std::uint8_t { head_home, head_across, loose_home, stock_home, stock_down, worry };
  Kind kind;
  std::uint8_t card;
  std::uint8_t place;  // In Board::stock.
  std::uint8_t merit;  // For the order of search.
};

struct Board {
  Cards heads = 0;
  Cards loose = 0;
  Cards home = 0;
  Cards stocked = 0;
  // From the lowest bit: 3 bits a pile for its depth, 4 a suit for its height, 1 a stock card.
  std::uint64_t key = std::uint64_t{1} << 63;
  // The waste from the bottom, then the stock as it is drawn.
  std::array<std::uint8_t, 2 * kMostStock> stock{};
  std::uint8_t stock_size = 0;
  std::uint8_t waste_size = 0;
  std::uint8_t headless = 0;  // Piles that are empty or stand on a king.

  static constexpr int kHeightsAt = 3 * kMostPiles;
  static constexpr int kStockAt = kHeightsAt + 16;

  int depth(int pile) const { return static_cast<int>(key >> (3 * pile) & 7); }
  int height(int suit) const { return static_cast<int>(key >> (kHeightsAt + 4 * suit) & 15); }

  Cards unseen() const { return cards_of(kEveryKind) & ~(heads | loose | home | stocked); }

  // The places in `stock` that turning alone brings to the top of the waste.
  std::uint32_t reach(const Layout& layout) const {
    const std::uint32_t all = (1U << stock_size) - 1;
    const std::uint32_t turned = (layout.turns << waste_size | layout.turns) >> 1;
    return (turned & all) | (all ^ all >> 1);
  }

  // Of the cards that go home next, those that no win needs in the tableau.
  Cards safe(bool worries) const {
    const Kinds gone = both_twins(home);
    const Kinds other = std::rotl(gone, 16);
    const Kinds far_down = (other << 2 | kAces * 3) & (other << 3 | kAces * 7);
    return cards_of(worries ? far_down : far_down | gone << 1);
  }

  // Wrong where a king is turned up on the ground, so only fit for a prefetch.
  std::uint64_t key_after(const Layout& layout, Step::Kind kind, int card) const {
    const std::uint64_t height = only(kHeightsAt + 4 * suit_of(card));
    const std::uint64_t place =
        only(kind <= Step::head_across ? 3 * layout.place[card] : kStockAt + layout.place[card]);
    if (kind == Step::worry) return key - height;
    if (kind == Step::loose_home) return key + height;
    return key - place + (kind == Step::head_home || kind == Step::stock_home ? height : 0);
  }

  void send_home(int card) {
    home |= only(card);
    key += only(kHeightsAt + 4 * suit_of(card));
  }
  void take_back(int card) {
    home ^= only(card);
    key -= only(kHeightsAt + 4 * suit_of(card));
  }

  void take_from_stock(const Layout& layout, int place) {
    const int card = stock[place];
    stocked ^= only(card);
    key ^= only(kStockAt + layout.place[card]);
    std::array<std::uint8_t, kMostStock> rest;  // Copies of a fixed size are inlined.
    std::memcpy(rest.data(), &stock[place + 1], kMostStock);
    std::memcpy(&stock[place], rest.data(), kMostStock);
    --stock_size;
    waste_size = static_cast<std::uint8_t>(place);
  }

  // Turns up the top card of a pile whose head has left.
  void turn_up(const Layout& layout, int pile) {
    key -= only(3 * pile);
    const int left = depth(pile);
    if (left == 0) {
      ++headless;
      return;
    }
    const int card = layout.piles[pile][left - 1];
    if (left == 1 && rank_of(card) == cards::kRanks) {
      key -= only(3 * pile);
      loose |= only(card);
      ++headless;
    } else {
      heads |= only(card);
    }
  }

  // All of a step but turning a card up.
  void move(const Layout& layout, Step step) {
    const Cards card = only(step.card);
    heads &= ~card;
    if (step.kind == Step::stock_home || step.kind == Step::stock_down) {
      take_from_stock(layout, step.place);
    }
    if (step.kind == Step::worry) take_back(step.card);
    if (goes_home(step)) {
      loose &= ~card;
      send_home(step.card);
    } else {
      loose |= card;
    }
  }

  static bool goes_home(Step step) {
    return step.kind == Step::head_home || step.kind == Step::loose_home ||
           step.kind == Step::stock_home;
  }
  static bool uncovers(Step step) { return step.kind <= Step::head_across; }
};

// What the tableau allows.
struct Openings {
  Cards free;   // Can be uncovered, if they are face up.
  Cards lands;  // Can be put down.

  explicit Openings(const Board& board) {
    const Counts loose = Counts::of(board.loose);
    const Kinds kinds = Counts::of(board.heads | board.loose).more_than(loose.parents());
    free = cards_of(kinds);
    lands = cards_of((kinds & ~kAces) >> 1 | (loose.kings() < board.headless ? kKings : 0));
  }
};

struct Start {
  Layout layout;
  Board board;
};

// The rules and the position must pass has_klondike().
Start start_of(const Rules& rules, const Position& position);

// Plays a step, and appends the moves that it takes.
void spell_out(const Rules& rules, Position& position, Step step, std::vector<Move>& moves);

}  // namespace puzzlelab::patience::klondike

// How far a board seems from a win. This only orders the search, and proves nothing.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "solvers/patience/general/mover.hpp"
#include "solvers/patience/general/search.hpp"

namespace puzzlelab::patience::general {

enum Feature : std::uint8_t {
  kOut,             // Cards that are not home.
  kMisfits,         // Cards on one that they could not be played on.
  kBreaks,          // Cards on one with which they make no run.
  kDown,            // Face-down cards.
  kOverLower,       // Cards above a lower one,
  kHeadsOverLower,  // those of them that are in no run with the card under them,
  kOverOwnSuit,     // and cards above a lower one of their suit.
  kOverWanted,      // For each card that can go home, the moves that would uncover it,
  kOverNext,        // and for the next two of its suit.
  kOverMisfits,     // For each misfit, the moves that would uncover it.
  kNoSpace,         // 1 if there is no space,
  kPiles,           // and the piles in use.
  kLowFloors,       // How far the bottom cards are from the highest rank.
  kCellsUsed,
  kInTalon,
  kInReserve,
  kStuck,   // Top runs with nowhere to go.
  kUneven,  // How far the highest foundation is ahead of the lowest.
  kShortest,
  kFeatures,
};

struct Weights {
  std::array<int, kFeatures> of{};
  Order order;
};

const Weights& weights_for(const Rules& rules);

template <class Set>
Rating rate(const Mover<Set>& mover, const Weights& weights, const Board<Set>& board) {
  const Tables& tables = mover.tables;
  const Faces wanted = mover.rules.whole_suits ? 0 : mover.wanted(board);
  const Faces next = mover.rules.hole ? 0 : wanted << 4 | wanted << 8;
  const Faces lands = fitting(mover.rules.build, faces_in(board.tops)) >> 4;
  const int carried = mover.rules.runs != Runs::none;
  std::array<int, kFeatures> counts{};
  Set over_lower = 0;
  Set over_own_suit = 0;
  Set breaks = 0;
  Set tableau = 0;
  Set heads = 0;
  int shortest = board.spaces == 0 ? 20 : 0;
  for (Set left = board.tops; left != 0;) {
    Set above = 0;
    int moves = 0;
    unsigned card = take_first(left);
    for (;;) {
      const unsigned face = face_of(card);
      const unsigned under = board.under[card];
      over_lower |= above & copies_of<Set>(~Faces{15} << (face & 60));
      over_own_suit |= above & copies_of<Set>(kFirstSuit << 4 << face);
      above |= only<Set>(card);
      counts[kOverWanted] += moves * has(wanted, face);
      counts[kOverNext] += moves * has(next, face);
      if (!is_card(under)) break;
      const int in_run = has(tables.runs_on[face], face_of(under));
      const int misfit = !has(tables.lands_on[face], face_of(under));
      counts[kMisfits] += misfit;
      counts[kOverMisfits] += moves * misfit;
      breaks |= Set(1 - in_run) << card;
      heads |= Set(moves == 0 && in_run == 0) << card;
      moves += 1 - (in_run & carried);
      card = under;
    }
    tableau |= above;
    shortest = std::min(shortest, moves);
    counts[kLowFloors] += mover.rules.max_rank - 1 - static_cast<int>(face_of(card) / 4);
    ++counts[kPiles];
  }
  counts[kOut] = size_of(mover.every & ~board.home);
  counts[kBreaks] = size_of(breaks);
  counts[kDown] = size_of(board.down);
  counts[kOverLower] = size_of(over_lower);
  counts[kHeadsOverLower] = size_of(over_lower & breaks);
  counts[kOverOwnSuit] = size_of(over_own_suit);
  counts[kNoSpace] = board.spaces == 0;
  counts[kCellsUsed] = mover.rules.cells - board.free_cells;
  counts[kInTalon] = size_of(board.talon);
  counts[kInReserve] = counts[kOut] - size_of(tableau) - counts[kInTalon] - counts[kCellsUsed];
  counts[kStuck] = size_of(heads & ~copies_of<Set>(lands));
  if (mover.rules.foundations && wanted != 0) {
    counts[kUneven] = (63 - std::countl_zero(wanted)) / 4 - std::countr_zero(wanted) / 4;
  }
  counts[kShortest] = shortest;
  int cost = 0;
  for (int feature = 0; feature < kFeatures; ++feature)
    cost += weights.of[feature] * counts[feature];

  const int unsorted = counts[kBreaks] + counts[kInTalon] + counts[kInReserve];
  const Set kind = breaks * 0x9e37'79b9'7f4a'7c15 + board.home * 0x2545'f491'4f6c'dd1d +
                   (tableau & ~board.in_run);
  return {mover.rules.hole ? counts[kOut] : unsorted, cost,
          mix64(first_copies(kind) + 3 * second_copies(kind))};
}

}  // namespace puzzlelab::patience::general

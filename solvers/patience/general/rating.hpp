// How far a board seems from a win. This only orders the search, and proves nothing. Most of the
// rating is a sum over piles, and the children of a board share all but a few, which are read once.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "core/random.hpp"
#include "solvers/patience/general/mover.hpp"
#include "solvers/patience/general/search.hpp"
#include "solvers/patience/general/weights.hpp"

namespace puzzlelab::patience::general {

template <class Set>
class Rater {
 public:
  Rater(const Mover<Set>& mover, const Weights& weights)
      : mover_(mover), rules_(mover.rules), weights_(weights), parent_(&mover.start) {}

  // The board must stay in place while its children are rated.
  void set_parent(const Board<Set>& parent) {
    parent_ = &parent;
    parent_wanted_ = mover_.wanted(parent);
    known_ = 0;
  }

  Rating rate(const Board<Set>& board) {
    const Faces wanted = mover_.wanted(board);
    const Set changed = moved_cards(board) | copies_of<Set>(wanted ^ parent_wanted_);
    Summary all{.moves = board.spaces == 0 ? kMaxCards : 0};
    for (Set left = board.tops; left != 0;) {
      const unsigned top = take_first(left);
      if (has(known_, top) && (piles_[top].cards & changed) == 0) {
        all.add(piles_[top]);
        continue;
      }
      const Summary pile = read_pile(board, top, wanted);
      all.add(pile);
      if ((pile.cards & changed) != 0) continue;
      piles_[top] = pile;
      known_ |= only<Set>(top);
    }

    const Faces lands = fitting(rules_.build, faces_in(board.tops)) >> 4;
    const int out = size_of(mover_.every & ~board.home);
    const int breaks = size_of(all.breaks);
    const int in_cells = rules_.cells - board.free_cells;
    const int in_talon = size_of(board.talon);
    const int in_reserve = out - size_of(all.cards) - in_talon - in_cells;
    const int in_waste = rules_.redeal ? 0 : board.waste;
    const Weights& of = weights_;
    const int cost = all.cost + of[kOut] * out + of[kBreaks] * breaks +
                     of[kDown] * size_of(board.down) + of[kOverLower] * size_of(all.over_lower) +
                     of[kBreaksOverLower] * size_of(all.over_lower & all.breaks) +
                     of[kOverOwnSuit] * size_of(all.over_own_suit) +
                     of[kNoSpace] * (board.spaces == 0) + of[kShortest] * all.moves +
                     of[kCellsUsed] * in_cells + of[kInTalon] * in_talon +
                     of[kInReserve] * in_reserve + of[kInWaste] * in_waste +
                     of[kUnevenRanks] * uneven_ranks(board) +
                     of[kStuck] * size_of(all.heads & ~copies_of<Set>(lands));
    // Using up a stock that does not come round again is progress too.
    const int to_do = (rules_.hole ? out : breaks + in_talon + in_reserve) +
                      (rules_.redeal ? 0 : in_talon - in_waste);
    const int level = rules_.two_decks ? to_do * 3 / 5 : to_do;
    const Set kind = all.breaks * mix64(1) + board.home * mix64(2) + (all.cards & ~board.in_run);
    return {level, cost + of[kLevel] * level, mix64(first_copies(kind) + 3 * second_copies(kind))};
  }

 private:
  // Of one pile, or of several.
  struct Summary {
    Set cards = 0;
    Set breaks = 0;
    Set heads = 0;  // The highest break.
    Set over_lower = 0;
    Set over_own_suit = 0;
    int cost = 0;
    int moves = 0;  // That would uncover the bottom card.

    void add(const Summary& pile) {
      cards |= pile.cards;
      breaks |= pile.breaks;
      heads |= pile.heads;
      over_lower |= pile.over_lower;
      over_own_suit |= pile.over_own_suit;
      cost += pile.cost;
      moves = std::min(moves, pile.moves);
    }
  };

  int uneven_ranks(const Board<Set>& board) const {
    if (!rules_.hole) return 0;
    const auto at_home = [&](int height) {
      return size_of(board.home & copies_of<Set>(kLowest << 4 * height));
    };
    int sum = 0;
    for (int height = 0, before = at_home(rules_.max_rank - 1); height < rules_.max_rank;
         ++height) {
      const int count = at_home(height);
      sum += (count - before) * (count - before);
      before = count;
    }
    return sum;
  }

  Set moved_cards(const Board<Set>& board) const {
    constexpr std::uint64_t kLowBits = 0x7f7f'7f7f'7f7f'7f7f;
    const auto word = [](const Board<Set>& of, std::size_t at) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, reinterpret_cast<const char*>(&of) + at, sizeof bytes);
      return bytes;
    };
    Set moved = 0;
    for (std::size_t at = 0; at < Board<Set>::kCards; at += 8) {
      const std::uint64_t apart = word(board, at) ^ word(*parent_, at);
      const std::uint64_t flags = (apart | ((apart & kLowBits) + kLowBits)) & ~kLowBits;
      moved |= Set{flags * 0x0002'0408'1020'4081 >> 56} << at;
    }
    return moved;
  }

  Summary read_pile(const Board<Set>& board, unsigned card, Faces wanted) const {
    const Tables& tables = mover_.tables;
    const bool carries = rules_.runs != Runs::none;
    Summary pile;
    for (;; card = board.under[card]) {
      const unsigned face = face_of(card);
      const unsigned under = board.under[card];
      pile.over_lower |= pile.cards & copies_of<Set>(~kLowest << (face & 60));
      pile.over_own_suit |= pile.cards & copies_of<Set>(kFirstSuit << 4 << face);
      pile.cards |= only<Set>(card);
      pile.cost += weights_[kOverWanted] * pile.moves * has(wanted, face);
      if (!is_card(under)) break;
      const bool breaks = !has(tables.runs_on[face], face_of(under));
      const bool misfits = !has(tables.lands_on[face], face_of(under));
      pile.cost += misfits * (weights_[kMisfits] + weights_[kOverMisfits] * pile.moves);
      pile.breaks |= Set{breaks} << card;
      pile.heads |= pile.moves == 0 ? pile.breaks : 0;
      pile.moves += breaks || !carries;
    }
    const int height = static_cast<int>(face_of(card) / 4);
    pile.cost += weights_[kPiles] + weights_[kLowFloors] * (rules_.max_rank - 1 - height);
    return pile;
  }

  const Mover<Set>& mover_;
  const Rules& rules_;
  const Weights weights_;
  const Board<Set>* parent_;
  Faces parent_wanted_ = 0;
  Set known_ = 0;
  std::array<Summary, Board<Set>::kCards> piles_;  // The parent's, by their top cards.
};

}  // namespace puzzlelab::patience::general

// Lists the steps that the search takes from a board.
#pragma once

#include <cstdint>
#include <vector>

#include "solvers/patience/general/dominances.hpp"

namespace puzzlelab::patience::general {

template <class Set>
class StepLister {
 public:
  StepLister(const Mover<Set>& mover, const Board<Set>& board, bool doubtful,
             std::vector<Step>& steps)
      : mover_(mover),
        tables_(mover.tables),
        rules_(mover.rules),
        board_(board),
        steps_(steps),
        lists_doubtful_(doubtful),
        wanted_(mover.wanted(board)),
        is_owed_(board.owed != kNothing),
        parents_(is_owed_ ? only<Set>(board.owed) : board.tops),
        spaces_(is_owed_ ? 0 : board.spaces),
        shifts_(tables_.shifts_runs && board.deals == 0) {}

  // Lists the steps that seldom help, or else the others. Returns whether it left any out.
  bool list() {
    for (Set left = board_.tops; left != 0;) from_pile(take_first(left));
    for (Set left = board_.held; left != 0;) from_outside(take_first(left));
    if (rules_.removable) from_foundations();
    if (rules_.deal_to == DealTo::waste) {
      mover_.for_waste_cards(board_, [this](unsigned card) { from_outside(card); });
    }
    from_supply();
    if (board_.talon == 0 || tables_.folds_turns || is_owed_) return left_out_;
    if (rules_.redeal || board_.waste < size_of(board_.talon)) add(kNothing, kNothing);
    return left_out_;
  }

 private:
  // To take a card back from home, to break up a run that could move as it is, or to pass over
  // several playable cards of a stock that does not come round again.
  bool is_doubtful(unsigned card, unsigned to) {
    if (card == kNothing || is_owed_) return false;
    if (board_.under[card] == kTalon) return !rules_.redeal && ++talon_steps_ > 5;
    if (to == kHome) return false;
    return has(board_.home, card) || (rules_.runs != Runs::none && has(board_.in_run, card));
  }

  void add(unsigned card, unsigned to, unsigned cover = kNothing, unsigned aside = kNothing) {
    if (is_doubtful(card, to) != lists_doubtful_) {
      left_out_ = true;
      return;
    }
    const auto byte = [](unsigned value) { return static_cast<std::uint8_t>(value); };
    steps_.push_back({byte(card), byte(to), byte(cover), byte(aside)});
  }

  Set parents_of(unsigned card) const {
    return parents_ & copies_of<Set>(tables_.lands_on[face_of(card)]);
  }

  void to_goal_or_cell(unsigned card, unsigned cover = kNothing, unsigned aside = kNothing) {
    if (is_owed_ && cover == kNothing) return;
    if (has(wanted_, face_of(card))) add(card, kHome, cover, aside);
    if (board_.free_cells > 0 && board_.under[card] != kCell) add(card, kCell, cover, aside);
  }

  void to_piles(unsigned card) {
    seek_parent(card);
    const Faces to_space = board_.under[card] == kTalon ? tables_.waste_to_space : tables_.to_space;
    for (Set left = parents_of(card); left != 0;) {
      add(card, take_first(left));
      if (shifts_) break;
    }
    if (spaces_ == 0 || !has(to_space, face_of(card))) return;
    if (board_.deals != 0) {
      for (Set left = spaces_; left != 0;) add(card, kFloor + take_first(left));
    } else if (board_.under[card] < kFloor) {
      add(card, kFloor + first_of(spaces_));
    }
  }

  void seek_parent(unsigned card) {
    if (!shifts_ || is_owed_ || parents_of(card) == 0) sought_ |= tables_.lands_on[face_of(card)];
  }

  void from_outside(unsigned card) {
    to_goal_or_cell(card);
    if (can_wait(tables_, board_, card)) {
      supply_ |= only<Set>(card);
    } else {
      to_piles(card);
    }
  }

  // A card of the supply may be sought by another one that is.
  void from_supply() {
    while (const Set left = supply_ & copies_of<Set>(sought_)) {
      supply_ ^= only<Set>(first_of(left));
      to_piles(first_of(left));
    }
  }

  // A run is split only for the card under the split to leave the tableau at once.
  void split_at(unsigned cover) {
    const unsigned card = board_.under[cover];
    if (!has(wanted_, face_of(card)) && board_.free_cells == 0) return;
    seek_parent(cover);
    if (const Set parents = parents_of(cover); parents != 0) {
      to_goal_or_cell(card, cover, first_of(parents));
    } else if (spaces_ != 0 && has(tables_.to_space, face_of(cover))) {
      to_goal_or_cell(card, cover, kFloor + first_of(spaces_));
    }
  }

  void from_pile(unsigned top) {
    to_goal_or_cell(top);
    if (rules_.whole_suits && is_whole_suit(top)) add(top, kHome);
    unsigned card = top;
    for (; rules_.runs != Runs::none && has(board_.in_run, card); card = board_.under[card]) {
      if (shifts_) {
        split_at(card);
      } else if (rules_.splits_runs()) {
        to_piles(card);
      }
    }
    if (rules_.runs != Runs::whole_pile || !is_card(board_.under[card])) {
      to_piles(card);
    }
  }

  bool is_whole_suit(unsigned card) const {
    if (face_of(card) >= 4) return false;
    for (int height = 1; height < rules_.max_rank; ++height) {
      const unsigned under = board_.under[card];
      if (!is_card(under) || face_of(under) != face_of(card) + 4 || has(board_.down, under)) {
        return false;
      }
      card = under;
    }
    return true;
  }

  void from_foundations() {
    const Faces once = faces_in(board_.home);
    const Faces twice = first_copies(board_.home) & second_copies(board_.home);
    Faces left = (once & ~(once >> 4)) | (twice & ~(twice >> 4));
    if (board_.deals == 0 || tables_.safe_before_deals) left &= ~safe_faces(tables_, board_);
    while (left != 0) {
      const unsigned card = first_of(board_.home & copies_of<Set>(only<Faces>(take_first(left))));
      if (board_.free_cells > 0 && !is_owed_) add(card, kCell);
      to_piles(card);
    }
  }

  const Mover<Set>& mover_;
  const Tables& tables_;
  const Rules& rules_;
  const Board<Set>& board_;
  std::vector<Step>& steps_;
  const bool lists_doubtful_;
  const Faces wanted_;
  const bool is_owed_;
  const Set parents_;
  const Set spaces_;
  const bool shifts_;
  Faces sought_ = 0;  // The parents that some card could use.
  Set supply_ = 0;
  int talon_steps_ = 0;
  bool left_out_ = false;
};

}  // namespace puzzlelab::patience::general

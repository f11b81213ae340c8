// Proves losses in an easier game: a card that has once been uncovered stays so, takes any number
// of cards, and the talon and the reserve are open. Its moves never hinder each other, so it needs
// no search: they are all made, until none is left. For one deck, with no cells.
#pragma once

#include "solvers/patience/general/mover.hpp"

namespace puzzlelab::patience::general {

inline bool is_deadlocked(const Mover<OneDeck>& mover, const Board<OneDeck>& board) {
  const Tables& tables = mover.tables;
  const Rules& rules = mover.rules;
  Faces home = board.home;
  Faces outside = 0;  // Of the tableau.
  for (Faces left = (mover.talon_cards | mover.reserve_cards) & ~home; left != 0;) {
    const unsigned card = take_first(left);
    if (board.under[card] == kTalon || board.under[card] == kReserve) outside |= only<Faces>(card);
  }
  Faces parents = 0;
  Faces movable = 0;  // Uncovered, or in a run whose top is.
  Faces gone = home | outside;
  Faces to_space = board.spaces != 0 ? tables.to_space : 0;
  const auto uncover = [&](unsigned card) {
    parents |= only<Faces>(card);
    while (!has(movable, card)) {
      movable |= only<Faces>(card);
      const unsigned under = board.under[card];
      if (rules.runs == Runs::none || !is_card(under) || !has(tables.runs_on[card], under)) break;
      card = under;
    }
  };
  for (Faces left = board.tops; left != 0;) uncover(take_first(left));

  while (to_space != tables.all && home != tables.all) {
    const Faces lands = fitting(rules.build, parents) >> 4 | to_space;
    const Faces sent = following(home) & ~home & (parents | outside);
    const Faces played = (outside | (rules.removable ? home : 0)) & lands & ~parents;
    const Faces leaving = movable & ~gone & (lands | sent);
    if ((sent | played | leaving) == 0) return true;
    home |= sent;
    parents |= played;
    gone |= leaving;
    for (Faces left = leaving; left != 0;) {
      const unsigned under = board.under[take_first(left)];
      if (is_card(under)) uncover(under);
      if (!is_card(under)) to_space = tables.to_space;
    }
  }
  return false;
}

}  // namespace puzzlelab::patience::general

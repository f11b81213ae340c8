// Plays a step, and then the moves that lose no win. Tables says where each dominance holds.
#pragma once

#include <cstdint>

#include "solvers/patience/general/mover.hpp"

namespace puzzlelab::patience::general {

// A card goes to a spot, with the cards on it. With kNothing for a card, the stock is turned.
struct Step {
  std::uint8_t card = kNothing;
  std::uint8_t to = kNothing;
  std::uint8_t cover = kNothing;  // The run that must first leave the card,
  std::uint8_t aside = kNothing;  // and where it goes.
};

// The faces that no card needs in the tableau, and that are home or can go there.
template <class Set>
Faces safe_faces(const Tables& tables, const Board<Set>& board) {
  Faces home = first_copies(board.home);
  if (tables.rules.two_decks) home &= second_copies(board.home);
  const Faces ready = following(home);
  const auto all_children_in = [&](Faces faces) {
    return following(~fitting(tables.safe_policy, ~faces));
  };
  if (tables.safe_policy != Build::red_black) return ready & all_children_in(ready);
  const Faces by_two = all_children_in(ready) & following(following(twins_of(ready)));
  return ready & (by_two | (tables.rules.removable ? 0 : all_children_in(home)));
}

// Whether the card can stay where it is at no cost, until another needs it to lie on.
template <class Set>
bool can_wait(const Tables& tables, const Board<Set>& board, unsigned card) {
  const unsigned spot = board.under[card];
  return board.deals == 0 &&
         (spot == kReserve ? tables.reserve_waits : spot == kTalon && tables.talon_waits);
}

template <class Set>
bool send_safe_card(const Mover<Set>& mover, Board<Set>& board) {
  const Set on_top = board.tops | board.held;
  const Set offered = on_top | (mover.tables.open_talon ? mover.talon_cards & ~board.home : 0);
  for (Set left = offered & copies_of<Set>(safe_faces(mover.tables, board)); left != 0;) {
    const unsigned card = take_first(left);
    const unsigned under = board.under[card];
    if (under != kTalon && !has(on_top, card)) continue;
    // When a space is made decides which card of the talon fills it.
    if (mover.rules.spaces == Spaces::waste_then_stock && under >= kFloor && board.talon != 0)
      continue;
    mover.move(board, card, kHome);
    return true;
  }
  return false;
}

template <class Set>
bool join_run(const Mover<Set>& mover, Board<Set>& board) {
  const Tables& tables = mover.tables;
  if (!tables.joins_runs || board.deals != 0) return false;
  const bool singly = mover.rules.runs == Runs::none;
  const Set parents = singly ? board.tops & (board.in_run | tables.highest) : board.tops;
  for (Set left = parents & (board.tops | board.held) << 4; left != 0;) {
    const unsigned parent = take_first(left);
    if (singly && has(tables.to_space, parent) && board.under[parent] < kFloor) continue;
    mover.move(board, parent - 4, parent);
    return true;
  }
  return false;
}

template <class Set>
void play_forced(const Mover<Set>& mover, Board<Set>& board) {
  if (!(board.deals != 0 ? mover.tables.safe_before_deals : mover.tables.sends_safe_cards)) return;
  while (send_safe_card(mover, board) || join_run(mover, board)) {
  }
}

template <class Set>
void play_step(const Mover<Set>& mover, Board<Set>& board, Step step) {
  board.owed = kNothing;
  if (step.card == kNothing) {
    mover.turn_stock(board);
  } else {
    if (is_in_pile(step.to) && can_wait(mover.tables, board, step.card)) board.owed = step.card;
    if (step.cover != kNothing) mover.move(board, step.cover, step.aside);
    mover.move(board, step.card, step.to);
  }
  if (board.owed == kNothing) play_forced(mover, board);
}

}  // namespace puzzlelab::patience::general

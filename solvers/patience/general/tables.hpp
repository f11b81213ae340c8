// The rules of a game with piles, compiled for one base rank, and which dominances they allow.
// docs/patience-search.md gives the argument for each.
#pragma once

#include <array>

#include "games/patience/rules.hpp"
#include "solvers/patience/general/card_set.hpp"

namespace puzzlelab::patience::general {

struct Tables {
  Tables(const Rules& game, int base_rank);

  unsigned face(Card card) const;
  Card card(unsigned face) const;

  Rules rules;
  int base;

  Faces all = 0;
  Faces highest = 0;
  Faces to_space = 0;  // What a space takes from a pile, a cell, the reserve or a foundation.
  Faces waste_to_space = 0;
  std::array<Faces, 64> lands_on{};  // For each face, those that it may be played on.
  std::array<Faces, 64> runs_on{};   // Those with which it makes a run; without runs, the same.
  std::array<Faces, cards::kRanks> hole_takes{};  // By the height of the hole's top card.

  bool refills;      // Spaces are refilled at once.
  bool open_talon;   // Any card of the talon can be had at any time.
  bool folds_turns;  // Turns of the stock are part of the step that plays a card from the waste.

  // These hold whenever the stock has nothing left to deal to the piles.
  bool sends_safe_cards;
  bool shifts_runs;    // It does not matter which of its parents a run lies on.
  bool joins_runs;     // A card is played on its only parent wherever that cannot hinder.
  bool reserve_waits;  // Its cards go to the piles only as parents for others.
  bool talon_waits;
  bool finds_deadlocks;

  bool safe_before_deals;
  Build safe_policy;  // The loosest of those by which one card can need another.
};

}  // namespace puzzlelab::patience::general

// What the rating of a board counts, and how much each thing weighs in each kind of game.
#pragma once

#include <array>
#include <cstdint>

#include "games/patience/rules.hpp"

namespace puzzlelab::patience::general {

enum Feature : std::uint8_t {
  kOut,              // Cards that are not home.
  kMisfits,          // Cards on one that they could not be played on.
  kBreaks,           // Cards on one with which they make no run.
  kDown,             // Face-down cards.
  kOverLower,        // Cards above a lower one,
  kBreaksOverLower,  // those of them that are breaks,
  kOverOwnSuit,      // and cards above a lower one of their suit.
  kOverWanted,       // For each card that can go home, the moves that would uncover it.
  kOverMisfits,      // The same for each misfit.
  kNoSpace,          // 1 if no pile is empty,
  kShortest,         // and then the fewest moves that would uncover a bottom card.
  kPiles,            // Piles in use.
  kLowFloors,        // How far the bottom cards are from the highest rank.
  kCellsUsed,
  kInTalon,
  kInWaste,  // Where there is no second pass.
  kInReserve,
  kUnevenRanks,  // For the hole: how far the cards left are from as many of each rank.
  kStuck,        // Breaks under a top run that have no parent to go to.
  kSteps,        // From the start.
  kRepeats,      // The logarithm of the number of positions of the same kind: see Rating::kind.
  kLevel,        // Rating::level, for the choice between levels.
  kDoubt,        // See Order::doubt.
  kFeatures,
};

using Weights = std::array<int, kFeatures>;

const Weights& weights_for(const Rules& rules);

}  // namespace puzzlelab::patience::general

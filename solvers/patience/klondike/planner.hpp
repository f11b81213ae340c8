// Chooses how to turn up the next card. It reads nothing of the face-down cards but their number.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "solvers/patience/klondike/prospects.hpp"
#include "solvers/patience/seen_table.hpp"

namespace puzzlelab::patience::klondike {

struct Plan {
  std::vector<Step> steps;  // None if no card can be turned up.
  Board board;              // After them, with the card still face down.
  int pile = 0;
  int worth = 0;
};

// The best plans by their patterns, best first and at most `count`.
std::vector<Plan> best_plans(const Start& start, const Weights& weights, std::size_t count,
                             std::size_t boards);

// Of the best few plans, the one that also does well in random guesses at the face-down cards.
Plan careful_plan(const Start& start, const Weights& weights, Random& random);

}  // namespace puzzlelab::patience::klondike

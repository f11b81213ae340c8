// The searches that together serve every rule of the language.
#pragma once

#include <vector>

#include "core/budget.hpp"
#include "games/patience/position.hpp"
#include "solvers/patience/general/frontier.hpp"
#include "solvers/patience/general/tables.hpp"
#include "solvers/patience/general/weights.hpp"

namespace puzzlelab::patience::general {

// What every search takes besides its rules.
struct Task {
  const Position& position;
  Frontier& frontier;
  BudgetMeter& meter;
  std::vector<Move>& win;
};

// Games that are won on the foundations or in the hole.
Verdict search_piles(const Tables& tables, const Weights& weights, const Task& task);

// Gaps and Accordion.
Verdict search_rows(const Tables& tables, const Task& task);

}  // namespace puzzlelab::patience::general

// Depth-first search of Klondike, and of easier games whose loss proves its loss.
#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "solvers/patience/klondike/board.hpp"
#include "solvers/patience/seen_table.hpp"

namespace puzzlelab::patience::klondike {

// docs/klondike.md has the argument for each.
enum class Game : std::uint8_t {
  narrow,  // Without the steps that seldom help. Only its wins count.
  exact,
  // Most of the stock is spare: at hand at any time, and in the tableau only while a card needs it
  // to lie on. Only its losses count.
  spare_stock,
  spare_home,  // The same, and the cards at home are spare too.
};

struct Pass {
  Game game = Game::exact;
  std::uint64_t nodes = kUnlimited;
  int kept = 0;             // In the easier games, the first cards of the stock that are not spare.
  std::uint64_t noise = 0;  // Other than 0, it seeds changes to the order of steps.
  std::uint32_t width = 0;  // In a narrow pass, the most boards with the same cards face down.
  bool judged = false;      // Turn back wherever Game::spare_home is lost.
};

// The verdict on the pass's own game. A win leaves its steps in `steps`.
Verdict search(const Start& start, const Pass& pass, SeenTable& seen, BudgetMeter& meter,
               std::vector<Step>& steps);

}  // namespace puzzlelab::patience::klondike

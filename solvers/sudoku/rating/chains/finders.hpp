// The rungs that work on the graph of candidates alone, and so on a frame of any side. Each looks
// for its easiest step, and is false if there is none.
#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "solvers/sudoku/rating/chains/links.hpp"
#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

// A search for forcing chains is long, and most of its steps cannot raise the puzzle's rating. So
// in a batch it takes not the one shortest step but several: those that rate no higher than
// `allowed`, or failing that those of the lowest rating. Only a batch counts against the meter.
struct Batch {
  BudgetMeter meter;
  bool is_on = false;
  int allowed = 0;
  struct Waiting {
    Deduction step;
    Removals<kLarge> named{};  // The candidates in its words. It lapses when one of them goes.
  };
  std::vector<Waiting> waiting{};  // All but the first step, the next one last.
};

bool find_chain(const Links& links, Deduction& found);

// In the order of the ladder. Each must follow the failure of the one before, on the same links.
enum class Forcing : std::uint8_t {
  multiple,
  dynamic,
  dynamic_plus,
  // These three kinds of inner search, and two more that are rated as the third. Small frames only.
  nested_chains,
  nested_multiple,
  nested_dynamic,
  nested_dynamic_plus,
  nested_twice,
};

// Also false when the batch's meter runs out.
bool find_forcing_chains(const Links& links, Forcing kind, Batch& batch, Deduction& found);

}  // namespace puzzlelab::sudoku::ladder

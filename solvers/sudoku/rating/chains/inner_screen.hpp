// Tells which candidates an inner search refutes, without keeping a reason for any.
#pragma once

#include <span>
#include <vector>

#include "solvers/sudoku/rating/chains/finders.hpp"

namespace puzzlelab::sudoku::ladder {

struct Refuted {
  Candidate candidate;
  int hops;  // Forced digits in a row, the assumption included, that it takes at least.
};

struct Screened {
  std::vector<Refuted> refuted;   // The soonest first.
  std::vector<Candidate> others;  // Those that are still open.
};

// In a small frame's position that has no single, given by the live members of each group. The kind
// is one of the first three nested ones. Multiple chains count only where no plain chain refutes.
Screened screen_inner(const Links& links, std::span<const Mask> slots, Forcing kind);

}  // namespace puzzlelab::sudoku::ladder

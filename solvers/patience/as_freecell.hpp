// Patience games that are of the FreeCell family, for that family's solver.
#pragma once

#include <optional>

#include "core/budget.hpp"
#include "games/freecell/rules.hpp"
#include "games/patience/result.hpp"
#include "solvers/freecell/solver.hpp"

namespace puzzlelab::patience {

// The same game, move for move, if the family has it.
std::optional<freecell::Rules> as_freecell(const Rules& rules);

// The rules must be of the family.
Result solve_as_freecell(freecell::Solver& solver, const freecell::Rules& rules,
                         const Position& position, const Budget& budget);

}  // namespace puzzlelab::patience

// Draws marks that fit a solution, as a setter would.
//
// No two lines, cages or parity marks share a cell. A line never crosses another or a diagonal, and
// turns by a right angle at most. No dot or letter sits on a line or on another.
#pragma once

#include "core/random.hpp"
#include "games/sudoku/variants/variant.hpp"
#include "generators/sudoku/variants/kinds.hpp"

namespace puzzlelab::sudoku {

// Adds marks of each of the kinds to the variant. False if one of them found no room.
bool draw_marks(Kinds kinds, const Grid& solution, Random& random, Variant& variant);

}  // namespace puzzlelab::sudoku

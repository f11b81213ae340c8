// The symmetries that a variant's rules keep. The grid may be turned and mirrored, as far as its
// boxes stay wide; with no rule but the diagonals, its lines may also be shuffled around them. The
// digits may be renamed at will if no rule reads their values, and else perhaps counted backwards.
#pragma once

#include <string>

#include "core/random.hpp"
#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

// The digits that each cell may hold by the givens and the candidate sets.
std::vector<int> candidates_of(const Variant& variant);

// The same rules in one order and spelling.
Variant normal_form(Variant variant);

// One ISS text for all the puzzles that the symmetries make of this one.
std::string canonical_text(const Variant& variant);

// A random one of them, in normal form. `solution` goes through the same symmetry.
Variant random_copy(const Variant& variant, Grid& solution, Random& random);

}  // namespace puzzlelab::sudoku

// The text of the Interactive Sudoku Solver: ".Shape~6x6.Cage~7~R1C1~R1C2.~R3C3_5".
#pragma once

#include <string>
#include <string_view>

#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

inline constexpr int kMaxNesting = 32;                   // Of Or, And and Replicate.
inline constexpr std::size_t kMaxRuleCells = 200'000;    // Named by all constraints together.
inline constexpr std::size_t kMaxVariantText = 1 << 20;  // Bytes, also of what a link expands to.

// Names that only abbreviate others, such as Modular and Replicate, are spelt out. `size` is that
// of a text with no Shape. Throws InputError, which names a rule that is not known.
Variant read_iss(std::string_view text, int size = 9);

// Everything but the givens: a record's `constraints`.
std::string constraints_text(const Variant& variant);
std::string constraint_text(int size, const Constraint& constraint);
// With the givens.
std::string iss_text(const Variant& variant);

// The cells of the diagonal that starts at an edge cell, as ISS names little killers. A diagonal
// has one such name; other cells give none.
std::vector<int> little_killer_cells(int size, int first);

}  // namespace puzzlelab::sudoku

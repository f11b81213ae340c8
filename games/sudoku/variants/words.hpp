// A variant's rules for people.
#pragma once

#include <string>

#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

// "killer, thermo": the kinds of its rules, each once and in one order.
std::string kinds_of(const Variant& variant);
// "6x6 Sudoku (killer, thermo)".
std::string title_of(const Variant& variant);
// A sentence for each kind.
std::string rules_in_words(const Variant& variant);
// "cage 15", "thermo": one constraint, less its cells.
std::string label_of(const Constraint& constraint, int size);

}  // namespace puzzlelab::sudoku

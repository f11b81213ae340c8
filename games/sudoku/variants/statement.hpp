// A variant's constraints for one who sees no picture of it.
#pragma once

#include <string>

#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

// A line for each constraint, which names its cells and says in full what it asks. Each line starts
// with a line end.
std::string constraints_in_words(const Variant& variant);

}  // namespace puzzlelab::sudoku

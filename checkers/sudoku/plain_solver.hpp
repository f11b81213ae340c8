// The slow, obvious solver against which the fast ones are checked. It shares no code with them.
#pragma once

#include "games/sudoku/answer.hpp"
#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

Answer solve_plainly(const Grid& puzzle, std::uint64_t limit = 2, const Budget& budget = {});
Answer solve_plainly(const Variant& variant, std::uint64_t limit = 2, const Budget& budget = {});

}  // namespace puzzlelab::sudoku

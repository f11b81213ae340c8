// A Sudoku record's claims, through the plain rules and the plain solver.
#pragma once

#include <optional>
#include <string_view>

#include "core/claims.hpp"
#include "games/sudoku/grid.hpp"
#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

// Reads a solution in whatever layout it has. Throws InputError.
using ReadGrid = Grid (*)(std::string_view text, std::optional<Shape> shape);

void check(const Variant& puzzle, ReadGrid read, Claims& claims);

// Another program's puzzle claims to have one solution: `answer`, if that is not empty. This is
// proved even where the check is not deep.
void audit(const Variant& puzzle, std::string_view answer, ReadGrid read, Claims& claims);

}  // namespace puzzlelab::sudoku

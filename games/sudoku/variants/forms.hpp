// The other forms in which people pass variants on: f-puzzles objects, links and Solo's game ids.
// Every reader throws InputError, and names a rule that it does not know.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

enum class VariantForm : std::uint8_t { iss, fpuzzles, link, solo };

// By its looks alone. Nothing for the cells of a grid.
std::optional<VariantForm> variant_form_of(std::string_view text);
Variant read_variant_text(std::string_view text);

// An object, alone or as the member "fpuzzles" of another.
Variant read_fpuzzles(std::string_view json);
// Whether that key of an object holds a rule.
bool is_fpuzzles_rule(std::string_view key);
// To f-puzzles, SudokuPad or ISS, with the whole puzzle in it.
Variant read_link(std::string_view link);
// Whether its packed object stops before its end, as when the link is wrapped over lines.
bool is_cut_short(std::string_view link);
Variant read_solo(std::string_view id);

// Both throw InputError for a rule that f-puzzles does not have. SudokuPad checks a player's grid
// against `solution`, which may be null.
std::string fpuzzles_text(const Variant& variant, const Grid* solution = nullptr);
std::string sudokupad_link(const Variant& variant, const Grid* solution = nullptr);

// What f-puzzles has and ISS has no name for, as `pair` constraints on two cells.
Constraint difference_pair(int size, int a, int b, int difference);
Constraint ratio_pair(int size, int a, int b, int ratio);
Constraint negated(int size, Constraint pair);

}  // namespace puzzlelab::sudoku

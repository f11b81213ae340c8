// Between entries, variants and records. A plain Sudoku is a variant with no constraints, so what
// takes these takes every puzzle; what takes a Grid from puzzle.hpp refuses a variant.
#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/answer.hpp"
#include "games/sudoku/variants/variant.hpp"
#include "jobs/options.hpp"

namespace puzzlelab::sudoku {

OptionSpec constraints_option();

// A field of its record that holds a rule where none is read, or nothing.
std::string_view rule_beside_puzzle(const Entry& entry);

// False only if the entry is the cells of a grid and no more.
bool may_be_variant(const Entry& entry, const Options& options);

// Both throw InputError.
Variant read_variant(const Entry& entry, const Options& options);
Variant variant_in(const Record& record);

// Sets `puzzle`, the rule fields and `ignored`.
void set_puzzle(Record& record, const Variant& variant);
// And `clues`.
void write_variant(Record& record, const Variant& variant);

// By the solver that suits it. `all`, unless null, gets the cells of each solution that is counted.
Answer solve_variant(const Variant& variant, std::uint64_t limit, const Budget& budget = {},
                     std::vector<std::uint8_t>* all = nullptr);

// For `rate`. False if the puzzle is plain, and so left to the usual rater.
bool rate_variant(const Entry& entry, const Options& options, const Budget& budget, Record& record);

}  // namespace puzzlelab::sudoku

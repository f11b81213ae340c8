// Between entries, grids and records, for every verb.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/grid.hpp"
#include "jobs/options.hpp"

namespace puzzlelab::sudoku {

// --size and --box.
std::vector<OptionSpec> shape_options();
// Nothing if neither is given. Throws UsageError.
std::optional<Shape> read_shape(const Options& options);

// The entry's puzzle. Its shape is that of --box, or else of its record, or else the usual one.
// Throws InputError, also for a variant. Clashing givens are no error.
Grid read_puzzle(const Entry& entry, const Options& options);
// The same for an entry that is known to hold cells, whatever its `constraints`.
Grid read_cells(const Entry& entry, const Options& options);

// A grid in any layout that a file may have. Throws InputError.
Grid read_grid(std::string_view text, std::optional<Shape> shape = std::nullopt);

// A field that is already in its text form, under the record's `box`. Throws InputError, also for
// a variant's record.
Grid grid_in(const Record& record, std::string_view field);

// Sets `puzzle` and, if the size alone does not tell the shape, `box`.
void set_puzzle(Record& record, const Grid& puzzle);
void set_box(Record& record, Shape shape);
// Sets a field to a grid's text form.
void set_cells(Record& record, std::string_view name, std::span<const std::uint8_t> digits);

}  // namespace puzzlelab::sudoku

// The way from a row of `puzzles`, as `export --as npy` codes it, back to a puzzle.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/text_buffer.hpp"
#include "jobs/options.hpp"

namespace puzzlelab {

struct ArrayRow {
  std::span<const std::uint8_t> values;
  std::span<const std::size_t> shape;
};

struct ArrayInput {
  // Writes the row as a record's `puzzle`, under the options of `solve`. Throws InputError.
  void (*append_puzzle)(const ArrayRow&, const Options&, TextBuffer& out);
  // If a solution is the puzzle's row filled in: that row, sooner than Exports::arrays gives it.
  void (*read_solution)(std::string_view solution, std::span<std::uint8_t> row) = nullptr;
};

}  // namespace puzzlelab

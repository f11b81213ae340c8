#include "plugins/sudoku/puzzle.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/io/line_reader.hpp"
#include "games/sudoku/bulk_text.hpp"
#include "games/sudoku/text.hpp"
#include "plugins/sudoku/reading/cells.hpp"
#include "plugins/sudoku/reading/grid_splitter.hpp"
#include "plugins/sudoku/variant.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::string_view kSizes = "4, 6, 8, 9, 12, 16 or 25";

[[noreturn]] void refuse_variant() {
  throw InputError("the puzzle is a variant, and this takes only plain Sudoku");
}

// A piece's text: see GridSplitter.
Grid parse_piece(std::string_view text, std::optional<Shape> shape) {
  const std::size_t space = text.substr(0, 5).find(' ');
  if (const auto drawn = parse_box(text.substr(0, space == text.npos ? 0 : space))) {
    return parse_grid(text.substr(space + 1), shape.value_or(*drawn));
  }
  return parse_grid(text, shape);
}

}  // namespace

std::vector<OptionSpec> shape_options() {
  return {
      {"size", "N", "", fmt::format("cells in a row: {} (default: as the input has, or 9)", kSizes),
       kShapesPuzzles},
      {"box", "RxC", "", "rows and columns of a box (default: 2x3, 2x4 and 3x4 where not square)"}};
}

std::optional<Shape> read_shape(const Options& options) {
  std::optional<Shape> shape;
  if (options.given("size")) {
    const std::string text = lowercase(options.text("size"));
    const std::vector<std::string_view> sides = split(text, 'x');
    const std::uint64_t size = parse_unsigned(sides.front()).value_or(0);
    if (size <= kMaxSize && sides.size() <= 2 && sides.front() == sides.back()) {
      shape = shape_of_size(static_cast<int>(size));
    }
    if (!shape) throw UsageError(fmt::format("--size takes {}, not {}", kSizes, quote(text)));
  }
  if (!options.given("box")) return shape;
  const std::optional<Shape> box = parse_box(options.text("box"));
  if (!box) {
    throw UsageError(
        fmt::format("--box takes rows and columns, such as 2x3, whose product is {}, not {}",
                    kSizes, quote(options.text("box"))));
  }
  if (shape && shape->size() != box->size()) {
    throw UsageError(fmt::format("--box {} makes a {} grid, but --size is {}", box_name(*box),
                                 size_name(*box), shape->size()));
  }
  return box;
}

Grid read_puzzle(const Entry& entry, const Options& options) {
  const Variant variant = read_variant(entry, options);
  if (!variant.is_plain()) refuse_variant();
  return variant.givens;
}

Grid read_cells(const Entry& entry, const Options& options) {
  std::optional<Shape> shape = read_shape(options);
  const bool shape_is_open = !options.given("box");
  if (const std::string_view box = entry.field("box"); shape_is_open && !box.empty()) {
    shape = parse_box(box);
    if (!shape)
      throw InputError(fmt::format("field 'box' is {}, not a shape such as 2x3", quote(box)));
  }
  if (entry.record != nullptr) return read_grid(entry.text, shape);
  const bool is_drawn = entry.text.substr(0, 5).find(' ') != std::string_view::npos;
  return parse_piece(entry.text, shape_is_open && is_drawn ? std::nullopt : shape);
}

Grid read_grid(std::string_view text, std::optional<Shape> shape) {
  text = trim(text);
  if (Grid grid; shape.value_or(kClassic) == kClassic && parse_classic(text, &grid[0])) return grid;
  if (text.find_first_of(" \n\t,;|/[\"'+") == text.npos) {
    std::string cells = plain_ascii(text);
    respell(cells);
    return parse_grid(cells, shape);
  }
  LineReader lines(text);
  GridSplitter splitter(shape ? shape->size() : 0);
  Piece piece;
  if (!splitter.next(lines, piece)) throw InputError(fmt::format("{} is not a grid", quote(text)));
  if (!piece.fault.empty()) throw InputError(std::string(piece.fault));
  const Grid grid = parse_piece(piece.text, shape);
  if (splitter.next(lines, piece)) throw InputError("there is more than one grid");
  return grid;
}

Grid grid_in(const Record& record, std::string_view field) {
  if (!trim(record.text("constraints")).empty()) refuse_variant();
  const std::optional<Shape> box = parse_box(record.text("box"));
  if (!box && record.has("box"))
    throw InputError(fmt::format("{} is no shape of a box", quote(record.text("box"))));
  return parse_grid(record.text(field), box);
}

void set_puzzle(Record& record, const Grid& puzzle) {
  set_cells(record, "puzzle", puzzle.digits());
  set_box(record, puzzle.shape());
}

void set_box(Record& record, Shape shape) {
  if (shape.box_rows != shape.box_columns) record.set_text("box", box_name(shape));
}

void set_cells(Record& record, std::string_view name, std::span<const std::uint8_t> digits) {
  write_symbols(digits, record.reserve_text(name, digits.size()));
}

}  // namespace puzzlelab::sudoku

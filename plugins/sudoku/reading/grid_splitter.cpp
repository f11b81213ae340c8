#include "plugins/sudoku/reading/grid_splitter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "games/sudoku/bulk_text.hpp"
#include "games/sudoku/shape.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "plugins/sudoku/reading/cells.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::size_t kCells = kClassic.cells();

enum class Run { other, puzzle, full };

// Of the first 81 characters.
Run kind_of_run(const char* text) {
  std::uint8_t digits[kCells];
  if (!parse_classic({text, kCells}, digits)) return Run::other;
  return has_empty_cell({text, kCells}) ? Run::puzzle : Run::full;
}

std::string_view cells_in(const Found& grid) {
  const std::string_view text = grid.text;
  return text.substr(text.substr(0, 5).find(' ') + 1);
}

bool is_separator(char c) { return c == ',' || c == ';' || c == '\t' || c == ' '; }

// An item of ISS text, unlike the point of a rating.
bool has_rule(std::string_view text) {
  return std::ranges::adjacent_find(text, [](char c, char next) {
           return c == '.' && (next == '~' || is_letter(next));
         }) != text.end();
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> known) {
  return std::any_of(known.begin(), known.end(),
                     [&](std::string_view one) { return equals_ignoring_case(word, one); });
}

bool announces_answer(std::string_view text) {
  const std::vector<std::string_view> all = words(text, " :[]");
  return !all.empty() && all.size() <= 2 && is_one_of(all.front(), {"solution", "answer"});
}

bool is_heading(std::string_view text) {
  const std::vector<std::string_view> all = words(text, " :#.");
  return all.size() == 2 && parse_unsigned(all[1]) &&
         is_one_of(all[0], {"grid", "puzzle", "sudoku", "board", "game", "problem", "no"});
}

// Whether a table's header gives its first column to something other than names.
bool is_header_without_ids(std::string_view text) {
  const std::vector<std::string_view> names = words(text, ",;\t\"");
  return names.size() >= 2 && text.find(' ') == text.npos &&
         !is_one_of(names.front(), {"id", "name", "label", "no", "number", "index", "hash"});
}

}  // namespace

std::string with_box(std::string cells, int box_columns) {
  const std::optional<Shape> usual = shape_of_cells(cells.size());
  if (!usual || box_columns == 0 || box_columns == usual->box_columns) return cells;
  return fmt::format("{} {}", box_name({usual->size() / box_columns, box_columns}), cells);
}

bool GridSplitter::next(LineReader& lines, Piece& piece) {
  lines_ = &lines;
  if (quick_ && !held_ && window_.empty() && !list_ && next_quickly(lines, piece)) return true;
  return Scanner::next(lines, piece);
}

// Nearly all large files have 81 cells a line, alone or before a rating or a solution.
bool GridSplitter::next_quickly(LineReader& lines, Piece& piece) {
  const std::optional<std::string_view> line = lines.next();
  if (!line) return false;
  const std::size_t rest = line->size() - kCells;
  const bool starts_well = line->size() >= kCells && (rest == 0 || is_separator((*line)[kCells])) &&
                           kind_of_run(line->data()) == Run::puzzle && heading_.empty();
  const bool answered =
      starts_well && rest == kCells + 1 && kind_of_run(line->data() + kCells + 1) == Run::full;
  if (!answered &&
      !(starts_well && rest < 16 && !keep_answers_ && !has_rule(line->substr(kCells)))) {
    scan_line(line);
    return false;
  }
  piece.line = lines.line_number();
  piece.text = line->substr(0, kCells);
  has_pairs_ &= open_puzzle_.empty();
  if (answered) {
    piece.answer = line->substr(kCells + 1);
    open_puzzle_.clear();
  } else {
    if (open_puzzle_.size() != kCells) open_puzzle_.resize(kCells);
    std::copy_n(line->data(), kCells, open_puzzle_.data());
  }
  announced_ = in_page_ = false;
  has_grids_ = after_whole_line_ = may_pause_ = true;
  return true;
}

Reading GridSplitter::next_puzzle() {
  Reading grid = held_ ? std::exchange(held_, {}) : Scanner::next_puzzle();
  while (is_answer(grid)) grid = Scanner::next_puzzle();
  if (!grid) return grid;
  announced_ = false;
  has_pairs_ &= open_puzzle_.empty();
  open_puzzle_.clear();
  if (variant_form_of(grid->text)) return grid;
  if (!grid->answer.empty() || (empty_cells(cells_in(*grid)) == 0 && grid->fault.empty()))
    return grid;
  open_puzzle_ = grid->fault.empty() ? cells_in(*grid) : ".";
  if (!keep_answers_) return grid;
  may_pause_ = false;
  held_ = Scanner::next_puzzle();
  if (is_answer(held_)) grid->answer = cells_in(*std::exchange(held_, {}));
  return grid;
}

Reading GridSplitter::between_puzzles() {
  const Line& first = window_.front();
  if (first.kind == Line::Kind::prose) return read_prose(first.text);
  if (first.kind != Line::Kind::gap) return std::nullopt;
  after_whole_line_ = false;
  return Found();
}

void GridSplitter::taken(Found& found) {
  if (found.text.empty() && found.fault.empty()) {
    if (!window_.front().bare) found = read_prose(window_.front().source);
    return;
  }
  has_grids_ = true;
  after_whole_line_ = found.lines == 1;
  line_after_grid_ = window_[found.lines - 1].number + 1;
  announced_ |= announces_answer(found.label);
  if (found.label.empty() || !uses_labels_) found.label = heading_;
  heading_.clear();
}

// Prose is a title or a remark, except in the midst of a list of one puzzle a line.
Found GridSplitter::read_prose(const std::string& text) {
  if (!has_grids_) {
    title_ = text;
    uses_labels_ = !is_header_without_ids(text);
  }
  if (is_heading(text)) {
    heading_ = text.substr(0, text.find_last_not_of(":.") + 1);
  } else if (announces_answer(text)) {
    announced_ = true;
  } else if (after_whole_line_ && text != title_ && !is_remark(text)) {
    return {.fault = quote(text) + " is not a puzzle"};
  }
  return {};
}

// Whether a grid is the solution, right or wrong, of the puzzle before it.
bool GridSplitter::is_answer(const Reading& grid) {
  if (open_puzzle_.empty() || !grid || grid->text.empty() || !grid->answer.empty() ||
      variant_form_of(grid->text))
    return false;
  const std::string_view cells = cells_in(*grid);
  const bool full = empty_cells(cells) == 0;
  const bool same_size = cells.size() == open_puzzle_.size();
  if (!announced_ &&
      !(full && (has_pairs_ || (same_size && looks_like_its_answer(open_puzzle_, cells))))) {
    return false;
  }
  open_puzzle_.clear();
  announced_ = false;
  has_pairs_ = true;
  return true;
}

}  // namespace puzzlelab::sudoku

#include <algorithm>

#include "core/text.hpp"
#include "plugins/sudoku/reading/cells.hpp"
#include "plugins/sudoku/reading/grid_splitter.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::size_t kLongestList = 16 << 10;

// A # between two cells is a stray character, and in an address it belongs to the address.
std::string_view without_comment(std::string_view text) {
  const std::string_view start = trim(text);
  if (start.starts_with("//")) return {};
  if (start.starts_with('#') || start.starts_with('%')) {
    const bool replaces_a_cell = start.size() == 81 && plain_cells(start) == 80;
    return replaces_a_cell ? text : std::string_view();
  }
  for (const std::string_view mark : {" # ", "\t# ", " // "}) {
    if (text.find(mark) != text.npos && text.size() - text.find(mark) > 4 &&
        std::any_of(text.begin() + text.find(mark), text.end(), is_letter)) {
      text = text.substr(0, text.find(mark));
    }
  }
  return text;
}

bool is_all_dashes(const Line& row) { return row.text.find_first_not_of("-_*") == row.text.npos; }

// Whether a row writes its empty cells as a rule might be drawn; nothing if it cannot tell.
std::optional<bool> uses_dashes(const Line& row) {
  if (row.kind != Line::Kind::row || is_all_dashes(row) || empty_cells(row.text) == 0) {
    return std::nullopt;
  }
  return row.text.find_first_of("-_*") != row.text.npos;
}

}  // namespace

void GridSplitter::scan(std::optional<std::string_view> raw) {
  if (!raw) return close_list();
  const std::string simple = plain_ascii(*raw);
  if (scan_variant(simple.starts_with('{') ? *raw : simple)) return;
  const std::string_view text = without_comment(simple);
  if (is_spreadsheet_error(simple) && simple.size() < 60)
    return keep({Line::Kind::grid, "", quote(simple) + " is not a puzzle"}, simple);
  if (text.find("<ksudoku") != text.npos) return keep({Line::Kind::ksudoku}, text);
  if (!solo_id_in(text).empty()) return keep({Line::Kind::solo}, text);
  if (std::vector<Line> grids = find_grids(text, answers_); !grids.empty()) {
    close_list();
    for (Line& grid : grids) keep(std::move(grid), text.substr(0, 1024));
    return;
  }
  if (answers_ == AnswerColumn::unknown) answers_ = answer_column_of(text);
  const bool has_bracket = text.find_first_of("[]") != text.npos;
  const bool stray_bracket = text.size() <= 83 && plain_cells(text) >= 78;
  const bool goes_on = list_ && (trim(text).size() <= 14 || text.find(',') != text.npos);
  if ((has_bracket && !stray_bracket) || goes_on) return scan_lists(text);
  close_list();
  keep(text.starts_with('<') && text.find('>') != text.npos && plain_cells(text) < 60
           ? Line{Line::Kind::prose, std::string(text)}
           : read_row(text),
       text);
}

void GridSplitter::scan_lists(std::string_view text) {
  for (const char c : text) {
    if (c == '[') {
      list_.emplace();
      list_line_ = lines_->line_number();
    } else if (c == ']') {
      if (!list_) keep({}, "");
      close_list();
    } else if (list_) {
      if (list_->empty() && is_space(c)) continue;
      *list_ += is_space(c) ? ' ' : c;
    }
  }
  if (list_ && !list_->empty()) *list_ += ' ';
  if (list_ && list_->size() > kLongestList) close_list();
}

void GridSplitter::close_list() {
  if (!list_) return;
  std::string_view items = trim(*list_);
  if (items.ends_with(',')) items.remove_suffix(1);
  Line line = read_row(items);
  if (line.kind == Line::Kind::prose) line.text = '[' + line.text + ']';
  line.number = list_line_;
  keep(std::move(line), items);
  list_.reset();
}

void GridSplitter::keep(Line line, std::string_view source) {
  if (const std::optional<bool> dashes = uses_dashes(line)) dashes_are_cells_ = dashes;
  if (line.kind == Line::Kind::rule) return;
  if (line.kind == Line::Kind::row && is_all_dashes(line) && !dashes_are_cells()) return;
  // Runs of gaps count as one, so that looking past them takes no memory.
  if (line.kind == Line::Kind::gap && !window_.empty() && window_.back().kind == line.kind) return;
  line.source = source;
  add(std::move(line));
}

// "---------" is an empty row in a file whose other rows use dashes, and else a rule.
bool GridSplitter::dashes_are_cells() {
  bool saw_digits = false;
  for (std::size_t ahead = 0; !dashes_are_cells_ && ahead < 8; ++ahead) {
    const std::optional<std::string_view> raw = lines_->peek(ahead);
    if (!raw) break;
    const Line next = read_row(plain_ascii(*raw));
    saw_digits |= next.kind != Line::Kind::gap && !is_all_dashes(next);
    dashes_are_cells_ = uses_dashes(next);
  }
  if (!dashes_are_cells_ && saw_digits) dashes_are_cells_ = false;
  return dashes_are_cells_.value_or(true);
}

}  // namespace puzzlelab::sudoku

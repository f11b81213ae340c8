#include "datasets/records/csv.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/byte_blocks.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/records/schema.hpp"

namespace puzzlelab {
namespace {

// Text that already has apostrophes before a sign gets one more, so that reading can always drop
// one.
bool needs_apostrophe(std::string_view text) {
  while (text.starts_with('\'')) text.remove_prefix(1);
  const char c = text.empty() ? ' ' : text.front();
  return c == '=' || c == '+' || c == '-' || c == '@' || c == '\t' || c == '\r';
}

void append_cell(std::string_view text, FieldType type, TextBuffer& out) {
  const bool has_special = any_byte(text, [](ByteBlock c) {
    return (c == ',') | (c == '"') | (c == ';') | ((c >= 0) & (c < ' '));
  });
  const bool quoted = has_special || text.starts_with(' ') || text.ends_with(' ');
  const bool guarded = type == FieldType::text && needs_apostrophe(text);
  if (!quoted && !guarded) return out.append(text);
  if (quoted) out.append('"');
  if (guarded) out.append('\'');
  for (const char c : text) {
    if (c == '"') out.append('"');
    out.append(c);
  }
  if (quoted) out.append('"');
}

// Calls visit(text) for each cell. False if the row ends inside quotes.
template <class Visit>
bool for_each_cell(std::string_view row, char separator, Visit visit) {
  std::string unquoted;
  for (;;) {
    while (row.starts_with(' ')) row.remove_prefix(1);
    const bool quoted = row.starts_with('"');
    unquoted.clear();
    while (row.starts_with('"')) {
      const std::size_t close = row.find('"', 1);
      if (close == std::string_view::npos) return false;
      unquoted.append(row.substr(1, close - 1));
      row.remove_prefix(close + 1);
      if (row.starts_with('"')) unquoted.push_back('"');
    }
    const std::size_t end = row.find(separator);
    const std::string_view bare = trim(row.substr(0, end));
    visit(quoted ? std::string_view(unquoted.append(bare)) : bare);
    if (end == std::string_view::npos) return true;
    row.remove_prefix(end + 1);
  }
}

}  // namespace

void append_csv_header(std::span<const Field> columns, TextBuffer& out) {
  for (const Field& column : columns) {
    append_cell(column.name, FieldType::text, out);
    out.append(&column == &columns.back() ? '\n' : ',');
  }
}

void append_csv_row(const Record& record, std::span<const Field> columns, TextBuffer& out) {
  for (const Field& column : columns) {
    const std::size_t index = record.find(column.name);
    if (index < record.size()) {
      append_cell(record.value(index), record.field(index).type, out);
    } else if (columns.size() == 1) {
      out.append("\"\"");  // Readers drop a blank line, and with it the record's place.
    }
    out.append(&column == &columns.back() ? '\n' : ',');
  }
}

std::optional<CsvLayout> CsvLayout::from_header(std::string_view line) {
  constexpr std::string_view kPuzzle[] = {"puzzle"};
  constexpr std::string_view kStatus[] = {"status"};
  constexpr std::string_view kQuestion[] = {"question"};
  if (std::optional<CsvLayout> layout = with_any_of(line, kPuzzle)) return layout;
  std::optional<CsvLayout> layout = with_any_of(line, kStatus);
  const auto has = [&](std::string_view name) {
    return layout && std::ranges::count(layout->names_, name) > 0;
  };
  if (has("id")) return layout;
  // The tables of HRM's datasets.
  layout = with_any_of(line, kQuestion);
  if (!has("source") || !has("answer")) return std::nullopt;
  std::ranges::replace(layout->names_, "question", "puzzle");
  std::ranges::replace(layout->names_, "answer", "solution");
  return layout;
}

std::optional<CsvLayout> CsvLayout::with_any_of(std::string_view line,
                                                std::span<const std::string_view> wanted,
                                                std::size_t least_columns) {
  for (const char separator : {',', ';', '\t'}) {
    CsvLayout layout;
    std::vector<std::string>& names = layout.names_;
    bool has_wanted = false;
    for_each_cell(line, separator, [&](std::string_view name) {
      for (const std::string_view one : wanted) has_wanted |= equals_ignoring_case(trim(name), one);
      if (names.size() <= kMostFields) names.push_back(lowercase(trim(name)));
    });
    if (!has_wanted) continue;
    if (names.size() > kMostFields)
      throw InputError(fmt::format("the table has more than {} fields", kMostFields));
    // A lone "Puzzle" is as likely a title over a board, so it is left to the game's reader.
    const auto unnamed = static_cast<std::size_t>(std::count(names.begin(), names.end(), ""));
    if (names.size() - unnamed < least_columns) continue;
    layout.header_ = line;
    layout.separator_ = separator;
    return layout;
  }
  return std::nullopt;
}

void CsvLayout::parse(std::string_view row, Record& record) const {
  record.clear();
  std::size_t column = 0;
  const bool closed = for_each_cell(row, separator_, [&](std::string_view cell) {
    if (cell.starts_with('\'') && needs_apostrophe(cell)) cell.remove_prefix(1);
    if (!cell.empty() && column >= names_.size()) {
      throw InputError(fmt::format("the row has more cells than the header's {}", names_.size()));
    }
    if (!cell.empty() && !names_[column].empty()) record.set_text(names_[column], cell);
    ++column;
  });
  if (!closed) throw InputError("a quote is opened and never closed");
}

bool CsvLayout::is_filler(std::string_view line) const {
  return line.find_first_not_of(",;\t\" ") == std::string_view::npos || line == header_;
}

bool CsvLayout::ends_inside_quotes(std::string_view row) const {
  return row.find('"') != std::string_view::npos &&
         !for_each_cell(row, separator_, [](std::string_view) {});
}

}  // namespace puzzlelab

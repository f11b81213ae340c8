// Records as rows of a table.
//
// A spreadsheet runs a cell that begins with = + - or @ as a formula, so such text is written
// behind an apostrophe, which reading drops again.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text_buffer.hpp"
#include "datasets/records/record.hpp"

namespace puzzlelab {

void append_csv_header(std::span<const Field> columns, TextBuffer& out);
void append_csv_row(const Record& record, std::span<const Field> columns, TextBuffer& out);

// The columns of a table that is being read.
class CsvLayout {
 public:
  // Nothing unless the line is the header of a table of records, with , ; or tabs between names.
  static std::optional<CsvLayout> from_header(std::string_view line);
  // The same for any table of so many columns or more, one of which is `wanted`.
  static std::optional<CsvLayout> with_any_of(std::string_view line,
                                              std::span<const std::string_view> wanted,
                                              std::size_t least_columns = 2);

  // Sets a text field for each cell that is not empty. Throws InputError on a damaged row.
  void parse(std::string_view row, Record& record) const;

  // Whether the line holds only separators, or repeats the header as in files that were joined.
  bool is_filler(std::string_view line) const;

  // Whether a quoted cell goes on in the next line.
  bool ends_inside_quotes(std::string_view row) const;

  const std::vector<std::string>& names() const { return names_; }

 private:
  std::string header_;
  std::vector<std::string> names_;
  char separator_ = ',';
};

}  // namespace puzzlelab

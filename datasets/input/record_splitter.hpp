// Files of records, ours or another program's: JSON Lines, or a table with a `puzzle` column.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "datasets/input/splitter.hpp"
#include "datasets/io/line_reader.hpp"
#include "datasets/records/csv.hpp"

namespace puzzlelab {

class RecordSplitter final : public Splitter {
 public:
  // If the input holds records, reads past its title and header. If not, reads nothing and gives
  // null. Records that are known to have these `fields` need none that marks them as ours.
  static std::unique_ptr<RecordSplitter> recognise(LineReader& lines, std::string_view fields = {});

  bool next(LineReader& lines, Piece& piece) override;

  // Null for JSON.
  const CsvLayout* table() const { return table_ ? &*table_ : nullptr; }

 private:
  std::string_view join_row(LineReader& lines, std::string_view first);
  std::string_view join_object(LineReader& lines);

  std::optional<CsvLayout> table_;
  std::string joined_;
};

}  // namespace puzzlelab

#include "datasets/input/record_splitter.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace puzzlelab {
namespace {

constexpr std::size_t kMostLinesBeforeRecords = 100;
constexpr std::size_t kMostLinesInARow = 64;

bool names_a_record_field(std::string_view line) {
  constexpr std::string_view kKeys[] = {"\"puzzle\"", "\"game\"", "\"status\""};
  return std::any_of(std::begin(kKeys), std::end(kKeys),
                     [&](std::string_view key) { return line.find(key) != line.npos; });
}

bool is_comment(std::string_view line) { return line.starts_with('#') || line.starts_with("//"); }

// Once a puzzle has shown itself no header will follow, and a pipe need not be waited for.
bool looks_like_a_puzzle(std::string_view line, bool is_in_object) {
  if (is_comment(line)) return false;
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(line, is_digit));
  if (digits >= 16 || is_in_object) return digits >= 16 || line == "}";
  const auto is_date = [](std::string_view word) {
    return word.size() == 10 && std::ranges::count_if(word, is_digit) == 8;
  };
  const std::vector<std::string_view> all = words(line, " \t,;\"");
  // Unlike a title, it has many numbers or no word.
  const auto has_digit = [](std::string_view word) { return std::ranges::any_of(word, is_digit); };
  const bool has_word = std::search_n(line.begin(), line.end(), 3, true,
                                      [](char c, bool) { return is_letter(c); }) != line.end();
  return digits > 0 && std::ranges::none_of(all, is_date) &&
         (!has_word ||
          (digits >= 8 && (all.size() <= 2 || std::ranges::count_if(all, has_digit) >= 7)));
}

}  // namespace

std::unique_ptr<RecordSplitter> RecordSplitter::recognise(LineReader& lines,
                                                          std::string_view fields) {
  auto splitter = std::make_unique<RecordSplitter>();
  if (const std::string_view first = lines.peek().value_or(""); !fields.empty()) {
    if (first.starts_with('{')) return splitter;
    const std::vector<std::string_view> names = words(fields, ",");
    splitter->table_ = CsvLayout::with_any_of(first, names, names.size());
    if (splitter->table_) {
      lines.next();
      return splitter;
    }
  }
  std::optional<std::size_t> first_brace;
  for (std::size_t ahead = 0; ahead < kMostLinesBeforeRecords; ++ahead) {
    const std::optional<std::string_view> line = lines.peek(ahead);
    if (!line) break;
    const std::string_view text = trim(*line);
    if (!first_brace && text.starts_with('{')) first_brace = ahead;
    const bool is_json = first_brace && names_a_record_field(text);
    if (!is_json && !is_comment(text)) splitter->table_ = CsvLayout::from_header(*line);
    if (is_json || splitter->table_) {
      for (std::size_t skip = is_json ? *first_brace : ahead + 1; skip > 0; --skip) lines.next();
      return splitter;
    }
    if (looks_like_a_puzzle(text, first_brace.has_value())) break;
  }
  return nullptr;
}

bool RecordSplitter::next(LineReader& lines, Piece& piece) {
  while (const std::optional<std::string_view> line = lines.next()) {
    const std::string_view text = trim(*line);
    piece.line = lines.line_number();
    if (table_) {
      // A row may start with a label such as "#12", but a comment has no cells.
      const bool comment = is_comment(text) && text.find_first_of(",;\t") == text.npos;
      if (comment || text.starts_with("# ") || table_->is_filler(*line)) continue;
      piece.text = table_->ends_inside_quotes(*line) ? join_row(lines, *line) : *line;
    } else {
      // Brackets and commas around the objects make a JSON array of the same records.
      if (text.empty() || is_comment(text) || text == "]") continue;
      piece.text = text == "{" ? join_object(lines) : text;
      if (piece.text.ends_with("},")) piece.text.remove_suffix(1);
    }
    return true;
  }
  return false;
}

// Takes more lines only if they close the quote, so that a stray quote costs one row.
std::string_view RecordSplitter::join_row(LineReader& lines, std::string_view first) {
  joined_ = first;
  const std::size_t first_size = first.size();
  for (std::size_t ahead = 0; ahead < kMostLinesInARow && joined_.size() < kLongestLine; ++ahead) {
    const std::optional<std::string_view> line = lines.peek(ahead);
    if (!line) break;
    joined_.append("\n").append(*line);
    if (line->find('"') == line->npos || table()->ends_inside_quotes(joined_)) continue;
    for (std::size_t taken = 0; taken <= ahead; ++taken) lines.next();
    return joined_;
  }
  joined_.resize(first_size);
  return joined_;
}

// An object spread over lines, as jq prints it.
std::string_view RecordSplitter::join_object(LineReader& lines) {
  joined_ = "{";
  for (int depth = 1; depth > 0 && joined_.size() < kLongestLine;) {
    const std::optional<std::string_view> line = lines.next();
    if (!line) break;
    const std::string_view text = trim(*line);
    depth += static_cast<int>(text.ends_with('{')) - static_cast<int>(text.starts_with('}'));
    joined_.append(text);
  }
  return joined_;
}

}  // namespace puzzlelab

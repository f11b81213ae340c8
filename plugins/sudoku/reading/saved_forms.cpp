// The forms `solo` and `ksudoku`, in which those programs keep a puzzle.
#include <algorithm>

#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "plugins/sudoku/reading/grid_splitter.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::size_t kMostXmlLines = 10'000;
const std::string kOtherRules = " has other rules than plain Sudoku, and is not read";

std::string_view text_between(std::string_view text, std::string_view open, char close) {
  const std::size_t start = text.find(open);
  if (start == text.npos) return {};
  text.remove_prefix(start + open.size());
  return trim(text.substr(0, text.find(close)));
}

// "3x3k", "9j", or a size that only a variant may have.
bool has_other_rules(std::string_view game) {
  const std::size_t letter = game.find_first_not_of("0123456789");
  if (letter == game.npos || (game[letter] != 'x' && game[letter] != 'j')) return false;
  return game[letter] == 'j' || !parse_box(game.substr(0, 3)) ||
         game.find_first_of("xjk", 3) != game.npos;
}

// They go column by column, and 'b' is 1.
std::string ksudoku_cells(std::string_view values) {
  std::string cells(values);
  const int size = shape_of_cells(values.size()).value_or(Shape{0, 0}).size();
  for (int cell = 0; cell < size * size; ++cell) {
    const char letter = values[cell % size * size + cell / size];
    cells[cell] = letter > 'a' && letter <= 'a' + size ? symbol_of(letter - 'a')
                  : letter == '_'                      ? '.'
                                                       : '!';
  }
  return cells;
}

}  // namespace

std::string_view solo_id_in(std::string_view text) {
  if (text.find(':') == text.npos) return {};
  for (const std::string_view word : words(text, " \t#\"'")) {
    const std::size_t colon = word.find(':');
    if (colon > 12 || colon < 2 || !is_digit(word[0]) || !(is_letter(word[1]) || word[2] == 'j'))
      continue;
    const std::string_view cells = word.substr(colon + 1);
    if (has_other_rules(word.substr(0, colon)) && !cells.empty()) return word;
    if (cells.size() >= 6 && cells.find_first_of("abcdefgh") != cells.npos &&
        std::ranges::all_of(
            cells, [](char c) { return is_digit(c) || (c >= '_' && c <= 'z') || c == ','; }))
      return word;
  }
  return {};
}

// "3x3:a3a7d9_2...": numbers, and letters for runs of empty cells.
Reading GridSplitter::solo(std::size_t first) {
  if (window_[first].kind != Line::Kind::solo) return std::nullopt;
  const std::string_view id = solo_id_in(window_[first].source);
  const std::vector<std::string_view> parts = split(id, ':');
  const std::optional<Shape> box = parse_box(parts[0].substr(0, 3));
  if (has_other_rules(parts[0])) return Found{1, std::string(id)};
  if (!box || parts[1].find(',') < parts[1].size() - 1)
    return Found{.fault = "Solo's game " + quote(parts[0]) + kOtherRules};
  std::string cells;
  for (std::string_view rest = parts[1]; !rest.empty() && cells.size() <= kMaxCells;) {
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    const std::uint64_t number = parse_unsigned(digits).value_or(UINT64_MAX);
    if (!digits.empty()) cells += number <= kMaxSize ? symbol_of(static_cast<int>(number)) : '!';
    if (is_letter(rest[0])) cells.append(rest[0] - 'a' + 1, '.');
    rest.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  return Found{1, box_name(*box) + ' ' + cells};
}

Reading GridSplitter::ksudoku(std::size_t first) {
  if (window_[first].kind != Line::Kind::ksudoku) return std::nullopt;
  std::string xml;
  Found found{0};
  for (bool ends = false; !ends && found.lines < kMostXmlLines && look(first + found.lines);) {
    const std::string& text = window_[first + found.lines++].source;
    ends = text.find("</ksudoku>") != text.npos;
    xml += text;
  }
  const std::string_view type = text_between(xml, " type=\"", '"');
  const std::string_view kind = text_between(xml, "specific-type=\"", '"');
  if (type != "sudoku" || (!kind.empty() && kind != "Plain"))
    return Found{found.lines, "",
                 "KSudoku's game " + quote(kind.empty() ? type : kind) + kOtherRules};
  found.text = ksudoku_cells(text_between(xml, "<values>", '<'));
  found.answer = ksudoku_cells(text_between(xml, "<solution>", '<'));
  if (found.text.empty()) found.fault = "the KSudoku game has no <values>";
  return found;
}

}  // namespace puzzlelab::sudoku

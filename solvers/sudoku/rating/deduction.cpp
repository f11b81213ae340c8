#include "solvers/sudoku/rating/deduction.hpp"

#include <fmt/format.h>

#include "games/sudoku/text.hpp"

namespace puzzlelab::sudoku::ladder {
namespace {

constexpr std::array<std::string_view, 3> kKindNames{"block", "row", "column"};

template <class Name>
std::string list_words(WideCells members, std::string_view last_joint, Name name) {
  std::string text;
  for (; members != 0; members = without_first(members)) {
    if (!text.empty()) text += several(members) ? ", " : last_joint;
    text += name(first_cell(members));
  }
  return text;
}

std::string from_one(int index) { return std::to_string(index + 1); }

}  // namespace

std::string cell_words(int side, int cell) {
  return fmt::format("r{}c{}", cell / side + 1, cell % side + 1);
}
std::string cells_words(int side, WideCells cells) {
  return list_words(cells, " and ", [side](int cell) { return cell_words(side, cell); });
}
std::string digit_words(int digit) { return {symbol_of(digit + 1)}; }
std::string digits_words(unsigned digits) { return list_words(digits, " and ", digit_words); }
std::string either_digit_words(unsigned digits) { return list_words(digits, " or ", digit_words); }

std::string unit_words(int side, int unit) {
  return fmt::format("{} {}", kKindNames[unit / side], unit % side + 1);
}

std::string lines_words(UnitKind kind, unsigned lines) {
  return fmt::format("{}s {}", kKindNames[kind], list_words(lines, " and ", from_one));
}

std::string Deduction::words(int side) const {
  if (cell >= 0)
    return fmt::format("{} is {}: {}", cell_words(side, cell), digit_words(digit), reason);
  std::string text;
  unsigned said = 0;
  for (int first = 0; first < side; ++first) {
    const WideCells cells = removals.cells[first];
    if (cells == 0 || (said & bit(first)) != 0) continue;
    unsigned digits = 0;
    for (int other = first; other < side; ++other) {
      if (removals.cells[other] == cells) digits |= bit(other);
    }
    text += fmt::format("{}{} {} not {}", said == 0 ? "" : "; ", cells_words(side, cells),
                        several(cells) ? "are" : "is", either_digit_words(digits));
    said |= digits;
  }
  return text + ": " + reason;
}

}  // namespace puzzlelab::sudoku::ladder

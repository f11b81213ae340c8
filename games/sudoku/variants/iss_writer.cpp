#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "games/sudoku/variants/base64.hpp"
#include "games/sudoku/variants/iss.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::string_view kIssDigits = "0123456789abcdefg";

std::string iss_cell(int size, int cell) {
  if (cell == kSegmentBreak) return "-";
  return {'R', kIssDigits[cell / size + 1], 'C', kIssDigits[cell % size + 1]};
}

std::string pair_key(int size, const std::vector<int>& table) {
  std::string key(size * size / 6 + 1, 0);
  for (int bit = 0; bit < size * size; ++bit) {
    key[bit / 6] =
        static_cast<char>(key[bit / 6] | (table[bit / size] >> bit % size & 1) << bit % 6);
  }
  while (!key.empty() && key.back() == 0) key.pop_back();
  for (char& c : key) c = kUrlBase64[c];
  return key;
}

std::string given_text(int size, int cell, DigitSet digits) {
  std::string text = ".~" + iss_cell(size, cell) + (digits == 0 ? "_" : "");
  for (int digit = 1; digit <= size; ++digit) {
    if ((digits & digit_bit(digit)) != 0) text += '_' + std::to_string(digit);
  }
  return text;
}

bool is_square(int size, std::vector<int> cells) {
  std::ranges::sort(cells);
  const int at = cells[0];
  return at % size < size - 1 && cells == std::vector{at, at + 1, at + size, at + size + 1};
}

// What stands between the name and the cells.
std::string leading_arguments(int size, const Constraint& c) {
  switch (c.rule) {
    case Rule::sum:
      if (std::ranges::count(c.values, 1) < std::ssize(c.values)) {
        return fmt::format("~{}_=_{}", c.number, fmt::join(c.values, "_"));
      }
      [[fallthrough]];
    case Rule::diagonal:
    case Rule::cage:
    case Rule::whisper:
    case Rule::sandwich:
    case Rule::little_killer:
      return '~' + std::to_string(c.number);
    case Rule::arrow:
      return c.number > 1 ? '~' + std::to_string(c.number) : "";
    case Rule::contain_at_least:
      return fmt::format("~{}", fmt::join(c.values, "_"));
    case Rule::same_values:
      return '~' + std::to_string(c.cells.size());
    case Rule::pair:
      return '~' + pair_key(size, c.values) + "~_";
    case Rule::nfa:
      return '~' + c.automaton->code + "~_";
    default:
      return {};
  }
}

// Labels count up in reading order.
std::string jigsaw_text(const Variant& variant) {
  std::vector<int> regions = regions_of({Grid(without_boxes(variant.size())), variant.constraints});
  std::vector<int> seen;
  std::string text = ".Jigsaw~";
  for (const int region : regions) {
    if (std::ranges::count(seen, region) == 0) seen.push_back(region);
    text += kIssDigits[std::ranges::find(seen, region) - seen.begin()];
  }
  return text;
}

}  // namespace

std::string constraint_text(int size, const Constraint& c) {
  if (c.rule == Rule::given) return given_text(size, c.cells[0], c.number);
  if (c.rule == Rule::contain_at_least && is_square(size, c.cells)) {
    return fmt::format(".Quad~{}~{}", iss_cell(size, std::ranges::min(c.cells)),
                       fmt::join(c.values, "~"));
  }
  std::string text = c.rule == Rule::arrow && c.number > 1 ? ".Pill" : ".";
  text += rule_name(c.rule);
  text += leading_arguments(size, c);
  if (c.rule == Rule::diagonal) return text;
  if (c.rule == Rule::sandwich) {
    const int first = c.cells[0];
    const bool is_row = first / size == c.cells[1] / size;
    return text + (is_row ? "~R" : "~C") +
           std::to_string((is_row ? first / size : first % size) + 1);
  }
  if (c.rule == Rule::little_killer) {
    const std::vector<int> named = little_killer_cells(size, c.cells.front());
    return text + '~' + iss_cell(size, named == c.cells ? c.cells.front() : c.cells.back());
  }
  for (const int cell : c.cells) text += '~' + iss_cell(size, cell);
  for (const Constraint& part : c.parts) text += constraint_text(size, part);
  return c.rule >= Rule::any_of ? text + ".End" : text;
}

std::string constraints_text(const Variant& variant) {
  const int size = variant.size();
  std::string text = size == 9 ? "" : ".Shape~" + size_name(variant.shape());
  if (!has_boxes(variant.shape())) text += ".NoBoxes";
  if (variant.has(Rule::jigsaw)) text += jigsaw_text(variant);
  for (const Constraint& constraint : variant.constraints) {
    if (constraint.rule != Rule::jigsaw) text += constraint_text(size, constraint);
  }
  return text;
}

std::string iss_text(const Variant& variant) {
  std::string text = constraints_text(variant);
  for (int cell = 0; cell < variant.shape().cells(); ++cell) {
    const int digit = variant.givens[cell];
    if (digit != 0) text += given_text(variant.size(), cell, digit_bit(digit));
  }
  return text.empty() ? ".Shape~9x9" : text;
}

}  // namespace puzzlelab::sudoku

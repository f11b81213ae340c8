// One item of ISS text, as its reader takes its arguments and makes constraints of them.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/iss.hpp"

namespace puzzlelab::sudoku {

class IssItem {
 protected:
  using Arguments = std::span<const std::string_view>;

  explicit IssItem(int size) : size_(size) {}

  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError(fmt::format("{}: {}", name_, cause));
  }

  int number(std::string_view text, int least = 0, int most = 100'000) const {
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
      refuse(fmt::format("{} is not a whole number from {} to {}", quote(text), least, most));
    }
    return value;
  }

  int cell(std::string_view text) const {
    if (text.size() != 4 || to_upper(text[0]) != 'R' || to_upper(text[2]) != 'C') {
      refuse(quote(text) + " is not a cell such as R1C9 (rows and columns 10 to 16 are a to g)");
    }
    const int row = digit_of(text[1]).value_or(0);
    const int column = digit_of(text[3]).value_or(0);
    if (std::min(row, column) < 1 || std::max(row, column) > size_) {
      refuse(fmt::format("{0} is off the {1}x{1} grid", quote(text), size_));
    }
    return (row - 1) * size_ + column - 1;
  }

  std::vector<int> cells(Arguments texts) const {
    std::vector<int> found;
    for (const std::string_view text : texts) {
      found.push_back(text == "-" && name_ == "NFA" ? kSegmentBreak : cell(text));
    }
    if (found.empty()) refuse("no cells are named");
    return found;
  }

  std::vector<int> digits(Arguments texts) const {
    std::vector<int> found;
    for (const std::string_view text : texts) found.push_back(number(text, 1, size_));
    return found;
  }

  std::string_view take() {
    if (arguments_.empty()) refuse("an argument is missing");
    const std::string_view first = arguments_.front();
    arguments_ = arguments_.subspan(1);
    return first;
  }

  Arguments take_rest() { return std::exchange(arguments_, {}); }

  std::vector<int> take_cells() { return cells(take_rest()); }

  void spend(std::size_t cells) {
    spent_ += cells + 1;
    if (spent_ <= kMaxRuleCells) return;
    throw InputError(fmt::format("the rules name more than {} cells", with_commas(kMaxRuleCells)));
  }

  void add(Constraint constraint) {
    spend(constraint.cells.size());
    made_.push_back(std::move(constraint));
  }

  // Every two of the cells that share a side, the earlier first.
  std::vector<std::vector<int>> take_side_pairs() {
    const std::vector<int> line = take_cells();
    spend(line.size() * line.size());
    std::vector<std::vector<int>> pairs;
    for (std::size_t a = 0; a < line.size(); ++a) {
      for (std::size_t b = a + 1; b < line.size(); ++b) {
        if (are_side_neighbours(size_, line[a], line[b])) pairs.push_back({line[a], line[b]});
      }
    }
    if (pairs.empty()) refuse("no two of its cells share a side");
    return pairs;
  }

  // An empty argument, or a name after '_', begins another line.
  std::vector<std::vector<int>> take_lines() {
    std::vector<std::vector<int>> lines;
    for (Arguments rest = take_rest(); !rest.empty();) {
      std::size_t length = 0;
      while (length < rest.size() && !rest[length].empty() && rest[length][0] != '_') ++length;
      if (length > 0) lines.push_back(cells(rest.first(length)));
      rest = rest.subspan(std::max<std::size_t>(length, 1));
    }
    if (lines.empty()) refuse("no cells are named");
    return lines;
  }

  // The names that stand for other constraints, in iss_abbreviations.cpp. False for another name.
  bool read_abbreviation();
  void read_pairs(bool every_pair, bool older_alphabet);
  void read_cycle();
  void read_equal_sums();
  void read_windows();

  int size_;
  std::string_view name_;
  Arguments arguments_;  // Those that are still unread.
  std::vector<Constraint> made_;
  std::size_t spent_ = 0;  // Cells, by all items so far.
};

}  // namespace puzzlelab::sudoku

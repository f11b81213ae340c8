#include <algorithm>
#include <set>

#include "games/sudoku/variants/base64.hpp"
#include "games/sudoku/variants/iss_item.hpp"

namespace puzzlelab::sudoku {

// The key is the table row by row, six bits a character, lowest first, less zeros at its end.
void IssItem::read_pairs(bool every_pair, bool older_alphabet) {
  std::string key(take());
  if (std::ssize(key) > size_ * size_ / 6 + 1) refuse("its key is for a larger grid");
  for (char& c : key) {
    if (older_alphabet && (c == '-' || c == '_')) c = c == '-' ? '_' : '-';
  }
  key.resize(size_ * size_ / 6 + 1, 'A');
  Constraint pair = pair_constraint(size_, {}, [&](int a, int b) {
    const int bit = (a - 1) * size_ + b - 1;
    return (base64_value(key[bit / 6], kUrlBase64, "a Pair's key") >> bit % 6 & 1) == 1;
  });
  const Constraint turned = pair_constraint(
      size_, {}, [&](int a, int b) { return (pair.values[b - 1] & digit_bit(a)) != 0; });
  for (const std::vector<int>& line : take_lines()) {
    pair.cells = line;
    if (every_pair && line.size() > 2 && turned.values != pair.values)
      refuse("its table must be the same for both orders of two digits");
    if (!every_pair) add(pair);
    for (std::size_t a = 0; every_pair && a < line.size(); ++a) {
      for (std::size_t b = a + 1; b < line.size(); ++b) {
        pair.cells = {line[a], line[b]};
        add(pair);
      }
    }
  }
}

// Digits fall into classes, and any stretch as long as there are classes has one of each.
void IssItem::read_cycle() {
  const bool thirds = name_ == "Entropic";
  if (thirds && size_ != 9) refuse("it needs a 9x9 grid");
  const int period = thirds ? 3 : number(take(), 1, size_);
  const Constraint unlike = pair_constraint(size_, {}, [&](int a, int b) {
    return thirds ? (a - 1) / 3 != (b - 1) / 3 : a % period != b % period;
  });
  const std::vector<int> line = take_cells();
  for (std::size_t b = 1; b < line.size(); ++b) {
    for (std::size_t a = b - std::min<std::size_t>(b, period - 1); a < b; ++a) {
      add({Rule::pair, {line[a], line[b]}, 0, unlike.values});
    }
  }
}

void IssItem::read_equal_sums() {
  std::vector<std::vector<int>> sets(1);
  if (name_ == "EqualSum") {
    for (const std::string_view text : take_rest()) {
      text == "-" ? void(sets.emplace_back()) : sets.back().push_back(cell(text));
    }
  } else if (const std::vector<int> line = take_cells(); name_ == "Zipper") {
    sets.clear();
    if (line.size() % 2 == 1) sets.push_back({line[line.size() / 2]});
    for (std::size_t i = 0; i < line.size() / 2; ++i) sets.push_back({line[i], line.rbegin()[i]});
  } else if (line.size() > 2) {
    sets = {{line.front(), line.back()}, {line.begin() + 1, line.end() - 1}};
  }
  if (std::ranges::any_of(sets, &std::vector<int>::empty)) refuse("it has too few cells");
  for (std::size_t i = 1; i < sets.size(); ++i) {
    Constraint sum{Rule::sum, sets[0], 0, std::vector<int>(sets[0].size(), 1)};
    sum.cells.insert(sum.cells.end(), sets[i].begin(), sets[i].end());
    sum.values.resize(sum.cells.size(), -1);
    add(std::move(sum));
  }
}

void IssItem::read_windows() {
  const auto [high, wide] = usual_boxes(size_);
  if (high == 1) refuse("it needs a size that has boxes");
  for (int top = 1; top + high < size_; top += high + 1) {
    for (int left = 1; left + wide < size_; left += wide + 1) {
      Constraint window{Rule::all_different};
      for (int i = 0; i < size_; ++i) {
        window.cells.push_back((top + i / wide) * size_ + left + i % wide);
      }
      add(std::move(window));
    }
  }
}

bool IssItem::read_abbreviation() {
  if (name_ == "PairX" || name_ == "Binary" || name_ == "BinaryX") {
    read_pairs(name_.ends_with('X'), name_.starts_with('B'));
  } else if (name_ == "PillArrow") {
    const int pill = number(take(), 2, 3);
    std::vector<int> line = take_cells();
    if (std::ssize(line) > pill) std::sort(line.begin(), line.begin() + pill);
    add({Rule::arrow, std::move(line), pill});
  } else if (name_ == "Quad") {
    const int corner = cell(take());
    if (corner / size_ == size_ - 1 || corner % size_ == size_ - 1) refuse("it is off the grid");
    if (arguments_.empty()) refuse("no digits are named");
    add({Rule::contain_at_least,
         {corner, corner + 1, corner + size_, corner + size_ + 1},
         0,
         digits(take_rest())});
  } else if (name_ == "GreaterThan") {
    const std::vector<int> line = cells(arguments_);
    if (std::set(line.begin(), line.end()).size() < line.size()) refuse("it repeats a cell");
    for (auto& pair : take_side_pairs()) add({Rule::thermo, {pair[1], pair[0]}});
  } else if (name_ == "Modular" || name_ == "Entropic") {
    read_cycle();
  } else if (name_ == "DoubleArrow" || name_ == "Zipper" || name_ == "EqualSum") {
    read_equal_sums();
  } else if (name_ == "Windoku") {
    read_windows();
  } else if (name_ == "SearchPriority") {  // Advice to a solver, not a rule.
    take_rest();
  } else {
    return false;
  }
  return true;
}

}  // namespace puzzlelab::sudoku

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/base64.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/iss_item.hpp"

namespace puzzlelab::sudoku {
namespace {

class IssReader : IssItem {
 public:
  IssReader(std::string_view text, int size) : IssItem(size) {
    for (const std::string_view item : split(text.substr(1), '.'))
      items_.push_back(split(item, '~'));
  }

  Variant read() {
    read_shape();
    std::vector<Constraint> constraints = read_group(0, false);
    Variant variant{Grid(boxes_ ? usual_boxes(size_) : without_boxes(size_))};
    for (Constraint& constraint : constraints) add_unnested(variant, std::move(constraint));
    require_well_formed(variant);
    return variant;
  }

 private:
  void read_shape() {
    name_ = "Shape";
    bool seen = false;
    for (const auto& item : items_) {
      if (item[0] != name_) continue;
      const auto sides = split(item.size() > 1 ? item[1] : "9x9", 'x');
      if (sides.size() != 2 || sides[0] != sides[1]) refuse("only square grids are supported");
      const int size = number(sides[0], kMinVariantSize, kMaxVariantSize);
      if (std::exchange(seen, true) && size != size_) refuse("two sizes are given");
      size_ = size;
      if (item.size() > 3 ||
          (item.size() == 3 && item[2] != sides[0] && item[2] != fmt::format("1-{}", size_))) {
        refuse(fmt::format("only a Sudoku with the digits 1 to {} is supported", size_));
      }
    }
  }

  // Up to the matching End. In an Or, all that one item makes is one alternative.
  std::vector<Constraint> read_group(int depth, bool alternatives) {
    if (depth > kMaxNesting) refuse(fmt::format("nested more than {} deep", kMaxNesting));
    const std::string_view opener = name_;
    std::vector<Constraint> group;
    while (next_ < items_.size()) {
      const Arguments item = items_[next_++];
      name_ = item[0].empty() ? "Given" : item[0];
      arguments_ = item.subspan(1);
      if (name_ == "End") {
        if (depth == 0 || !arguments_.empty()) refuse("it closes no Or or And");
        return group;
      }
      read_item(depth);
      if (alternatives && made_.size() != 1) {
        group.push_back({.rule = Rule::all_of, .parts = std::move(made_)});
      } else {
        std::ranges::move(made_, std::back_inserter(group));
      }
      made_.clear();
    }
    if (depth > 0) throw InputError(fmt::format("{} has no End", opener));
    return group;
  }

  void read_item(int depth) {
    if (name_ == "Or" || name_ == "And") {
      if (!arguments_.empty()) refuse("it takes no arguments");
      const Rule rule = name_ == "Or" ? Rule::any_of : Rule::all_of;
      add({.rule = rule, .parts = read_group(depth + 1, rule == Rule::any_of)});
    } else if (name_ == "Replicate") {
      read_replicate(depth);
    } else if (name_ == "Shape" || name_ == "NoBoxes") {
      if (depth > 0) refuse("it cannot be nested");
      if (name_ == "Shape") take_rest();
      boxes_ = boxes_ && name_ == "Shape";
    } else if (!read_named() && !read_abbreviation()) {
      throw InputError(fmt::format("the rule {} is not supported", quote(name_)));
    }
    if (!arguments_.empty()) refuse("stray argument " + quote(arguments_.front()));
  }

  bool read_named() {
    int index = 0;
    while (index < static_cast<int>(Rule::any_of) && rule_name(Rule(index)) != name_) ++index;
    switch (const auto rule = Rule(index)) {
      case Rule::any_of:
        return false;
      case Rule::jigsaw:
        read_jigsaw();
        break;
      case Rule::diagonal:
        read_diagonal();
        break;
      case Rule::given:
        read_givens();
        break;
      case Rule::cage: {
        const int sum =
            arguments_.size() > 1 && arguments_[0].empty() ? (take(), 0) : number(take());
        add({sum == 0 ? Rule::all_different : rule, take_cells(), sum});
        break;
      }
      case Rule::white_dot:
      case Rule::black_dot:
      case Rule::x:
      case Rule::v:
        for (auto& pair : take_side_pairs()) add({rule, std::move(pair)});
        break;
      case Rule::sandwich:
      case Rule::little_killer:
        read_outside_clue(rule);
        break;
      case Rule::contain_at_least: {
        std::vector<int> values = digits(split(take(), '_'));
        add({rule, take_cells(), 0, std::move(values)});
        break;
      }
      case Rule::same_values:
        if (const int sets = number(take()); sets != std::ssize(arguments_)) {
          refuse("only sets of one cell each are supported");
        }
        add({rule, take_cells()});
        break;
      case Rule::sum:
        read_sum();
        break;
      case Rule::arrow:
        add({rule, take_cells(), 1});
        break;
      case Rule::whisper: {
        const bool stated = arguments_.empty() || !to_upper_is(arguments_[0], 'R');
        const int gap = stated ? number(take()) : 5;
        add({rule, take_cells(), gap});
        break;
      }
      case Rule::pair:
        read_pairs(false, false);
        break;
      case Rule::nfa:
        read_automata();
        break;
      default:
        add({rule, rule < Rule::given ? std::vector<int>() : take_cells()});
    }
    return true;
  }

  static bool to_upper_is(std::string_view text, char first) {
    return !text.empty() && to_upper(text[0]) == first;
  }

  void read_diagonal() {
    const std::string_view direction = take();
    if (direction != "1" && direction != "-1") refuse("the direction is 1 or -1");
    add(diagonal_constraint(size_, direction == "1" ? 1 : -1));
  }

  void read_jigsaw() {
    if (arguments_.size() == 2) take();  // Older texts repeat the size.
    const std::string_view labels = take();
    if (std::ssize(labels) != size_ * size_) {
      refuse(
          fmt::format("{}, but the grid has {}", count_of(labels.size(), "cell"), size_ * size_));
    }
    bool left_over = false;  // One label may stand for the cells of no region.
    for (int first = 0; first < std::ssize(labels); ++first) {
      if (labels.find(labels[first]) != static_cast<std::size_t>(first)) continue;
      Constraint region{Rule::jigsaw};
      for (int cell = first; cell < std::ssize(labels); ++cell) {
        if (labels[cell] == labels[first]) region.cells.push_back(cell);
      }
      if (std::ssize(region.cells) == size_ || std::exchange(left_over, true))
        add(std::move(region));
    }
  }

  void read_givens() {
    for (const std::string_view given : take_rest()) {
      auto parts = split(given, '_');
      if (parts.size() == 1) refuse(quote(given) + " is not a cell and its digits, such as R1C1_5");
      if (parts.size() == 2 && parts[1].empty()) parts.pop_back();
      int set = 0;
      for (const int digit : digits(Arguments(parts).subspan(1))) set |= 1 << (digit - 1);
      add({Rule::given, {cell(parts[0])}, set});
    }
  }

  void read_outside_clue(Rule rule) {
    const int sum = number(take());
    const std::string_view place = take();
    std::vector<int> line;
    if (rule == Rule::little_killer) {
      line = little_killer_cells(size_, cell(place));
    } else if (const auto digits = place.substr(std::min<std::size_t>(1, place.size()));
               !digits.empty()) {
      const int index =
          (digits.size() == 1 ? digit_of(digits[0]).value_or(0) : number(digits, 1, size_)) - 1;
      if (to_upper_is(place, 'R')) line = cells_from(size_, index, 0, 0, 1);
      if (to_upper_is(place, 'C')) line = cells_from(size_, 0, index, 1, 0);
    }
    if (line.empty()) refuse(quote(place) + " names no line of the grid");
    add({rule, std::move(line), sum});
  }

  // "15", or with weights "0_=_1_1_-2".
  void read_sum() {
    const auto parts = split(take(), '_');
    Constraint sum{Rule::sum, take_cells(), number(parts[0], -100'000)};
    if (parts.size() == 1) sum.values.assign(sum.cells.size(), 1);
    for (std::size_t i = 2; i < parts.size(); ++i)
      sum.values.push_back(number(parts[i], -100, 100));
    if (sum.values.size() != sum.cells.size() || (parts.size() > 1 && parts[1] != "=")) {
      refuse("each cell needs one weight, as in 0_=_1_1_-2");
    }
    add(std::move(sum));
  }

  void read_automata() {
    const std::string_view code = take();
    auto& automaton = automata_[code];
    if (!automaton) automaton = Automaton::decode(code);
    for (std::vector<int>& line : take_lines()) {
      add({.rule = Rule::nfa, .cells = std::move(line), .automaton = automaton});
    }
  }

  // Bit i of the key asks for a copy that moves the origin to the i-th cell after it.
  void read_replicate(int depth) {
    const std::string_view key = take();
    const int origin = arguments_.empty() ? 0 : cell(take());
    if (!arguments_.empty() || key.size() > 64) refuse("it takes a set of cells and an origin");
    const std::vector<Constraint> pattern = read_group(depth + 1, false);
    name_ = "Replicate";
    for (int bit = 0; bit < 6 * std::ssize(key); ++bit) {
      if ((base64_value(key[bit / 6], kUrlBase64, "Replicate") >> bit % 6 & 1) == 0) continue;
      const int target = origin + bit;
      for (Constraint copy : pattern) {
        shift(copy, target / size_ - origin / size_, target % size_ - origin % size_);
        made_.push_back(std::move(copy));
      }
    }
  }

  void shift(Constraint& constraint, int down, int right) {
    const Rule rule = constraint.rule;
    if (rule < Rule::given || rule == Rule::sandwich || rule == Rule::little_killer) {
      refuse(fmt::format("it cannot hold {}", rule_name(rule)));
    }
    spend(constraint.cells.size());
    for (int& cell : constraint.cells) {
      if (cell == kSegmentBreak) continue;
      const int row = cell / size_ + down;
      const int column = cell % size_ + right;
      if (std::min(row, column) < 0 || std::max(row, column) >= size_)
        refuse("a copy is off the grid");
      cell = row * size_ + column;
    }
    for (Constraint& part : constraint.parts) shift(part, down, right);
  }

  static void add_unnested(Variant& variant, Constraint&& constraint) {
    if (constraint.rule != Rule::all_of) return add_constraint(variant, std::move(constraint));
    for (Constraint& part : constraint.parts) add_unnested(variant, std::move(part));
  }

  bool boxes_ = true;
  std::vector<std::vector<std::string_view>> items_;
  std::size_t next_ = 0;
  std::map<std::string_view, std::shared_ptr<const Automaton>> automata_;
};

}  // namespace

Variant read_iss(std::string_view text, int size) {
  if (text.size() > kMaxVariantText) {
    throw InputError(
        fmt::format("the rules have more than {} bytes", with_commas(kMaxVariantText)));
  }
  std::string packed(text);
  std::erase_if(packed, is_space);
  if (!packed.starts_with('.')) {
    throw InputError(quote(text) + " is not ISS text, whose items start with a dot");
  }
  return IssReader(packed, size).read();
}

std::vector<int> little_killer_cells(int size, int first) {
  const int row = first / size;
  const int column = first % size;
  const int last = size - 1;
  if (column == 0 && row < last) return cells_from(size, row, column, 1, 1);
  if (row == 0) return cells_from(size, row, column, 1, -1);
  if (column == last && row < last) return cells_from(size, row, column, -1, -1);
  if (row == last && column > 0 && column < last) return cells_from(size, row, column, -1, 1);
  return {};
}

}  // namespace puzzlelab::sudoku

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/base64.hpp"
#include "games/sudoku/variants/iss.hpp"

namespace puzzlelab::sudoku {
namespace {

using Arguments = std::span<const std::string_view>;

class IssReader {
 public:
  IssReader(std::string_view text, int size) : size_(size) {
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

  bool read_abbreviation() {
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
    if (arguments_.empty()) refuse("no cell is named");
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

  // The key is the table row by row, six bits a character, lowest first, less zeros at its end.
  void read_pairs(bool every_pair, bool older_alphabet) {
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
    for (const std::vector<int>& line : take_lines()) {
      pair.cells = line;
      if (!every_pair) add(pair);
      for (std::size_t a = 0; every_pair && a < line.size(); ++a) {
        for (std::size_t b = a + 1; b < line.size(); ++b) {
          pair.cells = {line[a], line[b]};
          add(pair);
        }
      }
    }
  }

  void read_automata() {
    const std::string_view code = take();
    auto& automaton = automata_[code];
    if (!automaton) automaton = Automaton::decode(code);
    for (std::vector<int>& line : take_lines()) {
      add({.rule = Rule::nfa, .cells = std::move(line), .automaton = automaton});
    }
  }

  // Digits fall into classes, and any stretch as long as there are classes has one of each.
  void read_cycle() {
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

  void read_equal_sums() {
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

  void read_windows() {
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

  // Bit i of the key asks for a copy that moves the origin to the i-th cell after it.
  void read_replicate(int depth) {
    const std::string_view key = take();
    const int origin = arguments_.empty() ? 0 : cell(take());
    if (arguments_.size() > 0 || key.size() > 64) refuse("it takes a set of cells and an origin");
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
    const auto set = static_cast<DigitSet>(constraint.number);
    if (constraint.rule == Rule::all_of) {
      for (Constraint& part : constraint.parts) add_unnested(variant, std::move(part));
      return;
    }
    if (constraint.rule == Rule::given && std::has_single_bit(set)) {
      std::uint8_t& given = variant.givens[constraint.cells[0]];
      if (given == 0) given = static_cast<std::uint8_t>(std::bit_width(set));
      if (digit_bit(given) == set) return;
    }
    variant.constraints.push_back(std::move(constraint));
  }

  int size_;
  bool boxes_ = true;
  std::vector<std::vector<std::string_view>> items_;
  std::size_t next_ = 0;
  std::string_view name_;         // Of the item in hand,
  Arguments arguments_;           // those of its arguments that are still unread,
  std::vector<Constraint> made_;  // and what it has made.
  std::size_t spent_ = 0;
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

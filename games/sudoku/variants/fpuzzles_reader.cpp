#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <cstdlib>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "games/sudoku/variants/fpuzzles_values.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/words.hpp"

namespace puzzlelab::sudoku {
namespace {

using simdjson::dom::element;

constexpr std::size_t kMostIgnored = 32;

bool is_among(std::string_view word, std::initializer_list<std::string_view> known) {
  return std::ranges::count(known, word) > 0;
}

class FpuzzlesReader : FpuzzlesValues {
 public:
  explicit FpuzzlesReader(element root) : root_(root) {}

  static bool is_rule(std::string_view key) {
    return is_among(key, {"diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups",
                          "nonconsecutive", "negative"}) ||
           std::ranges::any_of(item_keys(),
                               [key](const ItemKey& one) { return std::get<0>(one) == key; });
  }

  Variant read() {
    size_ = number(need(root_, key_), kMinVariantSize, kMaxVariantSize);
    variant_.givens = Grid(without_boxes(size_));
    key_ = "grid";
    read_grid(need(root_, key_));
    for (const auto [key, value] : as<simdjson::dom::object>(root_, "an object")) {
      key_ = key;
      read_member(value);
    }
    add_negative_rules();
    if (variant_.has(Rule::disjoint_sets) && !has_boxes(variant_.shape())) {
      throw InputError("disjointgroups: it needs the usual boxes");
    }
    require_well_formed(variant_);
    for (const std::string_view key : {"title", "author", "ruleset"}) {
      key_ = key;
      const std::string_view prose = trim(text(root_, key));
      // What our own links say adds nothing to their rules.
      if (!prose.empty() && prose != title_of(variant_) && prose != rules_in_words(variant_))
        ignore(key);
    }
    variant_.ignored = joined(ignored_, ", ");
    return std::move(variant_);
  }

 private:
  void add(Constraint constraint) {
    spent_ += constraint.cells.size() + 1;
    if (spent_ > kMaxRuleCells)
      refuse(fmt::format("the rules name more than {} cells", with_commas(kMaxRuleCells)));
    add_constraint(variant_, std::move(constraint));
  }
  void ignore(std::string_view what) {
    if (ignored_.size() < kMostIgnored && std::ranges::count(ignored_, what) == 0)
      ignored_.emplace_back(what);
  }

  void read_grid(element rows) {
    const Shape usual = usual_boxes(size_);
    std::vector<int> regions;
    if (std::cmp_not_equal(list(rows).size(), size_))
      refuse(fmt::format("it does not have {} rows", size_));
    for (const element row : list(rows)) {
      if (std::cmp_not_equal(list(row).size(), size_))
        refuse(fmt::format("a row does not have {} cells", size_));
      for (const element item : list(row)) {
        const int at = static_cast<int>(regions.size());
        regions.push_back(usual.box_of(at));
        read_cell(item, at, regions.back());
      }
    }
    // A region of another size than a row only bars repeats.
    for (const int region : std::set(regions.begin(), regions.end())) {
      if (region < 0 || std::ranges::count(regions, region) == size_) continue;
      Constraint odd{Rule::all_different};
      for (int at = 0; at < usual.cells(); ++at) {
        if (regions[at] == region) odd.cells.push_back(at);
      }
      std::ranges::replace(regions, region, -1);
      add(std::move(odd));
    }
    set_regions(variant_, regions);
  }

  void read_cell(element item, int at, int& region) {
    for (const auto [name, value] : as<simdjson::dom::object>(item, "a cell's object")) {
      if (name == "region") {
        region = value.is_null() ? -1 : number(value, 0, kMaxCells);
      } else if (name == "given") {
        if (truth(value))
          add({Rule::given, {at}, 1 << (number(need(item, "value"), 1, size_) - 1)});
      } else if (name == "givenPencilMarks") {
        if (value.is_null()) continue;
        int digits = 0;
        for (const element digit : list(value)) digits |= 1 << (number(digit, 1, size_) - 1);
        if (digits != 0) add({Rule::given, {at}, digits});
      } else if (is_among(name, {"c", "cArray"})) {
        if (!value.is_null()) ignore("cell colours");
      } else if (!is_among(name, {"value", "centerPencilMarks", "cornerPencilMarks", "highlight",
                                  "candidates"})) {
        refuse(fmt::format("a cell's {} is not supported", quote(name)));
      }
    }
  }

  void read_member(element value) {
    if (is_among(key_, {"size", "grid", "title", "author", "ruleset", "solution", "disabledlogic",
                        "truecandidatesoptions", "highlightConflicts"}))
      return;
    if (is_among(key_, {"diagonal+", "diagonal-"})) {
      if (truth(value)) add(diagonal_constraint(size_, key_.ends_with('+') ? 1 : -1));
    } else if (is_among(key_, {"antiknight", "antiking", "disjointgroups"})) {
      if (truth(value))
        add({key_ == "antiknight" ? Rule::anti_knight
             : key_ == "antiking" ? Rule::anti_king
                                  : Rule::disjoint_sets});
    } else if (key_ == "nonconsecutive") {
      no_steps_ = truth(value);
    } else if (key_ == "negative") {
      for (const element item : list(value)) {
        const auto name = as<std::string_view>(item, "a string");
        if (!is_among(name, {"ratio", "xv"}))
          refuse(fmt::format("the rule {} is not supported", quote(name)));
        name == "xv" ? add({Rule::strict_xv}) : void(no_doubles_ = true);
      }
    } else if (is_among(key_, {"line", "circle", "rectangle", "text", "cage"})) {
      for (const element item : list(value)) {
        if (key_ != "line" || !repeats_a_rule(item)) ignore(key_);
      }
    } else {
      read_items(value);
    }
  }

  // The rules that f-puzzles itself lacks are saved a second time, as drawings.
  bool repeats_a_rule(element drawing) {
    const std::optional<element> lines = find(drawing, "lines");
    if (!lines || !find(drawing, "fromConstraint")) return false;
    if (!drawn_rules_) {
      drawn_rules_.emplace();
      for (const std::string_view key : {"whispers", "renban", "regionsumline"}) {
        simdjson::dom::array items;
        if (root_[key].get(items) != simdjson::SUCCESS) continue;
        for (const element item : items) {
          if (const std::optional<element> own = find(item, "lines"))
            drawn_rules_->insert(simdjson::minify(*own));
        }
      }
    }
    return drawn_rules_->contains(simdjson::minify(*lines));
  }

  // A member that is neither read nor a matter of looks may change the rule.
  void name_unread_members(element item) {
    for (const auto [name, value] : as<simdjson::dom::object>(item, "an object")) {
      if (!is_among(name, {"cell", "cells", "cloneCells", "lines", "direction", "value", "values",
                           "baseC", "outlineC", "fontC", "width", "height", "isNewConstraint"}))
        ignore(fmt::format("{} with {}", key_, quote(name)));
    }
  }

  using ItemKey = std::tuple<std::string_view, void (FpuzzlesReader::*)(element, Rule), Rule>;
  static std::span<const ItemKey> item_keys() {
    using R = FpuzzlesReader;
    static constexpr ItemKey kKeys[] = {{"killercage", &R::read_area, Rule::cage},
                                        {"extraregion", &R::read_area, Rule::all_different},
                                        {"quadruple", &R::read_area, Rule::contain_at_least},
                                        {"clone", &R::read_clone, Rule::same_values},
                                        {"thermometer", &R::read_lines, Rule::thermo},
                                        {"palindrome", &R::read_lines, Rule::palindrome},
                                        {"betweenline", &R::read_lines, Rule::between},
                                        {"whispers", &R::read_lines, Rule::whisper},
                                        {"renban", &R::read_lines, Rule::renban},
                                        {"regionsumline", &R::read_lines, Rule::region_sum_line},
                                        {"arrow", &R::read_arrow, Rule::arrow},
                                        {"difference", &R::read_mark, Rule::white_dot},
                                        {"ratio", &R::read_mark, Rule::black_dot},
                                        {"xv", &R::read_mark, Rule::x},
                                        {"even", &R::read_parity, Rule::given},
                                        {"odd", &R::read_parity, Rule::given},
                                        {"sandwichsum", &R::read_outside, Rule::sandwich},
                                        {"littlekillersum", &R::read_outside, Rule::little_killer}};
    return kKeys;
  }

  void read_items(element items) {
    for (const auto& [key, read_item, rule] : item_keys()) {
      if (key != key_) continue;
      for (const element item : list(items)) {
        (this->*read_item)(item, rule);
        name_unread_members(item);
      }
      return;
    }
    throw InputError(fmt::format("the rule {} is not supported", quote(key_)));
  }

  void read_area(element item, Rule rule) {
    Constraint area{rule, cells(need(item, "cells")), rule == Rule::cage ? clue(item, 0) : 0};
    if (rule == Rule::cage && area.number == 0) area.rule = Rule::all_different;
    if (rule == Rule::contain_at_least) {
      for (const element digit : list(need(item, "values")))
        area.values.push_back(number(digit, 1, size_));
      if (area.values.empty()) return ignore("quadruple with no digits");
    }
    add(std::move(area));
  }

  void read_clone(element item, Rule rule) {
    const std::vector<int> one = cells(need(item, "cells"));
    const std::vector<int> other = cells(need(item, "cloneCells"));
    if (one.size() != other.size()) refuse("its two shapes differ in size");
    for (std::size_t i = 0; i < one.size(); ++i) {
      if (one[i] != other[i]) add({rule, {one[i], other[i]}});
    }
  }

  void read_lines(element item, Rule rule) {
    for (const element one : list(need(item, "lines"))) {
      Constraint line{rule, cells(one), rule == Rule::whisper ? clue(item, (size_ + 1) / 2) : 0};
      const bool is_loop = line.cells.size() > 2 && line.cells.front() == line.cells.back();
      if (rule == Rule::renban && is_loop) line.cells.pop_back();
      add(std::move(line));
    }
  }

  void read_arrow(element item, Rule rule) {
    std::vector<int> bulb = cells(need(item, "cells"));
    if (bulb.size() > 3) refuse("a bulb may have 3 cells at most");
    std::ranges::sort(bulb);
    if (list(need(item, "lines")).size() == 0) ignore("arrow with no line");
    for (const element one : list(need(item, "lines"))) {
      const std::vector<int> line = cells(one);
      if (std::ranges::count(bulb, line[0]) == 0) refuse("a line does not start in its bulb");
      Constraint arrow{rule, bulb, static_cast<int>(bulb.size())};
      arrow.cells.insert(arrow.cells.end(), line.begin() + 1, line.end());
      add(std::move(arrow));
    }
  }

  void read_mark(element item, Rule rule) {
    const std::vector<int> two = cells(need(item, "cells"));
    if (two.size() != 2) refuse("a mark needs two cells");
    if (rule == Rule::x) {
      const std::string letter = lowercase(trim(text(item, "value")));
      if (letter.empty()) return ignore("xv with no letter");
      if (letter != "x" && letter != "v") refuse(quote(letter) + " is neither X nor V");
      return add({letter == "x" ? Rule::x : Rule::v, two});
    }
    const int usual = rule == Rule::white_dot ? 1 : 2;
    const int value = clue(item, usual);
    dotted_.insert(std::minmax(two[0], two[1]));
    if (value == usual && are_side_neighbours(size_, two[0], two[1])) return add({rule, two});
    has_odd_dots_ = true;
    add((rule == Rule::white_dot ? difference_pair : ratio_pair)(size_, two[0], two[1], value));
  }

  void read_parity(element item, Rule rule) {
    add({rule, {cell(need(item, "cell"))}, (key_ == "odd" ? 0x5555 : 0xaaaa) & ((1 << size_) - 1)});
  }

  void read_outside(element item, Rule rule) {
    const auto [row, column] = place(need(item, "cell"), 1);
    const auto inwards = [this](int at) { return at < 0 ? 1 : at == size_ ? -1 : 0; };
    int down = inwards(row);
    int right = inwards(column);
    bool is_outside = (down == 0) != (right == 0);
    if (rule == Rule::little_killer) {
      const std::string_view way = text(item, "direction");
      if (!is_among(way, {"UL", "UR", "DL", "DR"})) refuse("the direction is UL, UR, DL or DR");
      is_outside = down != 0 || right != 0;
      down = way[0] == 'D' ? 1 : -1;
      right = way[1] == 'R' ? 1 : -1;
    }
    std::vector<int> line;
    if (is_outside) line = cells_from(size_, row + down, column + right, down, right);
    if (line.empty())
      refuse(quote(text(item, "cell")) + " does not point into the grid from its edge");
    const int sum = clue(item, -1);
    if (sum < 0) return ignore(fmt::format("{} with no sum", key_));
    if (line.size() > 1) return add({rule, std::move(line), sum});
    add({Rule::given, std::move(line), sum >= 1 && sum <= size_ ? 1 << (sum - 1) : 0});
  }

  // ISS has names for the two together, and for the first where there are no dots.
  void add_negative_rules() {
    if (no_steps_ && no_doubles_ && !has_odd_dots_) return add({Rule::strict_kropki});
    if (no_steps_ && dotted_.empty()) add({Rule::anti_consecutive});
    for (int a = 0; a < size_ * size_; ++a) {
      for (const int b : {a + 1, a + size_}) {
        if (b >= size_ * size_ || !are_side_neighbours(size_, a, b) || dotted_.contains({a, b}))
          continue;
        if (no_steps_ && !dotted_.empty()) add(negated(size_, difference_pair(size_, a, b, 1)));
        if (no_doubles_) add(negated(size_, ratio_pair(size_, a, b, 2)));
      }
    }
  }

  element root_;
  Variant variant_;
  std::vector<std::string> ignored_;
  std::set<std::pair<int, int>> dotted_;
  std::optional<std::set<std::string>> drawn_rules_;  // The `lines` of each, as JSON.
  std::size_t spent_ = 0;
  bool no_steps_ = false;
  bool no_doubles_ = false;
  bool has_odd_dots_ = false;
};

}  // namespace

Variant read_fpuzzles(std::string_view json) {
  if (json.size() > kMaxVariantText) {
    throw InputError(
        fmt::format("the f-puzzles object has more than {} bytes", with_commas(kMaxVariantText)));
  }
  simdjson::dom::parser parser;
  element root;
  simdjson::error_code error = parser.allocate(json.size(), kMaxNesting + 1);
  if (error == simdjson::SUCCESS) error = parser.parse(json.data(), json.size()).get(root);
  if (error == simdjson::DEPTH_ERROR) {
    throw InputError(fmt::format("the f-puzzles object is nested more than {} deep", kMaxNesting));
  }
  if (error != simdjson::SUCCESS) {
    throw InputError(
        fmt::format("the f-puzzles object is damaged JSON: {}", simdjson::error_message(error)));
  }
  element inner;
  return FpuzzlesReader(root["fpuzzles"].get(inner) == simdjson::SUCCESS ? inner : root).read();
}

bool is_fpuzzles_rule(std::string_view key) { return FpuzzlesReader::is_rule(key); }

Constraint difference_pair(int size, int a, int b, int difference) {
  return pair_constraint(size, {a, b}, [=](int x, int y) { return std::abs(x - y) == difference; });
}

Constraint ratio_pair(int size, int a, int b, int ratio) {
  return pair_constraint(size, {a, b},
                         [=](int x, int y) { return x == ratio * y || y == ratio * x; });
}

Constraint negated(int size, Constraint pair) {
  for (int& digits : pair.values) digits ^= (1 << size) - 1;
  return pair;
}

}  // namespace puzzlelab::sudoku

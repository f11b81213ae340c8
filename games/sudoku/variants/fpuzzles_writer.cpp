#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/symmetry.hpp"
#include "games/sudoku/variants/words.hpp"

namespace puzzlelab::sudoku {
namespace {

// No text that it writes needs escaping.
class FpuzzlesWriter {
 public:
  explicit FpuzzlesWriter(const Variant& variant)
      : variant_(variant), size_(variant.size()), marks_(variant.shape().cells()) {
    for (const Constraint& constraint : variant.constraints) add(constraint);
  }

  std::string text(const Grid* solution) const {
    std::string json = fmt::format(R"({{"size":{},"title":"{}","ruleset":"{}","grid":[{}])", size_,
                                   title_of(variant_), rules_in_words(variant_), rows());
    for (const auto& [key, items] : members_) {
      json += items.empty() ? fmt::format(R"(,"{}":true)", key)
                            : fmt::format(R"(,"{}":[{}])", key, joined(items, ","));
    }
    if (solution != nullptr)
      json += fmt::format(R"(,"solution":[{}])", fmt::join(solution->digits(), ","));
    return json + '}';
  }

 private:
  static std::string place(int row, int column) {
    return fmt::format("\"R{}C{}\"", row + 1, column + 1);
  }
  std::string list(std::span<const int> cells) const {
    std::vector<std::string> names;
    for (const int cell : cells) names.push_back(place(cell / size_, cell % size_));
    return '[' + joined(names, ",") + ']';
  }

  std::string rows() const {
    const std::vector<int> regions = regions_of(variant_);
    std::string text;
    for (int cell = 0; cell < size_ * size_; ++cell) {
      std::vector<std::string> members;
      if (variant_.givens[cell] != 0)
        members.push_back(fmt::format(R"("value":{},"given":true)", variant_.givens[cell]));
      if (regions[cell] != usual_boxes(size_).box_of(cell)) {
        members.push_back("\"region\":" +
                          (regions[cell] < 0 ? "null" : std::to_string(regions[cell])));
      }
      if (!marks_[cell].empty())
        members.push_back(fmt::format(R"("givenPencilMarks":[{}])", fmt::join(marks_[cell], ",")));
      text += cell == 0 ? "[" : cell % size_ == 0 ? "],[" : ",";
      text += '{' + joined(members, ",") + '}';
    }
    return text + ']';
  }

  void set(std::string_view key) { members_[key]; }
  void add_negative(std::string_view name) {
    std::vector<std::string>& names = members_["negative"];
    if (std::ranges::count(names, name) == 0) names.emplace_back(name);
  }
  // `more` begins with a comma.
  void add_area(std::string_view key, std::span<const int> cells, const std::string& more = "") {
    members_[key].push_back(fmt::format(R"({{"cells":{}{}}})", list(cells), more));
  }
  void add_line(std::string_view key, const Constraint& line, const std::string& more = "") {
    members_[key].push_back(fmt::format(R"({{"lines":[{}]{}}})", list(line.cells), more));
  }
  // SudokuPad draws these three only if they come as drawings too.
  void add_drawn_line(std::string_view key, const Constraint& line, std::string_view colour,
                      const std::string& more = "") {
    add_line(key, line, more);
    add_line(
        "line", line,
        fmt::format(R"(,"outlineC":"{}","width":0.3,"isNewConstraint":true,"fromConstraint":"{}")",
                    colour, key));
  }
  template <class Value>
  static std::string value(Value clue) {
    return fmt::format(R"(,"value":"{}")", clue);
  }

  void add(const Constraint& c) {
    const std::span<const int> cells = c.cells;
    switch (c.rule) {
      case Rule::jigsaw:
        return;
      case Rule::diagonal:
        return set(c.number > 0 ? "diagonal+" : "diagonal-");
      case Rule::anti_knight:
        return set("antiknight");
      case Rule::anti_king:
        return set("antiking");
      case Rule::disjoint_sets:
        return set("disjointgroups");
      case Rule::strict_kropki:
        add_negative("\"ratio\"");
        [[fallthrough]];
      case Rule::anti_consecutive:
        return set("nonconsecutive");
      case Rule::strict_xv:
        return add_negative("\"xv\"");
      case Rule::given:
        return add_candidates(c);
      case Rule::cage:
        return add_area("killercage", cells, value(c.number));
      case Rule::all_different:
        return add_area(std::ssize(cells) == size_ ? "extraregion" : "killercage", cells);
      case Rule::thermo:
        return add_line("thermometer", c);
      case Rule::palindrome:
        return add_line("palindrome", c);
      case Rule::between:
        return add_line("betweenline", c);
      case Rule::renban:
        return add_drawn_line("renban", c, "#F067F0");
      case Rule::region_sum_line:
        return add_drawn_line("regionsumline", c, "#2ECBFF");
      case Rule::whisper:
        return add_drawn_line("whispers", c, "#67F067", value(c.number));
      case Rule::white_dot:
        return add_area("difference", cells);
      case Rule::black_dot:
        return add_area("ratio", cells);
      case Rule::x:
      case Rule::v:
        return add_area("xv", cells, value(rule_name(c.rule)));
      case Rule::sandwich:
      case Rule::little_killer:
        return add_outside(c);
      case Rule::contain_at_least:
        if (!constraint_text(size_, c).starts_with(".Quad")) break;
        return add_area("quadruple", cells,
                        fmt::format(R"(,"values":[{}])", fmt::join(c.values, ",")));
      case Rule::same_values:
        if (cells.size() != 2) break;
        return add_area("clone", cells.first(1), ",\"cloneCells\":" + list(cells.last(1)));
      case Rule::arrow:
        return add_arrow(c);
      case Rule::pair:
        if (add_pair(c)) return;
        break;
      default:
        break;
    }
    throw InputError(fmt::format("f-puzzles has no form for its {} rule", rule_name(c.rule)));
  }

  void add_candidates(const Constraint& c) {
    const int cell = c.cells[0];
    const int odd = 0x5555 & ((1 << size_) - 1);
    if (c.number == odd || (c.number ^ odd) == (1 << size_) - 1) {
      return members_[c.number == odd ? "odd" : "even"].push_back(
          "{\"cell\":" + place(cell / size_, cell % size_) + '}');
    }
    for (int digit = 1; digit <= size_; ++digit) {
      if ((c.number & digit_bit(digit)) != 0) marks_[cell].push_back(digit);
    }
  }

  // The line leaves from the cell of the bulb that is nearest.
  void add_arrow(const Constraint& c) {
    const auto bulb = std::span(c.cells).first(c.number);
    std::vector<int> line(c.cells.begin() + c.number, c.cells.end());
    line.insert(line.begin(), std::ranges::min(bulb, {}, [&](int cell) {
                  return std::abs(cell / size_ - line[0] / size_) +
                         std::abs(cell % size_ - line[0] % size_);
                }));
    add_area("arrow", bulb, ",\"lines\":[" + list(line) + ']');
  }

  void add_outside(const Constraint& c) {
    const int row = c.cells[0] / size_;
    const int column = c.cells[0] % size_;
    const int down = c.cells[1] / size_ - row;
    const int right = c.cells[1] % size_ - column;
    const std::string more = ",\"cell\":" + place(row - down, column - right) + value(c.number);
    if (c.rule == Rule::sandwich)
      return members_["sandwichsum"].push_back('{' + more.substr(1) + '}');
    add_area(
        "littlekillersum", c.cells,
        fmt::format(R"({},"direction":"{}{}")", more, down > 0 ? 'D' : 'U', right > 0 ? 'R' : 'L'));
  }

  bool add_pair(const Constraint& c) {
    if (c.values == negated(size_, difference_pair(size_, 0, 0, 1)).values)
      return set("nonconsecutive"), true;
    if (c.values == negated(size_, ratio_pair(size_, 0, 0, 2)).values)
      return add_negative("\"ratio\""), true;
    for (int clue = 1; clue <= size_ && are_side_neighbours(size_, c.cells.front(), c.cells.back());
         ++clue) {
      const bool is_difference = c.values == difference_pair(size_, 0, 0, clue).values;
      if (!is_difference && c.values != ratio_pair(size_, 0, 0, clue).values) continue;
      add_area(is_difference ? "difference" : "ratio", c.cells, value(clue));
      return true;
    }
    return false;
  }

  const Variant& variant_;
  int size_;
  std::map<std::string_view, std::vector<std::string>> members_;  // With no items it is `true`.
  std::vector<std::vector<int>> marks_;
};

}  // namespace

std::string fpuzzles_text(const Variant& variant, const Grid* solution) {
  if (variant.size() > kMaxVariantSize) throw InputError("f-puzzles holds grids of up to 16x16");
  Variant normal = variant;
  if (has_boxes(variant.shape()) && variant.shape() != usual_boxes(variant.size()))
    set_regions(normal, regions_of(variant));
  normal = normal_form(std::move(normal));
  std::string json = FpuzzlesWriter(normal).text(solution);
  // Its negative rules spare every dot, so some mixes would change their meaning.
  const std::string kept = iss_text(normal_form(read_fpuzzles(json)));
  if (kept == iss_text(normal)) return json;
  for (const Constraint& c : normal.constraints) {
    if (c.rule == Rule::jigsaw || kept.find(constraint_text(normal.size(), c)) != kept.npos)
      continue;
    throw InputError(fmt::format("f-puzzles has no form for its {} rule beside its other rules",
                                 rule_name(c.rule)));
  }
  throw InputError("f-puzzles has no form for its Pair rules");
}

}  // namespace puzzlelab::sudoku

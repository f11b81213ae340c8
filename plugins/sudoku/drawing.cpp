// A grid with its constraints in their customary looks. What has none is listed in the notes.

#include "render/drawing/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/words.hpp"
#include "plugins/sudoku/parts.hpp"

namespace puzzlelab::sudoku {
namespace {

using render::Box;
using render::kBlack;
using render::kGrey;
using render::kPale;
using render::kWhite;
using render::Point;
using render::Polyline;
using render::Rgb;
using render::Text;

class GridDrawing {
 public:
  explicit GridDrawing(const Variant& variant)
      : variant_(variant), size_(variant.size()), is_caged_(variant.shape().cells()) {
    for (const Constraint& constraint : variant.constraints) {
      if (!add(constraint)) listed_.push_back(&constraint);
    }
  }

  render::Drawing with_digits(const Grid& grid) const {
    const double margin = outer_clues_.empty() ? 0.04 : 0.9;
    render::Drawing drawing{size_ + 2 * margin, size_ + 2 * margin};
    render::Drawing digits;
    for (int cell = 0; cell < grid.shape().cells(); ++cell) {
      const bool is_given = variant_.givens[cell] != 0;
      if (grid[cell] != 0)
        digits.add(Text{
            centre(cell), 0.6, {symbol_of(grid[cell])}, is_given ? kBlack : 0x1D4FA8, is_given});
    }
    for (const render::Drawing& layer : {under_, bulbs_, walls(), over_, digits})
      drawing.place(layer, {margin, margin}, 1);
    return drawing;
  }

  std::string listed() const {
    std::string text;
    for (const Constraint* constraint : listed_) text += ' ' + describe(*constraint) + '.';
    return text;
  }

 private:
  Point centre(int cell) const {
    const int row = cell / size_;
    return {cell % size_ + 0.5, row + 0.5};
  }

  Point middle_of(const std::vector<int>& cells) const {
    Point sum;
    for (const int cell : cells) sum = {sum.x + centre(cell).x, sum.y + centre(cell).y};
    const auto count = static_cast<double>(cells.size());
    return {sum.x / count, sum.y / count};
  }

  bool touch(int a, int b) const {
    return a != b && std::abs(a / size_ - b / size_) <= 1 && std::abs(a % size_ - b % size_) <= 1;
  }

  std::string describe(const Constraint& constraint) const {
    std::string text = label_of(constraint, size_) + ':';
    for (const int cell : constraint.cells)
      text += cell < 0 ? " |" : ' ' + cell_name(variant_.shape(), cell);
    for (const Constraint& part : constraint.parts) text += " (" + describe(part) + ')';
    return text;
  }

  render::Drawing walls() const {
    const std::vector<int> regions = regions_of(variant_);
    render::Drawing drawing;
    for (int line = 1; line < size_; ++line) {
      drawing.add(Polyline{{{1.0 * line, 0}, {1.0 * line, 1.0 * size_}}, {{}, kGrey, 0.016}});
      drawing.add(Polyline{{{0, 1.0 * line}, {1.0 * size_, 1.0 * line}}, {{}, kGrey, 0.016}});
    }
    const render::Paint heavy{{}, kBlack, 0.06};
    for (const bool is_upright : {true, false}) {
      const auto region = [&](int line, int along) {
        return regions[is_upright ? along * size_ + line : line * size_ + along];
      };
      const auto point = [&](double line, double along) {
        return is_upright ? Point{line, along} : Point{along, line};
      };
      for (int line = 1; line < size_; ++line) {
        for (int start = 0, end = 0; start < size_; start = ++end) {
          while (end < size_ && region(line - 1, end) != region(line, end)) ++end;
          if (end > start) drawing.add(Polyline{{point(line, start), point(line, end)}, heavy});
        }
      }
    }
    drawing.add(Box{{}, 1.0 * size_, 1.0 * size_, 0, heavy});
    return drawing;
  }

  // False if its picture would not tell the whole constraint.
  bool add(const Constraint& c) {
    switch (c.rule) {
      case Rule::diagonal:
        under_.add(Polyline{
            {{0, c.number > 0 ? 1.0 * size_ : 0}, {1.0 * size_, c.number > 0 ? 0 : 1.0 * size_}},
            {{}, 0x7FB2E5, 0.04}});
        return true;
      case Rule::given:
        return add_candidates(c);
      case Rule::cage:
        return add_cage(c, std::to_string(c.number));
      case Rule::all_different:
        return add_cage(c, "");
      case Rule::thermo:
        return add_line(c, kPale, 0.28) && add_ends({c.cells.front()}, {kPale});
      case Rule::renban:
        return add_line(c, 0xDDB3F0, 0.24);
      case Rule::whisper:
        return add_line(c, 0x8FDD95, 0.14) &&
               std::ranges::none_of(variant_.constraints, [&](const Constraint& other) {
                 return other.rule == c.rule && other.number != c.number;
               });
      case Rule::region_sum_line:
        return add_line(c, 0x9CCBF5, 0.18);
      case Rule::palindrome:
        return add_line(c, 0xB5B5B5, 0.12);
      case Rule::between:
        return add_line(c, 0xE0A860, 0.07) &&
               add_ends({c.cells.front(), c.cells.back()}, {kWhite, 0xE0A860, 0.05});
      case Rule::arrow:
        return add_arrow(c);
      case Rule::white_dot:
      case Rule::black_dot:
        over_.add_circle(middle_of(c.cells), 0.11,
                         {c.rule == Rule::white_dot ? kWhite : kBlack, kBlack, 0.025});
        return true;
      case Rule::pair:
        return add_numbered_dot(c);
      case Rule::x:
        return add_sign(c, "X", 0.16, {kWhite});
      case Rule::v:
        return add_sign(c, "V", 0.16, {kWhite});
      case Rule::contain_at_least:
        return add_quadruple(c);
      case Rule::sandwich:
      case Rule::little_killer:
        return add_outer_clue(c);
      default:
        return c.rule < Rule::given;  // Walls or a sentence say all of these.
    }
  }

  bool add_candidates(const Constraint& c) {
    const Point at = centre(c.cells.front());
    const std::string label = label_of(c, size_);
    if (label == "even") under_.add(Box{{at.x - 0.37, at.y - 0.37}, 0.74, 0.74, 0, {kPale}});
    if (label == "odd") under_.add_circle(at, 0.39, {kPale});
    if (label == "even" || label == "odd") return true;
    std::string digits;
    for (int digit = 1; digit <= size_; ++digit) {
      if ((c.number & digit_bit(digit)) != 0) digits += symbol_of(digit);
    }
    if (digits.empty()) return false;
    over_.add(Text{
        {at.x, at.y + 0.37}, std::min(0.2, 0.85 / render::width_of(digits, 1)), digits, kGrey});
    return true;
  }

  bool is_connected(const std::vector<int>& cells) const {
    std::vector<int> reached{cells.front()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const int cell : cells) {
        if (are_side_neighbours(size_, cell, reached[next]) &&
            std::ranges::count(reached, cell) == 0)
          reached.push_back(cell);
      }
    }
    return reached.size() == cells.size();
  }

  bool add_cage(const Constraint& c, const std::string& sum) {
    if (c.cells.empty() || !is_connected(c.cells) ||
        std::ranges::any_of(c.cells, [&](int cell) { return is_caged_[cell]; }))
      return false;
    constexpr double kIn = 0.41;
    const auto holds = [&](int row, int column) {
      return column >= 0 && column < size_ && std::ranges::count(c.cells, row * size_ + column) > 0;
    };
    for (const int cell : c.cells) {
      is_caged_[cell] = true;
      const Point at = centre(cell);
      for (const std::array<int, 2> side : {std::array{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        const int down = side[0];
        const int right = side[1];
        if (holds(cell / size_ + down, cell % size_ + right)) continue;
        // An end stops short at an outer corner, and runs on to an inner one.
        const auto end = [&](int sign) {
          const int row = cell / size_ + sign * right;
          const int column = cell % size_ + sign * down;
          const double reach = !holds(row, column)                 ? kIn
                               : holds(row + down, column + right) ? 1 - kIn
                                                                   : 0.5;
          return Point{at.x + right * kIn + sign * down * reach,
                       at.y + down * kIn + sign * right * reach};
        };
        over_.add(Polyline{{end(-1), end(1)}, {{}, kBlack, 0.018, 0.07}});
      }
    }
    if (sum.empty()) return true;
    const Point first = centre(*std::ranges::min_element(c.cells));
    over_.add(Box{
        {first.x - 0.46, first.y - 0.46}, render::width_of(sum, 0.24) + 0.04, 0.25, 0, {kWhite}});
    over_.add(Text{{first.x - 0.45, first.y - 0.33}, 0.24, sum, kBlack, false, Text::Align::start});
    return true;
  }

  bool add_line(const Constraint& c, Rgb colour, double width) {
    const auto is_apart = [&](int a, int b) { return !touch(a, b); };
    if (c.cells.size() < 2 ||
        std::adjacent_find(c.cells.begin(), c.cells.end(), is_apart) != c.cells.end())
      return false;
    Polyline line{{}, {{}, colour, width}};
    for (const int cell : c.cells) line.points.push_back(centre(cell));
    under_.add(line);
    return true;
  }

  bool add_ends(std::initializer_list<int> cells, const render::Paint& paint) {
    for (const int cell : cells) bulbs_.add_circle(centre(cell), 0.39, paint);
    return true;
  }

  bool add_arrow(const Constraint& c) {
    const std::vector<int> bulb(c.cells.begin(), c.cells.begin() + c.number);
    const int step = c.number == 1 ? 1 : bulb[1] - bulb[0];
    for (int at = 1; at < c.number; ++at) {
      if (bulb[at] - bulb[at - 1] != step || !are_side_neighbours(size_, bulb[at], bulb[at - 1]))
        return false;
    }
    // The line leaves the bulb across a side if it can.
    const int next = c.cells[c.number];
    Constraint line{c.rule, {c.cells.begin() + c.number - 1, c.cells.end()}};
    line.cells[0] = std::ranges::max(bulb, {}, [&](int cell) {
      return static_cast<int>(touch(cell, next)) + are_side_neighbours(size_, cell, next);
    });
    if (!add_line(line, kGrey, 0.04)) return false;
    const Point tip = centre(line.cells.back());
    const Point before = centre(line.cells[line.cells.size() - 2]);
    const double scale = tip.x != before.x && tip.y != before.y ? 0.113 : 0.16;
    const Point back{scale * (before.x - tip.x), scale * (before.y - tip.y)};
    under_.add(Polyline{{{tip.x + back.x - back.y, tip.y + back.y + back.x},
                         tip,
                         {tip.x + back.x + back.y, tip.y + back.y - back.x}},
                        {{}, kGrey, 0.04}});
    const Point first = centre(bulb.front());
    const Point last = centre(bulb.back());
    bulbs_.add(Box{{first.x - 0.39, first.y - 0.39},
                   last.x - first.x + 0.78,
                   last.y - first.y + 0.78,
                   0.39,
                   {kWhite, kGrey, 0.04}});
    return true;
  }

  bool add_numbered_dot(const Constraint& c) {
    const std::string label = label_of(c, size_);
    const bool is_ratio = label.starts_with("ratio");
    if ((!is_ratio && !label.starts_with("difference")) || c.cells.size() != 2 ||
        !are_side_neighbours(size_, c.cells[0], c.cells[1]))
      return false;
    over_.add_circle(middle_of(c.cells), 0.16, {is_ratio ? kBlack : kWhite, kBlack, 0.025});
    over_.add(Text{middle_of(c.cells), 0.2, label.substr(label.find_last_of(" :") + 1),
                   is_ratio ? kWhite : kBlack});
    return true;
  }

  bool add_sign(const Constraint& c, const std::string& sign, double radius,
                const render::Paint& paint) {
    over_.add_circle(middle_of(c.cells), radius, paint);
    over_.add(
        Text{middle_of(c.cells), std::min(0.32, 1.7 * radius / render::width_of(sign, 1)), sign});
    return true;
  }

  bool add_quadruple(const Constraint& c) {
    const auto touches_all = [&](int cell) {
      return std::ranges::count_if(c.cells, [&](int other) { return touch(cell, other); }) == 3;
    };
    if (c.cells.size() != 4 || c.values.empty() || !std::ranges::all_of(c.cells, touches_all))
      return false;
    std::string digits;
    for (const int digit : c.values) digits += symbol_of(digit);
    return add_sign(c, digits, 0.27, {kWhite, kBlack});
  }

  // It stands where the cell before the first would be.
  bool add_outer_clue(const Constraint& c) {
    if (c.cells.size() < 2) return false;
    const Point first = centre(c.cells[0]);
    const Point step{centre(c.cells[1]).x - first.x, centre(c.cells[1]).y - first.y};
    const Point at{first.x - step.x, first.y - step.y};
    if (std::ranges::any_of(outer_clues_,
                            [&](Point other) { return other.x == at.x && other.y == at.y; }))
      return false;
    outer_clues_.push_back(at);
    over_.add(Text{at, 0.42, std::to_string(c.number)});
    if (c.rule == Rule::sandwich) return true;
    const Point tip{at.x + 0.44 * step.x, at.y + 0.44 * step.y};
    over_.add(Polyline{{{at.x + 0.27 * step.x, at.y + 0.27 * step.y}, tip}, {{}, kBlack, 0.025}});
    over_.add(Polyline{{{tip.x - 0.11 * step.x, tip.y}, tip, {tip.x, tip.y - 0.11 * step.y}},
                       {{}, kBlack, 0.025}});
    return true;
  }

  const Variant& variant_;
  int size_;
  std::vector<bool> is_caged_;
  std::vector<Point> outer_clues_;
  render::Drawing under_;  // Below the grid's lines.
  render::Drawing bulbs_;  // Above all lines, since several may leave one.
  render::Drawing over_;
  std::vector<const Constraint*> listed_;
};

render::Drawing draw_grid(const State& state) {
  const auto& puzzle = dynamic_cast<const SudokuState&>(state);
  return GridDrawing(puzzle.variant()).with_digits(puzzle.grid());
}

std::string notes_on(const State& state) {
  const Variant& variant = dynamic_cast<const SudokuState&>(state).variant();
  return variant.is_plain() ? "" : rules_in_words(variant) + GridDrawing(variant).listed();
}

}  // namespace

const render::Drawer kDrawer{draw_grid, notes_on, true};

}  // namespace puzzlelab::sudoku

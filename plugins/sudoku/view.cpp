#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

#include "core/state.hpp"
#include "core/text.hpp"
#include "games/sudoku/state.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/diagram.hpp"
#include "games/sudoku/variants/words.hpp"
#include "plugins/sudoku/parts.hpp"
#include "render/terminal/screen.hpp"
#include "render/terminal/view.hpp"

namespace puzzlelab::sudoku {
namespace {

using namespace render;

constexpr int kGutter = 3;
constexpr int kPanelWidth = 20;
constexpr std::string_view kDiagramKey =
    "\n\nHeavy walls bound the regions, and are dashed within a cage. The cells of a line bear its "
    "letter, and a bulb is ( ). [ ] is even and { } odd. The rules of the cell in hand stand "
    "beside "
    "the grid. With the pencil, a digit sets or clears a mark. Digits that break a rule are marked "
    "with !.";

const SudokuState& cast(const State& state) { return dynamic_cast<const SudokuState&>(state); }

// Where the cells lie, from the grid's corner. A ruled grid has a line around every cell and room
// for marks; a compact one has lines between its boxes only.
struct Geometry {
  Shape shape;
  bool is_ruled;
  int ruled_width = 5;

  int cell_width() const { return is_ruled ? ruled_width : std::min(3, 50 / shape.size()); }
  int y(int row) const { return is_ruled ? 2 * row + 1 : row + row / shape.box_rows; }
  int x(int column) const {
    return column * cell_width() + (is_ruled ? column + 1 : column / shape.box_columns);
  }
  int height() const { return y(shape.size() - 1) + (is_ruled ? 2 : 1); }
  int width() const { return x(shape.size() - 1) + cell_width() + (is_ruled ? 1 : 0); }
};

enum Stroke : std::uint8_t { kNone, kFirst, kThin, kThick, kLast };

// The line, if any, at each row or column of characters.
template <class Place>
std::vector<Stroke> rules_along(const Geometry& geometry, int length, int box, Place place) {
  std::vector<Stroke> rules(length, kNone);
  for (int index = 1; index < geometry.shape.size(); ++index) {
    if (index % box == 0 || geometry.is_ruled)
      rules[place(index) - 1] = index % box == 0 ? kThick : kThin;
  }
  if (geometry.is_ruled) rules.front() = kFirst;
  if (geometry.is_ruled) rules.back() = kLast;
  return rules;
}

std::string_view crossing(const Screen& screen, Stroke across, Stroke down) {
  constexpr std::array<std::string_view, 5> kAscii{" |:||", "=++++", "-|+||", "=++++", "=++++"};
  constexpr std::array<std::array<std::string_view, 5>, 5> kLines{{{" ", "┃", "│", "┃", "┃"},
                                                                   {"━", "┏", "┯", "┳", "┓"},
                                                                   {"─", "┠", "┼", "╂", "┨"},
                                                                   {"━", "┣", "┿", "╋", "┫"},
                                                                   {"━", "┗", "┷", "┻", "┛"}}};
  return screen.has_unicode() ? kLines.at(across).at(down) : kAscii.at(across).substr(down, 1);
}

std::string marks_text(DigitSet marks, int most, bool raised) {
  constexpr std::array<std::string_view, 9> kRaised{"¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  std::string text;
  for (int shown = 0; marks != 0; ++shown, marks &= marks - 1) {
    if (shown == most - 1 && !std::has_single_bit(marks)) return text + '+';
    const int digit = std::countr_zero(marks) + 1;
    text += raised ? std::string(kRaised.at(digit - 1)) : std::string(1, symbol_of(digit));
  }
  return text;
}

class SudokuView final : public View {
 public:
  Area least_area(const State& state) const override {
    if (const Variant& variant = cast(state).variant(); !variant.is_plain()) {
      return {0, 0, 12, kGutter + Geometry{variant.shape(), true, 3}.width() + kPanelWidth + 2};
    }
    return {0, 0, 12,
            kGutter + Geometry{cast(state).grid().shape(), false}.width() + kPanelWidth + 2};
  }

  Area draw(Screen& screen, Area area, const State& played, std::string_view hint) override {
    const SudokuState& state = cast(played);
    const Shape shape = state.grid().shape();
    if (!hint.empty()) cursor_ = state.parse(hint).cell;
    Geometry geometry{shape, true};
    const bool is_variant = !state.variant().is_plain();
    const bool fits = kGutter + geometry.width() + kPanelWidth + 2 <= area.width;
    geometry.is_ruled =
        is_variant || (shape.size() <= 9 && geometry.height() < area.height && fits);
    if (!fits) geometry.ruled_width = 3;
    diagram_.reset();
    if (is_variant) diagram_.emplace(state.variant(), geometry.ruled_width, screen.has_unicode());
    rules_ = is_variant ? rules_in_words(state.variant()) + std::string(kDiagramKey) : "";
    const int spare = area.width - kGutter - geometry.width() - kPanelWidth - 2;
    const Area window{area.top + 1, area.left + kGutter + spare / 4, area.height - 1,
                      geometry.width()};
    // A grid that is too tall scrolls with the cursor.
    const int scroll = std::clamp(geometry.y(shape.row_of(cursor_)) - window.height / 2, 0,
                                  std::max(0, geometry.height() - window.height));
    is_variant ? draw_diagram(screen, window, scroll)
               : draw_rules(screen, window, geometry, scroll);
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const int row = shape.row_of(cell);
      const int column = shape.column_of(cell);
      const Area spot{window.top + geometry.y(row) - scroll, window.left + geometry.x(column), 1,
                      geometry.cell_width()};
      if (row == 0)
        screen.label({area.top, spot.left, 1, spot.width},
                     std::to_string(spot.width > 2 ? column + 1 : (column + 1) % 10), kDimInk);
      if (spot.top < window.top || spot.top >= window.bottom()) continue;
      if (column == 0)
        screen.put(spot.top, window.left - kGutter, fmt::format("{:>2}", row + 1), kDimInk);
      draw_cell(screen, spot, state, cell, !hint.empty());
      if (is_variant) draw_tags(screen, spot, state, cell, geometry);
    }
    const int panel = window.right() + 2;
    int top = draw_keys(screen, window.top, panel, state);
    if (is_variant)
      top = draw_notes(screen,
                       {top - 1, panel, std::min(6, area.bottom() - top), area.right() - panel});
    return {top, panel, area.bottom() - top, area.right() - panel};
  }

  std::optional<Reaction> react(int key, const State& played) override {
    const SudokuState& state = cast(played);
    const int size = state.grid().shape().size();
    if (const std::optional<int> cell = after_arrow(key, cursor_, size);
        cell || key >= kFirstSpot) {
      cursor_ = cell.value_or(key - kFirstSpot);
      return Reaction{};
    }
    if (key == 'm') {
      has_pencil_ = !has_pencil_;
      return Reaction{};
    }
    if (key == 'f') return Reaction{"marks"};
    if (key == '0' || key == '.' || key == ' ' || key == kErase) {
      const bool is_blank = state.grid()[cursor_] == 0 && state.marks(cursor_) == 0;
      return is_blank ? Reaction{} : Reaction{state.text_of({cursor_, '=', 0})};
    }
    for (int digit = 1; digit <= size; ++digit) {
      if (key != symbol_of(digit)) continue;
      const char mark = (state.marks(cursor_) & digit_bit(digit)) != 0 ? '-' : '+';
      return Reaction{state.text_of({cursor_, has_pencil_ ? mark : '=', digit})};
    }
    return std::nullopt;
  }

  std::string_view keys() const override {
    return "Click or use the arrows, then a digit; 0 erases; m pencil; f fills in all marks";
  }

  std::string_view rules() const override {
    if (!rules_.empty()) return rules_;
    return "Put each digit once in every row, column and box. Digits above 9 are capital letters. "
           "With the pencil, a digit sets or clears a mark. Digits that clash are marked with !.";
  }

  int milliseconds_a_move() const override { return 800; }

 private:
  static void draw_rules(Screen& screen, Area window, const Geometry& geometry, int scroll) {
    const auto rows = rules_along(geometry, geometry.height(), geometry.shape.box_rows,
                                  [&](int row) { return geometry.y(row); });
    const auto columns = rules_along(geometry, geometry.width(), geometry.shape.box_columns,
                                     [&](int column) { return geometry.x(column); });
    for (int y = 0; y < std::min(window.height, geometry.height()); ++y) {
      for (int x = 0; x < geometry.width(); ++x) {
        const auto is_faint = [](Stroke rule) { return rule == kNone || rule == kThin; };
        screen.put(window.top + y, window.left + x, crossing(screen, rows[y + scroll], columns[x]),
                   is_faint(rows[y + scroll]) && is_faint(columns[x]) ? kDimInk : Ink{});
      }
    }
  }

  static Ink ink_of(const Diagram::Glyph& glyph) {
    constexpr std::array kColours{Colour::green, Colour::cyan, Colour::red, Colour::blue};
    if (glyph.part == Diagram::Part::line)
      return {kColours.at(glyph.line % kColours.size()), Colour::usual, kBold};
    return glyph.part == Diagram::Part::clue    ? kBoldInk
           : glyph.part == Diagram::Part::faint ? kDimInk
                                                : Ink{};
  }

  void draw_diagram(Screen& screen, Area window, int scroll) const {
    const auto& rows = diagram_->rows();
    for (int y = 0; y < window.height && y + scroll < std::ssize(rows); ++y) {
      int x = window.left;
      for (const Diagram::Glyph& glyph : rows[y + scroll])
        screen.put(window.top + y, x++, glyph.text, ink_of(glyph));
    }
  }

  // What the diagram has within a cell gives way to pencil marks and to the sign of a mistake.
  void draw_tags(Screen& screen, Area spot, const SudokuState& state, int cell,
                 const Geometry& geometry) const {
    const bool has_marks = state.grid()[cell] == 0 && state.marks(cell) != 0 && spot.width == 5;
    if (has_marks || state.clash_of(cell) || state.broken_rule(cell)) return;
    const auto& row = diagram_->rows()[geometry.y(geometry.shape.row_of(cell))];
    for (int x = 0; x < spot.width; ++x) {
      const Diagram::Glyph& glyph = row[geometry.x(geometry.shape.column_of(cell)) + x];
      if (glyph.text != " ")
        screen.put(spot.top, spot.left + x, glyph.text, cell == cursor_ ? kButton : ink_of(glyph));
    }
  }

  // The constraints on the cell in hand. Returns the first row that is left below them.
  int draw_notes(Screen& screen, Area area) const {
    std::vector<std::string> labels;
    for (const Diagram::Note& note : diagram_->notes()) {
      if (std::ranges::count(note.cells, cursor_) > 0 &&
          std::ranges::count(labels, note.label) == 0)
        labels.push_back(note.label);
    }
    const std::vector<std::string> lines = wrap(joined(labels, "\n"), area.width);
    const int shown = std::min(area.height, static_cast<int>(lines.size()));
    for (int line = 0; line < shown; ++line) screen.put(area.top + line, area.left, lines[line]);
    return area.top + shown + 1;
  }

  void draw_cell(Screen& screen, Area spot, const SudokuState& state, int cell,
                 bool has_hint) const {
    const int digit = state.grid()[cell];
    const bool clashes = state.clash_of(cell) || state.broken_rule(cell);
    Ink ink =
        state.givens()[cell] != 0 ? kBoldInk : Ink{Colour::blue, Colour::usual, kBold, kUnderline};
    if (digit == 0) ink = {};
    if (digit != 0 && digit == state.grid()[cursor_])
      ink = {Colour::black, Colour::sand, ink.looks};
    if (cell == cursor_)
      ink = {Colour::black, has_hint ? Colour::cyan : Colour::yellow, 0, kReverse};
    if (clashes && cell == cursor_) ink.text = Colour::red;
    if (clashes && cell != cursor_) ink = {Colour::white, Colour::red, kBold};
    screen.button(spot, kFirstSpot + cell);
    screen.fill(spot, {ink.text, ink.ground, 0, ink.looks_without_colour & kReverse});
    if (digit != 0 || spot.width < 5) {
      const char symbol = digit == 0 && state.marks(cell) != 0 ? '+' : symbol_of(digit);
      screen.put(spot.top, spot.left + spot.width / 2, std::string(1, symbol), ink);
      if (clashes) screen.put(spot.top, spot.left + spot.width / 2 - 1, "!", ink);
      return;
    }
    if (cell != cursor_) ink = {Colour::green, Colour::usual, 0, kDim};
    screen.put(spot.top, spot.left, marks_text(state.marks(cell), spot.width, screen.has_unicode()),
               ink);
  }

  // Returns the first row that is left below them.
  int draw_keys(Screen& screen, int row, int left, const SudokuState& state) const {
    constexpr int kAcross = 5;
    const int size = state.grid().shape().size();
    for (int index = 0; index <= size; ++index) {
      const char symbol = index < size ? symbol_of(index + 1) : '0';
      const Area key{row + index / kAcross, left + index % kAcross * 4, 1, 3};
      screen.put(key.top, key.left, fmt::format("[{}]", symbol));
      screen.button(key, symbol);
    }
    row += size / kAcross + 1;
    const Area pencil{row, left, 1, 4 * kAcross - 1};
    screen.label(pencil, has_pencil_ ? "[pencil is on]" : "[pencil is off]",
                 has_pencil_ ? kButton : Ink{});
    screen.button(pencil, 'm');
    const DigitSet marks = state.grid()[cursor_] == 0 ? state.marks(cursor_) : 0;
    screen.put(row + 1, left,
               cell_name(state.grid().shape(), cursor_) + ' ' + marks_text(marks, 13, false),
               kDimInk);
    return row + 3;
  }

  int cursor_ = 0;
  bool has_pencil_ = false;
  std::optional<Diagram> diagram_;  // These two are of the variant that was drawn last.
  std::string rules_;
};

}  // namespace

std::unique_ptr<render::View> make_view() { return std::make_unique<SudokuView>(); }

}  // namespace puzzlelab::sudoku

// A picture as a list of shapes and texts. A game draws its board once, and SVG, sheets, PDF and
// pixels all come from that.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/state.hpp"

namespace puzzlelab::render {

using Rgb = std::uint32_t;  // 0xRRGGBB.
inline constexpr Rgb kBlack = 0x000000;
inline constexpr Rgb kWhite = 0xFFFFFF;
inline constexpr Rgb kGrey = 0x666666;
inline constexpr Rgb kPale = 0xD0D0D0;

// y grows downwards.
struct Point {
  double x = 0;
  double y = 0;
};

struct Paint {
  std::optional<Rgb> fill = {};
  std::optional<Rgb> stroke = {};
  double width = 0.02;
  double dash = 0;
};

// With round ends and joins, unless it is dashed.
struct Polyline {
  std::vector<Point> points;
  Paint paint;
};

struct Box {
  Point corner;
  double width;
  double height;
  double radius;
  Paint paint;
};

struct Text {
  enum class Align : std::uint8_t { start, middle, end };

  Point at;  // At the height of a digit's middle.
  double size;
  std::string text;
  Rgb colour = kBlack;
  bool is_bold = false;
  Align align = Align::middle;

  double baseline() const { return at.y + 0.36 * size; }
};

using Element = std::variant<Polyline, Box, Text>;

// On a board, a cell or a card is about 1 wide. Later elements cover earlier ones.
struct Drawing {
  double width = 0;
  double height = 0;
  std::vector<Element> elements = {};

  void add(Element element) { elements.push_back(std::move(element)); }
  void add_circle(Point centre, double radius, Paint paint);
  // Adds another, so many times as large, with its top left corner there.
  void place(const Drawing& other, Point corner, double scale);
  // Adds lines of text underneath, and grows to hold them.
  void add_paragraph(std::string_view text, double size);
};

struct Drawer {
  // What a player sees.
  Drawing (*board)(const State&);
  // What must stand under a puzzle for it to be solved from its picture: unusual rules, or nothing.
  std::string (*notes)(const State&) = nullptr;
  bool solution_fills_board = false;  // Or else an answer is a list of moves.
};

inline constexpr std::string_view kFontFamily = "DejaVu Sans";

// Seldom less than the width of the text in that font.
double width_of(std::string_view text, double size);

// The board with its notes. Without a drawer it is the state's own picture, letter by letter.
Drawing draw_puzzle(const Drawer* drawer, const State& state);

}  // namespace puzzlelab::render

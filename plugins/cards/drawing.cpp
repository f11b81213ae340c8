#include "plugins/cards/drawing.hpp"

#include <algorithm>

#include "plugins/cards/web_page.hpp"

namespace puzzlelab::cards {
namespace {

using render::Point;
using render::Text;

constexpr double kCardWidth = 0.92;
constexpr double kCardHeight = 1.28;

void draw_outline(render::Drawing& drawing, Point corner, const render::Paint& paint) {
  drawing.add(
      render::Box{{corner.x + 0.04, corner.y + 0.02}, kCardWidth, kCardHeight, 0.08, paint});
  drawing.width = std::max(drawing.width, corner.x + 1);
  drawing.height = std::max(drawing.height, corner.y + kCardHeight + 0.04);
}

Point middle_of(Point corner) { return {corner.x + 0.5, corner.y + kCardHeight / 2}; }

}  // namespace

void draw_place(render::Drawing& drawing, Point corner, std::optional<Card> card,
                const std::string& name) {
  if (!card) {
    draw_outline(drawing, corner, {{}, render::kGrey, 0.015, 0.06});
    if (!name.empty())
      drawing.add(Text{middle_of(corner), name.size() > 3 ? 0.2 : 0.36, name, render::kGrey});
    return;
  }
  draw_outline(drawing, corner, {render::kWhite, render::kBlack});
  const render::Rgb ink = card->is_red() ? 0xC8102E : render::kBlack;
  drawing.add(Text{
      {corner.x + 0.11, corner.y + 0.22}, 0.3, card_label(*card), ink, true, Text::Align::start});
  drawing.add(
      Text{{corner.x + 0.5, corner.y + 0.85}, 0.56, std::string(suit_sign(card->suit())), ink});
}

void draw_stock(render::Drawing& drawing, Point corner, std::size_t count) {
  if (count == 0) return draw_place(drawing, corner, {}, "stock");
  draw_outline(drawing, corner, {0xB8C6E0, render::kBlack});
  if (count > 1) drawing.add(Text{middle_of(corner), 0.34, std::to_string(count)});
}

void draw_column(render::Drawing& drawing, Point corner, std::span<const Card> column,
                 std::size_t face_down) {
  if (column.empty()) draw_place(drawing, corner, {});
  for (std::size_t depth = 0; depth < column.size(); ++depth) {
    depth < face_down ? draw_stock(drawing, corner, 1) : draw_place(drawing, corner, column[depth]);
    corner.y += depth < face_down ? 0.14 : 0.4;
  }
}

}  // namespace puzzlelab::cards

#include "render/drawing/drawing.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace puzzlelab::render {
namespace {

Drawing draw_letters(std::string_view picture) {
  constexpr double kAdvance = 0.75;
  Drawing drawing;
  for (const std::string_view line : split(picture, '\n')) {
    for (std::size_t column = 0; column < line.size(); ++column) {
      const double x = (static_cast<double>(column) + 0.5) * kAdvance;
      if (line[column] > ' ') drawing.add(Text{{x, drawing.height + 0.6}, 1, {line[column]}});
      drawing.width = std::max(drawing.width, x + kAdvance / 2);
    }
    drawing.height += 1.2;
  }
  return drawing;
}

}  // namespace

double width_of(std::string_view text, double size) {
  double width = 0;
  for (const char byte : text) {
    const bool is_narrow = std::string_view(" ,.:;'()-fijlrt").find(byte) != std::string_view::npos;
    const bool is_wide = (byte >= 'A' && byte <= 'Z') || byte == 'm' || byte == 'w';
    if ((byte & 0xC0) != 0x80) width += is_narrow ? 0.37 : is_wide ? 0.82 : 0.64;
  }
  return width * size;
}

void Drawing::add_circle(Point centre, double radius, Paint paint) {
  add(Box{{centre.x - radius, centre.y - radius}, 2 * radius, 2 * radius, radius, paint});
}

void Drawing::place(const Drawing& other, Point corner, double scale) {
  const auto move = [&](Point& point) {
    point = {corner.x + scale * point.x, corner.y + scale * point.y};
  };
  const auto thicken = [&](Paint& paint) {
    paint.width *= scale;
    paint.dash *= scale;
  };
  for (Element element : other.elements) {
    if (auto* line = std::get_if<Polyline>(&element)) {
      for (Point& point : line->points) move(point);
      thicken(line->paint);
    } else if (auto* box = std::get_if<Box>(&element)) {
      move(box->corner);
      for (double* length : {&box->width, &box->height, &box->radius}) *length *= scale;
      thicken(box->paint);
    } else if (auto* text = std::get_if<Text>(&element)) {
      move(text->at);
      text->size *= scale;
    }
    add(std::move(element));
  }
}

void Drawing::add_paragraph(std::string_view text, double size) {
  std::vector<std::string> lines;
  for (const std::string_view word : words(text, " \n")) {
    if (!lines.empty() && width_of(lines.back() + ' ', size) + width_of(word, size) <= width) {
      (lines.back() += ' ') += word;
    } else {
      lines.emplace_back(word);
    }
  }
  for (std::string& line : lines) {
    const double fitting = std::min(size, width / width_of(line, 1));
    add(Text{
        {0, height + 0.9 * size}, fitting, std::move(line), kBlack, false, Text::Align::start});
    height += 1.35 * size;
  }
  if (!lines.empty()) height += 0.25 * size;
}

Drawing draw_puzzle(const Drawer* drawer, const State& state) {
  if (drawer == nullptr) return draw_letters(state.picture());
  Drawing drawing = drawer->board(state);
  if (drawer->notes != nullptr) drawing.add_paragraph(drawer->notes(state), drawing.width / 32);
  return drawing;
}

}  // namespace puzzlelab::render

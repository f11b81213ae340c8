#include "render/drawing/svg.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "render/template.hpp"

namespace puzzlelab::render {
namespace {

double rounded(double length) { return std::round(100 * length) / 100 + 0.0; }

std::string attributes_of(const Paint& paint) {
  std::string text =
      paint.fill ? fmt::format(R"( fill="#{:06x}")", *paint.fill) : R"( fill="none")";
  if (!paint.stroke) return text;
  text +=
      fmt::format(R"( stroke="#{:06x}" stroke-width="{}")", *paint.stroke, rounded(paint.width));
  if (paint.dash > 0)
    text += fmt::format(R"( stroke-dasharray="{}" stroke-linecap="butt")", rounded(paint.dash));
  return text;
}

std::string element_of(const Polyline& line) {
  std::string path;
  for (const Point point : line.points)
    path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', rounded(point.x), rounded(point.y));
  return fmt::format("<path d=\"{}\"{}/>\n", path, attributes_of(line.paint));
}

std::string element_of(const Box& box) {
  return fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"{}\"{}/>\n",
                     rounded(box.corner.x), rounded(box.corner.y), rounded(box.width),
                     rounded(box.height), rounded(box.radius), attributes_of(box.paint));
}

std::string element_of(const Text& text) {
  constexpr std::array kAnchors{R"( text-anchor="start")", "", R"( text-anchor="end")"};
  return fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}{}{}>{}</text>\n",
                     rounded(text.at.x), rounded(text.baseline()), rounded(text.size),
                     text.colour == kBlack ? "" : fmt::format(R"( fill="#{:06x}")", text.colour),
                     text.is_bold ? R"( font-weight="bold")" : "",
                     kAnchors.at(static_cast<std::size_t>(text.align)), escaped(text.text));
}

}  // namespace

std::string to_svg(const Drawing& drawing, std::string_view unit, std::string_view title) {
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}{2}" height="{1}{2}" viewBox="0 0 {0} {1}" )"
      R"(font-family="{3}, Verdana, sans-serif" text-anchor="middle" stroke-linecap="round" )"
      "stroke-linejoin=\"round\">\n",
      rounded(drawing.width), rounded(drawing.height), unit, kFontFamily);
  if (!title.empty()) svg += fmt::format("<title>{}</title>\n", escaped(title));
  for (const Element& element : drawing.elements)
    svg += std::visit([](const auto& each) { return element_of(each); }, element);
  return svg + "</svg>\n";
}

std::string svg_file(const Drawing& board, std::string_view title) {
  constexpr double kCell = 48;
  constexpr double kMargin = 6;
  Drawing file{board.width * kCell + 2 * kMargin, board.height * kCell + 2 * kMargin};
  file.add(Box{{}, file.width, file.height, 0, {kWhite}});
  file.place(board, {kMargin, kMargin}, kCell);
  return to_svg(file, "", title);
}

}  // namespace puzzlelab::render

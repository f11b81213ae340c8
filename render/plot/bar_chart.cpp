#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "render/plot/canvas.hpp"
#include "render/plot/plot.hpp"

namespace puzzlelab::render {
namespace {

Ruler value_ruler(const BarChart& chart) {
  std::vector<double> values;
  for (const Bar& bar : chart.bars) {
    values.push_back(bar.whisker ? std::max(bar.value, bar.whisker->high) : bar.value);
  }
  return Ruler({chart.value.label, chart.value.scale, true}, values);
}

// Each label stands above its bar, so that both have the whole width.
std::string draw_rows(const BarChart& chart) {
  constexpr double kRowHeight = 34;
  const double bottom = kRowHeight * static_cast<double>(chart.bars.size()) + 6;
  Ruler x = value_ruler(chart);
  x.span(14, kChartWidth - 22);
  Canvas canvas(bottom + 46);
  canvas.x_axis(x, bottom, 0);
  double top = 0;
  for (const Bar& bar : chart.bars) {
    canvas.text(x.from() + 2, top + 15, "start",
                fitted(bar.label,
                       x.to() - x.from() - kDigitWidth * static_cast<double>(bar.text.size() + 2)));
    canvas.text(x.to() - 2, top + 15, "end", bar.text);
    canvas.box(x.from(), top + 20, x(bar.value) - x.from(), 11, bar.label + ": " + bar.text);
    if (bar.whisker) {
      canvas.add(
          fmt::format(R"(<path class="range" d="M{0:.1f} {1:.1f}v9m0-4.5H{2:.1f}m0-4.5v9"/>)",
                      x(bar.whisker->low), top + 21, x(bar.whisker->high)));
    }
    top += kRowHeight;
  }
  return canvas.figure(chart.title);
}

std::string draw_columns(const BarChart& chart) {
  Ruler y = value_ruler(chart);
  y.span(kChartHeight - 46, 12);
  const double left = y.margin();
  const double right = kChartWidth - 22;
  const double width =
      (right - left) / static_cast<double>(std::max<std::size_t>(chart.bars.size(), 1));
  const auto tick_of = [](const Bar& bar) { return bar.tick.empty() ? bar.label : bar.tick; };
  std::size_t longest = 0;
  for (const Bar& bar : chart.bars) longest = std::max(longest, tick_of(bar).size());
  const auto stride =
      static_cast<std::size_t>(std::ceil(kDigitWidth * static_cast<double>(longest + 1) / width));

  Canvas canvas;
  canvas.y_axis(y, left, right);
  const double gap = chart.layout == BarChart::Layout::bins ? 0.5 : width * 0.12;
  for (std::size_t index = 0; index < chart.bars.size(); ++index) {
    const Bar& bar = chart.bars[index];
    const double edge = left + width * static_cast<double>(index);
    // A count that is not zero always shows.
    const double height = bar.value > 0 ? std::max(1.5, y.from() - y(bar.value)) : 0;
    canvas.box(edge + gap, y.from() - height, width - 2 * gap, height, bar.label + ": " + bar.text);
    if (index % stride != 0) continue;
    const double place = chart.layout == BarChart::Layout::bins ? edge : edge + width / 2;
    canvas.line(place, y.from(), place, y.from() + 4, "axis");
    if (place + kDigitWidth * static_cast<double>(tick_of(bar).size()) / 2 < kChartWidth)
      canvas.text(place, y.from() + 21, "middle", tick_of(bar));
  }
  canvas.line(left, y.from(), right, y.from(), "axis");
  canvas.text((left + right) / 2, y.from() + 40, "middle", chart.category);
  return canvas.figure(chart.title);
}

}  // namespace

std::string figure_html(const BarChart& chart) {
  return chart.layout == BarChart::Layout::rows ? draw_rows(chart) : draw_columns(chart);
}

}  // namespace puzzlelab::render

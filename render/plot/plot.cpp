// Lines and dots. Series differ in dashes as well as in colour, so that they survive printing.
#include "render/plot/plot.hpp"

#include <fmt/format.h>

#include <set>
#include <tuple>

#include "render/plot/canvas.hpp"

namespace puzzlelab::render {
namespace {

constexpr std::size_t kSeriesStyles = 8;  // As many as the style sheet has.
constexpr std::size_t kMostLargeDots = 60;

std::string dot(double x, double y, double radius, bool hollow) {
  return fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}"{}/>)", x, y, radius,
                     hollow ? R"( class="hollow")" : "");
}

void draw_series(const Series& series, const Ruler& x, const Ruler& y, Canvas& canvas) {
  // Points that fall on the same spot are drawn once, which bounds the size of the page.
  std::set<std::tuple<int, int, bool>> drawn;
  std::string path;
  for (const DataPoint& point : series.points) {
    if (!x.shows(point.x) || !y.shows(point.y)) continue;
    const double left = x(point.x);
    const double top = y(point.y);
    if (!drawn.emplace(static_cast<int>(left), static_cast<int>(top), point.hollow).second)
      continue;
    path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', left, top);
    if (point.whisker) {
      canvas.add(fmt::format(R"(<path class="range" d="M{0:.1f} {1:.1f}h8m-4 0V{2:.1f}m-4 0h8"/>)",
                             left - 4, y(point.whisker->low), y(point.whisker->high)));
    }
    if (series.style != Series::Style::line || series.points.size() == 1) {
      canvas.add(dot(left, top, series.points.size() > kMostLargeDots ? 1.8 : 3, point.hollow));
    }
  }
  if (series.style != Series::Style::dots && !path.empty()) {
    canvas.add(fmt::format(R"(<path class="curve" d="{}"/>)", path));
  }
}

std::string legend(const Plot& plot) {
  if (plot.series.size() == 1 && plot.series[0].name.empty()) return {};
  std::string items;
  for (std::size_t index = 0; index < plot.series.size(); ++index) {
    const Series& series = plot.series[index];
    items += fmt::format(
        R"(<li><svg viewBox="0 0 30 10" aria-hidden="true"><g class="s{}">{}{}</g></svg>{}</li>)",
        index % kSeriesStyles,
        series.style == Series::Style::dots ? "" : R"(<path class="curve" d="M0 5H30"/>)",
        series.style == Series::Style::line ? "" : dot(15, 5, 3, false),
        escape_markup(series.name));
  }
  return fmt::format(R"(<ul class="legend">{}</ul>)", items);
}

}  // namespace

std::string figure_html(const Plot& plot) {
  std::vector<double> xs;
  std::vector<double> ys;
  for (const Series& series : plot.series) {
    for (const DataPoint& point : series.points) {
      xs.push_back(point.x);
      ys.push_back(point.y);
      if (point.whisker) ys.insert(ys.end(), {point.whisker->low, point.whisker->high});
    }
  }
  if (plot.diagonal) {
    xs.insert(xs.end(), ys.begin(), ys.end());
    ys = xs;
  }
  Ruler x(plot.x, xs);
  Ruler y(plot.y, ys);
  x.span(y.margin(), kChartWidth - 22);
  y.span(kChartHeight - 46, 12);

  Canvas canvas;
  canvas.x_axis(x, y.from(), y.to());
  canvas.y_axis(y, x.from(), x.to());
  if (plot.diagonal) canvas.line(x.from(), y.from(), x.to(), y.to(), "axis");
  for (std::size_t index = 0; index < plot.series.size(); ++index) {
    canvas.add(fmt::format(R"(<g class="s{}">)", index % kSeriesStyles));
    draw_series(plot.series[index], x, y, canvas);
    canvas.add("</g>");
  }
  const std::string caption =
      plot.caption.empty() ? "" : "<p>" + escape_markup(plot.caption) + "</p>";
  return canvas.figure(plot.title, legend(plot) + caption);
}

}  // namespace puzzlelab::render

#include "render/plot/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"

namespace puzzlelab::render {
namespace {

constexpr double kSlack = 1e-9;

std::string tick_label(double value) {
  constexpr std::array<std::string_view, 5> kSuffixes{"", "k", "M", "G", "T"};
  std::size_t power = 0;
  for (; value >= 1000 * (1 - kSlack) && power + 1 < kSuffixes.size(); ++power) value /= 1000;
  std::string label = fmt::format("{:.9g}{}", value, kSuffixes[power]);
  if (const std::size_t zero = label.find("e-0"); zero != label.npos) label.erase(zero + 2, 1);
  return label;
}

}  // namespace

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : printable(text)) {
    if (c == '&' || c == '<' || c == '>' || c == '"') {
      escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&quot;";
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string fitted(std::string_view text, double width) {
  const auto most = static_cast<std::size_t>(std::max(2.0, width / kLetterWidth));
  if (text.size() <= most) return std::string(text);
  return std::string(whole_characters(text, most - 1)) + "…";
}

Ruler::Ruler(const Axis& axis, const std::vector<double>& values) : axis_(axis) {
  double least = HUGE_VAL;
  double most = -HUGE_VAL;
  for (const double value : values) {
    if (!shows(value)) continue;
    least = std::min(least, value);
    most = std::max(most, value);
  }
  if (least > most) least = most = 1;
  if (axis.is_log()) {
    axis_.label += " (log)";
    fit_log(least, most);
  } else {
    fit_linear(axis.from_zero || least == most ? 0 : least, most > 0 ? most : 1);
  }
}

void Ruler::fit_log(double least, double most) {
  const bool is_share = axis_.scale == Axis::Scale::log_percent;
  low_ = std::floor(std::log10(least) + kSlack);
  if (axis_.scale == Axis::Scale::log_whole) low_ = std::max(low_, 0.0);
  if (is_share) low_ = std::min(low_, -1.0);
  high_ = is_share ? 0 : std::max(low_ + 1, std::ceil(std::log10(most) - kSlack));
  const int decades = static_cast<int>(high_ - low_);
  for (int decade = decades; decade >= 0; decade -= (decades + 6) / 7) {
    for (const int multiple : {5, 2, 1}) {
      if (multiple > 1 && (decades > 2 || decade == decades)) continue;
      const double value = multiple * std::pow(10.0, low_ + decade);
      ticks_.insert(ticks_.begin(),
                    {value, is_share ? tick_label(value * 100) + "%" : tick_label(value)});
    }
  }
  // So that the shortest bar has some length.
  if (axis_.from_zero && std::log10(least) < low_ + 0.3) low_ -= 0.3;
}

void Ruler::fit_linear(double least, double most) {
  const double rough = (most - least) / 6;
  const double power = std::pow(10.0, std::floor(std::log10(rough)));
  double step = power * (rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
  if (axis_.scale == Axis::Scale::whole) step = std::max(step, 1.0);
  const double first = std::floor(least / step + kSlack);
  const int steps = std::max(1, static_cast<int>(std::ceil(most / step - kSlack) - first));
  low_ = first * step;
  high_ = (first + steps) * step;
  for (int index = 0; index <= steps; ++index) {
    const double value = (first + index) * step;
    ticks_.push_back({value, axis_.scale == Axis::Scale::percent ? tick_label(value * 100) + "%"
                                                                 : tick_label(value)});
  }
}

bool Ruler::shows(double value) const {
  return std::isfinite(value) && (!axis_.is_log() || value > 0);
}

double Ruler::operator()(double value) const {
  if (!shows(value)) return from_;
  const double place = axis_.is_log() ? std::log10(value) : value;
  return from_ + (to_ - from_) * (place - low_) / (high_ - low_);
}

double Ruler::margin() const {
  std::size_t longest = 0;
  for (const Tick& tick : ticks_) longest = std::max(longest, tick.label.size());
  return 34 + kDigitWidth * static_cast<double>(longest);
}

void Canvas::line(double x1, double y1, double x2, double y2, std::string_view style) {
  add(fmt::format(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", style, x1, y1, x2, y2));
}

void Canvas::box(double x, double y, double width, double height, std::string_view tooltip) {
  add(fmt::format(
      R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}</title></rect>)", x,
      y, width, height, escape_markup(tooltip)));
}

void Canvas::text(double x, double y, std::string_view anchor, std::string_view words) {
  add(fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                  escape_markup(words)));
}

void Canvas::x_axis(const Ruler& ruler, double bottom, double top) {
  // Every tick gets its label, or else every second or third, as room allows.
  const std::vector<Ruler::Tick>& ticks = ruler.ticks();
  const auto half = [&](std::size_t index) {
    return kDigitWidth * static_cast<double>(ticks[index].label.size() + 1) / 2;
  };
  std::size_t stride = 1;
  for (std::size_t index = 0; index + stride < ticks.size();) {
    const double room = ruler(ticks[index + stride].value) - ruler(ticks[index].value);
    const bool fits = room >= half(index) + half(index + stride);
    index = fits ? index + stride : 0;
    if (!fits) ++stride;
  }
  for (std::size_t index = 0; index < ticks.size(); ++index) {
    const double place = ruler(ticks[index].value);
    line(place, bottom + 4, place, top, "grid");
    const double margin = half(index) - kDigitWidth / 2 + 2;
    if (index % stride == 0)
      text(std::clamp(place, margin, kChartWidth - margin), bottom + 21, "middle",
           ticks[index].label);
  }
  line(ruler.from(), bottom, ruler.to(), bottom, "axis");
  const double middle = (ruler.from() + ruler.to()) / 2;
  text(middle, bottom + 40, "middle", fitted(ruler.label(), 2 * (kChartWidth - middle)));
}

void Canvas::y_axis(const Ruler& ruler, double left, double right) {
  for (const Ruler::Tick& tick : ruler.ticks()) {
    line(left - 4, ruler(tick.value), right, ruler(tick.value), "grid");
    text(left - 7, ruler(tick.value) + 4.5, "end", tick.label);
  }
  line(left, ruler.from(), left, ruler.to(), "axis");
  add(fmt::format(
      R"svg(<text transform="translate(14 {:.1f})rotate(-90)" text-anchor="middle">{}</text>)svg",
      (ruler.from() + ruler.to()) / 2,
      escape_markup(fitted(ruler.label(), ruler.from() + ruler.to()))));
}

std::string Canvas::figure(std::string_view title, std::string_view below) const {
  return fmt::format(
      "<figure><figcaption>{0}</figcaption>\n"
      R"(<svg class="chart" viewBox="0 0 {1} {2}" role="img" aria-label="{0}">{3}</svg>)"
      "\n{4}</figure>\n",
      escape_markup(title), kChartWidth, height_, body_, below);
}

}  // namespace puzzlelab::render

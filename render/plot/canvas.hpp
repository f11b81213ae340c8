// What every chart draws with: scales, axes and SVG elements.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/plot/plot.hpp"

namespace puzzlelab::render {

// Narrow, so that the type is still readable when a phone shrinks the chart.
inline constexpr double kChartWidth = 420;
inline constexpr double kChartHeight = 290;
// Of a digit, and of the mean letter, in the widest of the usual fonts.
inline constexpr double kDigitWidth = 8.6;
inline constexpr double kLetterWidth = 7.4;

// The start of the text that fits in that width.
std::string fitted(std::string_view text, double width);

// Maps values to places, over a range that ends at round numbers.
class Ruler {
 public:
  struct Tick {
    double value;
    std::string label;
  };

  Ruler(const Axis& axis, const std::vector<double>& values);

  void span(double from, double to) {
    from_ = from;
    to_ = to;
  }
  bool shows(double value) const;
  double operator()(double value) const;

  double from() const { return from_; }
  double to() const { return to_; }
  const std::vector<Tick>& ticks() const { return ticks_; }
  const std::string& label() const { return axis_.label; }
  // What a vertical axis needs to the left of the plot.
  double margin() const;

 private:
  void fit_log(double least, double most);
  void fit_linear(double least, double most);

  Axis axis_;
  double low_ = 0;  // Exponents, on a logarithmic scale.
  double high_ = 1;
  double from_ = 0;
  double to_ = 1;
  std::vector<Tick> ticks_;
};

class Canvas {
 public:
  explicit Canvas(double height = kChartHeight) : height_(height) {}

  void add(std::string_view markup) { body_ += markup; }
  void line(double x1, double y1, double x2, double y2, std::string_view style);
  void box(double x, double y, double width, double height, std::string_view tooltip);
  // The anchor is "start", "middle" or "end".
  void text(double x, double y, std::string_view anchor, std::string_view words);

  // Ticks, the label, and grid lines across the plot.
  void x_axis(const Ruler& ruler, double bottom, double top);
  void y_axis(const Ruler& ruler, double left, double right);

  // `below` is markup: a legend or a caption.
  std::string figure(std::string_view title, std::string_view below = {}) const;

 private:
  double height_;
  std::string body_;
};

}  // namespace puzzlelab::render

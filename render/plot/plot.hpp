// Charts as data, and their drawing as SVG. Colours and type come from the page's style sheet.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/statistics/inference.hpp"

namespace puzzlelab::render {

struct Axis {
  // A count takes `whole` or `log_whole`, with ticks at integers only. A share takes `percent` or
  // `log_percent`, which end at 100 % or before.
  enum class Scale { linear, whole, percent, log, log_whole, log_percent };

  std::string label;
  Scale scale = Scale::linear;
  bool from_zero = false;

  bool is_log() const { return scale >= Scale::log; }
};

struct DataPoint {
  double x;
  double y;
  std::optional<Interval> whisker = {};
  bool hollow = false;
};

struct Series {
  enum class Style { line, dots, joined_dots };

  std::string name;
  Style style = Style::line;
  std::vector<DataPoint> points = {};  // A logarithmic axis leaves out those that are not positive.
};

struct Plot {
  std::string title;
  Axis x;
  Axis y;
  std::vector<Series> series = {};
  std::string caption = {};
  bool diagonal = false;  // Gives both axes one range, and draws y = x.
};

struct Bar {
  std::string label;
  double value;
  std::string text;       // The value as it is printed.
  std::string tick = {};  // For a column: what to write under it, if not the label.
  std::optional<Interval> whisker = {};
};

struct BarChart {
  enum class Layout {
    rows,     // For long labels.
    columns,  // Each with its tick under the middle,
    bins,     // or under the left edge.
  };

  std::string title;
  std::string category;
  Axis value;
  Layout layout = Layout::columns;
  std::vector<Bar> bars = {};
  bool in_terminal = true;  // False where a table already gives the figures.
};

// Each gives a <figure> element.
std::string figure_html(const Plot& plot);
std::string figure_html(const BarChart& chart);

// Users' text as HTML or SVG text, in an element or between double quotes.
std::string escape_markup(std::string_view text);

}  // namespace puzzlelab::render

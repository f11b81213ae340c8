// How every report writes numbers and distributions.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/statistics/distribution.hpp"
#include "analysis/statistics/inference.hpp"
#include "render/plot/plot.hpp"
#include "render/report/document.hpp"
#include "render/report/json_object.hpp"

namespace puzzlelab::render {

// "80.72", "3,125", "0.0042"; "-" for infinity.
std::string amount_text(double amount);
// "1.239 %". Only 0 and 1 are shown as 0 % and 100 %.
std::string percent_text(double share);
// "1.217 % to 1.261 %", rounded outward.
std::string interval_text(Interval interval);
// "1.239 % (95 % interval 1.217 % to 1.261 %)".
std::string estimate_text(double share, Interval interval);

// A ratio always stands above 1, with the word for its side: "1.25x slower", not "0.8x faster".
struct RatioWords {
  std::string_view above, below, equal;
};
inline constexpr RatioWords kFaster{"faster", "slower", "as fast"};
std::string ratio_text(double ratio, RatioWords words);
std::string ratio_text(Interval ratio, RatioWords words);

// "a, b and c".
std::string and_list(const std::vector<std::string>& items);
std::string capitalised(std::string_view text);
// "3, 8, 21 and 40 more": at most `most` of the items, which are the first of `total`.
std::string list_text(const std::vector<std::string>& items, std::uint64_t total, std::size_t most);

// How each JSON summary begins: with the version of its format.
JsonObject summary_json();

// A distribution whose values are `scale` times the quantity: seconds as microseconds, say.
struct Quantity {
  std::string name;
  const Distribution& values;
  double scale = 1;
};

std::string value_text(const Quantity& quantity, std::uint64_t value);
Json value_json(std::uint64_t value, double scale);
// A number if it is one, or else a string.
Json setting_json(std::string_view value);

// A table with no rows yet, and its row for a quantity, which must have a value.
Table quantile_table(std::string title);
std::vector<std::string> quantile_row(const Quantity& quantity, double mean);

BarChart histogram(const Quantity& quantity, std::string_view counted);
Series survival_series(const Quantity& quantity);

// Count, mean, min, median, p90, p99, p999, max and histogram.
JsonObject quantity_json(const Quantity& quantity, double mean);

}  // namespace puzzlelab::render

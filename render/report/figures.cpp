#include "render/report/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"

namespace puzzlelab::render {
namespace {

// Enough to show how far a share lies from both ends.
int percent_decimals(double share) {
  const double margin = 100 * std::min(share, 1 - share);
  int decimals = 2;
  for (double shown = 0.1; margin > 0 && margin < shown * 10 && decimals < 9; shown /= 10)
    ++decimals;
  return decimals;
}

std::string rounded_percent(double share, double (*round)(double)) {
  if (share <= 0 || share >= 1) return share <= 0 ? "0 %" : "100 %";
  const int decimals = percent_decimals(share);
  const double scale = std::pow(10.0, decimals);
  return fmt::format("{:.{}f} %", round(share * 100 * scale) / scale, decimals);
}

double unscaled(const Quantity& quantity, std::uint64_t value) {
  return static_cast<double>(value) / quantity.scale;
}

}  // namespace

std::string amount_text(double amount) {
  if (!std::isfinite(amount)) return "-";
  if (amount >= 1e15) return fmt::format("{:.4g}", amount);
  if (amount >= 999.5) return with_commas(std::llround(amount));
  if (amount >= 0.01) return fmt::format("{:.4g}", amount);
  if (amount <= 0) return "0";
  std::string text =
      fmt::format("{:.{}f}", amount, 2 - static_cast<int>(std::floor(std::log10(amount))));
  return text.erase(text.find_last_not_of('0') + 1);
}

std::string percent_text(double share) {
  return rounded_percent(share, [](double value) { return std::round(value); });
}

std::string interval_text(Interval interval) {
  return rounded_percent(interval.low, [](double value) { return std::floor(value); }) + " to " +
         rounded_percent(interval.high, [](double value) { return std::ceil(value); });
}

std::string estimate_text(double share, Interval interval) {
  return fmt::format("{} (95 % interval {})", percent_text(share), interval_text(interval));
}

std::string ratio_text(double ratio, RatioWords words) {
  const double times = std::max(ratio, 1 / ratio);
  if (times < 1.005) return std::string(words.equal);
  return fmt::format("{}x {}",
                     times < 99.5 ? fmt::format("{:.3g}", times) : amount_text(std::round(times)),
                     ratio > 1 ? words.above : words.below);
}

std::string ratio_text(Interval ratio, RatioWords words) {
  if (ratio.high < 1) std::swap(ratio.low, ratio.high);
  return ratio_text(ratio.low, words) + " to " + ratio_text(ratio.high, words);
}

std::string and_list(const std::vector<std::string>& items) {
  if (items.size() < 2) return joined(items);
  return joined(std::span(items).first(items.size() - 1), ", ") + " and " + items.back();
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty()) result[0] = to_upper(result[0]);
  return result;
}

std::string list_text(const std::vector<std::string>& items, std::uint64_t total,
                      std::size_t most) {
  const std::size_t shown = std::min(items.size(), most);
  std::string text;
  for (std::size_t index = 0; index < shown; ++index)
    text.append(index > 0 ? ", " : "").append(items[index]);
  if (shown == total) return text;
  return shown == 0 ? "not listed"
                    : fmt::format("{} and {} more", text, with_commas(total - shown));
}

JsonObject summary_json() { return JsonObject().add("format_version", 1); }

std::string value_text(const Quantity& quantity, std::uint64_t value) {
  return quantity.scale == 1 ? with_commas(value) : amount_text(unscaled(quantity, value));
}

Json value_json(std::uint64_t value, double scale) {
  return scale == 1 ? Json(value) : Json(static_cast<double>(value) / scale);
}

Json setting_json(std::string_view value) {
  const std::optional<std::uint64_t> number = parse_unsigned(value);
  return number ? Json(*number) : Json(value);
}

Table quantile_table(std::string title) {
  return {std::move(title),
          "lrrrrrrr",
          {"", "mean", "least", "median", "90 %", "99 %", "99.9 %", "most"}};
}

std::vector<std::string> quantile_row(const Quantity& quantity, double mean) {
  const Distribution& values = quantity.values;
  std::vector<std::string> row{quantity.name, amount_text(mean / quantity.scale)};
  for (const std::uint64_t value : {values.min(), values.quantile(500), values.quantile(900),
                                    values.quantile(990), values.quantile(999), values.max()}) {
    row.push_back(value_text(quantity, value));
  }
  return row;
}

BarChart histogram(const Quantity& quantity, std::string_view counted) {
  const bool long_tail = quantity.values.has_long_tail();
  BarChart chart{fmt::format("{} by {}", capitalised(counted), quantity.name),
                 quantity.name + (long_tail ? " (log)" : ""),
                 {std::string(counted), long_tail ? Axis::Scale::log_whole : Axis::Scale::whole}};
  for (const Distribution::Bin& bin : quantity.values.bins()) {
    const std::string low = value_text(quantity, bin.low);
    if (bin.low != bin.high) chart.layout = BarChart::Layout::bins;
    const std::string label =
        bin.low == bin.high ? low : low + "-" + value_text(quantity, bin.high);
    chart.bars.push_back({label, static_cast<double>(bin.count), with_commas(bin.count), low});
  }
  return chart;
}

Series survival_series(const Quantity& quantity) {
  Series series{quantity.name};
  for (const Distribution::Survivors& point : quantity.values.survival()) {
    // A staircase: past one value, only those that reach the next are left.
    if (!series.points.empty()) series.points.push_back({series.points.back().x, point.share});
    series.points.push_back({unscaled(quantity, point.value), point.share});
  }
  return series;
}

JsonObject quantity_json(const Quantity& quantity, double mean) {
  const Distribution& values = quantity.values;
  JsonObject object;
  object.add("count", values.count()).add("mean", mean / quantity.scale);
  const auto add = [&](JsonObject& to, std::string_view name, std::uint64_t value) {
    to.add(name, value_json(value, quantity.scale));
  };
  if (values.count() == 0) return object;
  add(object, "min", values.min());
  add(object, "median", values.quantile(500));
  add(object, "p90", values.quantile(900));
  add(object, "p99", values.quantile(990));
  add(object, "p999", values.quantile(999));
  add(object, "max", values.max());
  std::vector<JsonObject> bins;
  for (const Distribution::Bin& bin : values.bins()) {
    JsonObject& entry = bins.emplace_back();
    add(entry, "from", bin.low);
    add(entry, "to", bin.high);
    entry.add("count", bin.count);
  }
  return object.add("histogram", bins);
}

}  // namespace puzzlelab::render

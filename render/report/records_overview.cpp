// The groups of a report side by side.

#include <algorithm>
#include <set>

#include "analysis/report/group.hpp"
#include "analysis/report/report.hpp"
#include "analysis/statistics/inference.hpp"
#include "core/text.hpp"
#include "datasets/manifests/tally.hpp"
#include "render/plot/plot.hpp"
#include "render/report/document.hpp"
#include "render/report/figures.hpp"
#include "render/report/records_report.hpp"

namespace puzzlelab::render {
namespace {

// One line for each set of groups that differ in this rule alone, if it is a number.
void add_trend(const Report& report, const std::string& name, Document& document) {
  Plot plot{
      "Share won by " + name, {name, Axis::Scale::whole}, {"share won", Axis::Scale::percent}};
  plot.caption = "Whiskers are exact 95 % intervals.";
  for (const Group& group : report.groups) {
    const std::optional<std::uint64_t> value = parse_unsigned(group.rule(name));
    const std::optional<double> share = group.share();
    if (!value || !share) continue;
    const std::string others = group.label({name});
    auto series = std::find_if(plot.series.begin(), plot.series.end(),
                               [&](const Series& known) { return known.name == others; });
    if (series == plot.series.end())
      series = plot.series.insert(series, {others, Series::Style::joined_dots});
    series->points.push_back({static_cast<double>(*value), *share, group.interval()});
  }
  std::erase_if(plot.series, [](const Series& series) { return series.points.size() < 2; });
  if (!plot.series.empty()) document.add(plot);
}

}  // namespace

std::string short_label(const Report& report, const Group& group) {
  std::string text;
  for (const Group::Rule& rule : group.rules()) {
    const auto shares_it = [&](const Group& other) { return other.rule(rule.name) == rule.value; };
    if (std::all_of(report.groups.begin(), report.groups.end(), shares_it)) continue;
    const std::string words = group.rule_label(rule);
    if (!words.empty()) text += (text.empty() ? "" : ", ") + words;
  }
  return text.empty() ? group.label() : text;
}

void add_overview(const Report& report, Document& document) {
  document.add(Heading{"Comparison"});
  Table table{"",
              "rlrrrrrr",
              {"", "group", "records", "won", "lost", "unknown", "share won", "95 % interval"}};
  BarChart chart{"Share won",
                 "group",
                 {"share won, with its 95 % interval", Axis::Scale::percent},
                 BarChart::Layout::rows};
  std::set<std::string> rule_names;
  for (const Group& group : report.groups) {
    const std::string label = short_label(report, group);
    const std::optional<double> share = group.share();
    const std::optional<Interval> interval = group.interval();
    table.rows.push_back(
        {std::to_string(table.rows.size() + 1), label, with_commas(group.total()),
         with_commas(group.wins()),
         with_commas(group.count(Outcome::unsolvable) + group.count(Outcome::lost)),
         with_commas(group.count(Outcome::unknown)), share ? percent_text(*share) : "-",
         interval                       ? interval_text(*interval)
         : group.rule("filter").empty() ? "-"
                                        : "filtered"});
    if (share) chart.bars.push_back({label, *share, percent_text(*share), {}, interval});
    for (const Group::Rule& rule : group.rules()) rule_names.insert(rule.name);
  }
  if (std::ranges::all_of(report.groups, &Group::is_scored)) {
    table.header = {"",          "group",   "records",  "valid",
                    "not valid", "unknown", "accuracy", "95 % interval"};
    chart.title = "Accuracy";
    chart.value.label = "accuracy, with its 95 % interval";
  }
  document.add(table);
  if (chart.bars.size() > 1) document.add(chart);
  for (const std::string& name : rule_names) add_trend(report, name, document);
}

}  // namespace puzzlelab::render

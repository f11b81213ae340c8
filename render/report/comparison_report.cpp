#include "render/report/comparison_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/budget.hpp"
#include "core/text.hpp"
#include "datasets/manifests/tally.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "render/plot/plot.hpp"
#include "render/report/figures.hpp"
#include "render/report/records_report.hpp"
#include "render/report/restart_report.hpp"

namespace puzzlelab::render {
namespace {

constexpr std::size_t kMostDisagreementsShown = 20;

struct Cost {
  const char* name;
  double (*of)(const Performance&);
};
constexpr Cost kCosts[] = {
    {"seconds", [](const Performance& run) { return std::max(run.seconds, kLeastSeconds); }},
    {"nodes", [](const Performance& run) { return std::max(static_cast<double>(run.nodes), 1.0); }},
};

std::string budget_text(const Budget& budget) {
  std::string text;
  if (budget.max_nodes != kUnlimited) text += count_of(budget.max_nodes, "node") + ", ";
  if (budget.memory != kUnlimited) text += size_text(budget.memory) + " of memory, ";
  return text + (budget.timeout > 0 ? fmt::format("{} s", budget.timeout) : "no time limit");
}

Facts setup_facts(const Comparison& comparison) {
  Facts facts;
  for (std::size_t run = 0; run < comparison.configurations.size(); ++run) {
    const Configuration& configuration = comparison.configurations[run];
    facts.rows.emplace_back(
        "run " + configuration.name,
        fmt::format("{} ({}{}{})", run_meaning(comparison, run), configuration.written,
                    configuration.written.empty() ? "" : ", ",
                    count_of(configuration.threads, "thread")));
  }
  facts.rows.emplace_back(fmt::format("{}s", comparison.game.noun),
                          with_commas(comparison.ids.size()));
  if (comparison.invalid > 0)
    facts.rows.emplace_back("invalid", with_commas(comparison.invalid) + " more");
  facts.rows.emplace_back("budget", budget_text(comparison.budget));
  return facts;
}

void add_tables(const Comparison& comparison, const std::vector<Totals>& all_totals,
                Document& document) {
  const std::string& first = comparison.configurations.front().name;
  Table coverage{"Coverage",
                 "lrrrrrr",
                 {"run", "decided", "solved", "optimal", "unsolvable", "unknown", "invalid"}};
  Table costs{fmt::format("Cost, on the {} that every run decided",
                          count_of(all_totals[0].common, comparison.game.noun)),
              "lrrr",
              {"run", "seconds", "nodes", "mean length"}};
  Table ratios{"Against the baseline, " + first, "lrrr", {"run", "time", "95 % interval", "nodes"}};
  const bool priced = std::ranges::any_of(
      all_totals, [](const Totals& totals) { return totals.mean_cost != totals.mean_length; });
  if (priced) costs.header[3] = "mean cost";
  for (std::size_t run = 0; run < all_totals.size(); ++run) {
    const Totals& totals = all_totals[run];
    const std::string& name = comparison.configurations[run].name;
    coverage.rows.push_back(
        {name, with_commas(totals.decided()), with_commas(totals.count(Outcome::solved)),
         with_commas(totals.optimal), with_commas(totals.count(Outcome::unsolvable)),
         with_commas(totals.count(Outcome::unknown)), with_commas(totals.count(Outcome::invalid))});
    costs.rows.push_back({name, amount_text(totals.seconds), with_commas(totals.nodes),
                          totals.mean_cost ? amount_text(*totals.mean_cost) : "-"});
    if (run == 0) continue;
    ratios.rows.push_back(
        {name, ratio_text(totals.speedup.value_or(1), kFaster),
         totals.speedup_interval ? ratio_text(*totals.speedup_interval, kFaster) : "-",
         ratio_text(totals.node_saving.value_or(1), {"fewer", "more", "as many"})});
  }
  document.add(coverage);
  if (all_totals[0].common == 0) return;
  document.add(costs);
  document.add(
      Paragraph{"Seconds and nodes are sums. A node is a position that a search looked at."});
  if (ratios.rows.empty()) return;
  document.add(ratios);
  document.add(
      Paragraph{fmt::format("These are geometric means of the ratio on each {}, so a few hard ones "
                            "do not decide them, as "
                            "they do the sums.",
                            comparison.game.noun)});
}

Plot cactus(const Comparison& comparison, const Cost& cost) {
  const std::string_view noun = comparison.game.noun;
  Plot plot{fmt::format("Cactus plot of {}", cost.name),
            {fmt::format("{}s decided", noun), Axis::Scale::whole, true},
            {fmt::format("{} for each", cost.name), Axis::Scale::log}};
  plot.caption = "Each run's costs, sorted. Lower and further right is better.";
  for (std::size_t run = 0; run < comparison.results.size(); ++run) {
    std::vector<double> costs;
    for (const Performance& performance : comparison.results[run]) {
      if (performance.is_decided()) costs.push_back(cost.of(performance));
    }
    std::sort(costs.begin(), costs.end());
    Series& series = plot.series.emplace_back(Series{comparison.configurations[run].name});
    for (const double value : costs)
      series.points.push_back({static_cast<double>(series.points.size() + 1), value});
  }
  return plot;
}

Plot scatter(const Comparison& comparison, std::size_t run, const Cost& cost) {
  const std::string& first = comparison.configurations.front().name;
  const std::string& other = comparison.configurations[run].name;
  Series dots{"", Series::Style::dots};
  bool some_open = false;
  for (std::size_t puzzle = 0; puzzle < comparison.ids.size(); ++puzzle) {
    const Performance& across = comparison.results.front()[puzzle];
    const Performance& up = comparison.results[run][puzzle];
    if (across.outcome == Outcome::invalid || up.outcome == Outcome::invalid) continue;
    dots.points.push_back(
        {cost.of(across), cost.of(up), {}, !across.is_decided() || !up.is_decided()});
    some_open = some_open || dots.points.back().hollow;
  }
  return {fmt::format("{}: {} against {}", capitalised(cost.name), other, first),
          {fmt::format("{}, {}", first, cost.name), Axis::Scale::log},
          {fmt::format("{}, {}", other, cost.name), Axis::Scale::log},
          {dots},
          fmt::format("Below the diagonal, {} is better.{}", other,
                      some_open ? " Hollow: one of the two gave up, after so much." : ""),
          true};
}

Plot effort_by_weight(const Comparison& comparison, const Cost& cost) {
  Plot plot{fmt::format("{} against weight", capitalised(cost.name)),
            {"weight", Axis::Scale::linear},
            {fmt::format("mean {}", cost.name), Axis::Scale::log}};
  for (std::size_t run = 0; run < comparison.results.size(); ++run) {
    const Configuration& configuration = comparison.configurations[run];
    if (configuration.series.empty()) continue;
    DataPoint point{parse_real(configuration.options.text("weight")).value_or(1), 0};
    for (const Performance& performance : comparison.results[run]) {
      point.y += cost.of(performance) / static_cast<double>(comparison.ids.size());
      point.hollow = point.hollow || !performance.is_decided();
    }
    if (point.hollow)
      plot.caption = "Hollow: the run gave up on some, and enters with what it spent.";
    auto series = std::ranges::find(plot.series, configuration.series, &Series::name);
    if (series == plot.series.end()) {
      series = plot.series.insert(series, {configuration.series, Series::Style::joined_dots});
    }
    series->points.insert(std::ranges::upper_bound(series->points, point.x, {}, &DataPoint::x),
                          point);
  }
  return plot;
}

Plot quality_by_time(const Comparison& comparison) {
  constexpr std::size_t kMostSteps = 400;
  Plot plot{"Quality against time",
            {fmt::format("seconds for each {}", comparison.game.noun), Axis::Scale::log},
            {"mean quality", Axis::Scale::percent, true}};
  plot.caption =
      "Quality is the least cost that any run found over the run's own, or 0 with no solution yet.";
  double end = 0;
  for (std::size_t run = 0; run < comparison.results.size(); ++run) {
    const std::vector<Quality> steps = quality_over_time(comparison, run);
    if (steps.empty()) continue;
    auto& points = plot.series.emplace_back(Series{comparison.configurations[run].name}).points;
    const std::size_t stride = steps.size() / kMostSteps + 1;
    for (std::size_t at = (steps.size() - 1) % stride; at < steps.size(); at += stride) {
      points.push_back({steps[at].seconds, points.empty() ? 0 : points.back().y});
      points.push_back({steps[at].seconds, steps[at].mean});
    }
    end = std::max(end, steps.back().seconds);
  }
  for (Series& series : plot.series) series.points.push_back({end, series.points.back().y});
  return plot;
}

}  // namespace

Document comparison_document(const Comparison& comparison) {
  Document document{fmt::format("Ways to solve {}", game_title(comparison.game))};
  const std::vector<Totals> totals = totals_of(comparison);
  add_finding(comparison, totals, document);
  document.add(setup_facts(comparison));
  if (!comparison.disagreements.empty()) {
    document.add(Paragraph{"The runs contradict each other. " +
                           list_text(comparison.disagreements, comparison.disagreements.size(),
                                     kMostDisagreementsShown)});
  }
  add_tables(comparison, totals, document);
  for (const Cost& cost : kCosts) document.add(cactus(comparison, cost));
  const auto is_curve = [](const Series& series) { return series.points.size() > 1; };
  for (const Cost& cost : kCosts) {
    const Plot plot = effort_by_weight(comparison, cost);
    if (std::ranges::any_of(plot.series, is_curve)) document.add(plot);
  }
  if (const Plot plot = quality_by_time(comparison); !plot.series.empty()) document.add(plot);
  for (std::size_t run = 1; run < comparison.results.size(); ++run) {
    for (const Cost& cost : kCosts) document.add(scatter(comparison, run, cost));
  }
  return document;
}

}  // namespace puzzlelab::render

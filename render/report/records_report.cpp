#include "render/report/records_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/observation.hpp"
#include "analysis/statistics/inference.hpp"
#include "core/text.hpp"
#include "datasets/manifests/tally.hpp"
#include "jobs/game.hpp"
#include "jobs/tasks/accuracy.hpp"
#include "render/plot/plot.hpp"
#include "render/report/comparison_report.hpp"
#include "render/report/figures.hpp"
#include "render/report/restart_report.hpp"

namespace puzzlelab::render {
namespace {

constexpr std::size_t kMostFilesShown = 5;

Quantity quantity_of(const Group& group, std::size_t measure) {
  return {std::string(all_measures()[measure].field), group.measure(measure),
          all_measures()[measure].scale};
}

void add_share(const Group& group, Facts& facts) {
  const std::optional<double> share = group.share();
  const std::optional<Interval> interval = group.interval();
  if (!group.rule("filter").empty()) {
    facts.rows.emplace_back(
        "filtered", fmt::format("only some puzzles were kept ({}), so the sample says nothing "
                                "of the share that can be won",
                                group.rule("filter")));
  }
  if (group.unwritten() > 0) {
    facts.rows.emplace_back(
        "not written",
        fmt::format("{}, by --keep: they are counted here, but are in no distribution",
                    with_commas(group.unwritten())));
  }
  if (!share || !interval) return;
  const bool is_open = group.count(Outcome::unknown) > 0;
  facts.rows.emplace_back(
      group.is_played() ? "player wins" : "can be won",
      fmt::format(
          "{}{} (exact 95 % interval {}{})", is_open ? "at least " : "", percent_text(*share),
          interval_text(*interval),
          is_open ? ": the unknown count as lost at its lower end, and as won at its upper" : ""));
}

void add_answer_counts(const Group& group, std::size_t most_ids, Facts& facts) {
  const Accuracy& all = group.scored().all();
  facts.rows.emplace_back("valid answers", with_commas(group.wins()));
  if (all.unanswered() > 0) facts.rows.emplace_back("no answer", with_commas(all.unanswered()));
  facts.rows.emplace_back(
      "never solved",
      with_commas(all.unsolved()) +
          (all.unsolved() == 0 || most_ids == 0
               ? ""
               : fmt::format(" ({} {})", all.unsolved() == 1 ? "id" : "ids",
                             list_text(group.lost_ids(), all.unsolved(), most_ids))));
  if (group.count(Outcome::invalid) > 0)
    facts.rows.emplace_back("invalid", with_commas(group.count(Outcome::invalid)));
}

void add_outcome_counts(const Group& group, std::size_t most_ids, Facts& facts) {
  const auto add = [&](Outcome outcome, const std::vector<std::string>* ids = nullptr) {
    const std::uint64_t count = group.count(outcome);
    const bool applies = group.is_played() == (outcome == Outcome::won || outcome == Outcome::lost);
    if (count == 0 && !applies) return;
    facts.rows.emplace_back(
        outcome == Outcome::unsolvable ? "proved unsolvable" : outcome_word(outcome),
        with_commas(count) + (ids == nullptr || ids->empty() || most_ids == 0
                                  ? ""
                                  : fmt::format(" ({} {})", count == 1 ? "id" : "ids",
                                                list_text(*ids, count, most_ids))));
  };
  add(Outcome::solved);
  add(Outcome::won);
  add(Outcome::unsolvable, &group.lost_ids());
  add(Outcome::lost, &group.lost_ids());
  add(Outcome::unknown, &group.open_ids());
  add(Outcome::invalid);
  add_share(group, facts);
  const Game* game = find_game(group.rule("game"));
  const std::string player =
      game != nullptr ? term_meaning(*game, "player", group.rule("player")) : "";
  if (!player.empty())
    facts.rows.emplace_back("player", fmt::format("{}, {}", group.rule("player"), player));
}

Facts facts_of(const Report& report, const Group& group, std::size_t most_ids) {
  Facts facts{{{"records", with_commas(group.total())}}};
  (group.is_scored() ? add_answer_counts : add_outcome_counts)(group, most_ids, facts);
  if (const std::string caveat = caveat_of(group); !caveat.empty() && report.groups.size() > 1)
    facts.rows.emplace_back("note", caveat);
  const std::vector<std::size_t>& files = group.files();
  for (std::size_t index = 0; index < files.size() && index < kMostFilesShown; ++index) {
    const Report::File& file = report.files[files[index]];
    facts.rows.emplace_back("file", file.name, true);
    if (!file.command.empty()) {
      facts.rows.emplace_back("made by", fmt::format("{} # release {}", file.command, file.release),
                              true);
    }
  }
  if (files.size() > kMostFilesShown) {
    facts.rows.emplace_back("and", count_of(files.size() - kMostFilesShown, "more file"));
  }
  return facts;
}

void add_distributions(const Group& group, Document& document) {
  Table table = quantile_table("Distributions");
  table.header.emplace_back("records");
  table.alignment += 'r';
  std::vector<Block> charts;
  for (std::size_t measure = 0; measure < all_measures().size(); ++measure) {
    const Quantity quantity = quantity_of(group, measure);
    if (quantity.values.count() == 0) continue;
    table.rows.push_back(quantile_row(quantity, quantity.values.mean()));
    table.rows.back().push_back(with_commas(quantity.values.count()));
    if (quantity.values.min() == quantity.values.max()) continue;
    charts.emplace_back(histogram(quantity, group.is_scored() ? "valid answers" : "puzzles"));
    if (!quantity.values.has_long_tail()) continue;
    charts.emplace_back(Plot{"The tail of " + quantity.name,
                             {quantity.name, Axis::Scale::log},
                             {"share at or above", Axis::Scale::log_percent},
                             {survival_series({"", quantity.values, quantity.scale})}});
  }
  if (!table.rows.empty()) document.add(table);
  for (std::size_t index = 0; index < all_categories().size(); ++index) {
    const std::string name(all_categories()[index]);
    BarChart chart{
        name == "limit" ? "Unknown puzzles by the limit that they met" : "Puzzles by " + name,
        name,
        {"puzzles", Axis::Scale::whole},
        BarChart::Layout::rows};
    for (const auto& [value, count] : group.category(index)) {
      chart.bars.push_back({value, static_cast<double>(count), with_commas(count)});
    }
    const bool all_unique = chart.bars.size() == 1 && chart.bars[0].label == "1";
    if (!chart.bars.empty() && !all_unique) document.add(chart);
  }
  for (Block& chart : charts) document.add(std::move(chart));
}

void add_hardest(const Group& group, Document& document) {
  const std::optional<std::size_t> by = group.hardness_measure();
  if (!by) return;
  Table table{fmt::format("The hardest, by {}", all_measures()[*by].field), "ll", {"id", "status"}};
  for (const Group::Hard& hard : group.hardest(*by)) {
    table.rows.push_back({hard.id, std::string(outcome_word(hard.outcome))});
  }
  for (std::size_t measure = 0; measure < all_measures().size(); ++measure) {
    if (group.measure(measure).count() == 0) continue;
    table.header.emplace_back(all_measures()[measure].field);
    table.alignment += 'r';
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const std::uint64_t value = group.hardest(*by)[row].measures[measure];
      table.rows[row].push_back(
          value == Observation::kAbsent ? "-" : value_text(quantity_of(group, measure), value));
    }
  }
  document.add(table);
}

}  // namespace

Document report_document(const Report& report, std::size_t most_ids) {
  const bool are_scored = std::ranges::all_of(report.groups, &Group::is_scored);
  Document document{are_scored ? "Accuracy report" : "Solvability report"};
  add_finding(report, document);
  if (report.problem_count > 0) {
    document.add(Heading{"Problems in the input"});
    for (const std::string& problem : report.problems) document.add(Paragraph{problem});
    if (report.damaged_lines > 0) {
      document.add(Paragraph{fmt::format("{} could not be read, and {} among the invalid records.",
                                         count_of(report.damaged_lines, "line"),
                                         report.damaged_lines == 1 ? "is" : "are")});
    }
  }
  const bool several = report.groups.size() > 1;
  if (several) add_overview(report, document);
  std::size_t number = 0;
  for (const Group& group : report.groups) {
    document.add(
        Heading{(several ? fmt::format("{}. ", ++number) : "") + capitalised(group.label())});
    document.add(facts_of(report, group, most_ids));
    if (group.is_scored()) add_accuracy(group.scored(), document);
    add_distributions(group, document);
    add_hardest(group, document);
  }
  return document;
}

}  // namespace puzzlelab::render

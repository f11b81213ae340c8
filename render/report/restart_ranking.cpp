// Methods side by side.

#include <fmt/format.h>

#include <algorithm>

#include "analysis/restarts/findings.hpp"
#include "analysis/restarts/run_statistics.hpp"
#include "analysis/restarts/study.hpp"
#include "analysis/statistics/distribution.hpp"
#include "core/restarts/policy.hpp"
#include "core/text.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/game.hpp"
#include "render/plot/plot.hpp"
#include "render/report/document.hpp"
#include "render/report/figures.hpp"
#include "render/report/restart_report.hpp"

namespace puzzlelab::render {
namespace {

constexpr std::size_t kMostCurves = 6;

// Where only the policy differs, the one that never gives up.
const RunStatistics* baseline_of(const std::vector<MethodFindings>& ranking) {
  const auto is_uncut = [](const MethodFindings& found) {
    return found.method.policy.kind == RestartPolicy::Kind::backtrack;
  };
  if (ranking.size() < 2 || std::count_if(ranking.begin(), ranking.end(), is_uncut) != 1)
    return nullptr;
  const RunStatistics& uncut = std::find_if(ranking.begin(), ranking.end(), is_uncut)->statistics;
  return uncut.successes > 0 ? &uncut : nullptr;
}

Table ranking_table(const RestartFindings& findings) {
  const std::vector<MethodFindings>& ranking = findings.ranking;
  const RunStatistics* baseline = baseline_of(ranking);
  const bool some_unfinished =
      std::any_of(ranking.begin(), ranking.end(),
                  [](const MethodFindings& found) { return found.statistics.unfinished_runs > 0; });
  Table table{"", "rl", {"", "method"}};
  const auto add_column = [&](const char* name, const auto& cell) {
    table.header.emplace_back(name);
    table.alignment += *name != '\0' ? 'r' : 'l';
    for (std::size_t row = 0; row < ranking.size(); ++row)
      table.rows[row].push_back(cell(ranking[row]));
  };
  const auto quantile = [](int thousandths) {
    return [=](const MethodFindings& found) {
      const Distribution& work = found.statistics.work_per_run;
      return found.statistics.successes > 0 ? with_commas(work.quantile(thousandths)) : "-";
    };
  };
  for (const MethodFindings& found : ranking) {
    table.rows.push_back({std::to_string(table.rows.size() + 1), found.method.label()});
  }
  using Found = const MethodFindings&;
  add_column("success", [](Found found) { return percent_text(found.statistics.success_rate()); });
  add_column("mean", [](Found found) { return amount_text(found.statistics.work_per_success()); });
  add_column("median", quantile(500));
  add_column("99 %", quantile(990));
  if (some_unfinished) {
    add_column("unfinished",
               [](Found found) { return with_commas(found.statistics.unfinished_runs); });
  }
  if (baseline != nullptr) {
    add_column("against backtrack", [&](Found found) {
      if (found.statistics.successes == 0) return std::string("-");
      return ratio_text(baseline->work_per_success() / found.statistics.work_per_success(),
                        {"less", "more", "the same"});
    });
  }
  if (ranking.front().bias) {
    add_column("bias", [](Found found) {
      return found.bias ? fmt::format("{:.3g}", found.bias->spread) : "";
    });
    add_column("p",
               [](Found found) { return found.bias ? p_value_text(found.bias->to_uniform) : ""; });
  }
  add_column("", [](Found found) { return found.method.note; });
  return table;
}

}  // namespace

void add_ranking(const RestartFindings& findings, Document& document) {
  const RestartSubject& subject = findings.subject;
  const std::vector<MethodFindings>& ranking = findings.ranking;
  const std::string work = fmt::format("{}s for each {}", subject.work_unit, subject.goal);
  document.add(Heading{findings.main ? "What each policy saves" : "Methods by work"});
  std::string legend = fmt::format(
      "Success is for one attempt. The mean, median and 99 % point are measured, in {}.", work);
  if (ranking.front().bias) {
    legend += fmt::format(
        " Bias is how much likelier the likeliest {} is than the rarest, exactly; "
        "p tests the sample against the uniform distribution.",
        subject.goal);
  }
  std::vector<const SearchMethod*> methods;
  methods.reserve(ranking.size());
  for (const MethodFindings& found : ranking) methods.push_back(&found.method);
  document.add(method_terms(*find_game(findings.game), methods));
  document.add(Paragraph{legend});
  document.add(ranking_table(findings));

  BarChart chart{"Mean " + work,         "method", {work, Axis::Scale::log_whole},
                 BarChart::Layout::rows, {},       false};
  Plot survival{"Survival of runs",
                {fmt::format("{}s", subject.work_unit), Axis::Scale::log},
                {"runs at least this long", Axis::Scale::log_percent}};
  const std::size_t curves = std::min(ranking.size(), kMostCurves);
  for (std::size_t curve = 0; curve < curves; ++curve) {
    const MethodFindings& found =
        ranking[curve * (ranking.size() - 1) / std::max<std::size_t>(curves - 1, 1)];
    survival.series.push_back(
        survival_series({found.method.label(), found.statistics.work_per_run}));
  }
  if (curves < ranking.size()) survival.caption = "Methods spread evenly over the ranking.";
  for (const MethodFindings& found : ranking) {
    const double mean = found.statistics.work_per_success();
    if (found.statistics.successes > 0)
      chart.bars.push_back({found.method.label(), mean, amount_text(mean)});
  }
  document.add(chart);
  document.add(survival);
}

}  // namespace puzzlelab::render

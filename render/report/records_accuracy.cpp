// Scored answers: accuracy and pass@k by grade.

#include <fmt/format.h>

#include <utility>

#include "analysis/report/accuracy_by_grade.hpp"
#include "core/text.hpp"
#include "jobs/tasks/accuracy.hpp"
#include "render/plot/plot.hpp"
#include "render/report/document.hpp"
#include "render/report/figures.hpp"
#include "render/report/records_report.hpp"

namespace puzzlelab::render {

void add_accuracy(const AccuracyByGrade& scored, Document& document) {
  std::vector<std::pair<std::string_view, const Accuracy*>> rows = scored.grades();
  if (rows.size() == 1 && rows.front().first == "ungraded") rows.clear();
  if (rows.size() != 1) rows.emplace_back("all", &scored.all());
  const std::vector<std::uint64_t> ks = scored.all().usual_ks();
  Table accuracy{"Accuracy by grade",
                 "lrrrrr",
                 {"grade", "puzzles", "answers", "accuracy", "95 % interval", "mean score"}};
  Table passes{"pass@k by grade", "lrrr", {"grade", "k", "pass@k", "95 % interval"}};
  BarChart chart{
      "Accuracy by grade",    "grade", {"accuracy, with its 95 % interval", Axis::Scale::percent},
      BarChart::Layout::rows, {},      false};
  Plot curves{"pass@k",
              {"samples, k", ks.back() > 16 ? Axis::Scale::log_whole : Axis::Scale::whole},
              {"puzzles solved", Axis::Scale::percent, true}};
  for (const auto& [grade, own] : rows) {
    const std::string name(grade);
    const PassRate rate = pass_rate(*own);
    accuracy.rows.push_back({name, with_commas(own->tasks()), with_commas(own->answers()),
                             percent_text(rate.share), interval_text(rate.interval),
                             fmt::format("{:.3f}", own->mean_score())});
    chart.bars.push_back({name, rate.share, percent_text(rate.share), {}, rate.interval});
    Series& curve = curves.series.emplace_back(Series{name, Series::Style::joined_dots});
    for (const std::uint64_t k : ks) {
      const PassRate pass = pass_rate(*own, k);
      curve.points.push_back({static_cast<double>(k), pass.share});
      if (k == 1) continue;
      passes.rows.push_back(
          {name, with_commas(k), percent_text(pass.share), interval_text(pass.interval)});
    }
  }
  document.add(Paragraph{
      "Accuracy is the chance that one answer is valid, averaged over the puzzles; a puzzle with "
      "no "
      "answer counts as failed. The score is 1 for a valid answer, and at most 0.5 for one that is "
      "partly right."});
  document.add(accuracy);
  if (ks.size() > 1) {
    document.add(
        Paragraph{"pass@k is the chance that at least one of k answers to a puzzle is valid. "
                  "The intervals count puzzles, not answers."});
    document.add(passes);
  }
  if (rows.size() > 1) document.add(chart);
  if (ks.size() > 1) document.add(curves);
}

}  // namespace puzzlelab::render

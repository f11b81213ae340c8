// The full study of one method.

#include <fmt/format.h>

#include <map>

#include "analysis/restarts/cutoff_profile.hpp"
#include "analysis/restarts/findings.hpp"
#include "analysis/restarts/run_statistics.hpp"
#include "analysis/restarts/study.hpp"
#include "analysis/statistics/inference.hpp"
#include "core/restarts/exact_outcomes.hpp"
#include "core/restarts/policy.hpp"
#include "core/text.hpp"
#include "render/plot/plot.hpp"
#include "render/report/document.hpp"
#include "render/report/figures.hpp"
#include "render/report/restart_report.hpp"

namespace puzzlelab::render {
namespace {

double share(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

std::string chance_text(const Chance& chance) {
  return chance.denominator == 1 ? chance.text()
                                 : chance.text() + " = " + percent_text(chance.value());
}

class MethodSections {
 public:
  MethodSections(const RestartFindings& findings, const MethodFindings& main, Document& document)
      : findings_(findings),
        subject_(findings.subject),
        method_(main.method),
        statistics_(main.statistics),
        document_(document),
        work_name_(fmt::format("{}s", subject_.work_unit)) {}

  void add_success() {
    document_.add(Heading{"Success and cost"});
    Facts facts{{{"attempts", with_commas(statistics_.attempts)},
                 {"successes", with_commas(statistics_.successes)},
                 {"success rate", fmt::format("{} (exact 95 % interval {})",
                                              percent_text(statistics_.success_rate()),
                                              interval_text(statistics_.interval()))}}};
    if (has_exact_rates())
      facts.rows.emplace_back("true rate", chance_text(method_.exact->success));
    if (const std::optional<KnuthEstimate> knuth = statistics_.knuth()) {
      const int exponent = subject_.weight_exponent;
      facts.rows.emplace_back(
          "Knuth's estimate",
          fmt::format("{} ± {} {}s in all, from the choices that successes had{}",
                      solutions_text(knuth->solutions, exponent),
                      solutions_text(knuth->standard_error, exponent), subject_.goal,
                      subject_.known_solutions
                          ? "; there are " + solutions_text(*subject_.known_solutions, exponent)
                          : ""));
      facts.rows.emplace_back("effective sample",
                              fmt::format("{:.2f} for each {} (1 if all are equally likely)",
                                          knuth->effective_share, subject_.goal));
    }
    document_.add(facts);
    if (statistics_.attempts > statistics_.successes &&
        statistics_.attempts > statistics_.work_per_run.count() &&
        (has_growing_cutoff() || subject_.puzzles.size() > 1)) {
      document_.add(
          Paragraph{"These attempts differ in cutoff or in deal, so the interval, which "
                    "takes them to be alike, is only a guide."});
    }
    if (statistics_.work_per_run.count() == 0) return;
    Table table = quantile_table(fmt::format("For each {}", subject_.goal));
    table.rows = {
        quantile_row({"attempts", statistics_.attempts_per_run},
                     statistics_.attempts_per_success()),
        quantile_row({work_name_, statistics_.work_per_run}, statistics_.work_per_success())};
    if (statistics_.attempts_per_run.max() == 1) table.rows.erase(table.rows.begin());
    document_.add(table);
    if (statistics_.unfinished_runs == 0) return;
    document_.add(Paragraph{fmt::format(
        "{} of {} had no {} within {} (--max-nodes). They enter with what they spent, so the tail "
        "is longer than it looks. The mean is all that was spent over the {}s; the other columns "
        "are of single runs.",
        with_commas(statistics_.unfinished_runs), count_of(statistics_.work_per_run.count(), "run"),
        subject_.goal, count_of(subject_.work_per_run, subject_.work_unit), subject_.goal)});
  }

  void add_failures() {
    const std::optional<double> depth = statistics_.mean_depth_at_failure();
    if (!depth) return;
    document_.add(Heading{"Where attempts die"});
    BarChart chart{"Failures by " + method_.stage_name + ", as a share of all attempts",
                   method_.stage_name,
                   {"share of attempts", Axis::Scale::percent}};
    std::string exact;
    for (std::size_t stage = 0; stage < method_.stages.size(); ++stage) {
      const double died = share(statistics_.failures_by_stage[stage], statistics_.attempts);
      chart.bars.push_back({method_.stages[stage], died, percent_text(died)});
      if (!has_exact_rates() || method_.exact->failures_by_stage[stage].numerator == 0) continue;
      exact += fmt::format("{} {} at {} {}", exact.empty() ? " The true chances are" : ",",
                           method_.exact->failures_by_stage[stage].text(), method_.stage_name,
                           method_.stages[stage]);
    }
    document_.add(Paragraph{fmt::format("A failed attempt ends with {:.1f} {} on average.{}{}",
                                        *depth, subject_.depth, exact, exact.empty() ? "" : ".")});
    document_.add(chart);
  }

  void add_tail(const RunStatistics& uncut) {
    if (uncut.work_per_run.count() == 0) return;
    document_.add(Heading{"Run lengths and cutoffs"});
    document_.add(Paragraph{cutoff_advice(uncut)});
    document_.add(Paragraph{
        "A cutoff is the backtracks after which an attempt gives up. The costs in this table are "
        "estimated from those same attempts, so they differ from what a run with that cutoff "
        "measures."});
    Table table{"",
                "rrrrl",
                {"cutoff", "attempts it stops",
                 fmt::format("estimated {} a {}", work_name_, subject_.goal), "95 % interval", ""}};
    Series cost{"", Series::Style::joined_dots};
    for (const CutoffProfile::Level& level : findings_.cutoffs) {
      const bool several = subject_.puzzles.size() > 1;
      table.rows.push_back(
          {with_commas(level.cutoff), percent_text(level.survivors),
           level.unwon == 0 ? amount_text(level.expected_work) : "-", span_text(level.interval),
           level.unwon > 0 && several ? count_of(level.unwon, "deal") + " not won" : ""});
      if (level.unwon > 0) continue;
      cost.points.push_back(
          {static_cast<double>(level.cutoff + 1), level.expected_work, level.interval});
    }
    document_.add(table);
    Plot survival{"Survival of runs",
                  {work_name_, Axis::Scale::log},
                  {"runs at least this long", Axis::Scale::log_percent},
                  {survival_series({method_.policy.label(), statistics_.work_per_run})}};
    if (method_.policy.kind != RestartPolicy::Kind::backtrack) {
      survival.series.push_back(survival_series({"backtrack", uncut.work_per_run}));
    }
    survival.caption = "A heavy tail is a straight line; restarts bend it down.";
    document_.add(survival);
    if (cost.points.size() < 2) return;
    document_.add(Plot{"Estimated cost of a fixed cutoff",
                       {"dead ends allowed: cutoff + 1", Axis::Scale::log},
                       {fmt::format("{} a {}", work_name_, subject_.goal), Axis::Scale::log},
                       {cost}});
  }

  void add_bias(const Bias& bias, const ExactOutcomes& exact) {
    document_.add(
        Heading{fmt::format("Bias over the {}", count_of(bias.counts.size(), subject_.goal))});
    Series seen{"seen", Series::Style::dots};
    Series expected{"exact", Series::Style::dots};
    struct Class {
      std::string chance;
      std::uint64_t solutions = 0;
      std::uint64_t seen = 0;
    };
    std::map<double, Class> classes;
    for (const auto& [solution, chance] : exact.solutions) {
      const std::uint64_t count = bias.counts[seen.points.size()];
      const auto place = static_cast<double>(seen.points.size() + 1);
      seen.points.push_back({place, static_cast<double>(count)});
      expected.points.push_back({place, expected_count(chance.value(), exact)});
      Class& same = classes[chance.value()];
      same = {chance.text(), same.solutions + 1, same.seen + count};
    }
    Table table{
        "",
        "rrrr",
        {fmt::format("{}s", subject_.goal), "chance of each in an attempt", "expected", "seen"}};
    for (const auto& [chance, same] : classes) {
      table.rows.push_back(
          {with_commas(same.solutions), same.chance,
           amount_text(expected_count(chance, exact) * static_cast<double>(same.solutions)),
           with_commas(same.seen)});
    }
    document_.add(table);
    document_.add(
        Paragraph{"The chi-square test holds the counts seen against equal chances, and against "
                  "the exact ones. "
                  "A p below 0.05 says that they do not fit."});
    document_.add(Facts{
        {{"fit to uniform", fit_text(bias.to_uniform)},
         {"fit to exact", fit_text(bias.to_exact)},
         {"in truth",
          bias.spread == 1
              ? "uniform"
              : fmt::format("biased: the likeliest {} comes {:.3g} times as often as the rarest",
                            subject_.goal, bias.spread)}}});
    document_.add(Plot{fmt::format("How often each {} came", subject_.goal),
                       {fmt::format("{}, in sorted order", subject_.goal), Axis::Scale::whole},
                       {"successes", Axis::Scale::whole, true},
                       {seen, expected}});
  }

 private:
  bool has_growing_cutoff() const {
    return method_.policy.has_cutoff() && method_.policy.kind != RestartPolicy::Kind::fixed;
  }
  // Later attempts under a growing cutoff are like the first if that never fails.
  bool has_exact_rates() const {
    return method_.exact && (!has_growing_cutoff() || method_.exact->success.value() == 1);
  }

  double expected_count(double chance, const ExactOutcomes& exact) const {
    return chance / exact.success.value() * static_cast<double>(statistics_.successes);
  }

  static std::string fit_text(const Fit& fit) {
    if (!fit.reliable) return "too few successes for a test: raise --attempts";
    return fmt::format("chi-square {:.1f} on {} degrees of freedom, p {}{}", fit.chi_square,
                       fit.degrees, fit.p_value < 1e-6 ? "" : "= ", p_value_text(fit));
  }

  static std::string span_text(Interval work) {
    return amount_text(work.low) +
           (std::isinf(work.high) ? " or more" : " to " + amount_text(work.high));
  }

  std::string cutoff_advice(const RunStatistics& uncut) const {
    const std::string sample =
        fmt::format("{} that never gave up", count_of(uncut.attempts, "attempt"));
    if (!findings_.advice) return fmt::format("None of {} succeeded within --max-nodes.", sample);
    const auto& [best, lowest, highest] = *findings_.advice;
    std::string text = lowest == highest ? fmt::format("From {}, the best fixed cutoff is {}.",
                                                       sample, count_of(lowest, "backtrack"))
                                         : fmt::format(
                                               "From {}, take a fixed cutoff of {} to {} "
                                               "backtracks: the data cannot tell which is best.",
                                               sample, with_commas(lowest), with_commas(highest));
    text += fmt::format(
        " The least estimate is at {}{}: {} {} for each {} (95 % interval {}), against {} measured "
        "with no restarts.",
        with_commas(best.cutoff), best.survivors == 0 ? ", which stops no attempt" : "",
        amount_text(best.expected_work), work_name_, subject_.goal, span_text(best.interval),
        amount_text(uncut.work_per_success()));
    if (subject_.puzzles.size() > 1 && findings_.cutoffs.front().unwon > 0) {
      text +=
          " A cutoff by which some deal was never won has no estimate; more --runs may give one.";
    }
    return text;
  }

  const RestartFindings& findings_;
  const RestartSubject& subject_;
  const SearchMethod& method_;
  const RunStatistics& statistics_;
  Document& document_;
  std::string work_name_;
};

}  // namespace

void add_method_study(const RestartFindings& findings, const MethodFindings& main,
                      Document& document) {
  MethodSections sections(findings, main, document);
  sections.add_success();
  sections.add_failures();
  if (main.bias && main.method.exact) sections.add_bias(*main.bias, *main.method.exact);
  if (findings.uncut) sections.add_tail(*findings.uncut);
}

}  // namespace puzzlelab::render

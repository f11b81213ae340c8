// The sentences that open a comparison.

#include <fmt/format.h>

#include <algorithm>

#include "analysis/compare/comparison.hpp"
#include "analysis/statistics/inference.hpp"
#include "core/text.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "render/report/comparison_report.hpp"
#include "render/report/document.hpp"
#include "render/report/figures.hpp"

namespace puzzlelab::render {
namespace {

// The run's meaning stands in the rows right below.
std::string named_run(const Comparison& comparison, std::size_t run) {
  return fmt::format("`{}`", comparison.configurations[run].name);
}

std::string coverage_finding(const std::vector<Totals>& totals, std::size_t puzzles) {
  const auto [least, most] = std::ranges::minmax(totals, {}, &Totals::decided);
  if (least.decided() == puzzles) return puzzles == 1 ? "decided it" : "decided them all";
  if (least.decided() == most.decided()) return "decided " + with_commas(most.decided());
  return fmt::format("decided from {} to {}", with_commas(least.decided()),
                     with_commas(most.decided()));
}

std::string speed_finding(const Comparison& comparison, const std::vector<Totals>& totals) {
  if (totals.front().common == 0)
    return fmt::format(" No {} was decided by every run, so their times cannot be compared.",
                       comparison.game.noun);
  const auto best =
      std::max_element(totals.begin() + 1, totals.end(),
                       [](const Totals& a, const Totals& b) { return a.speedup < b.speedup; });
  const std::optional<Interval> interval = best->speedup_interval;
  const std::string name = named_run(comparison, static_cast<std::size_t>(best - totals.begin()));
  const bool is_unclear = interval && interval->low < 1 && interval->high > 1;
  return fmt::format(
      " The baseline is {}, and {} was typically {}, with {}{}. {}", named_run(comparison, 0),
      totals.size() > 2 ? "the quickest of the others, " + name + "," : name,
      ratio_text(best->speedup.value_or(1), kFaster),
      ratio_text(best->node_saving.value_or(1), {"fewer nodes", "more nodes", "as many nodes"}),
      best->common < comparison.ids.size()
          ? fmt::format(", on the {} that all decided", with_commas(best->common))
          : "",
      interval ? fmt::format("The 95 % interval is {}{}.", ratio_text(*interval, kFaster),
                             is_unclear ? ", so the times show no clear difference" : "")
               : "That sample is too small for an interval.");
}

}  // namespace

std::string run_meaning(const Comparison& comparison, std::size_t run) {
  const Configuration& configuration = comparison.configurations[run];
  const Options& options = configuration.options;
  std::vector<std::string> clauses;
  for (const OptionSpec& spec : options.specs()) {
    if (!options.given(spec.name) || (spec.traits & kPicksInput) != 0 || spec.name == "threads")
      continue;
    const std::string meaning = term_meaning(comparison.game, spec.name, options.text(spec.name));
    clauses.push_back(!meaning.empty() ? meaning
                      : spec.argument.empty()
                          ? "--" + spec.name
                          : fmt::format("{} {}", spec.name, options.text(spec.name)));
  }
  return clauses.empty() ? "the defaults of solve" : joined(clauses, "; ");
}

void add_finding(const Comparison& comparison, const std::vector<Totals>& totals,
                 Document& document) {
  const Game& game = comparison.game;
  const std::string sample =
      fmt::format("{} of {}", count_of(comparison.ids.size(), game.noun), game_title(game));
  const std::string coverage = coverage_finding(totals, comparison.ids.size());
  if (totals.size() > 1) {
    document.add(
        Paragraph{fmt::format("This compares {} ways to solve {}, and each {}.{}", totals.size(),
                              sample, coverage, speed_finding(comparison, totals))});
  } else {
    document.add(Paragraph{
        fmt::format("The one run, {}, got {} and {}. A second --run would give a comparison.",
                    named_run(comparison, 0), sample, coverage)});
  }
  if (game.prose.caveat == nullptr) return;
  std::vector<std::string> caveats;
  for (const TextMap& rules : comparison.rule_sets) {
    const std::string caveat = game.prose.caveat(rules);
    if (!caveat.empty() && std::ranges::count(caveats, caveat) == 0)
      document.add(Paragraph{caveats.emplace_back(caveat)});
  }
}

}  // namespace puzzlelab::render

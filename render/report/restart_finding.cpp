// The sentences that open a study of restarts, and what its names mean.

#include <fmt/format.h>

#include <algorithm>

#include "analysis/restarts/findings.hpp"
#include "analysis/restarts/run_statistics.hpp"
#include "analysis/restarts/study.hpp"
#include "analysis/statistics/inference.hpp"
#include "core/restarts/policy.hpp"
#include "core/text.hpp"
#include "jobs/game.hpp"
#include "render/report/document.hpp"
#include "render/report/figures.hpp"
#include "render/report/restart_report.hpp"

namespace puzzlelab::render {
namespace {

std::string policy_meaning(const RestartPolicy& policy) {
  using Kind = RestartPolicy::Kind;
  if (policy.kind == Kind::restart) return "an attempt gives up at its first dead end";
  if (policy.kind == Kind::backtrack)
    return "an attempt steps back from each dead end, and never gives up";
  if (policy.kind == Kind::fixed)
    return "an attempt gives up after " + count_of(policy.cutoff, "backtrack");
  return fmt::format("attempts give up in turn after {} times {}, ... backtracks",
                     with_commas(policy.cutoff),
                     policy.kind == Kind::luby ? "1, 1, 2, 1, 1, 2, 4" : "1, 2, 4, 8");
}

// "In `luby 16`, attempts give up ...".
std::string explained(const Game& game, const SearchMethod& method) {
  std::vector<std::string> clauses;
  for (const Facts::Row& row : method_terms(game, {&method}).rows) clauses.push_back(row.value);
  return fmt::format("In `{}`, {}.", method.label(), joined(clauses, "; "));
}

// `lead` names the interval, where no earlier sentence has.
std::string cost_words(const RestartSubject& subject, const RunStatistics& statistics,
                       std::string_view lead) {
  const std::optional<Interval> interval = statistics.work_interval();
  return fmt::format("{} {}s a {}{}", amount_text(statistics.work_per_success()), subject.work_unit,
                     subject.goal,
                     interval ? fmt::format(" ({}about {} to {})", lead, amount_text(interval->low),
                                            amount_text(interval->high))
                              : "");
}

std::string main_finding(const RestartSubject& subject, const MethodFindings& main) {
  const RunStatistics& statistics = main.statistics;
  return fmt::format(
      " With the method `{}`, {} of the attempts succeeded (95 % interval {}){}.",
      main.method.label(), percent_text(statistics.success_rate()),
      interval_text(statistics.interval()),
      statistics.successes > 0 ? ", at a mean cost of " + cost_words(subject, statistics, "") : "");
}

std::string ranking_finding(const RestartFindings& findings) {
  const MethodFindings& best = findings.ranking.front();
  if (best.statistics.successes == 0) return " No method had a success.";
  if (findings.main && best.method.label() == findings.main->method.label())
    return fmt::format(" It was the cheapest of {}.", count_of(findings.ranking.size(), "method"));
  const Interval own = best.statistics.work_interval().value_or(Interval{0, HUGE_VAL});
  const auto is_close = [&](const MethodFindings& other) {
    return &other != &best && other.statistics.successes > 0 &&
           other.statistics.work_interval().value_or(Interval{}).low <= own.high;
  };
  const auto close = static_cast<std::uint64_t>(std::ranges::count_if(findings.ranking, is_close));
  return fmt::format(
      " The cheapest of {} was `{}`, at {}{}.", count_of(findings.ranking.size(), "method"),
      best.method.label(),
      cost_words(findings.subject, best.statistics, findings.main ? "" : "95 % interval "),
      close > 0 ? fmt::format(", but the sample cannot tell it from {}", count_of(close, "other"))
                : "");
}

}  // namespace

Facts method_terms(const Game& game, const std::vector<const SearchMethod*>& methods) {
  Facts terms;
  const auto add = [&](const std::string& name, const std::string& meaning) {
    if (!meaning.empty() && std::ranges::count(terms.rows, name, &Facts::Row::name) == 0)
      terms.rows.emplace_back(name, meaning);
  };
  const std::size_t settings = methods.front()->settings.size();
  for (std::size_t index = 0; index < settings; ++index) {
    for (const SearchMethod* method : methods) {
      const Setting& setting = method->settings.at(index);
      add(setting.value, term_meaning(game, setting.name, setting.value));
    }
  }
  for (const SearchMethod* method : methods)
    add(method->policy.label(), policy_meaning(method->policy));
  return terms;
}

void add_finding(const RestartFindings& findings, Document& document) {
  const Game& game = *find_game(findings.game);
  const RestartSubject& subject = findings.subject;
  std::uint64_t attempts = findings.main ? findings.main->statistics.attempts : 0;
  for (const MethodFindings& found : findings.ranking)
    attempts += findings.main ? 0 : found.statistics.attempts;
  std::string text = fmt::format(
      "This study of {} made {} at a {} by random search{}.", game_title(game),
      count_of(attempts, "attempt"), subject.goal,
      subject.puzzles.empty()
          ? ""
          : fmt::format(", on {} that can be won", count_of(subject.puzzles.size(), game.noun)));
  std::vector<std::string> meanings;
  if (findings.main && attempts > 0) {
    text += main_finding(subject, *findings.main);
    meanings.push_back(explained(game, findings.main->method));
  }
  if (!findings.ranking.empty()) {
    text += ranking_finding(findings);
    const MethodFindings& best = findings.ranking.front();
    const std::string meaning = explained(game, best.method);
    if (best.statistics.successes > 0 && std::ranges::count(meanings, meaning) == 0)
      meanings.push_back(meaning);
  }
  document.add(Paragraph{text});
  if (!meanings.empty()) document.add(Paragraph{joined(meanings)});
  TextMap rules;
  for (const Setting& setting : subject.settings) rules[std::string(setting.name)] = setting.value;
  const std::string caveat = game.prose.caveat != nullptr ? game.prose.caveat(rules) : "";
  if (!caveat.empty()) document.add(Paragraph{caveat});
}

}  // namespace puzzlelab::render

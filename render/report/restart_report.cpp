#include "render/report/restart_report.hpp"

#include <fmt/format.h>

#include "core/budget.hpp"
#include "core/restarts/attempt.hpp"
#include "core/text.hpp"
#include "render/report/comparison_report.hpp"
#include "render/report/figures.hpp"
#include "render/report/records_report.hpp"

namespace puzzlelab::render {
namespace {

constexpr std::size_t kMostIdsShown = 30;

std::string settings_text(const std::vector<Setting>& settings) {
  std::string text;
  for (const Setting& setting : settings) {
    text += fmt::format("{}--{} {}", text.empty() ? "" : " ", setting.name, setting.value);
  }
  return text;
}

std::string method_text(const SearchMethod& method) {
  std::vector<Setting> settings = method.settings;
  settings.push_back({"policy", std::string(method.policy.name())});
  if (method.policy.has_cutoff())
    settings.push_back({"cutoff", std::to_string(method.policy.cutoff)});
  return settings_text(settings) + (method.note.empty() ? "" : " (" + method.note + ")");
}

Facts setup_facts(const RestartFindings& findings) {
  const RestartSubject& subject = findings.subject;
  Facts facts{{{"rules", settings_text(subject.settings)}}};
  if (!subject.puzzles.empty()) {
    facts.rows.emplace_back(
        "deals",
        fmt::format("{} that can be won, taken in turn: {}", with_commas(subject.puzzles.size()),
                    list_text(subject.puzzles, subject.puzzles.size(), kMostIdsShown)));
  }
  for (const Verdict verdict : {Verdict::unsolvable, Verdict::unknown}) {
    std::vector<std::string> ids;
    for (const auto& [id, found] : subject.left_out) {
      if (found == verdict) ids.push_back(id);
    }
    if (ids.empty()) continue;
    facts.rows.emplace_back("left out",
                            fmt::format("{} {}: {}", with_commas(ids.size()), verdict_name(verdict),
                                        list_text(ids, ids.size(), kMostIdsShown)));
  }
  if (subject.invalid > 0) facts.rows.emplace_back("invalid", with_commas(subject.invalid));
  if (findings.main) facts.rows.emplace_back("method", method_text(findings.main->method));
  facts.rows.emplace_back("seed", std::to_string(findings.seed));
  return facts;
}

}  // namespace

std::string solutions_text(double solutions, int exponent) {
  if (exponent == 0 && solutions < 1e9) return amount_text(solutions);
  const std::string text = fmt::format("{:.3e}", solutions);
  const std::size_t mark = text.find('e');
  return fmt::format("{}e{}", text.substr(0, mark), std::stoi(text.substr(mark + 1)) + exponent);
}

std::string p_value_text(const Fit& fit) {
  if (!fit.reliable) return "too few";
  return fit.p_value < 1e-6 ? "< 1e-6" : fmt::format("{:.2g}", fit.p_value);
}

Document restart_document(const RestartFindings& findings) {
  Document document{findings.subject.title};
  add_finding(findings, document);
  document.add(setup_facts(findings));
  document.add(Paragraph{
      fmt::format("An attempt starts from nothing, and a backtrack undoes its last choice at a "
                  "dead end. A run is "
                  "the attempts that one {} takes. Its cost is the {}s made, undone ones too.",
                  findings.subject.goal, findings.subject.work_unit)});
  if (findings.main) add_method_study(findings, *findings.main, document);
  if (!findings.ranking.empty()) add_ranking(findings, document);
  return document;
}

Document trace_document(const Game& game, const RestartSubject& subject, const SearchMethod& method,
                        const TracedRun& traced) {
  const Trace& trace = traced.trace;
  Document document{subject.title + ": one attempt"};
  document.add(Paragraph{
      fmt::format("This follows one attempt of a random search for a {} of {}, up to its first "
                  "dead end. It {} after {}.",
                  subject.goal, game_title(game), trace.dead_end.empty() ? "succeeds" : "meets one",
                  count_of(trace.steps.size(), "step"))});
  Facts facts{{{"rules", settings_text(subject.settings)},
               {"method", method_text(method)},
               {"run", with_commas(traced.run)}}};
  if (!traced.puzzle.empty()) facts.rows.emplace_back("deal", traced.puzzle);
  for (const Facts::Row& term : method_terms(game, {&method}).rows) facts.rows.push_back(term);
  document.add(facts);
  Table steps{"", "rl", {"step", std::string(subject.work_unit)}};
  for (const std::string& step : trace.steps) {
    steps.rows.push_back({std::to_string(steps.rows.size() + 1), step});
  }
  document.add(steps);
  if (!trace.picture.empty()) document.add(Verbatim{trace.picture});
  document.add(Paragraph{trace.dead_end.empty() ? fmt::format("Success. None of {} met a dead end.",
                                                              count_of(traced.run, "attempt"))
                                                : fmt::format("Dead end: {}.", trace.dead_end)});
  return document;
}

}  // namespace puzzlelab::render

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "analysis/restarts/findings.hpp"
#include "analysis/restarts/study.hpp"
#include "api/report_output.hpp"
#include "api/run.hpp"
#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "jobs/command.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/summary.hpp"
#include "jobs/verbs.hpp"
#include "render/report/restart_report.hpp"

namespace puzzlelab {
namespace {

constexpr std::uint64_t kMostAttempts = 1'000'000'000'000;

// Not a terminal, nor /dev/null.
bool input_is_redirected() {
  struct stat status {};
  return fstat(STDIN_FILENO, &status) == 0 && !S_ISCHR(status.st_mode);
}

std::optional<Input> open_puzzles(const Command& command, const Game& game, Options& options,
                                  Caller& caller) {
  const Setting& usual = game.restarts->usual_input;
  if (usual.name.empty()) {
    if (command.words.empty()) return std::nullopt;
    throw UsageError(fmt::format("restarts {} reads no file, but got {}", game.name,
                                 quote(command.words.front())));
  }
  const bool has_input =
      caller.output ? caller.held_records || caller.held_text : input_is_redirected();
  if (command.words.empty() && !options.given(usual.name) && !has_input)
    options.set(std::string(usual.name), usual.value);
  return std::make_optional<Input>(command.words, options, caller, Input::Settings{&game});
}

StudySize size_of(const Options& options, const RestartSubject& subject) {
  if (!options.given("attempts") && !options.given("runs")) {
    return {subject.usual_attempts, subject.usual_runs};
  }
  const auto limit = [&](std::string_view name) {
    return options.given(name) ? options.number(name, 1, kMostAttempts) : kUnlimited;
  };
  return {limit("attempts"), limit("runs")};
}

}  // namespace

Ending study_restarts(const Command& command, Caller& caller) {
  const Game& game = command.required_game();
  Options options = command.options;
  const bool traces = options.given("trace");
  if (traces && (options.given("compare") || options.given("records"))) {
    throw UsageError("--trace shows one attempt, and takes neither --compare nor --records");
  }
  std::optional<Input> input = open_puzzles(command, game, options, caller);
  ReportOutput output(options, !traces, command.words, caller);
  JobSettings settings = job_settings(command, game, caller);
  settings.seed = options.number("seed");
  // --max-nodes is for the runs; the solver that picks the winnable deals has its own budget.
  settings.budget.max_nodes = game.default_budget(Verb::restarts, options).max_nodes;

  const RestartSubject subject =
      game.restarts->subject(settings, input ? &input->source() : nullptr);
  if (traces && subject.main) {
    const TracedRun traced = trace_attempt(subject, *subject.main, settings.seed);
    output.finish(
        [&] { return render::trace_document(settings.game, subject, *subject.main, traced); },
        [&] { return render::trace_json(traced); });
  } else {
    const RestartFindings findings =
        study_restarts(game.name, subject, size_of(options, subject), settings,
                       output.record_taker(attempt_fields(subject)));
    output.finish([&] { return render::restart_document(findings); },
                  [&] { return render::restart_json(findings); });
  }
  return {subject.invalid > 0 || (input && input->had_faults()) ? kBadUsageOrInput : kAnswered};
}

}  // namespace puzzlelab

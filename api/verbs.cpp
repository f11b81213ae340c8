#include <mutex>
#include <utility>

#include "analysis/report/provenance.hpp"
#include "api/puzzlelab.hpp"
#include "api/report_output.hpp"
#include "api/rows.hpp"
#include "api/run.hpp"
#include "core/error.hpp"
#include "core/monitor.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/record.hpp"
#include "jobs/command.hpp"
#include "jobs/game.hpp"
#include "jobs/job_manifest.hpp"
#include "jobs/options.hpp"
#include "jobs/summary.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab::verbs {
namespace {

class Listener final : public Caller, public ReportTaker {
 public:
  Listener(const Request& request, Result& result, std::atomic<bool>& stop_flag)
      : Caller(stop_flag), request_(request), result_(result) {}

  void progress(const Progress& progress) override {
    const std::lock_guard lock(mutex_);
    if (request_.on_progress) request_.on_progress(progress.done, progress.total);
  }
  void note(std::string_view message) override { add(message, result_.notes); }
  void error(std::string_view message) override { add(message, result_.errors); }

  void take_report(std::string_view format, std::string report) override {
    result_.report[std::string(format)] = std::move(report);
  }

  void take(const Record& record) {
    const std::lock_guard lock(mutex_);
    request_.on_row ? request_.on_row(row_of(record)) : result_.rows.push_back(row_of(record));
  }

 private:
  void add(std::string_view message, std::vector<std::string>& list) {
    const std::lock_guard lock(mutex_);
    list.emplace_back(message);
  }

  const Request& request_;
  Result& result_;
  std::mutex mutex_;
};

Command command_for(Verb verb, const Request& request) {
  Command command = command_of(verb, request.game, request.settings);
  command.words = request.files;
  if (verb != Verb::compare && !request.runs.empty()) throw UsageError("only compare has runs");
  for (const auto& [name, settings] : request.runs) {
    Command& run =
        command.parts.emplace_back(command_of(Verb::solve, command.required_game().name, settings));
    std::vector<std::string> written;
    for (const OptionSpec& spec : run.options.specs()) {
      if (run.options.given(spec.name)) spell_option(spec, run.options.text(spec.name), written);
    }
    run.name = name;
    run.written = joined(written);
  }
  const int inputs = (request.files.empty() ? 0 : 1) + (request.rows.empty() ? 0 : 1) +
                     (request.text.empty() ? 0 : 1);
  if (request.heuristic && command.options.given("out"))
    throw UsageError("no manifest could describe a heuristic of your own: write the rows yourself");
  if (inputs > 1) throw UsageError("give files, rows or a text, not several of them");
  return command;
}

Result run(const Command& command, const Request& request) {
  const Verb verb = command.verb;
  Result result;
  std::atomic<bool> own_stop = false;
  Listener listener(request, result, request.cancel != nullptr ? *request.cancel : own_stop);

  std::vector<std::string> packed;
  for (const Row& row : request.rows) {
    TextBuffer bytes;
    record_of(row).pack(bytes);
    packed.emplace_back(bytes.view());
  }
  // The library reads standard input only where a file is "-".
  const bool makes_own = verb == Verb::generate || verb == Verb::restarts ||
                         verb == Verb::export_ || verb == Verb::submit ||
                         (command.game != nullptr && command.game->numbered_input(command.options));
  if (!request.text.empty()) {
    listener.held_text = request.text;
  } else if (!packed.empty() || !makes_own) {
    listener.held_records = packed;
  }

  const bool writes_records = verb <= Verb::verify || verb == Verb::dedupe;
  listener.wants_records = writes_records && !command.options.given("format");
  listener.estimator = request.heuristic;
  listener.take_record = [&](const Record& record) { listener.take(record); };
  listener.output = [&](std::string_view bytes) {
    if (!listener.wants_records || command.options.given("out"))
      result.text += std::exchange(bytes, {});
    for (Record record; !bytes.empty(); listener.take(record)) record.unpack(bytes);
  };

  const Ending ending = run_command(command, listener);
  result.status = ending.status;
  for (std::size_t kind = 0; kind < kOutcomes; ++kind) {
    const auto outcome = static_cast<Outcome>(kind);
    if (ending.tally[outcome] > 0)
      result.counts[std::string(outcome_word(outcome))] = ending.tally[outcome];
  }
  result.counts.insert(ending.tally.others().begin(), ending.tally.others().end());
  return result;
}

Result run(Verb verb, const Request& request) { return run(command_for(verb, request), request); }

}  // namespace

Result solve(const Request& request) { return run(Verb::solve, request); }
Result generate(const Request& request) { return run(Verb::generate, request); }
Result rate(const Request& request) { return run(Verb::rate, request); }
Result verify(const Request& request) { return run(Verb::verify, request); }
Result report(const Request& request) { return run(Verb::report, request); }
Result restarts(const Request& request) { return run(Verb::restarts, request); }
Result compare(const Request& request) { return run(Verb::compare, request); }
Result graph(const Request& request) { return run(Verb::graph, request); }
Result export_as(const Request& request) { return run(Verb::export_, request); }
Result merge(const Request& request) { return run(Verb::merge, request); }
Result dedupe(const Request& request) { return run(Verb::dedupe, request); }
Result split(const Request& request) { return run(Verb::split, request); }
Result schema(const Request& request) { return run(Verb::schema, request); }

Result tables(std::string_view action, const Request& request) {
  Request with_action = request;
  with_action.files = {std::string(action)};
  return run(Verb::tables, with_action);
}

Result submit(const Request& request, std::string_view verb, const Request& job) {
  const VerbSpec* spec = find_verb(verb);
  if (spec == nullptr) throw UsageError("submit runs solve, generate or rate, not " + quote(verb));
  Command command = command_for(Verb::submit, request);
  command.parts = {command_for(spec->verb, job)};
  return run(command, request);
}

}  // namespace puzzlelab::verbs

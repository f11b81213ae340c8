#include "analysis/compare/comparison.hpp"

#include <fmt/format.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "analysis/report/field_picker.hpp"
#include "analysis/report/record_rules.hpp"
#include "core/error.hpp"
#include "core/text_buffer.hpp"
#include "datasets/records/json.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/direct_job.hpp"
#include "jobs/each_entry.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {
namespace {

constexpr std::size_t kMostNamed = 20;

// One configuration's job, and the record of its last puzzle.
class Runner {
 public:
  Runner(const Configuration& configuration, const JobSettings& shared)
      : name_(configuration.name),
        job_({shared.game, Verb::solve, configuration.options, shared.monitor, shared.budget,
              configuration.threads, 0, true}),
        arena_(configuration.threads) {}

  void answer(const Entry& entry) {
    const TextMap tables = job_.job().tables();
    search(entry);
    // The time that it took to build or load a table is no part of the search.
    if (job_.job().tables() != tables) search(entry);
  }

  std::vector<std::string> columns() const { return columns_of(job_.job(), job_.settings()); }
  const Record& record() const { return record_; }
  const std::optional<InputError>& error() const { return error_; }

 private:
  void search(const Entry& entry) {
    error_.reset();
    record_.clear();
    record_.set_text("game", job_.settings().game.name);
    record_.set_text("id", entry.id());
    record_.set_text("run", name_);
    if (!entry.field("filter").empty()) record_.set_text("filter", entry.field("filter"));
    try {
      const Record answered = arena_.execute([&] { return job_.answer(entry); });
      for (std::size_t index = 0; index < answered.size(); ++index)
        record_.set(answered.field(index), answered.value(index));
    } catch (const InputError& error) {
      record_.set_text("status", "invalid");
      record_.set_text("error", entry.locate(error));
      error_ = error;
    }
  }

  std::string name_;
  DirectJob job_;
  tbb::task_arena arena_;
  Record record_;
  std::optional<InputError> error_;
};

// The objects of the list are flat.
std::vector<Incumbent> incumbents_of(std::string_view improvements) {
  std::vector<Incumbent> incumbents;
  Record found;
  for (std::size_t at = 0; (at = improvements.find('{', at)) != improvements.npos; ++at) {
    found.clear();
    parse_json_record(improvements.substr(at, improvements.find('}', at) + 1 - at), found);
    incumbents.push_back({parse_real(found.text("seconds")).value_or(0),
                          parse_real(found.text("cost")).value_or(0)});
  }
  return incumbents;
}

Performance performance_of(const Record& record) {
  const std::string_view status = record.text("status");
  Performance performance;
  performance.outcome = status == "solved" || record.text("won") == "true" ? Outcome::solved
                        : status == "unsolvable"                           ? Outcome::unsolvable
                        : status == "invalid"                              ? Outcome::invalid
                                                                           : Outcome::unknown;
  for (const Limit limit : {Limit::nodes, Limit::memory, Limit::timeout}) {
    if (record.text("limit") == limit_name(limit)) performance.limit = limit;
  }
  performance.optimal = record.text("optimal") == "true";
  performance.length = record.integer("length");
  performance.generated = record.integer("generated");
  performance.nodes = record.integer("nodes").value_or(0);
  performance.seconds = parse_real(record.text("seconds")).value_or(0);
  performance.cost = parse_real(record.text(record.has("cost") ? "cost" : "length"));
  performance.least_cost = performance.cost.value_or(0);
  performance.incumbents = incumbents_of(record.text("improvements"));
  return performance;
}

// Why `claim` is refuted by `other` on the same puzzle and rules, or nothing.
std::string refutation(const Performance& claim, const Performance& other) {
  if (other.outcome != Outcome::solved) return {};
  if (claim.outcome == Outcome::unsolvable) return "calls it unsolvable, but it is solved by";
  constexpr double kRounding = 1e-9;
  if (!claim.optimal || !claim.cost || !other.cost || *claim.cost <= *other.cost + kRounding)
    return {};
  if (*claim.cost != claim.length) {
    return fmt::format("calls the cost {} the least, but {} is enough for", *claim.cost,
                       *other.cost);
  }
  return fmt::format("calls {} moves the fewest, but {} are enough for", *claim.cost, *other.cost);
}

void note_rule_set(const Record& record, Comparison& comparison) {
  constexpr std::size_t kMostRuleSets = 32;
  std::vector<TextMap>& sets = comparison.rule_sets;
  if (comparison.game.prose.caveat == nullptr || record.text("status") == "invalid") return;
  TextMap rules;
  for (const std::string_view name : comparison.game.schema.rules()) {
    if (record.has(name)) rules[std::string(name)] = record.text(name);
  }
  if (record.has("player")) rules["player"] = record.text("player");
  if (sets.size() < kMostRuleSets && std::ranges::count(sets, rules) == 0) sets.push_back(rules);
}

// Holds the last puzzle's results against those under the same rules and cost model.
void cross_check(const std::deque<Runner>& runners, FieldPicker& picker, const RecordRules& rules,
                 Comparison& comparison) {
  std::vector<TextBuffer> keys(runners.size());
  for (std::size_t runner = 0; runner < runners.size(); ++runner) {
    picker.pick(runners[runner].record());
    rules.append(picker, {}, keys[runner]);
    keys[runner].append(runners[runner].record().text("cost_model"));
  }
  bool noted = false;
  for (std::size_t one = 0; one < runners.size(); ++one) {
    for (std::size_t other = 0; other < runners.size(); ++other) {
      if (keys[one].view() != keys[other].view()) continue;
      Performance& own = comparison.results[one].back();
      const Performance& rival = comparison.results[other].back();
      own.least_cost = std::min(own.least_cost, rival.cost.value_or(own.least_cost));
      const std::string why = refutation(own, rival);
      if (why.empty() || std::exchange(noted, true)) continue;
      comparison.disagreements.push_back(fmt::format(
          "{} {}: {} {} {}", comparison.game.noun, comparison.ids.back(),
          comparison.configurations[one].name, why, comparison.configurations[other].name));
    }
  }
}

std::vector<std::string> all_columns(const std::deque<Runner>& runners) {
  std::vector<std::string> columns{"game", "id", "run", "filter"};
  for (const Runner& runner : runners) {
    for (const std::string& name : runner.columns()) add_column(columns, name);
  }
  return columns;
}

}  // namespace

Comparison run_comparison(const std::vector<Configuration>& configurations, Source& source,
                          const JobSettings& settings, const RecordOpener& open_records) {
  const Game& game = settings.game;
  std::deque<Runner> runners;
  for (const Configuration& configuration : configurations) {
    try {
      runners.emplace_back(configuration, settings);
    } catch (const UsageError& error) {
      throw UsageError(fmt::format("--run {}: {}", printable(configuration.name), error.what()));
    }
  }
  const auto take_record = open_records(all_columns(runners));
  FieldPicker picker;
  const RecordRules rules(game, picker);
  Comparison comparison{game, configurations, settings.budget};
  comparison.results.resize(runners.size());
  std::size_t refusals = 0;

  const auto visit = [&](const Entry& entry) {
    for (Runner& runner : runners) {
      runner.answer(entry);
      if (settings.is_stopped()) return;
    }
    for (std::size_t runner = 0; take_record && runner < runners.size(); ++runner)
      take_record(runners[runner].record());
    const std::optional<InputError>& error = runners.front().error();
    if (error && std::all_of(runners.begin(), runners.end(),
                             [](const Runner& runner) { return runner.error().has_value(); })) {
      throw InputError(*error);
    }
    comparison.ids.push_back(entry.id());
    for (std::size_t runner = 0; runner < runners.size(); ++runner) {
      const Record& record = runners[runner].record();
      comparison.results[runner].push_back(performance_of(record));
      note_rule_set(record, comparison);
      if (!runners[runner].error() || ++refusals > kMostNamed) continue;
      settings.monitor.error(
          printable(fmt::format("{} (run {})", record.text("error"), record.text("run"))));
    }
    cross_check(runners, picker, rules, comparison);
  };
  comparison.invalid = for_each_entry(source, settings, kMostComparedPuzzles, visit);
  return comparison;
}

}  // namespace puzzlelab

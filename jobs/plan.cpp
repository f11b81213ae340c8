#include "jobs/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/monitor.hpp"
#include "core/text.hpp"
#include "datasets/manifests/stored_records.hpp"
#include "jobs/game.hpp"
#include "jobs/job_manifest.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {
namespace {

Shard shard_of(const Options& options) {
  if (!options.given("shard")) return {};
  const std::vector<std::string_view> parts = split(options.text("shard"), '/');
  const std::optional<std::uint64_t> index = parse_unsigned(trim(parts.front()));
  const std::optional<std::uint64_t> count = parse_unsigned(trim(parts.back()));
  if (parts.size() == 2 && index && count && *index < *count && *count <= kMostShards) {
    return {*index, *count};
  }
  throw UsageError(
      fmt::format("--shard takes I/N, with I from 0 to N-1 and N up to {}, such as 0/8, not {}",
                  with_commas(kMostShards), quote(options.text("shard"))));
}

std::array<bool, kOutcomes> kept_outcomes(const Options& options) {
  std::array<bool, kOutcomes> kept{};
  kept.fill(!options.given("keep"));
  if (!options.given("keep")) return kept;
  for (const std::string_view word : split(options.text("keep"), ',')) {
    Options one;
    one.set("keep", std::string(trim(word)));
    kept.at(one.choice("keep", {"solved", "unsolvable", "unknown", "invalid", "won", "lost"})) =
        true;
  }
  return kept;
}

// A retry is the earlier job under a new budget, so that job's game and other options hold.
Command as_retry(const Command& given) {
  const std::string path(given.options.text("retry"));
  const Game* game = given.game != nullptr ? given.game : game_in_file(path);
  if (game == nullptr) {
    const bool is_absent = path != "-" && !std::filesystem::exists(path);
    throw UsageError(printable(path) +
                     (is_absent
                          ? ": there is no such file"
                          : ": its first record does not name the game: give it after 'solve'"));
  }
  Command command = given.for_game(*game);
  Options& options = command.options;
  if (!command.words.empty() || game->numbered_input(options)) {
    throw UsageError("--retry takes its puzzles from the earlier run, and no other input");
  }
  const std::optional<Manifest> earlier = read_manifest(path);
  if (!earlier) return command;
  if (earlier->verb == "rate")
    throw UsageError("--retry only solves: give the file to rate, with a larger budget");
  if (!earlier->option("stats").empty()) options.set("stats");
  const unsigned made_the_puzzles =
      kPicksInput | (earlier->verb == "generate" ? kShapesPuzzles : 0U);
  for (const OptionSpec& spec : game->options(Verb::solve)) {
    const std::string_view value = earlier->option(spec.name);
    if ((spec.traits & made_the_puzzles) != 0 || options.given(spec.name) || value.empty())
      continue;
    if (value != spec.fallback && value != lowercase(spec.fallback))
      options.set(spec.name, std::string(value));
  }
  return command;
}

Command with_game(const Command& command) {
  return command.options.given("retry") ? as_retry(command)
                                        : command.for_game(command.required_game());
}

// The kept records would stand beside ones of another game.
void refuse_other_rules(const Game& game, const Options& options, const Record& first) {
  if (first.text("puzzle").empty()) return;
  Entry entry;
  entry.point_at(first);
  Record now;
  game.describe(entry, options, now);
  const std::string_view rule = overridden_rule(game, entry, now, options);
  if (rule.empty()) return;
  throw UsageError(fmt::format(
      "--retry keeps the earlier rules: for another --{}, give the file to solve as input", rule));
}

// The file may have been edited on purpose, but that must not go unnoticed.
void warn_if_changed(const std::string& path, Monitor& monitor) {
  const std::optional<Manifest> manifest = read_manifest(path);
  const std::string fault = manifest && manifest->complete ? fault_of(path, *manifest) : "";
  if (!fault.empty()) monitor.tell(fmt::format("Warning: {}: {}", printable(path), fault));
}

}  // namespace

JobPlan::JobPlan(const Command& command, Caller& caller)
    : caller_(caller),
      command_(with_game(command)),
      format_(output_format(command.options, caller)),
      shard_(shard_of(command.options)),
      kept_(kept_outcomes(command.options)),
      settings_(job_settings(command_, *command_.game, caller)) {
  const Options& options = command_.options;
  if (shard_.count > 1) refuse_unmergeable();
  if (!options.text("seed").empty() || options.given("seed"))
    settings_.seed = options.number("seed");
  if (command.verb == Verb::generate) {
    if (!command.words.empty()) {
      throw UsageError(
          fmt::format("generate reads no file, but got {}: use --count N and --out FILE",
                      quote(command.words.front())));
    }
    places_.emplace(options.number("count", 1));
    if (options.number("generator-version", 1) <= kGeneratorVersion) return;
    throw UsageError(fmt::format("generator version {} needs a newer puzzlelab: this has up to {}",
                                 options.number("generator-version"), kGeneratorVersion));
  }
  const bool retry = options.given("retry");
  input_.emplace(retry ? std::vector{std::string(options.text("retry"))} : command.words, options,
                 caller, Input::Settings{retry ? nullptr : command_.game, is_prose()});
  first_input_ = input_->first();
  if (!retry) return;
  refuse_other_rules(*command_.game, command.options, first_input_);
  warn_if_changed(input_->paths().front(), caller);
}

void JobPlan::refuse_unmergeable() const {
  const Options& options = command_.options;
  const auto adds_lines = [&](const OptionSpec& spec) {
    return (spec.traits & kAddsLines) != 0 && options.given(spec.name);
  };
  if (is_prose() && std::ranges::any_of(options.specs(), adds_lines)) {
    throw UsageError(
        "text with several lines a puzzle cannot be merged: give --shard .jsonl or .csv");
  }
  const bool lacks_place =
      settings_.fields.size() == 1 || !(settings_.fields.empty() || settings_.asks_for("place"));
  if (options.given("keep") && (format_ == Format::text || lacks_place)) {
    throw UsageError(
        "shards with --keep are merged by the field 'place': write .jsonl or .csv, and add place "
        "to any --fields");
  }
}

bool JobPlan::lacks_seed() const { return places_ && !command_.options.given("seed"); }

void JobPlan::settle_seed(std::optional<std::uint64_t> earlier) {
  if (lacks_seed()) settings_.seed = earlier ? *earlier : chosen_seed(command_.options);
}

void JobPlan::settle_generator_version(std::optional<std::uint64_t> earlier) {
  if (places_ && earlier && *earlier < kGeneratorVersion &&
      !command_.options.given("generator-version"))
    command_.options.set("generator-version", std::to_string(*earlier));
}

std::vector<std::string> JobPlan::input_paths() const {
  return input_ ? input_->paths() : std::vector<std::string>();
}

Manifest JobPlan::describe(std::uint64_t most_bytes) const {
  const Options& options = command_.options;
  const Budget& budget = settings_.budget;
  std::vector<std::string> kept;
  for (std::size_t kind = 0; kind < kOutcomes && options.given("keep"); ++kind) {
    if (kept_.at(kind)) kept.emplace_back(outcome_word(static_cast<Outcome>(kind)));
  }
  const auto version_of = settings_.game.generator_version;
  const TextMap decided{
      {"generator-version",
       places_ ? std::to_string(version_of != nullptr ? version_of(options) : 1) : ""},
      {"format", std::string(format_name(format_))},
      {"fields", joined(settings_.fields, ",")},
      {"keep", joined(kept, ",")},
      {"stats", settings_.stats ? "true" : ""},
      {"seed", places_ || !options.text("seed").empty() ? std::to_string(settings_.seed) : ""},
      {"max-nodes", budget.max_nodes != kUnlimited ? std::to_string(budget.max_nodes) : ""},
      {"memory", budget.memory != kUnlimited ? size_text(budget.memory) : ""},
      {"timeout", budget.timeout > 0 ? fmt::format("{}", budget.timeout) : ""}};
  Manifest manifest =
      manifest_of(command_, decided, input_paths(), first_input_, caller_, most_bytes);
  manifest.shard = shard_;
  return manifest;
}

std::vector<std::string> JobPlan::columns(const Job& job) const {
  std::vector<std::string> all = columns_of(job, settings_);
  // A retry writes the earlier run's columns, even those that today's options would not make.
  // So does `rate`, and any job passes on `filter`.
  const bool keeps_all = command_.options.given("retry") || command_.verb == Verb::rate;
  for (std::size_t index = 0; index < first_input_.size(); ++index) {
    const std::string_view name = first_input_.field(index).name;
    if (keeps_all || name == "filter") add_column(all, name);
  }
  const std::vector<std::string_view> names(all.begin(), all.end());
  for (const std::string& name : settings_.fields) {
    if (std::ranges::count(names, name) == 0) {
      throw UsageError(fmt::format("--fields takes {}, not {}{}", list_choices(names), quote(name),
                                   did_you_mean(name, names)));
    }
    if (std::ranges::count(settings_.fields, name) > 1)
      throw UsageError(fmt::format("--fields names {} twice", quote(name)));
  }
  return settings_.fields.empty() ? all : settings_.fields;
}

}  // namespace puzzlelab

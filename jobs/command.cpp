#include "jobs/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <random>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/machine.hpp"
#include "core/text.hpp"

namespace puzzlelab {
namespace {

// Jobs that run side by side in one process share a pool, if they ask for one of the same size.
MemoryPool& memory_pool(const Options& options) {
  static const std::uint64_t usual = available_memory() / 5 * 4;
  static std::mutex mutex;
  static std::map<std::uint64_t, MemoryPool> pools;
  const std::uint64_t bytes = options.given("total-memory") ? options.bytes("total-memory") : usual;
  const std::lock_guard lock(mutex);
  return pools.try_emplace(bytes, bytes).first->second;
}

}  // namespace

const Game& Command::required_game() const {
  if (game != nullptr) return *game;
  const VerbSpec& spec = spec_of(verb);
  if (words.size() > spec.game_place)
    throw UsageError(unknown_game_message(words[spec.game_place]));
  std::vector<std::string_view> names;
  for (const Game* known : all_games()) {
    if (known->serves(verb)) names.push_back(known->name);
  }
  throw UsageError(fmt::format("{} needs a game: {}", spec.name, list_choices(names)));
}

Command Command::for_game(const Game& named) const {
  if (game != nullptr) return *this;
  named.require(verb);
  Command bound{verb, &named, words, Options(options_of(verb, &named))};
  bound.options.adopt(options);
  for (const OptionSpec& spec : options.specs()) {
    if (!options.given(spec.name) || bound.options.given(spec.name)) continue;
    throw UsageError(
        fmt::format("--{} is not an option of '{} {}'", spec.name, spec_of(verb).name, named.name));
  }
  return bound;
}

double Caller::seconds_since_start() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

int thread_count(const Options& options) {
  constexpr std::uint64_t kMostThreads = 1024;
  const std::uint64_t wanted =
      options.given("threads") ? options.number("threads", 1, kMostThreads) : available_cores();
  return static_cast<int>(std::min(wanted, room_for_threads()));
}

std::uint64_t chosen_seed(const Options& options) {
  return options.given("seed") ? options.number("seed") : std::random_device()();
}

std::vector<std::string> chosen_fields(const Options& options) {
  const std::vector<std::string_view> names = words(options.text("fields"), ", ");
  if (options.given("fields") && names.empty()) throw UsageError("--fields names no field");
  return {names.begin(), names.end()};
}

Format output_format(const Options& options, const Caller& caller) {
  if (options.given("format")) return static_cast<Format>(options.choice("format", kFormatNames));
  if (caller.wants_records && !options.given("out")) return Format::packed;
  const std::string path(options.text("out"));
  if (const std::optional<Format> format = format_of(path)) return *format;
  if (is_stream(path)) return Format::text;
  throw UsageError(fmt::format(
      "cannot tell the format of {}: end the name in .jsonl, .csv or .txt, or give --format",
      printable(path)));
}

JobSettings job_settings(const Command& command, const Game& game, Caller& caller) {
  const Options& options = command.options;
  Budget budget = game.default_budget(command.verb, options);
  if (options.given("max-nodes")) budget.max_nodes = options.number("max-nodes", 1);
  if (options.given("memory")) budget.memory = options.bytes("memory");
  if (options.given("timeout")) budget.timeout = options.real("timeout", 0, 1e9);
  budget.stop = &caller.stop;
  budget.pool = &memory_pool(options);

  JobSettings settings{game, command.verb, options, caller, budget, thread_count(options)};
  for (const std::string& name : chosen_fields(options)) settings.fields.push_back(lowercase(name));
  settings.stats =
      options.given("stats") || settings.asks_for("nodes") || settings.asks_for("seconds");
  if (caller.estimator) settings.estimator = &caller.estimator;
  return settings;
}

std::unique_ptr<OutputFile> open_output(const Options& options, Caller& caller,
                                        std::span<const std::string> inputs,
                                        OutputFile::Mode mode) {
  if (options.given("out") && options.text("out").empty()) throw UsageError("--out names no file");
  return open_output(std::string(options.text("out")), options, caller, inputs, mode);
}

std::unique_ptr<OutputFile> open_output(const std::string& path, const Options& options,
                                        Caller& caller, std::span<const std::string> inputs,
                                        OutputFile::Mode mode) {
  if (options.given("force") && options.given("resume")) {
    throw UsageError("--force starts again and --resume carries on: give one of them");
  }
  std::vector<std::string> read(inputs.begin(), inputs.end());
  if (options.given("config")) read.emplace_back(options.text("config"));
  auto out = std::make_unique<OutputFile>(path, options.given("force") || options.given("resume"),
                                          read, mode);
  if (caller.output && out->path().empty()) out->redirect(caller.output);
  if (out->is_terminal()) out->before_writing([&caller] { caller.make_room(); });
  return out;
}

}  // namespace puzzlelab

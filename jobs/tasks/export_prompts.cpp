#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/json.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/command.hpp"
#include "jobs/curate/puzzle_stream.hpp"
#include "jobs/each_entry.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/options.hpp"
#include "jobs/pipeline.hpp"
#include "jobs/summary.hpp"
#include "jobs/tasks/task_maker.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {
namespace {

// The first option that was given and asks for new puzzles, or nothing.
std::string option_for_new_puzzles(const Command& command) {
  const OptionSpecs for_any_puzzle = command.game->options(Verb::export_);
  OptionSpecs specs{{"count", "", "", ""}, {"seed", "", "", ""}};
  if (command.game->serves(Verb::generate))
    add_options(specs, command.game->options(Verb::generate));
  for (const OptionSpec& spec : specs) {
    if (command.options.given(spec.name) && find_spec(for_any_puzzle, spec.name) == nullptr)
      return spec.name;
  }
  return {};
}

Ending write_new_tasks(const Command& command, OutputFile& out, Caller& caller) {
  constexpr std::uint64_t kUsualCount = 100;
  const Options& options = command.options;
  const std::uint64_t seed = chosen_seed(options);
  const TaskMaker maker(*command.game, Verb::generate, options, seed, caller);
  CountingSource places(options.given("count") ? options.number("count", 1, 1ULL << 56)
                                               : kUsualCount);
  if (!options.given("seed")) caller.tell(fmt::format("seed {}", seed));
  const auto step = [&](Entry& entry, ChunkResult& result) {
    try {
      append_json_line(maker.make(entry.place - 1), {}, result.lines);
      result.tally.add(Outcome::unchecked);
    } catch (const RunError&) {
      if (!caller.stop) throw;
    }
  };
  const auto write = [&](std::string_view lines) { out.write(lines); };
  return end_of_stream(
      stream_entries(places, {step, write, "task", 4, &out}, thread_count(options), caller), false,
      caller);
}

Ending write_given_tasks(const Command& command, OutputFile& out, Caller& caller) {
  const TaskMaker maker(*command.game, Verb::solve, command.options, 0, caller);
  Input input(command.words, command.options, caller, {command.game});
  const auto step = [&](const Game&, const Entry& entry, Record& record, TextBuffer& pieces) {
    TextBuffer line;
    append_json_line(maker.make(entry, record), {}, line);
    append_piece(0, line.view(), pieces);
  };
  const Tally tally =
      stream_puzzles(command, input.source(), caller, step,
                     [&](std::uint64_t, std::string_view line) { out.write(line); });
  return end_of_stream(tally, input.had_faults(), caller);
}

}  // namespace

Ending export_prompts(const Command& command, Caller& caller) {
  const Options& options = command.options;
  if (options.given("out-dir")) throw UsageError("prompts are one file: give --out FILE.jsonl");
  const std::string path(options.text("out"));
  if (!is_stream(path) && format_of(path) != Format::jsonl)
    throw UsageError("prompts are JSON Lines: end the name after --out in .jsonl");
  const std::string asks_for_new = option_for_new_puzzles(command);
  if (!asks_for_new.empty() && (!command.words.empty() || command.game->numbered_input(options) ||
                                caller.held_records || caller.held_text)) {
    throw UsageError(fmt::format("--{} is for new puzzles, not for those given", asks_for_new));
  }
  const std::unique_ptr<OutputFile> out = open_output(options, caller, command.words);
  Ending ending =
      (asks_for_new.empty() ? write_given_tasks : write_new_tasks)(command, *out, caller);
  if (caller.stop) return {kInterrupted};
  const std::uint64_t written = ending.tally[Outcome::unchecked];
  if (written == 0) throw UsageError("there is no puzzle to export");
  out->close();
  caller.note(count_of(written, "task") + " written");
  return ending;
}

}  // namespace puzzlelab

#include "jobs/runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/error.hpp"
#include "core/machine.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/manifests/checkpointer.hpp"
#include "datasets/manifests/manifest.hpp"
#include "datasets/manifests/stored_records.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/csv.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/job_processor.hpp"
#include "jobs/options.hpp"
#include "jobs/pipeline.hpp"
#include "jobs/plan.hpp"
#include "jobs/shards/slice.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {
namespace {

// A new job does not wait for the checksum of a larger input.
constexpr std::uint64_t kQuicklyRead = 4 << 20;

[[noreturn]] void refuse_resume(const std::string& path, std::string_view cause) {
  throw UsageError(fmt::format("cannot resume {}: {} (--force in place of --resume starts again)",
                               printable(path), cause));
}

std::unique_ptr<OutputFile> open_job_output(const JobPlan& plan, Caller& caller) {
  const Options& options = plan.settings().options;
  const std::string path(options.text("out"));
  if (options.given("resume") && is_stream(path)) throw UsageError("--resume needs --out FILE");
  try {
    return open_output(options, caller, plan.input_paths(), OutputFile::Mode::growing);
  } catch (const OutputExists&) {
    throw UsageError(fmt::format(
        "{} exists: add --resume to carry on its job, or --force to replace it", printable(path)));
  }
}

// The run that --resume carries on, if one has begun.
std::optional<Manifest> earlier_run(const Options& options, const OutputFile& out) {
  if (!options.given("resume")) return std::nullopt;
  std::optional<Manifest> earlier = read_manifest(out.path());
  if (out.is_new()) return std::nullopt;  // Any manifest has outlived its records.
  // A job that is killed before its first record leaves an empty file.
  if (!earlier && std::filesystem::file_size(out.path()) > 0) {
    refuse_resume(out.path(), "it has no manifest");
  }
  return earlier;
}

void check_same_job(const std::string& path, Manifest earlier, const Manifest& now,
                    const Record& first_input) {
  // Release 0.1.0 stored a default where this one finds the rule in the input's manifest.
  std::erase_if(earlier.options, [&](const auto& option) {
    return earlier.release == "0.1.0" && !now.options.contains(option.first) &&
           !earlier.names_option(option.first) && first_input.text(option.first) == option.second;
  });
  std::string difference = job_difference(earlier, now);
  if (difference.empty() && earlier.shard != now.shard) {
    difference = fmt::format("--shard is {}/{}, not {}/{}", earlier.shard.index,
                             earlier.shard.count, now.shard.index, now.shard.count);
  }
  if (difference.empty() && is_earlier_release(now.release, earlier.release)) {
    difference =
        fmt::format("the release is {}, which is newer than this one", printable(earlier.release));
  }
  if (!difference.empty()) refuse_resume(path, "in its manifest " + difference);
}

Ending leave_complete(JobPlan& plan, const std::string& path, const Manifest& earlier,
                      Caller& caller) {
  if (const std::string fault = fault_of(path, earlier); !fault.empty()) refuse_resume(path, fault);
  if (earlier.reads_a_pipe()) {
    // Reads the pipe to its end, and throws if it holds other puzzles.
    Slice(plan.source(), plan.shard(), true, &earlier, caller.stop)
        .fill(*std::make_unique<Batch>(), 256);
  }
  caller.note(fmt::format("{} is complete, with {}: nothing to do", printable(path),
                          count_of(earlier.tally.total(), "record")));
  return {exit_status_of(earlier.tally, earlier.input_damaged), earlier.tally};
}

// A table that an earlier release began keeps its columns, whatever this release would add.
std::vector<std::string> earlier_columns(const std::string& path, const Manifest& earlier) {
  std::string header = earlier.mark.tail;
  if (earlier.mark.file_bytes > 0) header = StoredRecords(path, true).next().value_or("");
  const std::optional<CsvLayout> layout =
      CsvLayout::from_header(header.substr(0, header.find('\n')));
  return layout ? layout->names() : std::vector<std::string>();
}

RecordWriter writer_for(const JobPlan& plan, const Job& job, const std::string& path,
                        const Manifest* earlier) {
  const bool chosen = !plan.settings().fields.empty();
  std::vector<std::string> columns;
  if (earlier != nullptr && plan.format() == Format::csv && !chosen)
    columns = earlier_columns(path, *earlier);
  return {plan.format(), columns.empty() ? plan.columns(job) : columns, chosen};
}

bool hides_rules(const JobPlan& plan) {
  const JobSettings& settings = plan.settings();
  const auto is_left_out = [&](std::string_view rule) {
    return !settings.fields.empty() && !settings.asks_for(rule);
  };
  return settings.options.given("keep") ||
         (plan.first_input().has("filter") && is_left_out("filter")) ||
         std::ranges::any_of(settings.game.schema.rules(), is_left_out);
}

// Runs what is left of the job, and gives its manifest.
Manifest carry_out(JobPlan& plan, const Manifest& described, const Manifest* earlier,
                   OutputFile& out, Caller& caller) {
  const JobSettings& settings = plan.settings();
  const Job job = settings.game.make_job(settings);
  Slice slice(plan.source(), plan.shard(), described.reads_a_pipe(), earlier, caller.stop);
  Checkpointer checkpointer(out, described, [&](Manifest& manifest) {
    manifest.tables.merge(job.tables());
    manifest.input_damaged = manifest.complete && plan.had_faults();
    manifest.piped_checksum =
        manifest.complete ? slice.whole_checksum() : slice.checksum_after(manifest.tally.total());
  });
  checkpointer.sum_pending_inputs(plan.input_paths(), caller.stop);
  const Tally& tally = checkpointer.manifest().tally;
  if (earlier != nullptr) {
    try {
      checkpointer.resume(*earlier);
    } catch (const InputError& error) {
      refuse_resume(out.path(), error.what());
    }
    caller.note(fmt::format("Resuming after {}.", count_of(tally.total(), "record")));
  }
  const RecordWriter writer = writer_for(plan, job, out.path(), earlier);
  if (earlier == nullptr && plan.lacks_seed()) caller.tell(fmt::format("seed {}", settings.seed));

  // A caller who gets the records sees the errors in them.
  const bool errors_are_in_sight =
      plan.keeps(Outcome::invalid) &&
      (plan.format() == Format::packed || (plan.is_prose() && out.is_terminal()));
  Pipeline pipeline{settings.threads, job.chunk};
  pipeline.make_processor = [&, notes_rules = !is_stream(out.path()) && hides_rules(plan)] {
    return
        [processor = std::make_shared<JobProcessor>(plan, job, writer, notes_rules)](
            std::span<Entry> entries, ChunkResult& result) { processor->process(entries, result); };
  };
  pipeline.deliver = [&](std::string_view lines, const Tally& added) {
    if (earlier != nullptr && !earlier->tables.empty()) {
      const std::string difference = table_difference(earlier->tables, job.tables());
      if (!difference.empty()) {
        refuse_resume(out.path(), "in its manifest " + difference +
                                      "; set PUZZLELAB_CACHE to a folder with the same tables");
      }
    }
    if (!errors_are_in_sight) report_invalid(tally, added, caller);
    if (checkpointer.is_empty()) checkpointer.write(writer.header(), {});
    checkpointer.write(lines, added);
  };
  pipeline.tick = [&](std::uint64_t done, std::uint64_t expected) {
    out.flush();
    checkpointer.tick();
    caller.progress({settings.game.noun, done, expected, job.activity()});
  };
  try {
    run_pipeline(pipeline, slice, caller.stop);
  } catch (...) {
    out.close();  // The records before the failure are good, and the last checkpoint stands.
    throw;
  }
  const bool complete = !caller.stop;
  // A shard or an input may hold no puzzle, and a resumed job may have had none left.
  if (complete && (slice.saw_a_puzzle() || !plan.had_faults())) pipeline.deliver("", {});
  checkpointer.close(complete);
  return checkpointer.manifest();
}

}  // namespace

Ending run_job(const Command& command, Caller& caller) {
  const Options& options = command.options;
  JobPlan plan(command, caller);
  const std::unique_ptr<OutputFile> out = open_job_output(plan, caller);
  const bool stored = !is_stream(out->path());
  const std::optional<Manifest> earlier = earlier_run(options, *out);
  if (plan.lacks_seed() && plan.shard().count > 1 && !earlier)
    throw UsageError("--shard needs a --seed, the same for every shard");
  plan.settle_seed(earlier ? earlier->seed : std::nullopt);
  if (earlier) plan.settle_generator_version(earlier->generator_version);
  const Manifest described =
      stored ? plan.describe(earlier ? UINT64_MAX : kQuicklyRead) : Manifest();
  if (caller.stop) return {kInterrupted};
  if (earlier) check_same_job(out->path(), *earlier, described, plan.first_input());
  if (earlier && earlier->complete) return leave_complete(plan, out->path(), *earlier, caller);

  const Manifest done = carry_out(plan, described, earlier ? &*earlier : nullptr, *out, caller);
  sum_up(done.tally, plan.settings().game.noun, caller, earlier ? earlier->tally.total() : 0);
  for (const auto& [what, count] : done.tally.others())
    caller.note(fmt::format("{} {}", with_commas(count), what));
  if (stored && caller.stop) {
    caller.note(fmt::format("To carry on, run the same command with --resume{}.",
                            options.given("force") ? " in place of --force" : ""));
  } else if (command.verb == Verb::solve && done.tally[Outcome::unknown] > 0) {
    const auto& others = done.tally.others();
    const bool met_machine = std::ranges::any_of(
        others, [](const auto& other) { return other.first == kAtMachineLimit; });
    caller.note(fmt::format("To search only these again, give their records to --retry {}.",
                            met_machine ? "where there is more memory" : "with a larger budget"));
  }
  return {exit_status_of(done.tally, plan.had_faults()), done.tally};
}

}  // namespace puzzlelab

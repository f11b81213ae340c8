#include "jobs/export/export.hpp"

#include <fmt/format.h>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/io/output_file.hpp"
#include "jobs/curate/puzzle_stream.hpp"
#include "jobs/export/plain_layout.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {
namespace {

// --out-dir, or an --out that does not end as a file of the form would. Empty if neither.
std::string folder_of(const Options& options, std::string_view extension) {
  if (options.given("out") && options.given("out-dir"))
    throw UsageError("give --out or --out-dir, not both");
  std::string path(options.text(options.given("out") ? "out" : "out-dir"));
  if (path.empty() || path == "-" || (options.given("out") && lowercase(path).ends_with(extension)))
    return {};
  return path.ends_with('/') ? path : path + "/";
}

bool has_answer(const Record& record) {
  const std::string_view status = record.text("status");
  return status == "unsolvable" || (status == "solved" && record.has("solution"));
}

}  // namespace

ExportRun::ExportRun(const Command& command, bool solves, Caller& caller)
    : command_(command), caller_(caller), files_(command.options.given("force"), command.words) {
  if (!solves) return;
  Command solve{Verb::solve,
                command.game,
                {},
                Options(join({game_options(*command.game, Verb::solve, {}).specs(),
                              budget_options(), general_options()}))};
  solve.options.adopt(command.options);
  solver_.emplace(job_settings(solve, *command.game, caller));
}

void ExportRun::add_answer(const Entry& entry, Record& record) const {
  if (!solver_ || has_answer(record)) return;
  Record answered = solver_->answer(entry);
  for (std::size_t index = 0; index < record.size(); ++index) {
    const Field field = record.field(index);
    if (!answered.has(field.name) && field.name != "solution")
      answered.set(field, record.value(index));
  }
  record = std::move(answered);
}

void ExportRun::read(std::vector<std::string> paths,
                     const std::function<void(const Record&)>& take) {
  Input input(std::move(paths), command_.options, caller_, {command_.game});
  // A piece is the start of an error message, which gives file and line, and then the record.
  const auto step = [&](const Game&, const Entry& entry, Record& record, TextBuffer& out) {
    add_answer(entry, record);
    const std::string where = entry.locate(InputError(""));
    TextBuffer text;
    text.append(where);
    record.pack(text);
    append_piece(where.size(), text.view(), out);
  };
  Record record;
  const Tally tally = stream_puzzles(
      command_, input.source(), caller_, step, [&](std::uint64_t start, std::string_view text) {
        std::string_view packed = text.substr(start);
        record.unpack(packed);
        try {
          take(record);
          ++taken_;
        } catch (const InputError& error) {
          count_invalid(fmt::format("{}{}", text.substr(0, start), error.what()), tally_, caller_);
        }
      });
  tally_.merge(tally);
  had_faults_ |= input.had_faults();
}

std::string ExportRun::fresh_name(std::string_view id) {
  std::string name = id.empty() ? "_" : lowercase(id.substr(0, 64));
  for (char& c : name) c = is_letter(c) || is_digit(c) ? c : '_';
  if (names_.insert(name).second) return name;
  return *names_.insert(fmt::format("{}-{}", name, names_.size())).first;
}

Ending ExportRun::finish() {
  if (caller_.stop) return {kInterrupted};
  if (taken_ == 0) throw UsageError("there is no puzzle to export");
  files_.commit();
  if (files_.size() > 0)
    caller_.note(
        fmt::format("{} in {}", count_of(taken_, "puzzle"), count_of(files_.size(), "file")));
  return end_of_stream(tally_, had_faults_, caller_);
}

Ending export_arrays(const Command& command, Caller& caller) {
  const Options& options = command.options;
  const Exports& exports = command.game->exports;
  const bool is_hrm = options.choice("layout", {"plain", "hrm"}) == 1;
  const std::string folder = folder_of(options, ".npy");
  const std::string file(options.text("out"));
  if (is_hrm && exports.hrm_layout == nullptr)
    throw UsageError(fmt::format("{} has no --layout hrm", command.game->name));
  if (folder.empty() && (is_hrm || file.size() <= 4))
    throw UsageError("arrays take several files: give --out-dir DIR");
  ExportRun run(command, true, caller);
  if (is_hrm) {
    exports.hrm_layout(run, folder);
    return run.finish();
  }
  PlainLayout layout(run.files(), folder.empty() ? file.substr(0, file.size() - 3) : folder,
                     folder.empty() ? file : folder + "puzzles.npy");
  run.read(command.words,
           [&](const Record& record) { layout.add(record, exports.arrays(record)); });
  layout.finish();
  return run.finish();
}

Ending export_lines(const Command& command, Caller& caller) {
  if (command.options.given("out-dir"))
    throw UsageError("the lines make one file: give --out FILE");
  ExportRun run(command, false, caller);
  const std::unique_ptr<OutputFile> out = open_output(command.options, caller, command.words);
  run.read(command.words,
           [&](const Record& record) { out->write(command.game->exports.line(record) + '\n'); });
  Ending ending = run.finish();
  if (ending.status != kInterrupted) out->close();
  return ending;
}

Ending export_problems(const Command& command, Caller& caller) {
  const Exports& exports = command.game->exports;
  return export_files(
      command, exports.problem_form, exports.domain,
      [&](const Record& record, std::string_view name) {
        return exports.problem(record, name, command.options);
      },
      caller);
}

Ending export_files(const Command& command, std::string_view form, std::string_view domain,
                    const FileMaker& make, Caller& caller) {
  const std::string extension = fmt::format(".{}", form);
  const std::string folder = folder_of(command.options, extension);
  if (folder.empty() && !domain.empty())
    throw UsageError("the domain and the problems take several files: give --out-dir DIR");
  ExportRun run(command, false, caller);
  const std::unique_ptr<OutputFile> out =
      folder.empty() ? open_output(command.options, caller, command.words) : nullptr;
  // Any form of problems keeps that name free, whether or not it has a domain.
  const std::string domain_name =
      form == command.game->exports.problem_form ? run.fresh_name("domain") : "";
  if (!domain.empty()) run.files().write(folder + domain_name + extension, domain);
  std::string lone;
  run.read(command.words, [&](const Record& record) {
    const std::string name = run.fresh_name(record.text("id"));
    if (!lone.empty()) throw UsageError("a file holds one puzzle: for several, give --out-dir DIR");
    std::string problem = make(record, name);
    if (!out) return run.files().write(folder + name + extension, problem);
    lone = std::move(problem);
  });
  Ending ending = run.finish();
  if (out && ending.status != kInterrupted) {
    out->write(lone);
    out->close();
  }
  return ending;
}

}  // namespace puzzlelab

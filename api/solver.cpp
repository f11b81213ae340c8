#include <fmt/format.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <optional>

#include "api/puzzlelab.hpp"
#include "api/rows.hpp"
#include "core/isa.hpp"
#include "core/text.hpp"
#include "jobs/command.hpp"
#include "jobs/direct_job.hpp"

namespace puzzlelab {

struct PuzzleSolver::Parts {
  Parts(std::string_view game, const Settings& given)
      : settings(given),
        command(command_of(Verb::solve, named(game), given)),
        arena(thread_count(command.options)) {
    active_isa();
    if (option_of_files(command).empty()) job.emplace(job_settings(command, *command.game, caller));
  }

  Row answer(const Entry& entry) {
    return arena.execute([&] { return row_of(job->answer(entry)); });
  }

  Settings settings;
  Command command;
  std::atomic<bool> stop = false;
  Caller caller{stop};
  tbb::task_arena arena;
  std::optional<DirectJob> job;
};

PuzzleSolver::PuzzleSolver(std::string_view game, const Settings& settings)
    : parts_(std::make_shared<Parts>(game, settings)) {}

std::atomic<bool>& PuzzleSolver::cancel() const { return parts_->stop; }

Row PuzzleSolver::solve(std::string_view text) const {
  if (parts_->job && is_bare_puzzle(text)) {
    try {
      return parts_->answer(
          {.place = 1, .file = {}, .text = text, .label = {}, .answer = {}, .defaults = {}});
    } catch (const InputError&) {  // The reader may know better, or have better words.
    }
  }
  return solve(only_puzzle(parse_with(parts_->command, text)));
}

Row PuzzleSolver::solve(const Row& puzzle) const {
  const Game& game = *parts_->command.game;
  if (parts_->job && puzzle.has("puzzle")) {
    const Record record = record_of(puzzle);
    Entry entry;
    entry.place = 1;
    entry.point_at(record);
    admit(game, parts_->command.options, entry);
    return parts_->answer(entry);
  }
  std::vector<Row> rows = verbs::solve({.game = std::string(game.name),
                                        .settings = parts_->settings,
                                        .rows = {&puzzle, 1},
                                        .cancel = &parts_->stop})
                              .rows;
  if (rows.empty() && parts_->stop) return {};
  if (rows.empty()) throw UsageError("the settings leave no record to return: see verbs::solve");
  if (rows.front().text("status") == "invalid") throw InputError(rows.front().text("error"));
  return std::move(rows.front());
}

}  // namespace puzzlelab

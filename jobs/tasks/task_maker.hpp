// Tasks one at a time, for `export --as prompts` and for Python.
#pragma once

#include <cstdint>
#include <optional>

#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "jobs/command.hpp"
#include "jobs/direct_job.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "jobs/summary.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {

// Any thread may call.
class TaskMaker {
 public:
  // `verb` is `generate` for new puzzles, or `solve` for those of an input. It takes those of the
  // options that the verb has. Throws UsageError.
  TaskMaker(const Game& game, Verb verb, const Options& options, std::uint64_t seed,
            Caller& caller);

  // Task `index`, from 0, of new puzzles. Throws RunError if the generator gives up.
  Record make(std::uint64_t index) const;
  // For an entry, and its whole record. Throws InputError unless the puzzle has a known win.
  Record make(const Entry& entry, Record& record) const;

 private:
  Record graded_task(Record& record, std::uint64_t index) const;

  const Game& game_;
  std::optional<DirectJob> main_;
  std::optional<DirectJob> rater_;
};

// The command has its game.
Ending export_prompts(const Command& command, Caller& caller);

}  // namespace puzzlelab

// A game's job for a caller that has one puzzle at a time: play, export, compare and verify.
#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {

class DirectJob {
 public:
  // The settings' options are those of their verb: see game_options(). They are copied. Throws
  // UsageError.
  explicit DirectJob(const JobSettings& settings);
  DirectJob(const DirectJob&) = delete;
  DirectJob& operator=(const DirectJob&) = delete;

  // For an entry that is open. Any thread may call. Throws InputError.
  Record answer(const Entry& entry) const;
  // For up to Job::chunk entries, which may be quicker together.
  std::vector<Record> answer(std::span<const Entry> entries) const;

  const Job& job() const { return job_; }
  const JobSettings& settings() const { return settings_; }

 private:
  Options options_;
  JobSettings settings_;
  Job job_;
  mutable std::mutex mutex_;
  mutable std::vector<Worker> idle_;  // Guarded by the mutex.
};

// The game's options for a verb, with the values that `given` has for those of the same names.
Options game_options(const Game& game, Verb verb, const Options& given);

}  // namespace puzzlelab

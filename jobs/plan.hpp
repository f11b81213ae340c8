// A job of `solve`, `generate` or `rate` whose shared options are checked and whose input is open.
// It has done no work yet.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "datasets/input/entry.hpp"
#include "datasets/manifests/manifest.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/command.hpp"
#include "jobs/input.hpp"
#include "jobs/job.hpp"

namespace puzzlelab {

class JobPlan {
 public:
  JobPlan(const Command& command, Caller& caller);

  // A generator without --seed takes that of an earlier run, if it is given one, or else picks one.
  bool lacks_seed() const;
  void settle_seed(std::optional<std::uint64_t> earlier);
  // Likewise without --generator-version, if this release has that run's.
  void settle_generator_version(std::optional<std::uint64_t> earlier);

  // The manifest of the job before its first record: see manifest_of().
  Manifest describe(std::uint64_t most_bytes = UINT64_MAX) const;

  // Those of --fields, or else all. Throws UsageError for one that the job does not write.
  std::vector<std::string> columns(const Job& job) const;
  // Whether records of that outcome are written.
  bool keeps(Outcome outcome) const { return kept_[static_cast<std::size_t>(outcome)]; }
  // Text for people shows everything at once; the other forms are made of fields.
  bool is_prose() const { return format_ == Format::text && settings_.fields.empty(); }

  const Command& command() const { return command_; }
  const JobSettings& settings() const { return settings_; }
  Format format() const { return format_; }
  Shard shard() const { return shard_; }
  Source& source() { return input_ ? input_->source() : *places_; }
  std::vector<std::string> input_paths() const;
  const Record& first_input() const { return first_input_; }
  bool had_faults() const { return input_ && input_->had_faults(); }

 private:
  void refuse_unmergeable() const;

  Caller& caller_;
  Command command_;
  const Format format_;
  const Shard shard_;
  const std::array<bool, kOutcomes> kept_;
  JobSettings settings_;
  std::optional<CountingSource> places_;  // A generator has these in place of input.
  std::optional<Input> input_;
  Record first_input_;
};

}  // namespace puzzlelab

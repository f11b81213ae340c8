// A command's puzzles. Every verb reads through this, so every verb honours a file's manifest.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "datasets/input/entry.hpp"
#include "datasets/input/file_source.hpp"
#include "datasets/manifests/manifest.hpp"
#include "datasets/records/record.hpp"
#include "jobs/command.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"

namespace puzzlelab {

// Numbered puzzles if the options name some; or else the files; or else what the caller holds; or
// else standard input.
class Input {
 public:
  struct Settings {
    const Game* game = nullptr;     // Without one, only files of records are read.
    bool find_lone_puzzle = false;  // See FileSource.
    bool checks_files = true;       // Or else the verb has judged them by their manifests itself.
    bool takes_any_fields = false;  // Also records that --fields left without a puzzle or status.
  };

  // Throws InputError if a manifest is damaged or of a newer format, and UsageError if a file is
  // unfinished or cut and there is no --allow-partial.
  Input(std::vector<std::string> paths, const Options& options, Caller& caller, Settings settings);

  Source& source() { return *source_; }
  const std::vector<std::string>& paths() const { return paths_; }
  bool had_faults() const { return files_ != nullptr && files_->had_faults(); }
  // The first record with what its manifest adds, if it can be read ahead; or else an empty one.
  Record first() const;

 private:
  std::vector<std::string> paths_;
  std::unique_ptr<Source> source_;
  FileSource* files_ = nullptr;
  std::string_view first_packed_;
};

// The game that the file's first record or its manifest names, or null.
const Game* game_in_file(const std::string& path);

// What a manifest says of the fields that its records leave out: see Entry::defaults. Besides
// `game`, the rules and `filter`, each has `job` (the verb) and `release`, and `fields` and
// `numbering` where the job had them.
std::vector<Record> defaults_of(const Manifest& manifest);

// The rules of a record as Tally::note_rules() takes them.
void write_rules(const Game& game, const Record& record, std::string& lines);
// Adds a `filter` that --keep made: records that lost it would pass for a sample.
void write_kept_filter(const Record& record, std::string& lines);

}  // namespace puzzlelab

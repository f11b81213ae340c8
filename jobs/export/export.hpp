// The forms of `export` that programs read. docs/curating.md describes their files.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "datasets/input/entry.hpp"
#include "datasets/io/file_set.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/record.hpp"
#include "jobs/command.hpp"
#include "jobs/direct_job.hpp"
#include "jobs/summary.hpp"

namespace puzzlelab {

// One export: its files, which appear together or not at all, and how reading has gone.
class ExportRun {
 public:
  // If it `solves`, a puzzle that has no answer yet gets one first.
  ExportRun(const Command& command, bool solves, Caller& caller);

  const Command& command() const { return command_; }
  FileSet& files() { return files_; }
  // Hands each puzzle to `take` in input order. If that throws InputError, the puzzle counts as
  // invalid and the rest go on.
  void read(std::vector<std::string> paths, const std::function<void(const Record&)>& take);
  // Safe in a file name and in PDDL, whose names ignore case, and unlike all earlier ones.
  std::string fresh_name(std::string_view id);
  Ending finish();

 private:
  void add_answer(const Entry& entry, Record& record) const;

  const Command& command_;
  Caller& caller_;
  std::optional<DirectJob> solver_;
  FileSet files_;
  std::set<std::string> names_;
  Tally tally_;
  std::uint64_t taken_ = 0;
  bool had_faults_ = false;
};

// Each needs a command that has its game.
Ending export_arrays(const Command& command, Caller& caller);
Ending export_problems(const Command& command, Caller& caller);
// A file NAME.`form` for each puzzle, and "domain" if that is not empty. A lone one may go to
// --out.
using FileMaker = std::function<std::string(const Record&, std::string_view name)>;
Ending export_files(const Command& command, std::string_view form, std::string_view domain,
                    const FileMaker& make, Caller& caller);
Ending export_lines(const Command& command, Caller& caller);

}  // namespace puzzlelab

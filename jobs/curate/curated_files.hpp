// The output of `dedupe` and `split`: files of records that appear together, each with a manifest
// that leads back to the input, or else not at all.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "datasets/io/output_file.hpp"
#include "datasets/manifests/checkpointer.hpp"
#include "datasets/manifests/manifest.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/command.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"

namespace puzzlelab {

class CuratedFiles {
 public:
  // `inputs` are all the files that are read. With `adds_groups`, a table gets a column `group`.
  CuratedFiles(const Command& command, Format format, const Input& input,
               std::vector<std::string> inputs, bool adds_groups, Caller& caller);

  // The files are numbered from 0 in this order. A part of a split gives its name.
  void add(std::unique_ptr<OutputFile> out, const std::string& part = {});

  const RecordWriter& writer() const { return writer_; }
  // On any thread: the record as write() takes it, valid until this thread's next call.
  std::string_view encode(const Game& game, const Record& record) const;
  void write(std::size_t file, std::string_view encoded);

  // Unless the run was stopped, or none of its input could be read.
  void commit(const Tally& read);
  std::uint64_t written(std::size_t file) const { return files_[file].tally.total(); }

 private:
  struct File {
    File(std::unique_ptr<OutputFile> opened, Manifest manifest, Checkpointer::Refresh refresh)
        : out(std::move(opened)), checkpointer(*out, std::move(manifest), std::move(refresh)) {}

    std::unique_ptr<OutputFile> out;
    Checkpointer checkpointer;
    Tally tally;
  };

  void start();

  Caller& caller_;
  const Input& input_;
  RecordWriter writer_;
  bool is_bare_;  // A line holds the puzzle, and not by the user's choice of fields.
  std::function<Manifest()> describe_;
  std::optional<Manifest> described_;
  std::deque<File> files_;
  bool started_ = false;
  std::set<std::string, std::less<>> games_;
};

}  // namespace puzzlelab

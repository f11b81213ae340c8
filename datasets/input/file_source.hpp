// The puzzles of a list of files, streamed.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/monitor.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/input/record_splitter.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/io/byte_source.hpp"
#include "datasets/io/line_reader.hpp"
#include "datasets/records/record.hpp"

namespace puzzlelab {

// A file that cannot be read to its end, or holds no puzzle, is reported to the monitor, and the
// next file is taken.
class FileSource final : public Source {
 public:
  struct File {
    std::string path;
    std::optional<std::string_view> text = {};  // Text in memory, in place of a path.
    std::vector<Record> defaults = {};          // See Entry.
    bool is_partial = false;                    // It may end in the middle of a line or an archive.
    bool may_be_empty = false;                  // Its job wrote no record.
    std::string fields = {};  // If it is known to hold records of just these, as --fields has them.
  };

  struct Settings {
    // Makes the splitter for a file that does not hold records, or throws InputError to refuse it.
    std::function<std::unique_ptr<Splitter>()> make_splitter;
    // Wait for a second puzzle or the end before giving the first, so that Entry::alone is right.
    bool find_lone_puzzle = false;
    const std::atomic<bool>* stop = nullptr;
  };

  // Throws UsageError if a file does not exist.
  FileSource(std::vector<File> files, Settings settings, Monitor& monitor);

  bool fill(Batch& batch, std::size_t most) override;
  std::uint64_t expected_count() const override;

  bool had_faults() const { return had_faults_; }

 private:
  bool add_entry(Batch& batch);
  void open_file();
  void close_file(std::string_view fault);
  bool is_stopped() const { return settings_.stop != nullptr && *settings_.stop; }

  std::vector<File> files_;
  std::vector<std::string> names_;  // As messages show them.
  Settings settings_;
  Monitor& monitor_;

  std::size_t current_ = 0;
  std::optional<InputFile> file_;
  std::optional<LineReader> lines_;
  std::unique_ptr<Splitter> puzzles_;
  RecordSplitter* records_ = nullptr;
  // Entries point at their table's layout, so these outlive their files.
  std::vector<std::unique_ptr<RecordSplitter>> record_splitters_;

  std::uint64_t count_ = 0;
  std::uint64_t count_before_file_ = 0;
  bool had_faults_ = false;
};

// The first record of a regular file, as far as it can be read; empty if it has none. A table's
// record has every column, so that it tells which fields the file holds.
Record first_record(const std::string& path);

}  // namespace puzzlelab

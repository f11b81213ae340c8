// Puzzles as they are cut from the input, before anyone has parsed them.
#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "datasets/records/record.hpp"

namespace puzzlelab {

class CsvLayout;

struct Entry {
  enum class Kind : std::uint8_t {
    text,      // `text` is a puzzle, as the game's splitter cut it or a record's `puzzle` holds it.
    numbered,  // A puzzle to deal from the number in `label`, or to generate from `place`.
    record,    // `text` is a whole record. Games never see these three: see open_entry().
    packed,    // The same, as Record::pack() gives it.
    fault,     // `text` says why the input here is no puzzle.
  };

  Kind kind = Kind::text;
  bool alone = false;       // It is the job's only puzzle.
  std::uint64_t place = 0;  // In the job, from 1.
  std::uint64_t line = 0;
  std::string_view file;
  std::string_view text;
  std::string_view label;            // The input's own name for the puzzle, if any.
  std::string_view answer;           // A solution that stands beside the puzzle, if any.
  const Record* record = nullptr;    // The record that held the puzzle, if any.
  const CsvLayout* table = nullptr;  // For a record that is a row, not JSON.

  // What its file's manifest says of the fields that the records leave out. Where the job had
  // several sets of rules there are several, until one is settled on.
  std::span<const Record> defaults;

  // A field of its record, or else of the defaults, or else nothing.
  std::string_view field(std::string_view name) const;

  // Makes this a `text` entry for the record's puzzle, id and solution.
  void point_at(const Record& holder);

  // The label, or else the place.
  std::string id() const;
  // "FILE:LINE: CAUSE".
  std::string locate(const InputError& error) const;
};

// "FILE:LINE: CAUSE", as far as the file and the line are known.
std::string located(std::string_view file, std::uint64_t line, std::string_view cause);

// Turns a `record` entry into a `text` entry that points at `record`, which it fills. Throws
// InputError for a damaged record and for a `fault` entry.
void open_entry(Entry& entry, Record& record);

// Entries, and the text that they point at.
class Batch {
 public:
  Batch() : storage_(storage_start_, sizeof storage_start_) {}

  // Copying a blank is several times as quick as the `rep stos` with which g++ would clear one.
  Entry& add() { return entries_.emplace_back(blank_); }
  std::string_view keep(std::string_view text);
  void clear();

  std::vector<Entry>& entries() { return entries_; }
  bool has_room_for_text() const { return text_size_ < kUsualText; }

 private:
  static constexpr std::size_t kUsualText = 256 << 10;

  Entry blank_;
  std::vector<Entry> entries_;
  std::size_t text_size_ = 0;
  char storage_start_[kUsualText + 4096];
  std::pmr::monotonic_buffer_resource storage_;
};

// Where a job's puzzles come from. One thread at a time calls it.
class Source {
 public:
  virtual ~Source() = default;

  // Adds up to `most` entries, numbering their places; fewer if more would mean a wait. False,
  // with nothing added, at the end.
  virtual bool fill(Batch& batch, std::size_t most) = 0;

  // Passes over up to `count` entries, if that is quicker than making them, and tells how many.
  virtual std::uint64_t skip(std::uint64_t /*count*/) { return 0; }

  // How many entries there will be in all: an estimate, or 0 if there is none.
  virtual std::uint64_t expected_count() const = 0;
};

// The places 1 to `count`, for a generator.
class CountingSource final : public Source {
 public:
  explicit CountingSource(std::uint64_t count) : count_(count) {}

  bool fill(Batch& batch, std::size_t most) override;
  std::uint64_t skip(std::uint64_t count) override;
  std::uint64_t expected_count() const override { return count_; }

 private:
  std::uint64_t count_;
  std::uint64_t given_ = 0;
};

}  // namespace puzzlelab

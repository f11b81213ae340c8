// FILE.manifest.json: what a job was asked, and how far it got. See docs/datasets.md.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/manifests/tally.hpp"

namespace puzzlelab {

// Covers the manifest and the records that it describes.
inline constexpr std::uint64_t kFormatVersion = 1;

// Whatever changes a seed's puzzles raises this, and keeps the old way for the jobs that choose it
// with --generator-version. A manifest names the oldest version that gives its job's puzzles.
inline constexpr std::uint64_t kGeneratorVersion = 2;

inline constexpr std::uint64_t kMostShards = 10'000;

// Puzzles are dealt to the shards in turn, so no shard needs to know how many there are, and a hard
// stretch of the input is shared out.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  bool holds(std::uint64_t place) const { return (place - 1) % count == index; }
  // How many of the first `puzzles` it holds.
  std::uint64_t share_of(std::uint64_t puzzles) const {
    return puzzles / count + (puzzles % count > index ? 1 : 0);
  }
  bool operator==(const Shard&) const = default;
};

struct InputNote {
  std::string name;
  std::string checksum;    // Of the file as it is stored; empty for a pipe.
  std::string stamp = {};  // Its size and time of change. Stored only with a pending checksum.
};

// In place of an input's checksum, in the manifest of an unfinished job.
inline constexpr std::string_view kPendingChecksum = "pending";

struct Manifest {
  std::string release;
  std::vector<std::string> earlier_releases;  // Those that wrote some of the records before it.
  std::string verb;
  std::string game;
  std::optional<std::uint64_t> generator_version;
  std::optional<std::uint64_t> seed;
  TextMap options;      // All that can change the records, with their defaults.
  std::string command;  // For a shell, to run the whole job again. It lacks only --out.
  Shard shard;
  std::vector<InputNote> inputs;

  // The rest tells of the records so far.
  std::string piped_checksum;  // Where an input is a pipe: of the puzzles as they were read.
  bool input_damaged = false;  // Some input could not be read to its end.
  TextMap tables;
  Tally tally;
  std::uint64_t bytes = 0;  // These two are of the text, before any compression.
  std::string checksum;
  std::uint64_t stored_bytes = 0;  // The size of a finished archive; 0 if not known.
  bool complete = false;
  OutputMark mark;  // Where an unfinished job goes on.

  // Empty if it has no such option.
  std::string_view option(const std::string& name) const;
  // Whether the command line names the option, which it does only for other than the default.
  bool names_option(std::string_view name) const;
  // Whether --fields left the field in.
  bool writes(std::string_view field) const;
  // Whether records of that outcome are written, and not only counted; and how many were.
  bool keeps(Outcome outcome) const;
  std::uint64_t written() const;
  // The `filter` of what is made from such records: "kept unsolvable or unknown".
  std::string kept_filter() const;
  // Takes in the releases of another part of the same job. The newest becomes `release`.
  void add_releases(const Manifest& other);
  bool reads_a_pipe() const;
  bool has_pending_input() const;
};

std::string manifest_json(const Manifest& manifest);
// Throws InputError if the text is damaged, or of a newer format.
Manifest parse_manifest(std::string_view json);

// The manifest beside a file of records, if it has one. The message of an InputError names it.
std::optional<Manifest> read_manifest(const std::string& records_path);
// The same for an input, which may be a link to the file, or the file packed afterwards.
std::optional<Manifest> read_input_manifest(const std::string& path);
// Replaces it in one step. If `durable`, the new one is on the disk before the old one goes.
void write_manifest(const std::string& records_path, const Manifest& manifest, bool durable);

// Whether one release, such as "0.1.0", came before another.
bool is_earlier_release(std::string_view one, std::string_view other);

// Why two jobs could write different records, shards and releases aside: "--seed is 5, not 6",
// where 5 is of `found`. Empty if they are the same job.
std::string job_difference(const Manifest& found, const Manifest& wanted);
std::string table_difference(const TextMap& found, const TextMap& wanted);

// Reads a whole input file for its checksum, or leaves that pending if the file has more than
// `most_bytes` or `stop` is set meanwhile. Throws InputError.
InputNote note_input(const std::string& path, const std::atomic<bool>* stop = nullptr,
                     std::uint64_t most_bytes = UINT64_MAX);

}  // namespace puzzlelab

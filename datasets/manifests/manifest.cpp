#include "datasets/manifests/manifest.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "core/error.hpp"
#include "datasets/io/byte_source.hpp"
#include "datasets/io/compress.hpp"
#include "datasets/io/draft.hpp"
#include "datasets/manifests/checksum.hpp"

namespace puzzlelab {
namespace {

constexpr std::size_t kLargestManifest = 128 << 20;

std::string shown(std::string_view value) {
  if (value.empty()) return "absent";
  return value.size() > 200 ? quote(value) : printable(value);
}

std::string contrast(std::string_view what, std::string_view found, std::string_view wanted) {
  return fmt::format("{} is {}, not {}", what, shown(found), shown(wanted));
}

std::string option_differences(const Manifest& found, const Manifest& wanted) {
  TextMap all = found.options;
  all.insert(wanted.options.begin(), wanted.options.end());
  std::string differences;
  for (const auto& [name, value] : all) {
    if (found.option(name) == wanted.option(name)) continue;
    // An option that only one release has, left at its default, makes no other job.
    const Manifest& owner = found.option(name).empty() ? wanted : found;
    const Manifest& other = found.option(name).empty() ? found : wanted;
    const std::string& began =
        other.earlier_releases.empty() ? other.release : other.earlier_releases.front();
    if (other.option(name).empty() && is_earlier_release(began, owner.release) &&
        !owner.names_option(name))
      continue;
    if (!differences.empty()) differences += "; ";
    differences += contrast("--" + printable(name), found.option(name), wanted.option(name));
  }
  return differences;
}

// A file is known by its contents, so that it may be moved.
std::string input_difference(const std::vector<InputNote>& found,
                             const std::vector<InputNote>& wanted) {
  if (found.size() != wanted.size()) {
    return fmt::format("the input is {}, not {}", count_of(found.size(), "file"), wanted.size());
  }
  for (std::size_t index = 0; index < found.size(); ++index) {
    const InputNote& one = found[index];
    const InputNote& other = wanted[index];
    const bool is_pending = one.checksum == kPendingChecksum || other.checksum == kPendingChecksum;
    if (!is_pending && one.checksum == other.checksum) continue;
    if (one.checksum.empty() || other.checksum.empty()) {
      return contrast("the input", one.checksum.empty() ? "a pipe" : one.name,
                      other.checksum.empty() ? "a pipe" : other.name);
    }
    if (is_pending) {
      // Only stored manifests lack a stamp, and of two such the pending one is unfinished anyway.
      if (one.stamp == other.stamp || one.stamp.empty() || other.stamp.empty()) continue;
      return fmt::format("the input {} has changed in size or time", shown(other.name));
    }
    if (one.name == other.name) return fmt::format("the input {} has changed", shown(one.name));
    return fmt::format("the input {} differs from {}", shown(one.name), shown(other.name));
  }
  return {};
}

}  // namespace

std::string_view Manifest::option(const std::string& name) const {
  const auto found = options.find(name);
  return found == options.end() ? std::string_view() : found->second;
}

bool Manifest::names_option(std::string_view name) const {
  return std::ranges::any_of(words(command, " ="), [&](std::string_view word) {
    return word.starts_with("--") && word.substr(2) == name;
  });
}

bool Manifest::writes(std::string_view field) const {
  const std::vector<std::string_view> fields = words(option("fields"), ",");
  return fields.empty() || std::ranges::count(fields, field) > 0;
}

bool Manifest::keeps(Outcome outcome) const {
  const std::vector<std::string_view> kept = words(option("keep"), ",");
  return kept.empty() || std::ranges::count(kept, outcome_word(outcome)) > 0;
}

std::uint64_t Manifest::written() const {
  std::uint64_t count = 0;
  for (std::size_t kind = 0; kind < kOutcomes; ++kind) {
    if (keeps(static_cast<Outcome>(kind))) count += tally[static_cast<Outcome>(kind)];
  }
  return count;
}

bool is_earlier_release(std::string_view one, std::string_view other) {
  return std::ranges::lexicographical_compare(split(one, '.'), split(other, '.'), {},
                                              parse_unsigned, parse_unsigned);
}

void Manifest::add_releases(const Manifest& other) {
  std::vector<std::string>& all = earlier_releases;
  all.insert(all.end(), other.earlier_releases.begin(), other.earlier_releases.end());
  all.insert(all.end(), {release, other.release});
  std::ranges::sort(all, is_earlier_release);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  release = all.back();
  all.pop_back();
}

bool Manifest::reads_a_pipe() const {
  return std::any_of(inputs.begin(), inputs.end(),
                     [](const InputNote& input) { return input.checksum.empty(); });
}

bool Manifest::has_pending_input() const {
  return std::ranges::count(inputs, kPendingChecksum, &InputNote::checksum) > 0;
}

std::optional<Manifest> read_manifest(const std::string& records_path) {
  const std::string path = manifest_path(records_path);
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
  try {
    InputFile file(path, nullptr);
    const std::unique_ptr<ByteSource> source = decode(file);
    std::string text;
    while (source->read(text)) {
      if (text.size() > kLargestManifest) throw InputError("the manifest is damaged: too large");
    }
    return parse_manifest(text);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", printable(path), error.what()));
  }
}

std::optional<Manifest> read_input_manifest(const std::string& path) {
  if (std::optional<Manifest> beside = read_manifest(path)) return beside;
  std::error_code error;
  std::filesystem::path file = std::filesystem::canonical(path, error);
  if (error || is_stream(path)) return std::nullopt;
  if (std::optional<Manifest> linked = read_manifest(file)) return linked;
  if (compression_of(path) == Compression::none ||
      std::filesystem::exists(file.replace_extension(), error))
    return std::nullopt;
  return read_manifest(file);
}

std::string Manifest::kept_filter() const {
  std::string filter;
  for (const std::string_view status : words(option("keep"), ", "))
    filter.append(filter.empty() ? "kept " : " or ").append(status);
  return filter;
}

void write_manifest(const std::string& records_path, const Manifest& manifest, bool durable) {
  write_whole_file(manifest_path(records_path), manifest_json(manifest), durable);
}

std::string job_difference(const Manifest& found, const Manifest& wanted) {
  if (found.verb != wanted.verb || found.game != wanted.game) {
    return contrast("the job", found.verb + " " + found.game, wanted.verb + " " + wanted.game);
  }
  if (found.generator_version != wanted.generator_version) {
    return fmt::format("the generator version is {}, not {}", found.generator_version.value_or(0),
                       wanted.generator_version.value_or(0));
  }

  std::string difference = input_difference(found.inputs, wanted.inputs);
  if (difference.empty()) difference = option_differences(found, wanted);
  if (difference.empty() && found.seed != wanted.seed) {
    return fmt::format("the seed is {}, not {}", found.seed.value_or(0), wanted.seed.value_or(0));
  }
  return difference;
}

std::string table_difference(const TextMap& found, const TextMap& wanted) {
  for (const auto& [purpose, table] : found) {
    const auto other = wanted.find(purpose);
    if (other == wanted.end() || other->second == table) continue;
    return contrast("the table for " + printable(purpose), table, other->second);
  }
  return {};
}

InputNote note_input(const std::string& path, const std::atomic<bool>* stop,
                     std::uint64_t most_bytes) {
  std::error_code ignored;
  if (path == "-" || is_stream(path) || path == "/dev/stdin" ||
      !std::filesystem::is_regular_file(path, ignored)) {
    return {path, ""};
  }
  const std::uint64_t size = std::filesystem::file_size(path, ignored);
  const auto changed =
      std::chrono::file_clock::to_sys(std::filesystem::last_write_time(path, ignored));
  InputNote note{
      path, std::string(kPendingChecksum),
      fmt::format("{}@{}", size, std::chrono::nanoseconds(changed.time_since_epoch()).count())};
  if (size > most_bytes) return note;
  try {
    InputFile file(path, nullptr);
    Checksum checksum;
    for (std::string bytes; file.read(bytes); bytes.clear()) {
      if (stop != nullptr && *stop) return note;
      checksum.add(bytes);
    }
    note.checksum = checksum.text();
    return note;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", printable(path), error.what()));
  }
}

}  // namespace puzzlelab

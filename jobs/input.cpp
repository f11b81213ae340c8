#include "jobs/input.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/io/compress.hpp"
#include "datasets/manifests/stored_records.hpp"
#include "datasets/records/schema.hpp"

namespace puzzlelab {
namespace {

class PackedSource final : public Source {
 public:
  explicit PackedSource(std::span<const std::string> records) : records_(records) {}

  bool fill(Batch& batch, std::size_t most) override {
    while (batch.entries().size() < most && given_ < records_.size()) {
      Entry& entry = batch.add();
      entry.kind = Entry::Kind::packed;
      entry.text = records_[given_];
      entry.place = ++given_;
      entry.alone = records_.size() == 1;
    }
    return !batch.entries().empty();
  }

  std::uint64_t expected_count() const override { return records_.size(); }

 private:
  std::span<const std::string> records_;
  std::size_t given_ = 0;
};

// A manifest may have outlived its file, and one of release 0.1.0 lacks rules that came from input.
void warn_of_unsure_rules(const std::string& path, const Manifest& manifest, Caller& caller) {
  constexpr std::uint64_t kQuicklySummed = 4 << 20;
  const Game* game = find_game(manifest.game);
  const auto is_written = [&](std::string_view rule) { return manifest.writes(rule); };
  if (game == nullptr || std::ranges::all_of(game->schema.rules(), is_written)) return;
  if (manifest.release == "0.1.0" && !manifest.inputs.empty()) {
    caller.note(
        fmt::format("Warning: {}: the records leave rules out, and their manifest has only those "
                    "that were options",
                    printable(path)));
  }
  std::error_code error;
  const bool is_changed = manifest.bytes <= kQuicklySummed
                              ? !fault_of(path, manifest).empty()
                              : compression_of(path) == Compression::none &&
                                    std::filesystem::file_size(path, error) != manifest.bytes;
  if (!is_changed) return;
  caller.tell(
      fmt::format("Warning: {} was changed, and still takes its rules from its manifest: if that "
                  "is of an earlier file, delete it",
                  printable(path)));
}

// What marks a file as one of records where its puzzles do not: findings and replies have an id.
std::string telling_fields(const std::string& path, const std::optional<Manifest>& manifest) {
  if (manifest && !manifest->option("fields").empty())
    return std::string(manifest->option("fields"));
  std::error_code ignored;
  const bool is_unknown =
      std::filesystem::is_regular_file(path, ignored) && first_record(path).size() == 0;
  return is_unknown ? "id" : "";
}

FileSource::File file_at(const std::string& path, const Options& options,
                         const Input::Settings& settings, Caller& caller) {
  const bool checks = settings.checks_files;
  const std::optional<Manifest> manifest = read_input_manifest(path);
  const std::string fields = settings.takes_any_fields ? telling_fields(path, manifest) : "";
  if (!manifest) return {.path = path, .fields = fields};
  const bool is_allowed = options.given("allow-partial");
  const std::string fault = checks || is_allowed ? why_partial(path, *manifest) : "";
  if (!fault.empty() && !is_allowed) {
    throw UsageError(
        fmt::format("{}: {} (--allow-partial takes it as far as it goes)", printable(path), fault));
  }
  if (!fault.empty() && checks) caller.note(fmt::format("Warning: {}: {}", printable(path), fault));
  if (fault.empty() && checks) warn_of_unsure_rules(path, *manifest, caller);
  return {path, {}, defaults_of(*manifest), !fault.empty(), manifest->written() == 0, fields};
}

// A manifest that lists no rules is of release 0.1.0, or its records hold them.
std::vector<std::string> rule_sets_of(const Manifest& manifest, const Game* game) {
  if (!manifest.tally.rule_sets().empty()) return manifest.tally.rule_sets();
  std::string lines;
  if (game == nullptr) return {lines};
  for (const std::string_view name : game->schema.rules()) {
    const std::string_view value = manifest.option(std::string(name));
    if (!value.empty() && !manifest.writes(name)) lines += fmt::format("{}={}\n", name, value);
  }
  return {lines};
}

}  // namespace

Input::Input(std::vector<std::string> paths, const Options& options, Caller& caller,
             Settings settings)
    : paths_(std::move(paths)),
      source_(settings.game != nullptr ? settings.game->numbered_input(options) : nullptr) {
  if (source_) {
    if (!paths_.empty()) throw UsageError("give files or numbered deals, not both");
    return;
  }
  if (paths_.empty() && caller.held_records) {
    source_ = std::make_unique<PackedSource>(*caller.held_records);
    if (!caller.held_records->empty()) first_packed_ = caller.held_records->front();
    return;
  }
  if (paths_.empty() && !caller.held_text) paths_.emplace_back("-");
  std::vector<FileSource::File> files;
  files.reserve(paths_.size());
  for (const std::string& path : paths_) files.push_back(file_at(path, options, settings, caller));
  if (files.empty()) files.push_back({.path = "", .text = caller.held_text, .may_be_empty = true});
  const auto make_splitter = [game = settings.game, &options]() -> std::unique_ptr<Splitter> {
    if (game != nullptr) return game->splitter(options);
    throw InputError(std::string("the file holds no records (JSON Lines or CSV)") +
                     (options.given("retry") ? "" : "; for another program's file, give --game"));
  };
  auto source = std::make_unique<FileSource>(
      std::move(files),
      FileSource::Settings{make_splitter, settings.find_lone_puzzle, &caller.stop}, caller);
  files_ = source.get();
  source_ = std::move(source);
}

Record Input::first() const {
  Record first = paths_.empty() ? Record() : first_record(paths_.front());
  if (std::string_view packed = first_packed_; !packed.empty()) first.unpack(packed);
  const std::optional<Manifest> manifest =
      paths_.empty() ? std::nullopt : read_input_manifest(paths_.front());
  const Game* game = manifest ? find_game(manifest->game) : nullptr;
  if (game == nullptr) return first;
  const std::vector<Record> defaults = defaults_of(*manifest);
  for (const FieldSpec& field : game->schema.all()) {
    if (!field.is(kRule) && field.name != "filter") continue;
    if (defaults.front().has(field.name) && !first.has(field.name))
      first.set_text(field.name, defaults.front().text(field.name));
  }
  return first;
}

const Game* game_in_file(const std::string& path) {
  if (const Game* game = find_game(first_record(path).text("game"))) return game;
  const std::optional<Manifest> manifest = read_input_manifest(path);
  return manifest ? find_game(manifest->game) : nullptr;
}

std::vector<Record> defaults_of(const Manifest& manifest) {
  const Game* game = find_game(manifest.game);
  std::vector<Record> all;
  for (const std::string& lines : rule_sets_of(manifest, game)) {
    Record& defaults = all.emplace_back();
    for (const std::string_view line : words(lines, "\n")) {
      defaults.set_text(defaults.keep_name(line.substr(0, line.find('='))),
                        line.substr(line.find('=') + 1));
    }
    defaults.set_text("job", manifest.verb);
    defaults.set_text("release", manifest.release);
    defaults.set_text("fields", manifest.option("fields"));
    if (!manifest.option("keep").empty()) {
      const std::string earlier(defaults.text("filter"));
      defaults.set_text("filter", (earlier.empty() ? "" : earlier + ", ") + manifest.kept_filter());
    }
    if (game == nullptr) continue;
    defaults.set_text("game", game->name);
    if (manifest.inputs.empty() && !manifest.option("numbering").empty())
      defaults.set_text("numbering", manifest.option("numbering"));
  }
  return all;
}

void write_kept_filter(const Record& record, std::string& lines) {
  const std::string_view filter = record.text("filter");
  if (filter.find("kept ") != std::string_view::npos)
    lines.append("filter=").append(printable(filter)).append("\n");
}

void write_rules(const Game& game, const Record& record, std::string& lines) {
  lines.clear();
  for (const std::string_view name : game.schema.rules()) {
    const std::string_view value = record.text(name);
    if (!value.empty()) lines.append(name).append("=").append(value).append("\n");
  }
}

}  // namespace puzzlelab

#include "jobs/curate/curated_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "jobs/curate/puzzle_stream.hpp"
#include "jobs/job_manifest.hpp"
#include "jobs/verify/verifier.hpp"

namespace puzzlelab {
namespace {

constexpr std::array<std::string_view, 2> kMadeOnRequest{"canonical", "group"};

struct Heading {
  Outcome outcome;

  std::uint32_t game_size;
  std::uint32_t rules_size;
};

bool can_be_read_twice(const Input& input) {
  return std::ranges::none_of(input.paths(), is_stream);
}

bool is_at_hand(std::string_view name, const std::vector<std::string>& present) {
  return std::ranges::count(kMadeOnRequest, name) + std::ranges::count(present, name) > 0;
}

// If some are `sought`, reading ends as soon as they are all found.
std::vector<std::string> fields_of_input(const Command& command, Caller& caller,
                                         const std::vector<std::string>& sought) {
  std::atomic<bool> stop = false;
  Caller silent(stop);  // The pass that writes will name what is invalid.
  silent.held_records = caller.held_records;
  silent.held_text = caller.held_text;
  Input input(command.words, command.options, silent, {command.game});
  std::vector<std::string> names;
  const auto list = [](const Game&, const Entry&, Record& record, TextBuffer& out) {
    for (std::size_t index = 0; index < record.size(); ++index)
      append_piece(0, record.field(index).name, out);
  };
  stream_puzzles(command, input.source(), silent, list, [&](std::uint64_t, std::string_view name) {
    if (caller.stop) stop = true;
    if (std::ranges::find(names, name) != names.end()) return;
    if (names.size() == kMostFields) throw UsageError("the input has too many fields for CSV");
    names.emplace_back(name);
    const auto is_found = [&](const std::string& wanted) { return is_at_hand(wanted, names); };
    if (!sought.empty() && std::ranges::all_of(sought, is_found)) stop = true;
  });
  return names;
}

void refuse_absent(const std::vector<std::string>& chosen,
                   const std::vector<std::string>& present) {
  std::vector<std::string_view> known(present.begin(), present.end());
  known.insert(known.end(), kMadeOnRequest.begin(), kMadeOnRequest.end());
  for (const std::string& name : chosen) {
    if (is_at_hand(name, present)) continue;
    throw UsageError(
        fmt::format("--fields: no record has {}{}", quote(name), did_you_mean(name, known)));
  }
}

// Those of --fields; or for CSV, whose header comes first, all that a pass over the input finds.
RecordWriter writer_for(const Command& command, Format format, const Input& input, bool adds_groups,
                        Caller& caller) {
  std::vector<std::string> columns = chosen_fields(command.options);
  const bool chosen = !columns.empty();
  if (chosen && can_be_read_twice(input)) {
    const std::vector<std::string> present = fields_of_input(command, caller, columns);
    if (!present.empty() && !caller.stop) refuse_absent(columns, present);
  } else if (!chosen && format == Format::csv) {
    if (!can_be_read_twice(input))
      throw UsageError("CSV needs its columns first: give --fields, or read files and not a pipe");
    columns = fields_of_input(command, caller, {});
    if (adds_groups) add_column(columns, "group");
  } else if (!chosen && format == Format::text) {
    columns = {"puzzle"};
  }
  return {format, columns, chosen};
}

// A rule that differs from puzzle to puzzle. No manifest could hold it for a whole file.
std::string_view own_rule_of(const Game& game, const Record& record) {
  for (const std::string_view name : game.schema.rules()) {
    const std::string_view value = record.text(name);
    if (value.empty() || game.prose.kind_of_rule == nullptr) continue;
    if (game.prose.kind_of_rule(name, value) != value) return value;
  }
  return {};
}

}  // namespace

CuratedFiles::CuratedFiles(const Command& command, Format format, const Input& input,
                           std::vector<std::string> inputs, bool adds_groups, Caller& caller)
    : caller_(caller),
      input_(input),
      writer_(writer_for(command, format, input, adds_groups, caller)),
      is_bare_(format == Format::text && chosen_fields(command.options).empty()),
      describe_([&, format, inputs = std::move(inputs)] {
        const std::string fields = joined(chosen_fields(command.options), ",");
        const TextMap decided{
            {"format", std::string(format_name(format))},
            {"fields", fields.empty() && format == Format::text ? "puzzle" : fields}};
        return manifest_of(command, decided, inputs, input.first(), caller);
      }) {}

void CuratedFiles::add(std::unique_ptr<OutputFile> out, const std::string& part) {
  if (!described_) described_ = is_stream(out->path()) ? Manifest() : describe_();
  Manifest manifest = *described_;
  if (!part.empty()) manifest.options["part"] = part;
  files_.emplace_back(std::move(out), std::move(manifest), [this](Manifest& finished) {
    finished.game = games_.size() == 1 ? *games_.begin() : "";
    finished.input_damaged = input_.had_faults();
  });
}

std::string_view CuratedFiles::encode(const Game& game, const Record& record) const {
  thread_local TextBuffer out;
  thread_local std::string rules;
  const auto is_written = [&](std::string_view rule) { return writer_.writes(rule); };
  const bool shows_rules = std::ranges::all_of(game.schema.rules(), is_written) &&
                           (writer_.writes("filter") || !record.has("filter"));
  const std::string_view own_rule = is_bare_ ? own_rule_of(game, record) : "";
  if (!own_rule.empty()) {
    rules.clear();
    write_kept_filter(record, rules);
  } else if (shows_rules) {
    rules = "-";
  } else {
    write_rules(game, record, rules);
    write_kept_filter(record, rules);
  }
  const Heading heading{outcome_of(record), static_cast<std::uint32_t>(game.name.size()),
                        static_cast<std::uint32_t>(rules.size())};
  out.clear();
  std::memcpy(out.extend(sizeof heading), &heading, sizeof heading);
  out.append(game.name);
  out.append(rules);
  if (!own_rule.empty()) out.append(printable(own_rule) + '\t');
  writer_.append(record, out);
  return out.view();
}

void CuratedFiles::start() {
  if (std::exchange(started_, true)) return;
  for (File& file : files_) file.checkpointer.write(writer_.header(), {});
}

void CuratedFiles::write(std::size_t file, std::string_view encoded) {
  start();
  Heading heading{};
  std::memcpy(&heading, encoded.data(), sizeof heading);
  encoded.remove_prefix(sizeof heading);
  const std::string_view game = encoded.substr(0, heading.game_size);
  const std::string_view rules = encoded.substr(heading.game_size, heading.rules_size);
  if (!games_.contains(game)) games_.emplace(game);
  files_[file].tally.add(heading.outcome);
  if (rules != "-") files_[file].tally.note_rules(rules);

  files_[file].checkpointer.write(encoded.substr(game.size() + rules.size()), {});
}

void CuratedFiles::commit(const Tally& read) {
  const bool is_unread =
      read[Outcome::unchecked] == 0 && (read[Outcome::invalid] > 0 || input_.had_faults());
  if (caller_.stop || is_unread) {
    for (File& file : files_) file.out->finish();  // A pipe gets what there is.
    return;
  }
  start();
  for (File& file : files_) {
    file.checkpointer.write("", file.tally);
    file.checkpointer.finish(true);
  }
  for (File& file : files_) file.checkpointer.commit();
}

}  // namespace puzzlelab

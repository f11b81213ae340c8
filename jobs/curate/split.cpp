#include "jobs/curate/split.hpp"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <unordered_set>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/curate/class_set.hpp"
#include "jobs/curate/curated_files.hpp"
#include "jobs/curate/puzzle_stream.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/options.hpp"

namespace puzzlelab {
namespace {

constexpr std::uint64_t kMostCopies = 10'000;
constexpr std::size_t kMostParts = 200;
// A class may have fewer members than the copies asked for.
constexpr int kMostRepeatsInARow = 50;

Random stream_of(std::string_view text, std::uint64_t seed) {
  return Random(seed, XXH3_64bits(text.data(), text.size()));
}

std::size_t part_of(std::span<const SplitPart> parts, std::string_view canonical,
                    std::uint64_t seed) {
  double point = stream_of(canonical, seed).fraction();
  std::size_t part = 0;
  while (part + 1 < parts.size() && (point -= parts[part].share) >= 0) ++part;
  return part;
}

void plan_copies(const Options& options, std::vector<SplitPart>& parts) {
  const std::uint64_t copies = options.number("augment", 0, kMostCopies);
  std::vector<std::string_view> names;
  for (SplitPart& part : parts) {
    names.push_back(part.name);
    if (!options.given("augment-only")) part.copies = copies;
  }
  if (options.given("augment-only")) parts[options.choice("augment-only", names)].copies = copies;
}

// A symmetry may change the rules alone, as it does a killer's cages.
std::string text_with_rules(const Game& game, const Record& record) {
  std::string text;
  write_rules(game, record, text);
  return text.append(record.text("puzzle"));
}

void pack_copies(const Game& game, const Record& record, std::uint64_t count, std::uint64_t seed,
                 TextBuffer& out) {
  if (game.transform == nullptr)
    throw InputError(fmt::format("{} makes no symmetric copies", game.name));
  Random random = stream_of(record.text("puzzle"), ~seed);
  std::unordered_set<std::string> made{text_with_rules(game, record)};
  std::vector<std::size_t> lasting;
  for (std::size_t index = 0; index < record.size(); ++index) {
    if (!game.schema.has_role(record.field(index).name, kOneLayout)) lasting.push_back(index);
  }
  Record copy;
  for (int repeats = 0; made.size() <= count && repeats < kMostRepeatsInARow; ++repeats) {
    copy.clear();
    for (const std::size_t index : lasting) copy.set(record.field(index), record.value(index));
    game.transform(copy, random);
    if (!made.insert(text_with_rules(game, copy)).second) continue;
    copy.set_text("id", fmt::format("{}~{}", record.text("id"), made.size() - 1));
    copy.pack(out);
    repeats = 0;
  }
}

// A group is named after its first puzzle's id, and two files may use the same ids. So a name that
// another class has taken gets this class's hash behind it.
class GroupNames {
 public:
  std::string name_for(const Game& game, const std::string& group, ClassKey key) {
    const std::string marked = fmt::format("{}@{:016x}", group, key.low);
    const ClassKey claim = ClassKey::of(game, {marked, "owner"});
    if (taken_.insert(ClassKey::of(game, {group, "name"}))) taken_.insert(claim);
    return taken_.contains(claim) ? group : marked;
  }

 private:
  ClassSet taken_;
};

// Not so a `group` that is the user's own, which may hold many classes.
bool has_our_group(const Record& record) {
  const std::string_view group = record.text("group");
  const std::string_view id = record.text("id");
  return !group.empty() && id.substr(0, id.find('~')) == group;
}

std::string output_folder(std::string_view path) {
  if (path.empty()) throw UsageError("split needs --out-dir DIR");
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error)
    throw RunError(fmt::format("{}: cannot make the folder: {}", printable(path), error.message()));
  return std::string(path) + (path.ends_with('/') ? "" : "/");
}

// The records of a group travel packed, behind their class, to be named in input order.
constexpr std::uint64_t kPacked = std::uint64_t{1} << 32;

Tally write_parts(const Command& command, std::span<const SplitPart> parts, Source& source,
                  CuratedFiles& files, Caller& caller) {
  const std::uint64_t seed = command.options.number("seed");
  const auto step = [&](const Game& game, const Entry&, Record& record, TextBuffer& out) {
    const PuzzleClass puzzle_class = game.classify(record);
    if (files.writer().has_column("canonical"))
      record.set_text("canonical", puzzle_class.canonical);
    const std::size_t part = part_of(parts, puzzle_class.canonical, seed);
    const std::uint64_t copies = parts[part].copies;
    if (copies > 0 && !record.has("group"))
      record.set_text("group", std::string(record.text("id")));
    if (copies == 0 && !has_our_group(record))
      return append_piece(part, files.encode(game, record), out);
    TextBuffer packed;
    const ClassKey key = ClassKey::of(game, puzzle_class);
    std::memcpy(packed.extend(sizeof key), &key, sizeof key);
    record.pack(packed);
    if (copies > 0) pack_copies(game, record, copies, seed, packed);
    append_piece(kPacked + part, packed.view(), out);
  };

  GroupNames names;
  Record record;
  const auto deliver = [&](std::uint64_t tag, std::string_view bytes) {
    if (tag < kPacked) return files.write(tag, bytes);
    ClassKey key;
    std::memcpy(&key, bytes.data(), sizeof key);
    std::string group;
    for (bytes.remove_prefix(sizeof key); !bytes.empty();) {
      record.unpack(bytes);
      const Game& game = command.game != nullptr ? *command.game : *find_game(record.text("game"));
      if (group.empty() && has_our_group(record))
        group = names.name_for(game, std::string(record.text("group")), key);
      if (!group.empty() && group != record.text("group")) record.set_text("group", group);
      files.write(tag - kPacked, files.encode(game, record));
    }
  };
  const bool makes_copies =
      std::ranges::any_of(parts, [](const SplitPart& part) { return part.copies > 0; });
  return stream_puzzles(command, source, caller, step, deliver, makes_copies ? 1 : 16);
}

}  // namespace

std::vector<SplitPart> parse_parts(std::string_view text) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; };
  std::vector<SplitPart> parts;
  double total = 0;
  for (const std::string_view item : words(text, ",")) {
    const std::vector<std::string_view> sides = split(item, '=');
    const std::string name(trim(sides[0]));
    const std::string number(sides.size() == 2 ? trim(sides[1]) : "");
    char* end = nullptr;
    const double share = std::strtod(number.c_str(), &end);
    const std::string_view rest = end;
    if (name.empty() || !std::ranges::all_of(name, is_plain) || !(share > 0) ||
        (!rest.empty() && rest != "%")) {
      throw UsageError(
          fmt::format("--parts takes NAME=SHARE, such as train=0.9, not {}", quote(item)));
    }
    if (std::ranges::find(parts, name, &SplitPart::name) != parts.end()) {
      throw UsageError(fmt::format("--parts names {} twice", quote(name)));
    }
    parts.push_back({name, share});
    total += share;
  }
  if (parts.size() > kMostParts) throw UsageError("--parts takes at most 200 parts");
  if (!(std::abs(total - 1) <= 0.0101 || std::abs(total - 100) <= 1.01)) {
    throw UsageError(fmt::format("the shares of --parts add up to {:g}, not to 1 or 100", total));
  }
  for (SplitPart& part : parts) part.share /= total;
  return parts;
}

Ending split_set(const Command& command, Caller& caller) {
  const Options& options = command.options;
  std::vector<SplitPart> parts = parse_parts(options.text("parts"));
  plan_copies(options, parts);
  const Format format = options.given("format") ? output_format(options, caller) : Format::jsonl;
  Input input(command.words, options, caller, {command.game});
  const std::string folder = output_folder(options.text("out-dir"));
  const auto path_of = [&](const SplitPart& part) {
    return fmt::format("{}{}.{}", folder, part.name,
                       format == Format::text ? "txt" : format_name(format));
  };
  CuratedFiles files(command, format, input, input.paths(), options.number("augment") > 0, caller);
  for (const SplitPart& part : parts)
    files.add(open_output(path_of(part), options, caller, input.paths()), part.name);

  Tally tally = write_parts(command, parts, input.source(), files, caller);
  const bool had_puzzles = tally[Outcome::unchecked] > 0;
  files.commit(tally);
  for (std::size_t index = 0; index < parts.size() && had_puzzles && !caller.stop; ++index) {
    caller.note(printable(path_of(parts[index])) + ": " + count_of(files.written(index), "record"));
    tally.count(parts[index].name, files.written(index));
  }
  return end_of_stream(tally, input.had_faults(), caller);
}

}  // namespace puzzlelab

// The classes stand in a line, stratum by stratum and within each by their hash. The parts take
// turns along it, so each gets its exact size, and of every stratum about its share.
#include "jobs/curate/exact_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <filesystem>
#include <numeric>

#include "core/error.hpp"
#include "core/monitor.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "jobs/curate/puzzle_stream.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/options.hpp"
#include "jobs/shares.hpp"

namespace puzzlelab {
namespace {

struct ClassMember {
  std::uint64_t hash = 0;
  std::uint64_t stratum = 0;  // A hash too.
  std::uint64_t place = 0;
};

// The second reading tells of the faults.
class FirstReader final : public Caller {
 public:
  explicit FirstReader(Caller& caller) : Caller(caller.stop), caller_(caller) {
    held_records = caller.held_records;
    held_text = caller.held_text;
  }
  void progress(const Progress& progress) override { caller_.progress(progress); }

 private:
  Caller& caller_;
};

std::vector<ClassMember> read_members(const Command& command, Caller& caller) {
  FirstReader reader(caller);
  const Options& options = command.options;
  Input input(command.words, options, reader, {command.game});
  for (const std::string& path : input.paths()) {
    std::error_code error;
    if (path == "-" ||
        (std::filesystem::exists(path, error) && !std::filesystem::is_regular_file(path, error)))
      throw UsageError("an exact split reads its input twice: give files, not a pipe");
  }
  const std::uint64_t seed = options.number("seed");
  const std::vector<std::string_view> fields = words(options.text("by"), ", ");
  std::vector<std::atomic<bool>> is_seen(fields.size());
  const auto step = [&](const Game& game, const Entry& entry, Record& record, TextBuffer& out) {
    std::string stratum;
    for (std::size_t index = 0; index < fields.size(); ++index) {
      if (record.has(fields[index])) is_seen[index] = true;
      stratum.append(record.text(fields[index])).append("\n");
    }
    const ClassMember member{stream_of_text(game.classify(record).canonical, seed).next(),
                             stream_of_text(stratum, seed).next(), entry.place};
    std::string bytes(sizeof member, '\0');
    std::memcpy(bytes.data(), &member, sizeof member);
    append_piece(0, bytes, out);
  };
  std::vector<ClassMember> members;
  stream_puzzles(command, input.source(), reader, step, [&](std::uint64_t, std::string_view bytes) {
    std::memcpy(&members.emplace_back(), bytes.data(), sizeof(ClassMember));
  });
  for (std::size_t index = 0; index < fields.size() && !members.empty(); ++index) {
    if (!is_seen[index] && !caller.stop)
      throw UsageError(fmt::format("--by: no record has the field {}", quote(fields[index])));
  }
  return members;
}

// With one more, for those that are left out.
std::vector<std::uint64_t> part_sizes(std::span<const SplitPart> parts, std::uint64_t classes) {
  std::uint64_t counted = 0;
  for (const SplitPart& part : parts) counted += part.count;
  if (counted > classes) {
    throw UsageError(fmt::format("--counts asks for {}, but the input has only {} that differ",
                                 count_of(counted, "puzzle"), with_commas(classes)));
  }
  const std::uint64_t shared = classes - counted;
  std::vector<std::uint64_t> sizes;
  double share = 0;
  std::uint64_t given = 0;
  for (const SplitPart& part : parts) {
    share += part.share;
    const auto end = std::min(
        shared, static_cast<std::uint64_t>(std::round(share * static_cast<double>(shared))));
    sizes.push_back(part.count + end - given);
    given = end;
  }
  sizes.push_back(shared - given);
  return sizes;
}

}  // namespace

std::vector<std::uint8_t> exact_parts(const Command& command, std::span<const SplitPart> parts,
                                      Caller& caller) {
  std::vector<ClassMember> members = read_members(command, caller);
  if (members.empty() || caller.stop) return {};
  std::vector<std::uint8_t> part_at(members.back().place);
  const auto sort = [&] {
    std::ranges::sort(members, {}, [](const ClassMember& member) {
      return std::array{member.stratum, member.hash, member.place};
    });
  };
  const auto starts_class = [&](std::size_t index) {
    return index == 0 || members[index].hash != members[index - 1].hash;
  };
  // A class is of the stratum of its first record.
  std::ranges::stable_sort(members, {}, &ClassMember::hash);
  std::uint64_t classes = 0;
  for (std::size_t index = 0; index < members.size(); ++index) {
    if (starts_class(index)) {
      ++classes;
    } else {
      members[index].stratum = members[index - 1].stratum;
    }
  }
  sort();
  const std::vector<std::uint8_t> turns = spread_evenly(part_sizes(parts, classes));
  for (std::size_t index = 0, started = 0; index < members.size(); ++index) {
    if (starts_class(index)) ++started;
    part_at[members[index].place - 1] = turns[started - 1];
  }
  if (classes < members.size()) {
    caller.note(fmt::format("{} repeat an earlier puzzle: they go with it, and are not counted",
                            count_of(members.size() - classes, "record")));
  }
  return part_at;
}

}  // namespace puzzlelab

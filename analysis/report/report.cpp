#include "analysis/report/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include "analysis/report/observation.hpp"
#include "analysis/report/provenance.hpp"
#include "analysis/report/record_rules.hpp"
#include "core/error.hpp"
#include "core/monitor.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/input/file_source.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/manifests/manifest.hpp"
#include "datasets/manifests/stored_records.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/json.hpp"
#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/job_manifest.hpp"
#include "jobs/options.hpp"
#include "jobs/pipeline.hpp"

namespace puzzlelab {
namespace {

constexpr std::size_t kChunk = 512;
constexpr std::uint64_t kMostLinesNamed = 20;

void refuse_bad_paths(const std::vector<std::string>& paths) {
  std::set<std::filesystem::path> seen;
  for (const std::string& path : paths) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::canonical(path, error);
    if (path != "-" && !std::filesystem::exists(path, error)) {
      throw UsageError(fmt::format("{}: cannot open: no such file", printable(path)));
    }
    if (!seen.insert(real.empty() ? std::filesystem::path(path) : real).second) {
      throw UsageError(fmt::format("{} is named twice, and would count twice", printable(path)));
    }
  }
}

// As a Caller, it hears what is wrong with whole files.
class ReportMaker final : public Caller {
 public:
  ReportMaker(const ReportSettings& settings, Caller& caller)
      : Caller(caller.stop), settings_(settings), monitor_(caller) {
    held_records = caller.held_records;
    held_text = caller.held_text;
  }

  void note(std::string_view advice) override { monitor_.note(advice); }
  void error(std::string_view fault) override {
    // Kept for the end of the file, so that their order does not depend on the threads.
    const std::lock_guard lock(mutex_);
    file_faults_.emplace_back(fault);
  }

  void read(const std::string& path) {
    Report::File& file = report_.files.emplace_back();
    file.name = path == "-" ? "(standard input)" : path.empty() ? "(memory)" : path;
    FileDefaults defaults{settings_.game, {}, {}};
    const std::optional<Manifest> manifest = manifest_of(path);
    if (manifest) {
      file.command = command_of(*manifest);
      file.release = manifest->release;
      if (!manifest->game.empty()) defaults.game = manifest->game;
      defaults.filter = filter_of(path, *manifest);
      if (!manifest->option("fields").empty()) defaults.rules = manifest->options;
      const std::vector<std::string>& rule_sets = manifest->tally.rule_sets();
      if (!rule_sets.empty()) note_rules(rule_sets, defaults);
      if (defaults.rules.contains("filter")) defaults.filter = defaults.rules.at("filter");
      if (!manifest->option("keep").empty()) defaults.rules["keep"] = manifest->option("keep");
    }
    stream(path, manifest, defaults);
    if (manifest) count_unwritten(path, *manifest, defaults);
    place_the_rest();
    const bool is_partial = manifest && (!manifest->complete || manifest->written() > file.records);
    if (is_partial && settings_.allows_partial) {
      monitor_.note(fmt::format("Warning: {} is unfinished or cut", printable(path)));
    } else if (manifest && !manifest->complete) {
      error(fmt::format("{}: the job that writes it is unfinished", printable(path)));
    } else if (manifest && manifest->written() != file.records && !stop) {
      error(fmt::format("{}: holds {}, but its manifest tells of {}", printable(path),
                        count_of(file.records, "record"), with_commas(manifest->written())));
    }
    for (const std::string& fault : std::exchange(file_faults_, {})) add_problem(fault, true);
  }

  Report finish() {
    for (auto& [key, group] : groups_) report_.groups.push_back(std::move(group));
    std::stable_sort(report_.groups.begin(), report_.groups.end(), comes_before);
    return std::move(report_);
  }

 private:
  using Groups = std::map<std::string, Group, std::less<>>;

  std::optional<Manifest> manifest_of(const std::string& path) {
    try {
      return path == "-" || path.empty() ? std::nullopt : read_manifest(path);
    } catch (const InputError& fault) {
      error(fault.what());
      return std::nullopt;
    }
  }

  // The rules that the job saw win over those of its options. Of several sets, none is known.
  static void note_rules(const std::vector<std::string>& rule_sets, FileDefaults& defaults) {
    for (const std::string& lines : rule_sets) {
      for (const std::string_view line : words(lines, "\n")) {
        const auto is_shared = [&](const std::string& other) {
          return std::ranges::count(words(other, "\n"), line) > 0;
        };
        defaults.rules[std::string(line.substr(0, line.find('=')))] =
            std::ranges::all_of(rule_sets, is_shared) ? line.substr(line.find('=') + 1) : "mixed";
      }
    }
  }

  // A job with --keep counts in its manifest what it does not write.
  void count_unwritten(const std::string& path, const Manifest& manifest,
                       const FileDefaults& defaults) {
    // Without the statuses of the written records, the others alone would give a false share.
    const bool has_statuses = manifest.writes("status") || manifest.writes("won");
    if (manifest.written() == manifest.tally.total() || !has_statuses) return;
    if (manifest.tally.rule_sets().size() > 1) {
      return error(
          fmt::format("{}: its job had several sets of rules, so the records that --keep left out "
                      "cannot be placed",
                      printable(path)));
    }
    for (std::size_t kind = 0; kind < kOutcomes; ++kind) {
      const auto outcome = static_cast<Outcome>(kind);
      if (manifest.keeps(outcome) || manifest.tally[outcome] == 0) continue;
      TextBuffer line;
      Record record;
      record.set_text("status", "solved");
      record.set_text("player", manifest.option("player"));

      append_json_line(record, {}, line);
      Entry entry;
      entry.kind = Entry::Kind::record;
      entry.text = line.view();
      TextBuffer packed;
      Observer(defaults).observe(entry, packed);
      std::string_view bytes = packed.view();
      observation_.take(bytes);
      Group& group = group_of(std::string(observation_.key));
      group.add_unwritten(outcome, manifest.tally[outcome], report_.files.size() - 1);
      in_file_.insert(&group);
    }
  }

  void stream(const std::string& path, const std::optional<Manifest>& manifest,
              const FileDefaults& defaults) {
    const auto refuse = []() -> std::unique_ptr<Splitter> {
      throw InputError(
          "the file holds no records (JSON Lines or CSV) with the field 'status', such as 'solve "
          "--out' writes");
    };
    std::vector<FileSource::File> files(1);
    files[0].path = path;
    files[0].is_partial =
        manifest && settings_.allows_partial && !why_partial(path, *manifest).empty();
    files[0].may_be_empty = manifest && manifest->written() == 0 && manifest->tally.total() > 0;
    const Options no_options;
    std::optional<FileSource> file;
    std::optional<Input> held;
    Source& source =
        path.empty()
            ? held.emplace(std::vector<std::string>(), no_options, *this, Input::Settings())
                  .source()
            : file.emplace(std::move(files), FileSource::Settings{refuse, false, &stop}, *this);
    Pipeline pipeline;
    pipeline.threads = settings_.threads;
    pipeline.chunk = kChunk;
    pipeline.make_processor = [&] {
      return [observer = std::make_shared<Observer>(defaults)](std::span<Entry> entries,
                                                               ChunkResult& result) {
        for (Entry& entry : entries) observer->observe(entry, result.lines);
      };
    };
    pipeline.deliver = [&](std::string_view packed, const Tally& /*tally*/) {
      while (!packed.empty()) {
        observation_.take(packed);
        count(observation_);
      }
    };
    pipeline.tick = [&](std::uint64_t done, std::uint64_t expected) {
      monitor_.progress({"record", done, expected, printable(path)});
    };
    run_pipeline(pipeline, source, stop);
  }

  void count(const Observation& observation) {
    const std::size_t file = report_.files.size() - 1;
    ++report_.files.back().records;
    if (!observation.damage.empty()) {
      add_problem(observation.damage, ++report_.damaged_lines <= kMostLinesNamed);
      if (report_.damaged_lines == kMostLinesNamed + 1) {
        monitor_.error("more lines are damaged; the rest are only counted");
      }
    }
    if (observation.is_unplaced) {
      unplaced_.try_emplace(std::string(observation.key), observation.key, settings_.most_ids)
          .first->second.add(observation, file);
      return;
    }
    if (last_ == nullptr || observation.key != last_key_) {
      last_key_ = observation.key;
      last_ = &group_of(last_key_);
      in_file_.insert(last_);
    }
    last_->add(observation, file);
  }

  Group& group_of(const std::string& rules) {
    TextBuffer key;
    key.append(rules);
    if (settings_.by_file) append_rule("file", report_.files.back().name, key);
    if (const auto found = groups_.find(key.view()); found != groups_.end()) return found->second;
    if (groups_.size() == kMostGroups) {
      throw InputError(
          fmt::format("{}: the records fall into more than {} groups of game, rules and player",
                      printable(report_.files.back().name), with_commas(kMostGroups)));
    }
    return groups_.try_emplace(std::string(key.view()), key.view(), settings_.most_ids)
        .first->second;
  }

  // Records that cannot tell their rules join their file's group, if only one could be theirs.
  void place_the_rest() {
    // Those that know their game go first, and may make the group that the others join.
    for (auto unplaced = unplaced_.rbegin(); unplaced != unplaced_.rend(); ++unplaced) {
      const std::string_view game = unplaced->second.rule("game");
      std::vector<Group*> fitting;
      for (Group* group : in_file_) {
        if (game.empty() || group->rule("game") == game) fitting.push_back(group);
      }
      Group& home = fitting.size() == 1
                        ? *fitting[0]
                        : group_of(game.empty() ? "game=unknown\n" : unplaced->first);
      home.adopt(unplaced->second);
      in_file_.insert(&home);
    }
    unplaced_.clear();
    in_file_.clear();
    last_ = nullptr;
  }

  void add_problem(std::string_view problem, bool named) {
    ++report_.problem_count;
    if (!named) return;
    report_.problems.push_back(printable(problem));
    monitor_.error(report_.problems.back());
  }

  const ReportSettings& settings_;
  Monitor& monitor_;
  Observation observation_;
  Report report_;
  Groups groups_;

  // Of the file that is being read.
  Groups unplaced_;
  std::set<Group*> in_file_;
  std::string last_key_;
  Group* last_ = nullptr;
  std::mutex mutex_;
  std::vector<std::string> file_faults_;
};

}  // namespace

Report make_report(const std::vector<std::string>& paths, const ReportSettings& settings,
                   Caller& caller) {
  refuse_bad_paths(paths);
  ReportMaker maker(settings, caller);
  if (paths.empty()) maker.read("");
  for (const std::string& path : paths) {
    if (!caller.stop) maker.read(path);
  }
  return maker.finish();
}

}  // namespace puzzlelab

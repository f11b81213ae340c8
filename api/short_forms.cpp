// The calls that take and give rows. Each goes through the code of its verb.

#include <fmt/format.h>

#include "analysis/report/provenance.hpp"
#include "api/puzzlelab.hpp"
#include "api/rows.hpp"
#include "core/claims.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/manifests/manifest.hpp"
#include "datasets/manifests/stored_records.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/csv.hpp"
#include "datasets/records/json.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/command.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"
#include "jobs/verify/verifier.hpp"

namespace puzzlelab {
namespace {

// It keeps the first fault of a file, to be thrown.
class Reader final : public Caller {
 public:
  Reader() : Caller(stop_) {}

  void error(std::string_view message) override { fault_ = fault_.empty() ? message : fault_; }

  // `take` gets each entry opened, and as it was before.
  void read(Source& source, const std::function<void(Entry&, const Entry&)>& take) const {
    Record record;
    for (const auto batch = std::make_unique<Batch>(); source.fill(*batch, 256); batch->clear()) {
      for (Entry& entry : batch->entries()) {
        try {
          const Entry stored = entry;
          open_entry(entry, record);
          take(entry, stored);
        } catch (const InputError& error) {
          throw InputError(entry.locate(error));
        }
      }
    }
    if (!fault_.empty()) throw InputError(fault_);
  }

 private:
  std::atomic<bool> stop_ = false;
  std::string fault_;
};

}  // namespace

std::vector<Row> parse_with(const Command& command, std::string_view text) {
  const Game& game = *command.game;
  Reader reader;
  reader.held_text = text;
  std::vector<Row> rows;
  reader.read(Input({}, command.options, reader, {&game}).source(),
              [&](Entry& entry, const Entry& /*stored*/) {
                admit(game, command.options, entry);
                Record record;
                record.set_text("game", game.name);
                record.set_text("id", entry.id());
                game.describe(entry, command.options, record);
                if (!entry.field("filter").empty())
                  record.set_text("filter", entry.field("filter"));
                rows.push_back(row_of(record));
              });
  return rows;
}

std::vector<Row> parse(std::string_view game, std::string_view text, const Settings& settings) {
  return parse_with(command_of(Verb::solve, named(game), settings), text);
}

Row solve(std::string_view game, std::string_view text, const Settings& settings) {
  return PuzzleSolver(game, settings).solve(text);
}

std::vector<Row> solve(std::string_view game, std::span<const Row> puzzles,
                       const Settings& settings) {
  return verbs::solve({.game = std::string(named(game)), .settings = settings, .rows = puzzles})
      .rows;
}

std::vector<Row> rate(std::string_view game, std::span<const Row> puzzles,
                      const Settings& settings) {
  return verbs::rate({.game = std::string(named(game)), .settings = settings, .rows = puzzles})
      .rows;
}

std::vector<Row> generate(std::string_view game, std::uint64_t count, std::uint64_t seed,
                          const Settings& settings) {
  verbs::Request request{.game = std::string(named(game)), .settings = settings};
  request.settings["count"] = std::to_string(count);
  request.settings["seed"] = std::to_string(seed);
  return count == 0 ? std::vector<Row>() : verbs::generate(request).rows;
}

Check verify(const Row& row, const Settings& settings) {
  std::atomic<bool> never = false;
  return verify(row, settings, never);
}

Check verify(const Row& row, const Settings& settings, std::atomic<bool>& cancel) {
  const Command command = command_of(Verb::verify, named(row.text("game")), settings);
  Check check{Check::Outcome::unchecked, {}};
  if (!row.has("puzzle")) return check;
  const Record record = record_of(row);
  Entry entry;
  entry.point_at(record);
  Caller silent(cancel);
  const Claims claims = Verifier(command, silent).check(*command.game, entry);
  const Outcome outcome = outcome_of(claims);
  if (outcome != Outcome::unchecked) {
    check.outcome = outcome == Outcome::wrong     ? Check::Outcome::wrong
                    : outcome == Outcome::unknown ? Check::Outcome::undecided
                                                  : Check::Outcome::confirmed;
  }
  check.reason = reason_of(claims);
  for (const Claims::Claim& claim : claims.all()) {
    if (claim.finding != Claims::Finding::no_claim)
      check.claims[std::string(claim.name)] = finding_name(claim.finding);
  }
  return check;
}

void read_records(const std::string& path, const std::function<void(const Row&)>& take) {
  Reader reader;
  Options options;
  const std::optional<Manifest> manifest = read_manifest(path);
  if (const std::string fault = manifest ? why_partial(path, *manifest) : "";
      manifest && manifest->complete && !fault.empty()) {
    reader.error(fmt::format("{}: {}", printable(path), fault));
  }
  reader.read(
      Input({path}, options, reader, {.checks_files = false, .takes_any_fields = true}).source(),
      [&](Entry& entry, const Entry& stored) {
        if (entry.record->has(
                "source_dataset")) {  // A task, which opening made its puzzle's record.
          Record task;
          stored.table != nullptr ? stored.table->parse(stored.text, task)
                                  : parse_json_record(stored.text, task);
          if (task.has("metadata")) return take(row_of(task));
        }
        Row row = row_of(*entry.record);
        // Rules that only the manifest has must not get lost on the way to solve() or verify().
        const Game* game = find_game(entry.field("game"));
        if (game != nullptr && row.has("puzzle")) {
          admit(*game, options, entry);
          for (const std::string_view name : game->schema.rules()) {
            const std::string_view rule = entry.field(name);
            if (rule.empty() || row.has(name)) continue;
            row.cells.push_back({std::string(name), std::string(rule),
                                 game->schema.typed(name, rule, false).type == FieldType::text});
          }
        }
        take(row);
      });
}

void write_records(const std::string& path, std::span<const Row> rows) {
  auto next = rows.begin();
  stream_records(path, [&](Row& row) {
    if (next == rows.end()) return false;
    row = *next++;
    return true;
  });
}

void stream_records(const std::string& path, const std::function<bool(Row&)>& next) {
  const Format format = format_of(path).value_or(Format::text);
  if (format == Format::text)
    throw UsageError(printable(path) + ": the name must end in .jsonl or .csv");
  // A table's header must name the fields of its last row too.
  std::vector<Row> held;
  std::vector<std::string> columns;
  for (Row row; format == Format::csv && next(row); held.push_back(row)) {
    for (const Row::Cell& cell : row.cells) add_column(columns, cell.name);
  }
  const RecordWriter writer(format, columns, false);
  OutputFile out(path, true);
  out.write(writer.header());
  TextBuffer line;
  const auto write = [&](const Row& row) {
    line.clear();
    writer.append(record_of(row), line);
    out.write(line.view());
  };
  for (const Row& row : held) write(row);
  for (Row row; format != Format::csv && next(row);) write(row);
  out.close();
}

}  // namespace puzzlelab

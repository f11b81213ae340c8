// The library. Any thread may call, and each verb runs the same code as the program.
//
// A game is named as on the command line, and so are its options, without the dashes:
// solve("freecell", board, {{"cells", "2"}, {"max-nodes", "1M"}}). A switch takes "true".
// Wrong options throw UsageError, a wrong puzzle InputError, and a failed write RunError.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/version.hpp"

namespace puzzlelab {

using Settings = std::map<std::string, std::string>;

// One puzzle's record.
struct Row {
  struct Cell {
    std::string name;
    std::string value;
    bool is_text = true;  // Or else `value` is JSON: a number, a boolean or a list.

    friend bool operator==(const Cell&, const Cell&) = default;
  };
  std::vector<Cell> cells;

  bool has(std::string_view name) const;
  // Empty if the field is absent.
  std::string text(std::string_view name) const;
  // Throws InputError unless the field holds a number.
  double number(std::string_view name) const;
  // One line, without its end.
  std::string json() const;

  friend bool operator==(const Row&, const Row&) = default;
};

// The puzzles of a text in any form that the program reads, each with `game`, `id`, `puzzle` and
// its rules.
std::vector<Row> parse(std::string_view game, std::string_view text, const Settings& settings = {});

// The text holds one puzzle.
Row solve(std::string_view game, std::string_view text, const Settings& settings = {});
// On all threads, or as many as the setting "threads" says. A bad puzzle gives an `invalid` row.
std::vector<Row> solve(std::string_view game, std::span<const Row> puzzles,
                       const Settings& settings = {});
std::vector<Row> rate(std::string_view game, std::span<const Row> puzzles,
                      const Settings& settings = {});
std::vector<Row> generate(std::string_view game, std::uint64_t count, std::uint64_t seed,
                          const Settings& settings = {});

// For one puzzle after another under the same settings, at little more than their cost in a batch.
// Copies share their tables. Any thread may call.
class PuzzleSolver {
 public:
  explicit PuzzleSolver(std::string_view game, const Settings& settings = {});

  Row solve(std::string_view text) const;
  Row solve(const Row& puzzle) const;
  // While it is set, searches end at once, and their rows mean nothing.
  std::atomic<bool>& cancel() const;

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

// Named and coded as in `export --as npy`.
struct SolvedArrays {
  std::vector<std::int8_t> status;
  std::vector<std::uint8_t> solutions;
  std::vector<std::size_t> row_shape;  // Of `solutions`.
  std::vector<std::int64_t> offsets;   // Empty if a solution is one row, and not moves.
};

// `shape` is that of `puzzles`, with their count first. On all threads. A bad row throws
// InputError.
SolvedArrays solve_array(std::string_view game, std::span<const std::uint8_t> puzzles,
                         std::span<const std::size_t> shape, const Settings& settings = {},
                         std::atomic<bool>* cancel = nullptr);

struct Check {
  // `confirmed`: some claim is proved and none fails. `claims` tells which were not checked.
  enum class Outcome { confirmed, unchecked, undecided, wrong };
  Outcome outcome;
  std::string reason;
  // By field: confirmed, repeated (by the rater alone), unchecked, undecided or refuted.
  std::map<std::string, std::string> claims = {};
};

// Replays the row's solution; with {"deep", "true"}, proves its other claims again too.
Check verify(const Row& row, const Settings& settings = {});
Check verify(const Row& row, const Settings& settings, std::atomic<bool>& cancel);

// JSON Lines or CSV, plain or compressed. Reading throws InputError at the first damaged record.
void read_records(const std::string& path, const std::function<void(const Row&)>& take);
// The extension picks the format. It replaces a file that exists.
void write_records(const std::string& path, std::span<const Row> rows);
// The same for rows that come one by one, until `next` gives false. JSON Lines holds none back.
void stream_records(const std::string& path, const std::function<bool(Row&)>& next);

// The verbs in full, with every option of the command line: files, `out` with its manifest,
// `resume`, `retry` and `shard`.
namespace verbs {

struct Request {
  std::string game = {};   // May be empty where the command line may leave it out.
  Settings settings = {};  // An option that may be repeated takes its values a line each.

  // The input, unless the settings name it: one of these three.
  std::vector<std::string> files = {};
  std::span<const Row> rows = {};
  std::string_view text = {};
  // For `compare`: the name and the own settings of each run.
  std::vector<std::pair<std::string, Settings>> runs = {};

  // These two may be called on any thread, one call at a time. With `on_row`, each record goes
  // there in input order as it is ready, and not to Result::rows, so memory stays flat. `total` is
  // 0 where it is not known.
  std::function<void(const Row&)> on_row = {};
  std::function<void(std::uint64_t done, std::uint64_t total)> on_progress = {};
  // Setting it stops the job, which `resume` can carry on. A job that throws sets it too.
  std::atomic<bool>* cancel = nullptr;
  // For the engines that take a batched heuristic: an estimate for each of the positions, which lie
  // one after another as rows of `puzzles` in `export --as npy`. Any thread may call it.
  std::function<void(std::span<const std::uint8_t> rows, std::span<double> out)> heuristic = {};
};

struct Result {
  int status = 0;  // The program's exit status.
  // What the program would print: records, unless `format` asks for them as text; or a report.
  std::vector<Row> rows = {};
  std::string text = {};
  std::map<std::string, std::uint64_t> counts = {};  // "solved", "unknown" and so on.
  std::vector<std::string> notes = {};
  std::vector<std::string> errors = {};  // Faults of the input that the job survived.
  // A report in each of its formats, whichever was asked for: "text", "json" and "html".
  std::map<std::string, std::string> report = {};
};

Result solve(const Request& request);
Result generate(const Request& request);
Result rate(const Request& request);
Result verify(const Request& request);
Result report(const Request& request);
Result restarts(const Request& request);
Result compare(const Request& request);
Result graph(const Request& request);
Result export_as(const Request& request);
Result merge(const Request& request);
Result dedupe(const Request& request);
Result split(const Request& request);
Result schema(const Request& request);
// The action is build, list or check.
Result tables(std::string_view action, const Request& request);
// The nodes run `job` under that verb, with the `puzzlelab` on their PATH.
Result submit(const Request& request, std::string_view verb, const Request& job);

}  // namespace verbs

}  // namespace puzzlelab

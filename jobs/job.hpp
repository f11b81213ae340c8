// What a game hands back when it is asked to solve, generate or rate.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/monitor.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/record.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {

struct Game;

// A caller's own heuristic: an estimate for each of the positions, which lie one after another,
// coded as rows of `puzzles` in `export --as npy`. Any thread may call it.
using Estimator = std::function<void(std::span<const std::uint8_t> rows, std::span<double> out)>;

struct JobSettings {
  const Game& game;
  Verb verb;
  const Options& options;
  Monitor& monitor;
  Budget budget = {};
  int threads = 1;
  std::uint64_t seed = 0;                // Puzzle i is made from Random(seed, entry.place) alone.
  bool stats = false;                    // Whether `nodes` and `seconds` are wanted.
  std::vector<std::string> fields = {};  // From --fields; empty for all.
  const Estimator* estimator = nullptr;

  // Work that only unwanted fields need may be skipped. `status` and the rules are always wanted.
  bool wants(std::string_view field) const;
  // Whether --fields names it: for fields that are written only on request.
  bool asks_for(std::string_view field) const;
  bool is_stopped() const { return budget.stop != nullptr && *budget.stop; }
};

// Takes one record for each entry, in order, and adds what every game's records get: `canonical`,
// and the fields that pass on from the input.
class RecordSink {
 public:
  using Take = std::function<void(const Entry&, Record&)>;

  RecordSink(const JobSettings& settings, Take take);

  // A record that holds `game` and `id`, for the worker to fill and then finish().
  Record& start(const Entry& entry);
  void finish();
  // Writes an `invalid` record for the entry, in place of any that was started.
  void reject(const Entry& entry, const InputError& error);
  // Writes the entry's own record again.
  void keep(const Entry& entry);
  // Adds to a line of the closing summary: ("rejected as unsolvable", 3).
  void count(std::string_view what, std::uint64_t amount) const {
    if (tally != nullptr) tally->count(what, amount);
  }

  Tally* tally = nullptr;
  std::optional<InputError> last_error;  // Of reject().

 private:
  void pass_on_filter();
  void pass_on_fields(const Record& input);
  void copy_field(const Record& input, std::size_t index);

  const JobSettings& settings_;
  Take take_;
  bool adds_canonical_;
  Record record_;
  const Entry* entry_ = nullptr;  // That of the record in hand.
};

// One thread's share of a job, with whatever it reuses from puzzle to puzzle. It gets from one to
// Job::chunk entries. No record may depend on which came together.
using Worker = std::function<void(std::span<const Entry>, RecordSink&)>;

// The settings that it was made with outlive it. Any thread may call its functions.
struct Job {
  std::function<Worker()> make_worker;
  std::size_t chunk = 1;
  // Its columns are those that the schema gives its kind of job, with and without these.
  std::vector<std::string_view> with = {};
  std::vector<std::string_view> without = {};
  bool is_graded = false;
  // A few words for the progress bar, where the count of puzzles alone would stand still.
  std::function<std::string()> activity = [] { return std::string(); };
  // For the manifest: the tables that searches have used so far, by what each serves.
  std::function<TextMap()> tables = [] { return TextMap(); };
};

// Every field that the job's records may have, in order.
std::vector<std::string> columns_of(const Job& job, const JobSettings& settings);

// The rest is for the games.

using AnswerOne = std::function<void(const Entry&, Record&, RecordSink&)>;
// A worker that takes one puzzle at a time. It adds `seconds`, and turns InputError into `invalid`.
Worker one_at_a_time(const JobSettings& settings, AnswerOne answer);
// A job of such workers, which all share `answer`.
Job job_of(const JobSettings& settings, AnswerOne answer, std::size_t chunk = 1);

// Sets `status` and, for `unknown`, the `limit` that was reached.
void set_verdict(Record& record, Verdict verdict, Limit limit = Limit::none);

// A rule of the game for one puzzle, as an option of that name would spell it: the option if the
// user gave it, or else the field of the puzzle's record or of its manifest, or else nothing.
std::string_view rule_text(std::string_view name, const Options& options, const Entry& entry);

// The first rule of the entry that an option made `now` have otherwise; empty if none.
std::string_view overridden_rule(const Game& game, const Entry& entry, const Record& now,
                                 const Options& options);

// Ends a `filter` that was met before a job changed the rules.
inline constexpr std::string_view kUnderOtherRules = " under other rules";

}  // namespace puzzlelab

// One call of a verb, as the program and the library both make it.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/monitor.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {

struct Command {
  Verb verb = Verb::solve;
  const Game* game = nullptr;           // Null if the input is to tell.
  std::vector<std::string> words = {};  // What is left: files, mostly.
  Options options = {};                 // Of options_of(verb, game).
  // The commands within it: the job of `submit`, and for `compare` a `solve` for each run, with its
  // name and its own options as they were written.
  std::vector<Command> parts = {};
  std::string name = {};
  std::string written = {};

  // Throws UsageError if the command names no game.
  const Game& required_game() const;
  // The same command for a game that the input named. Throws UsageError if it has another's option.
  Command for_game(const Game& named) const;
};

// Whoever runs a command: where its messages and output go, and what may stop it.
class Caller : public Monitor {
 public:
  // A job that fails sets the flag too, to end its other threads.
  explicit Caller(std::atomic<bool>& stop_flag) : stop(stop_flag) {}

  // Called before output goes to the terminal.
  virtual void make_room() {}
  double seconds_since_start() const;

  std::atomic<bool>& stop;
  std::string program = "puzzlelab";  // What the nodes of a cluster run.
  // Input in place of files and standard input: packed records, or a text.
  std::optional<std::span<const std::string>> held_records;
  std::optional<std::string_view> held_text;
  // If set, it takes the place of standard output. With `wants_records`, records come to it packed
  // unless --format says otherwise.
  std::function<void(std::string_view)> output;
  bool wants_records = false;
  // If set, it gets the records behind a report that go to no file.
  std::function<void(const Record&)> take_record;
  Estimator estimator;

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// What the options that several verbs share turn into. Each throws UsageError.

int thread_count(const Options& options);
// That of --seed, or else a new one.
std::uint64_t chosen_seed(const Options& options);
// The names after --fields.
std::vector<std::string> chosen_fields(const Options& options);
// The format that --format or the name after --out asks for.
Format output_format(const Options& options, const Caller& caller);
// The budget stops with the caller, and draws on the memory of the whole process.
JobSettings job_settings(const Command& command, const Game& game, Caller& caller);

// Where --out says, or at another path. With --force or --resume the file may exist.
std::unique_ptr<OutputFile> open_output(const Options& options, Caller& caller,
                                        std::span<const std::string> inputs = {},
                                        OutputFile::Mode mode = OutputFile::Mode::whole);
std::unique_ptr<OutputFile> open_output(const std::string& path, const Options& options,
                                        Caller& caller, std::span<const std::string> inputs,
                                        OutputFile::Mode mode = OutputFile::Mode::whole);

}  // namespace puzzlelab

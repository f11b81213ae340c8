// Where episodes begin: the puzzles of `generate`, or those of a list.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "core/monitor.hpp"
#include "datasets/records/record.hpp"
#include "jobs/direct_job.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "play/environment.hpp"

namespace puzzlelab::play {

struct Start {
  Record record;
  std::unique_ptr<Episode> episode;
};

// When the flag is set, the making of a puzzle ends and `answer` is called. It throws, or else
// clears the flag, and then the puzzle is made again.
struct Interruption {
  std::atomic<bool>* stop = nullptr;
  std::function<void()> answer = {};
};

// Any thread may call. All its episodes are of one class, and have the same spaces.
class Starts {
 public:
  // With the game's own options for `generate`. Throws UsageError for any other.
  Starts(const Game& game, const Options& options, Interruption interruption = {});
  // The records are as Game::describe leaves them. Throws UsageError and InputError.
  Starts(const Game& game, std::span<const Record> puzzles);

  const Spaces& spaces() const { return spaces_; }
  // The puzzle depends on the key alone. Throws RunError if the generator gives up.
  std::shared_ptr<const Start> draw(std::uint64_t key) const { return open(puzzle(key)); }
  // Throws InputError if the puzzle needs other spaces.
  std::shared_ptr<const Start> open(const Record& record) const;
  // The game and the rules of a record, with this puzzle.
  Record with_puzzle(const Record& record, std::string_view puzzle) const;

 private:
  Record puzzle(std::uint64_t key) const;
  void find_spaces();

  const Game& game_;
  Monitor silent_;
  Interruption interruption_;
  std::unique_ptr<DirectJob> generator_;
  std::vector<Record> puzzles_;  // Beside a generator, the samples that gave the spaces.
  Spaces spaces_;
  bool is_text_ = false;
};

struct Observation {
  std::vector<std::size_t> shape;
  std::vector<std::uint8_t> values;
};

// What an environment shows of the record's position, without any padding.
Observation observe(const Game& game, const Record& record);

}  // namespace puzzlelab::play

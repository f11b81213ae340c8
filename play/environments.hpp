// Any number of episodes of one game, which step together. See docs/environments.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "datasets/records/record.hpp"
#include "play/environment.hpp"
#include "play/starts.hpp"

namespace puzzlelab::play {

struct EnvironmentOptions {
  std::size_t count = 1;
  std::uint64_t max_steps = 0;  // 0 for the game's own.
  // A move earns the share of the work that it does, in place of 1 for the winning move.
  bool rewards_progress = false;
  // The step after an episode's last starts the next, and ignores its action.
  bool autoreset = false;
  // Making a puzzle can cost more than playing it. So a restart takes a new one only if there have
  // been this many steps for each, and otherwise one of the latest again.
  std::optional<std::uint64_t> steps_per_puzzle = 0;  // If none, that of the spaces.
};

// The caller's arrays, each with a row for every environment.
struct Frame {
  std::uint8_t* observations;
  std::uint8_t* masks;
  double* rewards;
  bool* terminated;  // Won, or with no legal move.
  bool* truncated;
  bool* won;
  bool* illegal;  // The action was, and so the position stayed.
};

// For one thread at a time. A copy plays on as the original would.
class Environments {
 public:
  static constexpr std::size_t kMostCount = 1 << 20;

  // Throws UsageError.
  Environments(std::shared_ptr<const Starts> starts, const EnvironmentOptions& options);

  std::size_t size() const { return slots_.size(); }
  const Spaces& spaces() const { return starts_->spaces(); }

  // The environment's next puzzles follow from the seed. It also ends the reuse of earlier ones.
  void seed(std::size_t index, std::uint64_t seed);
  // On a new puzzle, or by the rule of steps_per_puzzle, or on a given one.
  void reset(std::size_t index);
  void restart(std::size_t index);
  void reset(std::size_t index, const Record& puzzle);

  // These throw UsageError before the first reset; and step(), with nothing changed, for a number
  // that is no action.
  void step(std::span<const std::int64_t> actions, const Frame& out);
  void show(const Frame& out);
  const Episode& episode(std::size_t index) const;
  // The rules, and the position as `puzzle`.
  Record position(std::size_t index) const;

 private:
  // Copies what it points at.
  struct OwnedEpisode : std::unique_ptr<Episode> {
    OwnedEpisode() = default;
    OwnedEpisode(const OwnedEpisode& other) : unique_ptr(other ? other->clone() : nullptr) {}
  };

  struct Slot {
    OwnedEpisode episode;
    std::uint64_t steps = 0;
    int remaining = 0;
    int remaining_at_start = 0;
    bool is_terminated = false;
    bool has_ended = false;  // A step has said so.
    std::shared_ptr<const Start> start;
    Random random{0};
  };

  bool can_begin(const Episode& episode);
  void begin(Slot& slot, std::shared_ptr<const Start> start);
  void write(std::size_t index, const Frame& out);

  std::shared_ptr<const Starts> starts_;
  EnvironmentOptions options_;
  std::size_t observation_size_ = 0;
  std::vector<Slot> slots_;
  std::vector<std::uint8_t> spare_mask_;
  std::vector<std::shared_ptr<const Start>> latest_;  // A ring.
  std::uint64_t made_ = 0;
  std::uint64_t unspent_steps_ = 0;
};

}  // namespace puzzlelab::play

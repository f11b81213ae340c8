#include "play/environments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"

namespace puzzlelab::play {
namespace {

constexpr std::size_t kLatestPuzzles = 1 << 14;
constexpr int kMostRedraws = 100;
constexpr std::size_t kPrefetchDistance = 8;

// A learner's own work between two steps leaves the caches cold.
void prefetch(const Episode* episode) {
  constexpr std::uintptr_t kLine = 64;
  for (std::uintptr_t offset = 0; offset < 6 * kLine; offset += kLine) {
    const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(episode) + offset;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past the episode's end.
    __builtin_prefetch(reinterpret_cast<const void*>(address));
  }
}

}  // namespace

Environments::Environments(std::shared_ptr<const Starts> starts, const EnvironmentOptions& options)
    : starts_(std::move(starts)), options_(options), spare_mask_(spaces().actions) {
  if (options.count == 0 || options.count > kMostCount) {
    throw UsageError(fmt::format("there may be from 1 to {} environments", kMostCount));
  }
  slots_.resize(options.count);
  if (options.max_steps == 0) options_.max_steps = spaces().max_steps;
  if (!options.steps_per_puzzle) options_.steps_per_puzzle = spaces().steps_per_puzzle;
  observation_size_ = spaces().bytes();
}

void Environments::seed(std::size_t index, std::uint64_t seed) {
  slots_.at(index).random = Random(seed);
  latest_.clear();
  made_ = unspent_steps_ = 0;
}

bool Environments::can_begin(const Episode& episode) {
  return episode.remaining() > 0 && episode.mask(spare_mask_);
}

void Environments::reset(std::size_t index) {
  Slot& slot = slots_.at(index);
  std::shared_ptr<const Start> start = starts_->draw(slot.random.next());
  for (int redraws = 0; redraws < kMostRedraws && !can_begin(*start->episode); ++redraws) {
    start = starts_->draw(slot.random.next());
  }
  if (*options_.steps_per_puzzle > 0) {
    if (latest_.size() < kLatestPuzzles) latest_.emplace_back();
    latest_[made_++ % kLatestPuzzles] = start;
  }
  begin(slot, std::move(start));
}

void Environments::restart(std::size_t index) {
  Slot& slot = slots_.at(index);
  if (unspent_steps_ < *options_.steps_per_puzzle && !latest_.empty()) {
    return begin(slot, latest_[slot.random.below(latest_.size())]);
  }
  unspent_steps_ -= std::min(unspent_steps_, *options_.steps_per_puzzle);
  reset(index);
}

void Environments::reset(std::size_t index, const Record& puzzle) {
  begin(slots_.at(index), starts_->open(puzzle));
}

void Environments::begin(Slot& slot, std::shared_ptr<const Start> start) {
  if (!slot.episode) {
    // All at once, so that they lie together in memory.
    for (Slot& each : slots_) each.episode.reset(start->episode->clone().release());
  }
  slot.episode->assign(*start->episode);
  slot.start = std::move(start);
  slot.steps = 0;
  slot.remaining = slot.remaining_at_start = slot.episode->remaining();
  slot.is_terminated = slot.remaining == 0;
  slot.has_ended = false;
}

void Environments::write(std::size_t index, const Frame& out) {
  Slot& slot = slots_[index];
  const std::size_t actions = spare_mask_.size();
  slot.episode->observe({out.observations + index * observation_size_, observation_size_});
  const bool can_move = slot.episode->mask({out.masks + index * actions, actions});
  slot.is_terminated = slot.remaining == 0 || !can_move;
  // An episode that is over from the start ends at its first step.
  out.terminated[index] = slot.is_terminated && slot.steps > 0;
  out.truncated[index] = !slot.is_terminated && slot.steps >= options_.max_steps;
  out.won[index] = slot.remaining == 0;
  slot.has_ended = out.terminated[index] || out.truncated[index];
}

void Environments::step(std::span<const std::int64_t> actions, const Frame& out) {
  if (actions.size() != size()) {
    throw UsageError(
        fmt::format("there are {} actions for {} environments", actions.size(), size()));
  }
  for (std::size_t index = 0; index < size(); ++index) {
    episode(index);
    if (static_cast<std::uint64_t>(actions[index]) < spare_mask_.size()) continue;
    if (slots_[index].has_ended && options_.autoreset) continue;
    throw UsageError(fmt::format("{} is no action: they go from 0 to {}", actions[index],
                                 spare_mask_.size() - 1));
  }
  unspent_steps_ += size();
  for (std::size_t index = 0; index < size(); ++index) {
    if (index + kPrefetchDistance < size())
      prefetch(slots_[index + kPrefetchDistance].episode.get());
    Slot& slot = slots_[index];
    out.rewards[index] = 0;
    out.illegal[index] = false;
    if (slot.has_ended && options_.autoreset) {
      restart(index);
    } else if (++slot.steps; slot.is_terminated || !slot.episode->step(actions[index])) {
      out.illegal[index] = true;
    } else {
      const int before = std::exchange(slot.remaining, slot.episode->remaining());
      out.rewards[index] =
          options_.rewards_progress
              ? static_cast<double>(before - slot.remaining) / slot.remaining_at_start
              : static_cast<double>(slot.remaining == 0);
    }
    write(index, out);
  }
}

void Environments::show(const Frame& out) {
  for (std::size_t index = 0; index < size(); ++index) {
    episode(index);
    out.rewards[index] = 0;
    out.illegal[index] = false;
    write(index, out);
  }
}

const Episode& Environments::episode(std::size_t index) const {
  const Slot& slot = slots_.at(index);
  if (!slot.start) throw UsageError("the environment has not been reset");
  return *slot.episode;
}

Record Environments::position(std::size_t index) const {
  const std::string text = episode(index).text();
  return starts_->with_puzzle(slots_[index].start->record, text);
}

}  // namespace puzzlelab::play

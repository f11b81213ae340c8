#include "plugins/cards/deal_range.hpp"

#include "plugins/cards/deal_stream.hpp"

namespace puzzlelab::cards {

std::uint64_t KeptDeals::number_at(std::uint64_t turn) const {
  return range_.low + permute(turn, size(), seed_);
}

bool KeptDeals::has_given_up() const {
  return settled_ - (kept_.empty() ? 0 : kept_.back() + 1) >= most_tries_;
}

bool KeptDeals::is_used_up() const {
  const std::lock_guard lock(mutex_);
  return settled_ == size();
}

std::optional<std::uint64_t> KeptDeals::at(std::uint64_t place, const Test& test) {
  std::unique_lock lock(mutex_);
  if (!test) {
    if (place <= size()) return number_at(place - 1);
    settled_ = size();
    return std::nullopt;
  }
  while (kept_.size() < place && settled_ < size() && !has_given_up()) {
    // With no new turn worth starting, it repeats another thread's: to wait could be for ever,
    // since that thread may have left its turn for this very puzzle.
    const bool starts_one = started_ < size() && kept_.size() + kept_ahead_ < place;
    const std::uint64_t turn = starts_one ? started_++ : settled_;
    lock.unlock();
    const std::optional<bool> is_kept = test(number_at(turn));
    if (!is_kept) return std::nullopt;
    lock.lock();
    if (turn >= settled_ && ahead_.emplace(turn, *is_kept).second && *is_kept) ++kept_ahead_;
    for (; ahead_.contains(settled_) && !has_given_up(); ++settled_) {
      if (!ahead_.extract(settled_).mapped()) continue;
      kept_.push_back(settled_);
      --kept_ahead_;
    }
  }
  if (kept_.size() < place) return std::nullopt;
  return number_at(kept_[place - 1]);
}

}  // namespace puzzlelab::cards

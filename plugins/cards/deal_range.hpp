// `generate --deals A-B`. The seed puts the range in an order, and puzzle i is the ith deal in that
// order that is kept, so that none comes twice. All threads of a job share what they have learnt.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "jobs/options.hpp"

namespace puzzlelab::cards {

class KeptDeals {
 public:
  // Whether to keep the deal of that number; nothing if the job was stopped.
  using Test = std::function<std::optional<bool>(std::uint64_t number)>;

  // The search ends for good after `most_tries` deals in a row that are not kept.
  KeptDeals(NumberRange range, std::uint64_t seed, std::uint64_t most_tries)
      : range_(range), seed_(seed), most_tries_(most_tries) {}

  // The number of the deal for a place, from 1; nothing if there is none. Without a test, every
  // deal is kept. Any thread may call.
  std::optional<std::uint64_t> at(std::uint64_t place, const Test& test);
  // Or else a search that found nothing met `most_tries`, or was stopped.
  bool is_used_up() const;

 private:
  std::uint64_t size() const { return range_.high - range_.low + 1; }
  std::uint64_t number_at(std::uint64_t turn) const;
  bool has_given_up() const;

  NumberRange range_;
  std::uint64_t seed_;
  std::uint64_t most_tries_;

  mutable std::mutex mutex_;
  std::uint64_t settled_ = 0;            // All turns before this one are tested,
  std::vector<std::uint64_t> kept_;      // and these of them are kept.
  std::map<std::uint64_t, bool> ahead_;  // Later ones that are tested.
  std::uint64_t kept_ahead_ = 0;
  std::uint64_t started_ = 0;
};

}  // namespace puzzlelab::cards

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "solvers/sudoku/variants/exact.hpp"
#include "solvers/sudoku/variants/network.hpp"

namespace puzzlelab::sudoku::variants {
namespace {

// Calls `visit` on each cell whose bit `bits_at` sets, until it returns false. Gathering 64 bits
// first saves most of the mispredicted branches.
template <class Bits, class Visit>
bool for_marked(int width, Bits bits_at, Visit visit) {
  for (int start = 0; start < width; start += 64) {
    std::uint64_t marked = 0;
    for (int at = start; at < std::min(width, start + 64); at += 16) {
      marked |= std::uint64_t{bits_at(at)} << (at - start);
    }
    for (; marked != 0; marked &= marked - 1) {
      if (!visit(start + std::countr_zero(marked))) return false;
    }
  }
  return true;
}

}  // namespace

bool Network::propagate(Digits* frame) {
  std::ranges::fill(woken_, 0);
  for (;;) {
    if (!place_singles(frame)) return false;
    if (follow_changes(frame)) continue;
    if (!run_woken(frame)) return false;
    if (has_changes(frame)) continue;
    const Step step = place_hidden_singles(frame);
    if (step == Step::failed) return false;
    if (step == Step::narrowed) continue;
    if (plain_ != nullptr) return true;
    if (!lock_candidates(frame) || !run_woken(frame)) return false;
    if (!has_changes(frame)) return true;
  }
}

bool Network::place_singles(Digits* frame) {
  const int width = conflicts_.width();
  Digits* const placed = frame + width;
  const auto unless_new = [&](int at) {
    const Lanes now = variants::load(frame + at);
    return (now & (now - 1)) | where_zero(now ^ variants::load(placed + at));
  };
  for (bool again = true; std::exchange(again, false);) {
    const bool holds = for_marked(
        width, [&](int at) { return zero_bits(unless_new(at), unless_new(at + kLanes)); },
        [&](int cell) {
          emptied_ = cell;
          if (frame[cell] == 0) return false;
          placed[cell] = frame[cell];
          conflicts_.place(frame, cell, lowest(frame[cell]));
          return again = true;
        });
    if (!holds) {
      blamed_ = {&emptied_, 1};
      return false;
    }
  }
  return true;
}

// Wakes the wide rules of the changed cells, and follows their links. True if that struck anything.
bool Network::follow_changes(Digits* frame) {
  const int width = conflicts_.width();
  Digits* const seen = frame + 2 * width;
  // What the links strike from here on is left for the next call.
  AllCandidates changes;
  for (int at = 0; at < width; at += kLanes) {
    const Lanes now = variants::load(frame + at);
    store(&changes[at], now ^ variants::load(seen + at));
    store(seen + at, now);
  }
  const auto change = [&](int at) { return variants::load(&changes[at]); };
  const auto changed_at = [&](int at) {
    return zero_bits(change(at), change(at + kLanes)) ^ 0xffffU;
  };
  for (std::size_t word = 0; word < woken_.size(); ++word) {
    const std::uint64_t* const watchers = &watchers_[word * width];
    std::uint64_t woken = woken_[word];
    for_marked(width, changed_at, [&](int cell) {
      woken |= watchers[cell];
      return true;
    });
    woken_[word] = woken;
  }
  if (supports_.empty()) return false;
  // Placing a digit has followed its links already.
  const auto unless_followed = [&](int at) {
    return where_zero(change(at) & variants::load(&has_links_[at])) |
           where_single(variants::load(seen + at));
  };
  unsigned struck = 0;
  for_marked(
      width, [&](int at) { return zero_bits(unless_followed(at), unless_followed(at + kLanes)); },
      [&](int cell) {
        const unsigned digits = frame[cell];
        for (const Link link : links_[cell]) {
          const Supports& table = supports_[link.supports];
          const Digits kept = table[0][digits & 15] | table[1][digits >> 4 & 15] |
                              table[2][digits >> 8 & 15] | table[3][digits >> 12];
          struck |= frame[link.cell] & ~kept;
          frame[link.cell] &= kept;
        }
        return true;
      });
  return struck != 0;
}

bool Network::has_changes(const Digits* frame) const {
  const int width = conflicts_.width();
  Lanes changes{};
  for (int at = 0; at < width; at += kLanes) {
    changes |= variants::load(frame + at) ^ variants::load(frame + 2 * width + at);
  }
  return !none(changes);
}

// Counts each digit's places in eight units at once.
Network::Step Network::place_hidden_singles(Digits* frame) {
  const int n = size();
  Step step = Step::stalled;
  for (int first = 0; first < units_; first += kLanes) {
    Lanes once{};
    Lanes twice{};
    Lanes thrice{};
    Lanes more{};
    Lanes placed{};
    for (const int *at = &unit_cells_[first * n], *const end = at + n; at < end; ++at) {
      const Lanes digits{frame[at[0]],     frame[at[n]],     frame[at[2 * n]], frame[at[3 * n]],
                         frame[at[4 * n]], frame[at[5 * n]], frame[at[6 * n]], frame[at[7 * n]]};
      more |= thrice & digits;
      thrice |= twice & digits;
      twice |= once & digits;
      once |= digits;
      placed |= digits & where_single(digits);
    }
    store(&counts_[3 * first], twice);
    store(&counts_[3 * first + kLanes], thrice);
    store(&counts_[3 * first + 2 * kLanes], more);
    const Lanes hidden = first_digits(n) & ~(twice | placed);
    for (unsigned lanes = ~zero_bits(hidden, hidden) & 255; lanes != 0; lanes &= lanes - 1) {
      const int lane = lowest(lanes);
      blamed_ = unit(first + lane);
      if (once[lane] != first_digits(n)) return Step::failed;
      step = Step::narrowed;
      for (const int cell : blamed_) {
        const Digits digit = frame[cell] & hidden[lane];
        if (!is_single(digit)) return Step::failed;
        frame[cell] = digit != 0 ? digit : frame[cell];
      }
    }
  }
  return step;
}

// Takes each digit that has come down to two or three places in a unit.
bool Network::lock_candidates(Digits* frame) {
  Digits* const last_counts = frame + 3 * conflicts_.width();
  for (int first = 0; first < units_; first += kLanes) {
    const Digits* const now = &counts_[3 * first];
    Digits* const last = last_counts + 3 * first;
    const Lanes more = variants::load(now + 2 * kLanes);
    const Lanes fewer = variants::load(now) & ~more &
                        (variants::load(last + 2 * kLanes) |
                         (variants::load(last + kLanes) ^ variants::load(now + kLanes)));
    std::copy_n(now, 3 * kLanes, last);
    for (unsigned lanes = ~zero_bits(fewer, fewer) & 255; lanes != 0; lanes &= lanes - 1) {
      const int index = first + lowest(lanes);
      const std::span<const int> cells = blamed_ = unit(index);
      std::array<Digits, kMostDigits> open{};
      for (std::size_t place = 0; place < cells.size(); ++place) open[place] = frame[cells[place]];
      const Lanes low = ~variants::load(open.data());
      const Lanes high = ~variants::load(open.data() + kLanes);
      for (unsigned digits = fewer[lowest(lanes)]; digits != 0; digits &= digits - 1) {
        const Digits digit = only(lowest(digits));
        const unsigned places = zero_bits(low & digit, high & digit);
        if (places == 0) return false;
        conflicts_.require(frame, cells.data(), places, lowest(digits));
        for (const Overlap& overlap : overlaps_[index]) {
          if ((places & ~overlap.places) != 0) continue;
          frame[wide_[overlap.rule].memory + kLacking] &= ~digit;
          wake(overlap.rule);
        }
      }
    }
  }
  return true;
}

bool Network::run_woken(Digits* frame) {
  for (std::size_t word = 0; word < woken_.size(); ++word) {
    for (std::uint64_t left = std::exchange(woken_[word], 0); left != 0; left &= left - 1) {
      const int rule = static_cast<int>(64 * word) + std::countr_zero(left);
      if (run(rule, frame)) continue;
      blamed_ = cells_of(wide_[rule].rule);
      return false;
    }
  }
  return true;
}

bool Network::run(int rule, Digits* frame) {
  Wide& wide = wide_[rule];
  Digits* const memory = frame + wide.memory;
  const auto* const combinations = std::get_if<Combinations>(&wide.rule);
  if (!wide.table) {
    if (plain_ != nullptr)
      return narrow_exactly(wide.rule, conflicts_, frame, memory[kLive], *plain_);
    if (combinations == nullptr) return narrow(wide.rule, frame);
    if (combinations->cells.size() > Table::kMostCells) {
      return combinations->narrow(frame, memory[kLacking], memory[kLive]);
    }
  }
  const int* const at = wide.lanes.data();
  const auto read = [&] {
    return Lanes{frame[at[0]], frame[at[1]], frame[at[2]], frame[at[3]],
                 frame[at[4]], frame[at[5]], frame[at[6]], frame[at[7]]};
  };
  const Lanes was_open = variants::load(memory);
  Lanes open = read();
  if (none(open ^ was_open)) return true;
  if (wide.table) {
    open = wide.table->narrow(open, memory[kLive]);
    if (none(open)) return false;
    for (int lane = 0; lane < kLanes; ++lane) frame[at[lane]] = open[lane];
  } else {
    if (!combinations->narrow(frame, memory[kLacking], memory[kLive])) return false;
    open = read();
  }
  store(memory, open);
  if (plain_ != nullptr) return true;

  // Each needed digit that is newly so or has lost a place, and is not yet placed.
  const Digits needed = ~open[Table::kLackingLane];
  const Digits changed = union_of(open ^ was_open);
  open[Table::kLackingLane] = 0;
  const Digits placed = union_of(open & where_single(open));
  for (unsigned digits = needed & changed & ~placed; digits != 0; digits &= digits - 1) {
    const Lanes without = ~open & only(lowest(digits));
    const unsigned places = zero_bits(without, without) & 255;
    if (places == 0) return false;
    conflicts_.require(frame, at, places, lowest(digits));
  }
  return true;
}

}  // namespace puzzlelab::sudoku::variants

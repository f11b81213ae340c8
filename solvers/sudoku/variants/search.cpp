#include "solvers/sudoku/variants/search.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace puzzlelab::sudoku::variants {
namespace {

constexpr float kLeastWeight = 1e-6F;

// The default build has no instruction for this.
constexpr auto kBitCounts = [] {
  std::array<std::uint8_t, 256> counts{};
  for (unsigned bits = 0; bits < counts.size(); ++bits) counts[bits] = std::popcount(bits);
  return counts;
}();

// With 0 for a filled cell.
constexpr auto kInverseSquares = [] {
  std::array<float, kMostDigits + 1> inverses{};
  for (int count = 2; count <= kMostDigits; ++count) inverses[count] = 1.0F / (count * count);
  return inverses;
}();

// The least or the greatest candidate, whichever is nearer its end of the digits. Sums, orders and
// differences draw most from it.
Digits most_extreme(unsigned digits, int size) {
  return only(lowest(digits) < size - 1 - highest(digits) ? lowest(digits) : highest(digits));
}

int digits_in_set(Digits digits) { return kBitCounts[digits & 255] + kBitCounts[digits >> 8]; }

}  // namespace

void Search::reset(Network& network) {
  network_ = &network;
  frame_size_ = network.first_frame().size();
  frames_.resize(std::max(frames_.size(), frame_size_ * (network.cells() + 2)));
  weights_.resize(network.cells());
  for (int cell = 0; cell < network.cells(); ++cell) weights_[cell] = 1.0F + network.degree(cell);
  gain_ = 2;
}

void Search::run(const std::vector<Digits>& start, BudgetMeter& meter, const Visit& visit,
                 const Pick& pick) {
  meter_ = &meter;
  visit_ = &visit;
  pick_ = &pick;
  std::ranges::copy(start, frames_.begin());
  if (network_->propagate(frames_.data())) descend(frames_.data());
}

Search::Guess Search::choose(const Digits* frame) const {
  int best = -1;
  float best_score = 0;
  for (int cell = 0, cells = network_->cells(); cell < cells; ++cell) {
    const float score = weights_[cell] * kInverseSquares[digits_in_set(frame[cell])];
    best = score > best_score ? cell : best;
    best_score = std::max(score, best_score);
  }
  if (best < 0) return {};
  if (*pick_) return {best, (*pick_)(best, frame[best])};
  Guess guess{best, most_extreme(frame[best], network_->size())};
  if (digits_in_set(frame[best]) > 2) prefer_two_places(frame, best_score, guess);
  return guess;
}

void Search::prefer_two_places(const Digits* frame, float score, Guess& guess) const {
  float to_beat = 2 * score / kInverseSquares[2];
  for (int index = 0; index < network_->units(); ++index) {
    const Digits digits = network_->digits_in_two_places(frame, index);
    if (digits == 0) continue;
    const std::span<const int> unit = network_->unit(index);
    for (const int heavier : unit) {
      if (2 * weights_[heavier] <= to_beat || (frame[heavier] & digits) == 0) continue;
      for (const int other : unit) {
        const Digits shared = frame[heavier] & frame[other] & digits;
        const float both = weights_[heavier] + weights_[other];
        if (shared == 0 || other == heavier || weights_[other] > weights_[heavier] ||
            both <= to_beat) {
          continue;
        }
        to_beat = both;
        guess = {heavier, only(lowest(shared))};
      }
    }
  }
}

// `before` has the candidates from before the step that failed.
void Search::blame(int guessed, const Digits* before) {
  weights_[guessed] += gain_;
  const std::span<const int> blamed = network_->blamed();
  const auto is_open = [&](int cell) { return !is_single(before[cell]); };
  const float share = gain_ / std::max(1.0F, 1.0F * std::ranges::count_if(blamed, is_open));
  for (const int cell : blamed) weights_[cell] += is_open(cell) ? share : 0;
  if ((gain_ *= 1.003F) < 1e9F) return;
  for (float& weight : weights_) weight = weight / gain_ + kLeastWeight;
  gain_ = 1;
}

// False once the search must stop.
bool Search::descend(Digits* frame) {
  Digits* const child = frame + frame_size_;
  for (;;) {
    const auto [cell, digit] = choose(frame);
    if (cell < 0) return (*visit_)(frame);
    if (!meter_->spend()) return false;
    std::copy_n(frame, frame_size_, child);
    child[cell] = digit;
    if (!network_->propagate(child)) {
      blame(cell, frame);
    } else {
      // An open cell must keep some weight, or it would pass for a filled one.
      weights_[cell] = std::max(weights_[cell] * 0.95F, kLeastWeight);
      if (!descend(child)) return false;
    }
    std::copy_n(frame, network_->cells(), child);
    frame[cell] &= ~digit;
    if (network_->propagate(frame)) continue;
    blame(cell, child);
    return true;
  }
}

}  // namespace puzzlelab::sudoku::variants

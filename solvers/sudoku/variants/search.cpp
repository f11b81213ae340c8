#include "solvers/sudoku/variants/search.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace puzzlelab::sudoku::variants {
namespace {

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

}  // namespace

void Search::reset(Network& network) {
  network_ = &network;
  frame_size_ = network.first_frame().size();
  frames_.resize(std::max(frames_.size(), frame_size_ * (network.cells() + 2)));
  weights_.resize(network.cells());
  for (int cell = 0; cell < network.cells(); ++cell) weights_[cell] = 1.0F + network.degree(cell);
  gain_ = 0.1F;
}

void Search::run(const std::vector<Digits>& start, BudgetMeter& meter, const Visit& visit,
                 const Pick& pick) {
  meter_ = &meter;
  visit_ = &visit;
  pick_ = &pick;
  std::ranges::copy(start, frames_.begin());
  if (network_->propagate(frames_.data())) descend(frames_.data());
}

int Search::choose_cell(const Digits* frame) const {
  int best = -1;
  float best_score = 0;
  for (int cell = 0, cells = network_->cells(); cell < cells; ++cell) {
    const int count = kBitCounts[frame[cell] & 255] + kBitCounts[frame[cell] >> 8];
    const float score = weights_[cell] * kInverseSquares[count];
    best = score > best_score ? cell : best;
    best_score = std::max(score, best_score);
  }
  return best;
}

// `before` has the candidates from before the step that failed.
void Search::blame(int guessed, const Digits* before) {
  weights_[guessed] += gain_;
  for (const int cell : network_->blamed()) weights_[cell] += is_single(before[cell]) ? 0 : gain_;
  if ((gain_ *= 1.01F) < 1e9F) return;
  for (float& weight : weights_) weight = weight / gain_ + 1e-6F;
  gain_ = 1;
}

// False once the search must stop.
bool Search::descend(Digits* frame) {
  Digits* const child = frame + frame_size_;
  for (int cell = choose_cell(frame); cell >= 0; cell = choose_cell(frame)) {
    if (!meter_->spend()) return false;
    const Digits digit = *pick_ ? (*pick_)(cell, frame[cell]) : only(highest(frame[cell]));
    std::copy_n(frame, frame_size_, child);
    child[cell] = digit;
    if (!network_->propagate(child)) {
      blame(cell, frame);
    } else if (!descend(child)) {
      return false;
    }
    std::copy_n(frame, network_->cells(), child);
    frame[cell] &= ~digit;
    if (network_->propagate(frame)) continue;
    blame(cell, child);
    return true;
  }
  return (*visit_)(frame);
}

}  // namespace puzzlelab::sudoku::variants

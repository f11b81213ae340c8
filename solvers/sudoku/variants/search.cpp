#include "solvers/sudoku/variants/search.hpp"

#include <algorithm>
#include <bit>

namespace puzzlelab::sudoku::variants {

void Search::reset(Network& network) {
  network_ = &network;
  frame_size_ = network.first_frame().size();
  frames_.resize(std::max(frames_.size(), frame_size_ * (network.cells() + 2)));
  weights_.resize(network.cells());
  for (int cell = 0; cell < network.cells(); ++cell) weights_[cell] = 1.0F + network.degree(cell);
  gain_ = 1;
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
  float best_score = -1;
  for (int cell = 0; cell < network_->cells(); ++cell) {
    if (is_single(frame[cell])) continue;
    const float score = weights_[cell] / std::popcount(frame[cell]);
    if (score <= best_score) continue;
    best = cell;
    best_score = score;
  }
  return best;
}

void Search::blame(int guessed) {
  weights_[guessed] += gain_;
  const std::span<const int> blamed = network_->blamed();
  for (const int cell : blamed) weights_[cell] += gain_ / blamed.size();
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
      blame(cell);
    } else if (!descend(child)) {
      return false;
    }
    frame[cell] &= ~digit;
    if (network_->propagate(frame)) continue;
    blame(cell);
    return true;
  }
  return (*visit_)(frame);
}

}  // namespace puzzlelab::sudoku::variants

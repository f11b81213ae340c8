#include "solvers/sudoku/segments/branching.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

// All arithmetic here is of the kinds that IEEE 754 rounds exactly, so every processor agrees.
namespace puzzlelab::sudoku::segments {
namespace {

constexpr std::size_t kScanned = 8;
constexpr std::int32_t kOptionBits = (1 << 14) - 1;
static_assert(kMaxCells * kMaxSize <= kOptionBits);
constexpr int kBeliefRounds = 20;

// The odds on each variable. Each group tells a member the odds that the others leave it, and
// these multiply. A message moves half way to its new value, or they would swing.
std::vector<float> propagate_beliefs(const Formula& formula, const Trail& trail) {
  std::vector<float> odds(formula.variables(), 1);
  std::vector<float> messages(4 * odds.size(), 1);
  for (int round = 0; round < kBeliefRounds; ++round) {
    float* next = messages.data();
    for (int index = 0; index < formula.groups(); ++index) {
      const std::span<const Lit> group = formula.group(index);
      float* const sent = std::exchange(next, next + group.size());
      float heard[kMaxSize];
      float sum = 0;
      for (std::size_t place = 0; place < group.size(); ++place) {
        const Lit literal = group[place];
        const float others = odds[variable_of(literal)] / sent[place];
        heard[place] = !trail.is_open(literal) ? 0 : is_negation(literal) ? 1 / others : others;
        sum += heard[place];
      }
      for (std::size_t place = 0; place < group.size(); ++place) {
        if (heard[place] == 0) continue;
        const float rest = std::clamp(sum - heard[place], 1e-4F, 1e4F);
        const float message =
            std::sqrt(sent[place] * (is_negation(group[place]) ? rest : 1 / rest));
        odds[variable_of(group[place])] *= message / sent[place];
        sent[place] = message;
      }
    }
  }
  return odds;
}

}  // namespace

void Branching::reset(const Formula& formula) {
  const std::size_t options = formula.options().size();
  activity_.assign(formula.variables() + kScanned, 0);
  for (int index = 0; index < formula.groups(); ++index) {
    const std::span<const Lit> group = formula.group(index);
    const float share = 3.0F / static_cast<float>(static_cast<int>(group.size() * group.size()));
    for (const Lit literal : group) activity_[variable_of(literal)] += share;
  }
  plain_weights_.assign((options + kScanned - 1) / kScanned * kScanned, 0);
  for (std::size_t option = 0; option < options; ++option) {
    plain_weights_[option] = std::sqrt(activity_[option]);
  }
  for (int index = 0; index < formula.groups(); ++index) {
    const std::span<const Lit> group = formula.group(index);
    if (!is_negation(group[0])) continue;
    for (const Lit option : group.subspan(1)) plain_weights_[variable_of(option)] *= 0.6F;
  }
  favour_none();
  bump_ = 1;
}

void Branching::age() {
  bump_ *= 1.07F;
  if (bump_ < 0x1p60F) return;
  // No activity may vanish, or `choose` could not tell an open option from the others.
  for (float& activity : activity_) activity = (activity + 1) * 0x1p-60F;
  bump_ *= 0x1p-60F;
}

void Branching::favour_likely(const Formula& formula, const Trail& trail) {
  const std::vector<float> odds = propagate_beliefs(formula, trail);
  for (std::size_t option = 0; option < formula.options().size(); ++option) {
    weights_[option] *= std::sqrt(odds[option] / (1 + odds[option]) + 1e-6F);
  }
}

// A score's lowest bits are replaced by its option's number, so the greatest score names it.
Lit Branching::choose(const Trail& trail) const {
  using Floats [[gnu::vector_size(16)]] = float;
  using Words [[gnu::vector_size(16)]] = std::int32_t;
  using Pairs [[gnu::vector_size(16)]] = std::int16_t;
  Floats best[2]{};
  Words options{0, 1, 2, 3};
  for (std::size_t first = 0; first < weights_.size(); first += kScanned) {
    Pairs unset;
    std::memcpy(&unset, trail.unset() + 2 * first, sizeof unset);
    const Pairs open = unset == 0x101;
    const Pairs halves[2] = {__builtin_shufflevector(open, open, 0, 0, 1, 1, 2, 2, 3, 3),
                             __builtin_shufflevector(open, open, 4, 4, 5, 5, 6, 6, 7, 7)};
    for (int half = 0; half < 2; ++half, options += 4) {
      Floats activity;
      Floats weight;
      std::memcpy(&activity, &activity_[first + 4 * half], sizeof activity);
      std::memcpy(&weight, &weights_[first + 4 * half], sizeof weight);
      const Words named = (reinterpret_cast<Words>(activity * weight) & ~kOptionBits) | options;
      const auto score = reinterpret_cast<Floats>(named & reinterpret_cast<Words>(halves[half]));
      best[half] = best[half] > score ? best[half] : score;
    }
  }
  std::int32_t top = 0;
  for (int lane = 0; lane < 8; ++lane)
    top = std::max(top, reinterpret_cast<Words>(best[lane / 4])[lane % 4]);
  return is_true(top & kOptionBits);
}

}  // namespace puzzlelab::sudoku::segments

// Fits the network of the beam, from nothing, in about two minutes:
//
//   fit_shortest runs >solvers/freecell/shortest/weights/runs.inc
//   fit_shortest cards >solvers/freecell/shortest/weights/cards.inc
//
// Each round runs the beam on fresh deals. A position's score then learns to pick the positions of
// the win from among the others of their layers, and a step's score to foretell its position's.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string_view>

#include "bench/solvers/freecell/shortest/softmax_fit.hpp"
#include "games/freecell/deal.hpp"
#include "solvers/freecell/shortest/beam.hpp"
#include "solvers/freecell/shortest/single_moves.hpp"

namespace puzzlelab::freecell::shortest {
namespace {

struct Round {
  int deals;
  std::size_t width;
};
constexpr std::array<Round, 5> kRounds{{{150, 50}, {300, 50}, {600, 60}, {1200, 100}, {1800, 160}}};
constexpr std::array kCells{4, 2, 4, 2, 3, 2, 4, 1};
constexpr int kFirstDeal = 100'001;  // Far from any that results are given for.
constexpr int kRivals = 24;
constexpr int kMostDetours = 120;

template <bool kRuns>
class Fitter {
 public:
  Fitter() {
    network_.linear[2] = 2 * kUnit;    // The bound.
    network_.linear[10] = -kUnit;      // Free cells.
    network_.linear[12] = -2 * kUnit;  // Empty columns.
    network_.step[0] = kUnit / 8;      // The position's own score.
  }

  const Network& run() {
    int number = kFirstDeal;
    for (const Round& round : kRounds) {
      for (int made = 0; made < round.deals; ++made, ++number) {
        collect(number, {Variant::freecell, kCells[number % kCells.size()]}, round.width);
      }
      const SoftmaxFit<PositionFeatures, kHiddenUnits> positions(positions_, 6);
      for (int unit = 0; unit < kHiddenUnits; ++unit) {
        network_.hidden[unit] = positions.weights_into(unit);
        network_.output[unit] = positions.weight_out_of(unit);
      }
      network_.linear = positions.weights_into(kHiddenUnits);
      fit_steps(number);
    }
    return network_;
  }

 private:
  using Choice = typename Beam<kRuns>::Choice;

  void fit_steps(int number) {
    steps_.clear();
    for (int made = 0; made < 200; ++made, ++number) {
      collect(number, {Variant::freecell, kCells[number % kCells.size()]}, 50, true);
    }
    network_.step = SoftmaxFit<StepFeatures, 0>(steps_, 4).weights_into(0);
  }

  void collect(int number, const Rules& rules, std::size_t width, bool for_steps = false) {
    Deadlocks deadlocks(Layout(deal(cards::microsoft_deck(number), rules), rules), rules);
    const auto play = [&](RankedLayout<kRuns>& layout, const Step& step) {
      layout.play(step, deadlocks);
      layout.find_bound(deadlocks);
      return features_of(layout, rules, deadlocks);
    };

    Beam<kRuns> beam(deadlocks, rules, network_, width, kMostDetours);
    std::vector<std::vector<Example<PositionFeatures>>> layers;
    do {
      std::vector<Choice> choices = beam.choices();
      if (!for_steps && choices.size() > 4 * width) {
        std::ranges::nth_element(choices, choices.begin() + 4 * width, {}, &Choice::score);
        choices.resize(4 * width);
      }
      auto& rivals = layers.emplace_back();
      std::vector<Example<StepFeatures>> steps;
      for (int drawn = 0; drawn < (for_steps ? 3 : 1) * kRivals && !choices.empty(); ++drawn) {
        const Choice& choice = choices[random_.below(choices.size())];
        RankedLayout<kRuns> layout = choice.parent->layout;
        const StepFeatures features = features_of(layout, choice.step, choice.parent->score);
        rivals.push_back({play(layout, choice.step), 0});
        steps.push_back({features, float(network_.score(rivals.back().features)) / kUnit});
      }
      if (for_steps && !steps.empty()) steps_.push_back(with_shares_as_targets(steps));
    } while (beam.advance());
    if (for_steps || !beam.win()) return;

    auto layout = RankedLayout<kRuns>::of(deadlocks, rules);
    int detours = 0;
    const std::vector<Step> win = steps_of(deadlocks.start(), rules, *beam.win(), kRuns);
    for (const Step& step : win) {
      auto group = layers[detours += step.detours];
      group.push_back({play(layout, step), 1});
      // Near the end nearly every position wins as soon.
      if (layout.bound > 3 && group.size() > 1) positions_.push_back(group);
    }
  }

  static auto with_shares_as_targets(std::vector<Example<StepFeatures>> steps) {
    const float least = std::ranges::min(steps, {}, &Example<StepFeatures>::target).target;
    float total = 0;
    for (auto& step : steps) total += step.target = std::exp(least - step.target);
    for (auto& step : steps) step.target /= total;
    return steps;
  }

  Network network_{};
  Random random_{2};
  std::vector<std::vector<Example<PositionFeatures>>> positions_;
  std::vector<std::vector<Example<StepFeatures>>> steps_;
};

void print(const Network& network) {
  fmt::print("// Written by fit_shortest: a Network of network.hpp.\n");
  const auto line = [](const auto& weights) { fmt::print("{{{}}},\n", fmt::join(weights, ", ")); };
  line(network.step);
  line(network.linear);
  fmt::print("{{{{\n");
  for (const PositionFeatures& unit : network.hidden) line(unit);
  fmt::print("}}}},\n");
  line(network.output);
}

}  // namespace
}  // namespace puzzlelab::freecell::shortest

int main(int count, char** arguments) {
  using namespace puzzlelab::freecell::shortest;
  const std::string_view metric = count == 2 ? arguments[1] : "";
  if (metric != "runs" && metric != "cards") {
    fmt::print(stderr, "usage: fit_shortest runs|cards\n");
    return 2;
  }
  print(metric == "runs" ? Fitter<true>().run() : Fitter<false>().run());
}

// Fits a row of solvers/patience/general/weights.cpp. Each deal is solved with the weights shifted
// at random and shifted the opposite way, and they move towards the shift that took fewer nodes.
//
//   fit_patience FIRST_SEED DEALS MOST_NODES RULES...

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/rules_text.hpp"
#include "solvers/patience/general/general.hpp"

namespace puzzlelab::patience::general {
namespace {

using Point = std::array<double, kFeatures>;

// Smaller for the features that count more.
constexpr Point kShifts{10, 10, 10, 10, 10, 10, 10, 5, 3,  25, 14, 25,
                        3,  10, 10, 10, 10, 10, 10, 3, 10, 25, 40};

Weights rounded(const Point& point, const Point& shift, double sign) {
  Weights weights{};
  for (int at = 0; at < kFeatures; ++at) {
    weights[at] = static_cast<int>(std::lround(point[at] + sign * shift[at]));
  }
  return weights;
}

// None for a lost deal, on which the weights have no effect.
std::optional<double> effort(const Rules& rules, const Position& deal, const Weights& weights,
                             std::uint64_t most_nodes) {
  static Frontier frontier;
  BudgetMeter meter({.max_nodes = most_nodes});
  std::vector<Move> win;
  const Verdict verdict = search_piles({rules, deal.base}, weights, {deal, frontier, meter, win});
  if (verdict == Verdict::unsolvable) return std::nullopt;
  const double nodes = static_cast<double>(meter.nodes()) + 100;
  return std::log(verdict == Verdict::solved ? nodes : 2 * nodes);
}

Weights fit(const std::vector<Rules>& games, unsigned first, unsigned deals, unsigned most_nodes) {
  Point point{};
  std::copy_n(weights_for(games[0]).begin(), kFeatures, point.begin());
  Point mean = point;
  Random random(first);
  for (unsigned done = 0; done < deals; ++done) {
    const Rules& rules = games[done % games.size()];
    const Position deal = solvitaire_deal(rules, first + done);
    Point shift{};
    for (int at = 0; at < kFeatures; ++at) {
      shift[at] = (random.below(2) == 0 ? 1 : -1) * (kShifts[at] + 0.2 * std::abs(point[at]));
    }
    const std::optional<double> up = effort(rules, deal, rounded(point, shift, 1), most_nodes);
    if (!up) continue;
    const double down = effort(rules, deal, rounded(point, shift, -1), most_nodes).value_or(*up);
    const double rate = 0.06 * (1.2 - static_cast<double>(done) / deals);
    for (int at = 0; at < kFeatures; ++at) {
      point[at] += rate * (down - *up) * shift[at];
      mean[at] += (point[at] - mean[at]) * 8 / (deals + 8);
    }
  }
  return rounded(mean, {}, 0);
}

}  // namespace
}  // namespace puzzlelab::patience::general

int main(int count, char** words) {
  using namespace puzzlelab::patience;
  if (count < 5) {
    fmt::print(stderr, "usage: fit_patience FIRST_SEED DEALS MOST_NODES RULES...\n");
    return 2;
  }
  std::vector<Rules> games;
  for (int at = 4; at < count; ++at) games.push_back(parse_rules(words[at]));
  const general::Weights weights =
      general::fit(games, std::stoul(words[1]), std::stoul(words[2]), std::stoul(words[3]));
  fmt::print("{{{}}}\n", fmt::join(weights, ", "));
}

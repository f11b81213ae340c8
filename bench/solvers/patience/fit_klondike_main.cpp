// Fits the weights of the Klondike player by temporal differences, on games that it plays itself.
// Usage: fit_klondike [GAMES] > solvers/patience/klondike/weights.cpp
#include <fmt/format.h>

#include <cmath>
#include <string>
#include <vector>

#include "games/patience/deal.hpp"
#include "games/patience/rules_text.hpp"
#include "solvers/patience/klondike/planner.hpp"
#include "solvers/patience/klondike/search.hpp"

namespace {

using namespace puzzlelab;
using namespace puzzlelab::patience;
using namespace puzzlelab::patience::klondike;

constexpr std::uint32_t kFirstSeed = 1'000'000'000;  // Far from the deals that are measured.
constexpr std::size_t kBoards = 200;
constexpr double kLambda = 0.6;
constexpr double kFirstRate = 0.002;

// Whether the game is won. `met` gets the patterns at each card that was turned up.
bool play(Start start, const Weights& weights, std::vector<Patterns>& met) {
  for (int unseen = 21; unseen > 0; --unseen) {
    const std::vector<Plan> plans = best_plans(start, weights, 1, kBoards);
    if (plans.empty()) return false;
    met.emplace_back(start.layout, plans[0].board, plans[0].pile);
    start.board = plans[0].board;
    start.board.turn_up(start.layout, plans[0].pile);
  }
  BudgetMeter meter({.max_nodes = 5'000});
  SeenTable seen(meter);
  std::vector<Step> steps;
  return search(start, {}, seen, meter, steps) == Verdict::solved;
}

}  // namespace

int main(int count, char** arguments) {
  const int games = count > 1 ? std::stoi(arguments[1]) : 500'000;
  const Rules rules = parse_rules("klondike");
  std::vector<double> exact(kPatterns);
  Weights weights{};
  int wins = 0;
  for (int game = 1; game <= games; ++game) {
    std::vector<Patterns> met;
    const bool won = play(start_of(rules, solvitaire_deal(rules, kFirstSeed + game)), weights, met);
    const double rate = kFirstRate * (1.02 - static_cast<double>(game) / games);
    double target = won ? 1 : 0;
    for (auto patterns = met.rbegin(); patterns != met.rend(); ++patterns) {
      double sum = 0;
      for (const int pattern : *patterns) sum += exact[pattern];
      const double chance = 1 / (1 + std::exp(-sum));
      for (const int pattern : *patterns) {
        exact[pattern] += rate * (target - chance);
        weights[pattern] = static_cast<std::int16_t>(std::lround(exact[pattern] * kWeightUnit));
      }
      target = kLambda * target + (1 - kLambda) * chance;
    }
    wins += won ? 1 : 0;
    if (game % 10'000 == 0) fmt::print(stderr, "{} of 10000 won\n", std::exchange(wins, 0));
  }
  fmt::print(
      "// Written by bench/solvers/patience/fit_klondike_main.cpp.\n"
      "#include \"solvers/patience/klondike/prospects.hpp\"\n\n"
      "namespace puzzlelab::patience::klondike {{\n\n"
      "// clang-format off\nconst Weights kFittedWeights{{");
  for (int at = 0; at < kPatterns; ++at) fmt::print("{}{},", at % 24 == 0 ? "\n" : "", weights[at]);
  fmt::print("\n}};\n// clang-format on\n\n}}  // namespace puzzlelab::patience::klondike\n");
}

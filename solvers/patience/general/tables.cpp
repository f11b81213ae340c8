#include "solvers/patience/general/tables.hpp"

#include <cmath>
#include <cstdlib>

namespace puzzlelab::patience::general {
namespace {

// From clubs, diamonds, hearts, spades to black, black, red, red, and back.
constexpr std::array<int, cards::kSuits> kSuitByColour{0, 2, 3, 1};
constexpr std::array<int, cards::kSuits> kSuitByLetter{0, 3, 1, 2};

Faces of_height(int height) { return kLowest << 4 * height; }

}  // namespace

Tables::Tables(const Rules& game, int base_rank) : rules(game), base(base_rank) {
  const int ranks = rules.max_rank;
  const Build run_policy = rules.runs == Runs::none ? rules.build : rules.run_policy();
  all = only<Faces>(4 * ranks) - 1;
  highest = of_height(ranks - 1);
  for (int at = 0; at < 4 * ranks; ++at) {
    lands_on[at] = fitting(rules.build, only<Faces>(at + 4)) & all;
    runs_on[at] = fitting(run_policy, only<Faces>(at + 4)) & all;
  }
  for (int top = 0; rules.hole && top < ranks; ++top) {
    for (int height = 0; height < ranks; ++height) {
      const int apart = std::abs(height - top);
      if (apart == 1 || (rules.hole_wraps && apart == ranks - 1)) {
        hole_takes[top] |= of_height(height);
      }
    }
  }
  if (rules.build != Build::none && rules.spaces != Spaces::none) {
    const Faces kings = ranks == cards::kRanks ? of_height(ranks - base) : 0;
    waste_to_space = rules.spaces == Spaces::kings ? kings : all;
    to_space = rules.spaces == Spaces::reserve_then_waste ? 0 : waste_to_space;
  }

  const bool one_by_one = rules.foundations && !rules.whole_suits;
  const bool any_part = rules.splits_runs() && run_policy == rules.build;
  const bool plain_moves = rules.runs == Runs::none || rules.splits_runs();
  refills = rules.spaces >= Spaces::reserve_then_any;
  folds_turns = rules.deal_to == DealTo::waste && rules.spaces != Spaces::waste_then_stock;
  sends_safe_cards = one_by_one;
  safe_before_deals = one_by_one && plain_moves && !refills;
  open_talon = folds_turns && rules.draw == 1 && rules.redeal;
  reserve_waits = !rules.stacked && !rules.whole_suits;
  talon_waits = open_talon && !rules.whole_suits;
  safe_policy =
      run_policy == rules.build || run_policy == Build::none ? rules.build : Build::any_suit;
  shifts_runs = any_part && !rules.whole_suits;
  finds_deadlocks = one_by_one && !rules.two_decks && rules.cells == 0 && !refills;
  joins_runs =
      finds_deadlocks && rules.build == Build::same_suit && (any_part || rules.runs == Runs::none);
}

unsigned Tables::face(Card card) const {
  const int height = (card.rank() - base + rules.max_rank) % rules.max_rank;
  return 4 * height + kSuitByColour[card.suit()];
}

Card Tables::card(unsigned face) const {
  return Card::of((static_cast<int>(face) / 4 + base - 1) % rules.max_rank + 1,
                  kSuitByLetter[face % 4]);
}

}  // namespace puzzlelab::patience::general

#include "solvers/patience/general/weights.hpp"

namespace puzzlelab::patience::general {
namespace {

// Each row was fitted on the games above it, by bench/solvers/patience/fit_patience_main.cpp.
// simple-simon
constexpr Weights kWholeSuits{19, 0,  8,  32, 5,  25, 3,  2,  7,  46, 50, 166,
                              1,  32, 73, 0,  52, 0,  53, 30, 55, 50, 400};
// spiderette, will-o-the-wisp
constexpr Weights kWholeSuitsDealt{19, 30, 30, 50, 5,  25, 3,  2, 5,  46, 30, 120,
                                   1,  32, 30, 0,  52, 0,  20, 5, 80, 20, 400};
// king-albert, beleaguered-castle
constexpr Weights kSingleCards{68, 72, 12, 54, 70, 21, 26, 41, 3,  97, 11, 49,
                               5,  50, 35, 0,  35, 0,  2,  3,  80, 30, 150};
// canfield, klondike, east-haven
constexpr Weights kRuns{38, 0,  10, 41, 4,  16, 10, 16, 5,   72, 0,  111,
                        4,  39, 0,  0,  49, 0,  78, 9,  119, 50, 150};
// lucas, limited, maria, rank-and-file, gargantua, american-toad
constexpr Weights kOnePass{30, 30, 10, 41, 15, 16, 26, 10, 4,  72, 10, 111,
                           6,  39, 0,  80, 49, 0,  10, 2,  80, 20, 150};
// worm-hole, black-hole, golf
constexpr Weights kHole{30, 0,  0,   0, 0, 0,  0, 0, 8,  0,  0,  0,
                        0,  60, -40, 0, 0, 20, 0, 0, 30, 20, 150};

}  // namespace

const Weights& weights_for(const Rules& rules) {
  if (rules.hole) return kHole;
  if (rules.whole_suits) return rules.stock > 0 ? kWholeSuitsDealt : kWholeSuits;
  if (rules.stock > 0 && rules.deal_to == DealTo::waste && !rules.redeal) return kOnePass;
  return rules.runs == Runs::none ? kSingleCards : kRuns;
}

}  // namespace puzzlelab::patience::general

#include "solvers/patience/general/weights.hpp"

namespace puzzlelab::patience::general {
namespace {

// Each row was fitted on the games above it, by bench/solvers/patience/fit_patience_main.cpp.
// simple-simon
constexpr Weights kWholeSuits{49, 0,  55, 11, 0,  2, 2,  0,  17, 109, 6,  115,
                              2,  40, 0,  0,  50, 0, 77, 15, 63, 68,  766};
// spiderette, will-o-the-wisp
constexpr Weights kWholeSuitsDealt{2, 8,  73, 40, 0,  20, 0,  0, 18,  77, 19, 114,
                                   0, 16, 29, 0,  43, 0,  41, 7, 118, 28, 973};
// king-albert, beleaguered-castle
constexpr Weights kSingleCards{68, 72, 12, 54, 70, 21, 26, 41, 3,  97, 11, 49,
                               5,  50, 35, 0,  35, 0,  2,  3,  80, 30, 150};
// canfield, klondike, east-haven
constexpr Weights kRuns{38, 0,  10, 41, 4,  16, 10, 16, 5,   72, 0,  111,
                        4,  39, 0,  0,  49, 0,  78, 9,  119, 50, 150};
// lucas, limited, rank-and-file, and small forms of gargantua and american-toad
constexpr Weights kOnePass{39, 11, 0,  45,  17, 17, 9,  16, 9,  59, 6,  43,
                           0,  40, 13, 144, 36, 0,  19, 3,  50, 96, 246};
// worm-hole, black-hole, golf
constexpr Weights kHole{83, 32, 35,  0, 0, 10,  -16, 15, 16, -33, -33, -75,
                        0,  49, -52, 0, 5, 101, 0,   2,  0,  65,  236};

}  // namespace

const Weights& weights_for(const Rules& rules) {
  if (rules.hole) return kHole;
  if (rules.whole_suits) return rules.stock > 0 ? kWholeSuitsDealt : kWholeSuits;
  if (rules.stock > 0 && rules.deal_to == DealTo::waste && !rules.redeal) return kOnePass;
  return rules.runs == Runs::none ? kSingleCards : kRuns;
}

}  // namespace puzzlelab::patience::general

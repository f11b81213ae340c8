#include "solvers/patience/general/rating.hpp"

namespace puzzlelab::patience::general {

const Weights& weights_for(const Rules& rules) {
  static const Weights kSuits{{19,0,8,32,5,25,3,2,0,7,46,166,1,32,73,52,53,0,50}, {30, 55, 1}};
  static const Weights kSingle{{68,72,12,54,70,21,26,41,0,3,97,49,5,50,35,35,2,0,11}, {3, 80, 1}};
  static const Weights kRuns{{38,0,10,41,4,16,10,16,6,5,72,111,4,39,0,49,78,0,0}, {9, 119, 1}};
  return rules.whole_suits ? kSuits : rules.runs == Runs::none ? kSingle : kRuns;
}

}  // namespace puzzlelab::patience::general

#include "solvers/patience/general/weights.hpp"

namespace puzzlelab::patience::general {

const Weights& weights_for(const Rules& rules) {
  static constexpr Weights kSuits{19,0,8,32,5,25,3,2,7,46,50,166,1,32,73,52,53,30,55,50,150};
  static constexpr Weights kSingle{68,72,12,54,70,21,26,41,3,97,11,49,5,50,35,35,2,3,80,30,150};
  static constexpr Weights kRuns{38,0,10,41,4,16,10,16,5,72,0,111,4,39,0,49,78,9,119,50,150};
  return rules.whole_suits ? kSuits : rules.runs == Runs::none ? kSingle : kRuns;
}

}  // namespace puzzlelab::patience::general

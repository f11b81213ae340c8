#include "solvers/patience/general/rating.hpp"

namespace puzzlelab::patience::general {

const Weights& weights_for(const Rules& /*rules*/) {
  static const Weights kAll{{6, 6, 4, 6, 6, 4, 4, 3, 1, 1, 10, 12, 1, 8, 10, 14, 2, 2}, {1, 6, 1}};
  return kAll;
}

}  // namespace puzzlelab::patience::general

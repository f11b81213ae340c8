#pragma once

#include <vector>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// Whether the moves are legal, and end in a win.
inline bool wins(const Rules& rules, Position position, const std::vector<Move>& moves) {
  for (const Move move : moves) {
    if (!is_legal(rules, position, move)) return false;
    apply(rules, position, move);
  }
  return is_won(rules, position);
}

}  // namespace puzzlelab::patience

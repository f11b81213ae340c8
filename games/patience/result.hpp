// What a search of a patience game gives back.
#pragma once

#include <cstdint>
#include <vector>

#include "core/budget.hpp"
#include "games/patience/position.hpp"

namespace puzzlelab::patience {

struct Result {
  Verdict verdict = Verdict::unknown;
  Limit limit = Limit::none;
  std::vector<Move> solution;  // Each legal in turn, with a kDeal for every turn of the stock.
  std::uint64_t nodes = 0;
};

}  // namespace puzzlelab::patience

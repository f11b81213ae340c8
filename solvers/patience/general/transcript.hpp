// Writes the moves of the search in the terms of the plain rules.
#pragma once

#include <vector>

#include "games/patience/position.hpp"

namespace puzzlelab::patience::general {

class Transcript {
 public:
  Transcript(const Rules& rules, Position position, std::vector<Move>& moves)
      : rules_(rules), position_(std::move(position)), moves_(moves) {}

  void add(Move move);

  // `from` and `to` are Spots, a floor for any place in its pile. `depth` cards lie under the one
  // that moves; the stock is turned until that is so in the waste.
  void move(Card card, unsigned from, unsigned depth, unsigned to);

 private:
  Place source(Card card, unsigned from) const;

  const Rules& rules_;
  Position position_;
  std::vector<Move>& moves_;
};

}  // namespace puzzlelab::patience::general

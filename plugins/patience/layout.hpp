// Where each place of a patience game stands on a screen.
#pragma once

#include <string>
#include <vector>

#include "games/patience/position.hpp"
#include "render/terminal/screen.hpp"

namespace puzzlelab::patience {

inline constexpr int kCardWidth = 4;

struct Spot {
  Place place;
  std::string label;       // Above it.
  Pile cards;              // The face-up cards that it shows, downwards; the top card is the last.
  int hidden = 0;          // Face-down cards under them.
  render::Area area = {};  // With the label's line, from the board's top left corner.
};

// In reading order: the stock and all single places, and below them the piles. What does not fit
// the width goes on in a further band. The piles share the rest of the height, but may need more.
std::vector<Spot> lay_out_spots(const Rules& rules, const Position& position, int height,
                                int width);

}  // namespace puzzlelab::patience

// A position as an input lists it, and the checks that make it one of the game.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "games/patience/position.hpp"

namespace puzzlelab::patience {

struct WrittenPosition {
  std::vector<Pile> piles;  // Of the tableau, or the rows of Gaps, or the one row of Accordion.
  std::vector<std::uint8_t> hidden;
  Pile stock;
  Pile waste;
  Pile reserve;
  Pile cells;
  Pile hole;
  std::optional<Pile> home;    // Every card there, lowest first in each suit;
  bool home_has_tops = false;  // or just the top card of each foundation.
  std::optional<int> base;

  void add_pile();
  // To the last pile. Where the rules have face-down cards, a lower-case suit marks one.
  void add_to_pile(const Rules& rules, std::string_view word);
};

// kNoCard for "" and ".". Throws InputError.
Card written_card(std::string_view word);

// Throws InputError unless the game can hold these cards in these places.
Position position_from(const Rules& rules, WrittenPosition written);

}  // namespace puzzlelab::patience

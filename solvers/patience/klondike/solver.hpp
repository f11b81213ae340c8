// Klondike at any draw, with or without worrying back.
#pragma once

#include "core/budget.hpp"
#include "games/patience/result.hpp"

namespace puzzlelab::patience {

// Whether these are Klondike's rules, with at most its seven piles.
bool is_klondike(const Rules& rules);

// Whether the position also keeps within Klondike's sizes, and has only runs face up.
bool has_klondike(const Rules& rules, const Position& position);

Result solve_klondike(const Rules& rules, const Position& position, const Budget& budget);

}  // namespace puzzlelab::patience

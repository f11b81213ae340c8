#pragma once

#include "core/claims.hpp"
#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// Replays `solution` or `played`. If deep, it settles a `status` without moves by a plain search.
void check(const Rules& rules, const Position& position, Claims& claims);

}  // namespace puzzlelab::patience

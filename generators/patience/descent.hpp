// Randomised depth-first search of a patience game, for restart experiments.
#pragma once

#include <memory>
#include <span>

#include "core/restarts/attempt.hpp"
#include "games/patience/state.hpp"

namespace puzzlelab::patience {

// The cards that a win removes.
int cards_to_remove(const Rules& rules);

// It tries moves in the greedy player's order. The starts outlive it.
std::unique_ptr<RandomSearch> make_descent(std::span<const PatienceState> starts);

}  // namespace puzzlelab::patience

// An episode of any game that has positions. The observation is the bytes of State::picture(),
// which shows only what a player sees, and then zeros.
#pragma once

#include <memory>
#include <span>

#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "play/environment.hpp"

namespace puzzlelab::play {

// What seeded random play of these puzzles needs. A size that varies there is doubled.
Spaces text_spaces(const Game& game, std::span<const Record> samples);

// It throws RunError where a position outgrows the spaces.
std::unique_ptr<Episode> text_episode(const Game& game, const Record& record, const Spaces& spaces);

}  // namespace puzzlelab::play

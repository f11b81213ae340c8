// A position with its rules, as a value: what a program needs to play any game.
#pragma once

#include <memory>
#include <string_view>

#include "api/puzzlelab.hpp"
#include "core/state.hpp"
#include "jobs/game.hpp"

namespace puzzlelab {

class GamePosition {
 public:
  // The one puzzle of the text, or else the one that the settings name. Throws as parse() does.
  GamePosition(std::string_view game, std::string_view text, const Settings& settings);

  const Game& game() const { return *game_; }
  const State& state() const { return *state_; }
  // Throws InputError, with the cause, if the move is illegal.
  GamePosition after(std::string_view move) const;
  // A record's `solution`, as moves of State::legal_moves().
  Moves moves_of(std::string_view solution) const;
  // `game`, `puzzle` and the rules. Its names last as long as this position.
  Record record() const;

 private:
  const Game* game_;
  std::shared_ptr<const Row> start_;
  std::shared_ptr<const State> state_;
};

}  // namespace puzzlelab

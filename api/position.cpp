#include "api/position.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/rows.hpp"

namespace puzzlelab {

GamePosition::GamePosition(std::string_view game, std::string_view text, const Settings& settings) {
  const Command command = command_of(Verb::solve, named(game), settings);
  game_ = command.game;
  if (game_->open == nullptr) throw UsageError(fmt::format("{} has no positions", game_->name));
  Row start = only_puzzle(parse_with(command, text));
  std::erase_if(start.cells,
                [](const Row::Cell& cell) { return cell.name == "id" || cell.name == "filter"; });
  start_ = std::make_shared<const Row>(std::move(start));
  state_ = game_->open(record_of(*start_));
}

GamePosition GamePosition::after(std::string_view move) const {
  std::unique_ptr<State> state = state_->clone();
  state->apply(move);
  GamePosition next = *this;
  next.state_ = std::move(state);
  return next;
}

Moves GamePosition::moves_of(std::string_view solution) const {
  Moves moves = state_->split_moves(solution);
  Moves legal = state_->legal_moves();
  if (moves.size() != 1 || std::ranges::count(legal, moves.front()) > 0) return moves;
  // It is the finished board, and stands for the moves after which it still holds.
  after(moves.front());
  std::erase_if(legal, [&](const std::string& move) {
    return replay(*state_->clone(), {move, moves.front()}).has_value();
  });
  return legal;
}

Record GamePosition::record() const {
  Record record = record_of(*start_);
  record.set_text("puzzle", state_->text());
  return record;
}

}  // namespace puzzlelab

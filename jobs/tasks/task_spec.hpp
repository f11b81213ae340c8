// What a game tells a language model, and what a failed answer is worth: see docs/tasks.md. Each
// member may be left out. A record has `puzzle` and its rule fields; all may throw InputError.
#pragma once

#include <string>
#include <string_view>

#include "core/state.hpp"
#include "core/text.hpp"
#include "datasets/records/record.hpp"

namespace puzzlelab {

struct TaskSpec {
  // Three paragraphs of the prompt, each without its last line end.

  // The rules and the goal, for one who never saw the game. By default State::title() alone.
  std::string (*rules)(const Record&) = nullptr;
  // All that the solver knew of the puzzle, face-down cards too. By default State::picture().
  std::string (*position)(const Record&) = nullptr;
  // How to write the answer. By default: moves with spaces between, and some that are legal now.
  std::string (*answer_form)(const Record&) = nullptr;

  // An answer is right if Game::check_answer takes it, or without that if its moves win. A wrong
  // one earns by one of the next two, and without either nothing.

  // What is left to do in a position of Game::open, 0 if won: the cards that are not home. An
  // answer earns by the share of it that its moves clear, up to the first that is illegal.
  int (*work_left)(const State&) = nullptr;
  // Or the share of the puzzle, from 0 to 1, that the answer gets right. The record also has the
  // `solution`, if one is known.
  double (*share_right)(const Record&, std::string_view answer) = nullptr;

  // Options of `generate` for tasks that are made on demand, where the user gives none of these.
  // One without a value is never set.
  TextMap usual_options = {};
};

}  // namespace puzzlelab

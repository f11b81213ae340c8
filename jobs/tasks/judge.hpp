// What a reply to a task is worth: see docs/tasks.md.
#pragma once

#include <string>
#include <string_view>

#include "core/state.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"

namespace puzzlelab {

struct Judgement {
  CheckedAnswer checked = {.is_given = false};
  std::string error = {};  // Why it is wrong.
  double score = 0;        // 1 for a win, and at most a half for anything else.
};

// The record has `puzzle`, its rules and any `solution`. The time is linear in the reply.
Judgement judge(const Game& game, const Record& puzzle, std::string_view reply);

// What judge() needs of an open entry. Throws InputError.
Record puzzle_to_judge(const Game& game, const Entry& entry, const Options& options);

// Throws InputError unless these moves, which the state takes as they are, win.
CheckedAnswer check_moves(State& state, std::string_view answer);

}  // namespace puzzlelab

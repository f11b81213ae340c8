// A puzzle as a task for a language model, in the form of reasoning-gym's entries.
#pragma once

#include <cstdint>

#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/tasks/task_spec.hpp"

namespace puzzlelab {

const TaskSpec& task_spec(const Game& game);

// `id`, `question`, `answer` and `metadata`, of a record that has its `solution`. open_entry()
// reads it back as that record. `index` counts from 0.
Record task_of(const Game& game, const Record& record, std::uint64_t index);

}  // namespace puzzlelab

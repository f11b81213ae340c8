// Sliding tiles for a language model.

#include <fmt/format.h>

#include "core/state.hpp"
#include "datasets/records/record.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "plugins/tiles/parts.hpp"

namespace puzzlelab::tiles {
namespace {

std::string task_rules(const Record& record) {
  const Size size = puzzle_of(record).board.size;
  return fmt::format(
      "Solve this sliding-tile puzzle of {} rows and {} columns. The blank is shown as _. A move "
      "swaps the blank with the tile above, below, left or right of it; the blank cannot leave the "
      "board. Turn the start into the goal.",
      size.rows, size.columns);
}

std::string spaced_rows(const Board& board) {
  std::string text;
  for (int cell = 0; cell < board.size.cells(); ++cell) {
    text += board.size.column(cell) == 0 ? '\n' : ' ';
    text += board.tiles[cell] == 0 ? "_" : std::to_string(board.tiles[cell]);
  }
  return text;
}

std::string task_position(const Record& record) {
  const Puzzle puzzle = puzzle_of(record);
  return fmt::format("Start:{}\n\nGoal:{}", spaced_rows(puzzle.board), spaced_rows(puzzle.goal));
}

std::string task_answer_form(const Record& /*record*/) {
  return "Answer with the moves on one line, a letter each for the way the blank moves: U for up, "
         "D for down, L for left and R for right. Any sequence that ends at the goal is correct.";
}

int distance_left(const State& state) {
  const auto& tiles = dynamic_cast<const TilesState&>(state);
  return manhattan_distance(tiles.board(), tiles.goal());
}

}  // namespace

const TaskSpec kTasks{.rules = task_rules,
                      .position = task_position,
                      .answer_form = task_answer_form,
                      .work_left = distance_left,
                      .usual_options = {{"size", "3x3"}, {"goal", ""}}};

}  // namespace puzzlelab::tiles

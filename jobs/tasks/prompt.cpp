#include "jobs/tasks/prompt.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/state.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/records/json.hpp"

namespace puzzlelab {
namespace {

std::string usual_answer_form(const State& start) {
  constexpr std::size_t kMostExamples = 3;
  Moves examples = start.legal_moves();
  examples.resize(std::min(examples.size(), kMostExamples));
  for (std::string& move : examples) move = '"' + move + '"';
  return fmt::format(
      "Answer with all the moves of a win, in order, with spaces between them. Some legal first "
      "moves show how they are written: {}.",
      joined(examples, ", "));
}

std::string question_of(const Game& game, const Record& record) {
  const TaskSpec& spec = task_spec(game);
  const auto start = [&] { return game.open(record); };
  const std::string rules = spec.rules != nullptr
                                ? spec.rules(record)
                                : fmt::format("Solve this puzzle of {}.", start()->title());
  std::string position = spec.position != nullptr ? spec.position(record) : start()->picture();
  while (position.ends_with('\n')) position.pop_back();
  // final_answer() drops all up to these two tags, and so a prompt that a model repeats.
  return fmt::format(
      "{}\n\n{}\n\n{} Put only your final answer between <answer> and </answer>.", rules, position,
      spec.answer_form != nullptr ? spec.answer_form(record) : usual_answer_form(*start()));
}

}  // namespace

const TaskSpec& task_spec(const Game& game) {
  static const TaskSpec usual;
  return game.tasks != nullptr ? *game.tasks : usual;
}

Record task_of(const Game& game, const Record& record, std::uint64_t index) {
  Record metadata;
  metadata.set_text("source_dataset", game.name);
  metadata.set_integer("source_index", index);
  for (std::size_t field = 0; field < record.size(); ++field) {
    const std::string_view name = record.field(field).name;
    if (name != "solution" && name != "moves")
      metadata.set(record.field(field), record.value(field));
  }
  TextBuffer json;
  append_json_line(metadata, {}, json);
  Record task;
  task.set_text("id", record.text("id"));
  task.set_text("question", question_of(game, record));
  task.set_text("answer", record.text("solution"));
  task.set({"metadata", FieldType::json}, trim(json.view()));
  return task;
}

}  // namespace puzzlelab

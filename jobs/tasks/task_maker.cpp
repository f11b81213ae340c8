#include "jobs/tasks/task_maker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "jobs/job.hpp"
#include "jobs/tasks/prompt.hpp"

namespace puzzlelab {
namespace {

Command job_for_tasks(const Game& game, Verb verb, const Options& given) {
  Command command{
      verb,
      &game,
      {},
      Options(join({game_options(game, verb, {}).specs(), budget_options(), general_options()}))};
  command.options.adopt(given);
  const TextMap& usual = task_spec(game).usual_options;
  const auto is_given = [&](const auto& option) { return given.given(option.first); };
  if (verb != Verb::generate || std::ranges::any_of(usual, is_given)) return command;
  for (const auto& [name, value] : usual) {
    if (!value.empty()) command.options.set(name, value);
  }
  return command;
}

void add_missing_fields(const Record& from, Record& to) {
  for (std::size_t index = 0; index < from.size(); ++index) {
    const Field field = from.field(index);
    if (!to.has(field.name)) to.set({to.keep_name(field.name), field.type}, from.value(index));
  }
}

}  // namespace

TaskMaker::TaskMaker(const Game& game, Verb verb, const Options& options, std::uint64_t seed,
                     Caller& caller)
    : game_(game) {
  if (game.open == nullptr) throw UsageError(fmt::format("{} has no prompts form", game.name));
  const Command command = job_for_tasks(game, verb, options);
  JobSettings settings = job_settings(command, game, caller);
  settings.seed = seed;
  main_.emplace(settings);
  if (!game.playing.rates_quickly) return;
  const Command rate = job_for_tasks(game, Verb::rate, {});
  rater_.emplace(job_settings(rate, game, caller));
}

Record TaskMaker::make(std::uint64_t index) const {
  // A small board may come out solved. Its task is then drawn from a place that no job reaches.
  constexpr std::uint64_t kFarPlaces = std::uint64_t{1} << 56;
  constexpr std::uint64_t kMostDraws = 100;
  const std::string id = std::to_string(index + 1);
  for (std::uint64_t draw = 0; draw < kMostDraws; ++draw) {
    Entry entry;
    entry.kind = Entry::Kind::numbered;
    entry.place = index + 1 + draw * kFarPlaces;
    entry.label = id;
    Record record = main_->answer(entry);
    if (record.text("status") != "solved") {
      throw RunError(record.has("limit") ? fmt::format("no puzzle for task {}: --{} ran out", id,
                                                       record.text("limit"))
                                         : fmt::format("task {} has no known win", id));
    }
    if (!game_.open(record)->is_won()) return graded_task(record, index);
  }
  throw UsageError("these options make puzzles that are solved already");
}

Record TaskMaker::make(const Entry& entry, Record& record) const {
  const std::unique_ptr<State> start = game_.open(record);
  if (start->is_won()) throw InputError("the puzzle is solved already, and makes no task");
  if (record.has("solution")) {
    if (!wins(*start, record.text("solution"))) throw InputError("its solution does not win");
    return graded_task(record, entry.place - 1);
  }
  Record solved = main_->answer(entry);
  if (!solved.has("solution")) {
    throw InputError(fmt::format(
        "{} {} makes no task: {}", game_.noun, printable(entry.id()),
        solved.text("status") == "unsolvable" ? "it cannot be won" : "no win was found"));
  }
  add_missing_fields(record, solved);
  return graded_task(solved, entry.place - 1);
}

Record TaskMaker::graded_task(Record& record, std::uint64_t index) const {
  try {
    if (rater_ && !record.has("grade")) {
      Entry entry;
      entry.point_at(record);
      add_missing_fields(rater_->answer(entry), record);
    }
  } catch (const InputError&) {  // A size that the rater does not take has no grade.
  }
  return task_of(game_, record, index);
}

}  // namespace puzzlelab

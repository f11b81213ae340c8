// Tasks for language models.

#include "api/rows.hpp"
#include "datasets/records/json.hpp"
#include "jobs/tasks/judge.hpp"
#include "jobs/tasks/task_maker.hpp"
#include "python/src/binding.hpp"

namespace puzzlelab::python {
namespace {

// For one thread, which it does not leave: so it also works after a fork.
class BoundTaskMaker {
 public:
  BoundTaskMaker(std::string_view name, std::uint64_t seed, const Settings& settings) {
    const Game& game = game_named(name);
    game.require(Verb::generate);
    Options options(join({game.options(Verb::generate), budget_options()}));
    for (const auto& [option, value] : settings) {
      if (find_spec(options.specs(), option) == nullptr)
        throw UsageError("'" + option + "' does not apply to tasks");
      options.set(option, value);
    }
    options.set("threads", "1");
    run_interruptibly(stop_, [&] { maker_.emplace(game, Verb::generate, options, seed, caller_); });
  }

  // As a line of `export --as prompts`.
  py::str make(std::uint64_t index) {
    Record task;
    run_interruptibly(stop_, [&] {
      if (maker_) task = next_task(*maker_, index);
    });
    TextBuffer line;
    append_json_line(task, {}, line);
    return str_of(line.view());
  }

 private:
  // While tasks are asked for in order, their puzzles are drawn in ever larger batches.
  Record next_task(const TaskMaker& maker, std::uint64_t index) {
    if (index != next_ || taken_ == drawn_.size()) {
      const std::size_t count = index == next_ ? 2 * drawn_.size() : 1;
      drawn_.clear();
      taken_ = 0;
      std::vector<Record> drawn =
          maker.draw(index, std::clamp<std::size_t>(count, 1, maker.batch()));
      if (stop_) return {};
      drawn_ = std::move(drawn);
    }
    next_ = index + 1;
    return maker.make(index, std::move(drawn_[taken_++]));
  }

  std::atomic<bool> stop_ = false;
  Caller caller_{stop_};
  std::optional<TaskMaker> maker_;
  std::vector<Record> drawn_;
  std::size_t taken_ = 0;
  std::uint64_t next_ = 0;  // The index of drawn_[taken_].
};

py::tuple judge_reply(const py::object& puzzle, const std::string& reply) {
  const Row row = row_from(puzzle);  // It holds the names of the record's fields.
  const Record record = record_of(row);
  Judgement judged;
  {
    const py::gil_scoped_release released;
    Entry entry;
    entry.point_at(record);
    const Game& game = game_of(entry, nullptr);
    judged = judge(game, puzzle_to_judge(game, entry, Options(game.options(Verb::verify))), reply);
  }
  if (judged.score == 0 && judged.error.empty()) judged.error = "it gives no answer";
  return py::make_tuple(judged.score, str_of(judged.error));
}

}  // namespace

void bind_tasks(py::module_& module) {
  py::class_<BoundTaskMaker>(module, "TaskMaker")
      .def(py::init<std::string_view, std::uint64_t, const Settings&>())
      .def("make", &BoundTaskMaker::make);
  module.def("judge", judge_reply);
}

}  // namespace puzzlelab::python

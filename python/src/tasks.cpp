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
      try {
        if (maker_) task = maker_->make(index);
      } catch (const RunError&) {
        if (!stop_) throw;
      }
    });
    TextBuffer line;
    append_json_line(task, {}, line);
    return str_of(line.view());
  }

 private:
  std::atomic<bool> stop_ = false;
  Caller caller_{stop_};
  std::optional<TaskMaker> maker_;
};

py::tuple judge_reply(const py::object& puzzle, const std::string& reply) {
  const Record record = record_of(row_from(puzzle));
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

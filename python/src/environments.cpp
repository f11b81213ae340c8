#include "play/environments.hpp"

#include <mutex>
#include <optional>
#include <utility>

#include "api/position.hpp"
#include "api/rows.hpp"
#include "core/error.hpp"
#include "python/src/binding.hpp"

namespace puzzlelab::python {
namespace {

using Positions = std::vector<GamePosition>;

// The memory of an array that the package made.
template <class Item>
Item* items_of(const py::buffer_info& array, std::size_t count) {
  if (array.itemsize != sizeof(Item) || std::cmp_not_equal(array.size, count) ||
      PyBuffer_IsContiguous(array.view(), 'C') == 0) {
    throw UsageError("an array does not fit the environments");
  }
  return static_cast<Item*>(array.ptr);
}

std::vector<Record> records_at(const Positions& positions) {
  std::vector<Record> records;
  for (const GamePosition& position : positions) records.push_back(position.record());
  return records;
}

// Python's threads take turns at it, and wait without the GIL.
class SharedEnvironments {
 public:
  SharedEnvironments(std::string_view game, const Settings& settings,
                     const std::optional<Positions>& puzzles, std::size_t count,
                     std::uint64_t max_steps, bool rewards_progress, bool autoreset,
                     std::optional<std::uint64_t> steps_per_puzzle) {
    const auto raise_any_signal = [stop = stop_] {
      const py::gil_scoped_acquire held;
      *stop = false;
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    };
    run([&] {
      auto starts = puzzles
                        ? std::make_shared<play::Starts>(game_named(game), records_at(*puzzles))
                        : std::make_shared<play::Starts>(
                              game_named(game), command_of(Verb::generate, game, settings).options,
                              play::Interruption{stop_.get(), raise_any_signal});
      all_ = std::make_unique<play::Environments>(
          std::move(starts), play::EnvironmentOptions{count, max_steps, rewards_progress, autoreset,
                                                      steps_per_puzzle});
    });
  }

  explicit SharedEnvironments(SharedEnvironments* original) : stop_(original->stop_) {
    original->run([&] { all_ = std::make_unique<play::Environments>(*original->all_); });
  }

  py::tuple spaces() const {
    const Spaces& spaces = all_->spaces();
    return py::make_tuple(spaces.shape, spaces.highest, spaces.actions);
  }

  // A seed or none for each of `only`, and a puzzle for each or for none.
  void reset(const std::vector<std::optional<std::uint64_t>>& seeds,
             const std::vector<std::size_t>& only, const Positions& puzzles, bool are_new) {
    run([&] {
      for (std::size_t at = 0; at < seeds.size(); ++at) {
        if (const auto seed = seeds[at]) all_->seed(only.at(at), *seed);
      }
      for (std::size_t at = 0; at < only.size(); ++at) {
        if (!puzzles.empty()) {
          all_->reset(only[at], puzzles.at(at).record());
        } else {
          are_new ? all_->reset(only[at]) : all_->restart(only[at]);
        }
      }
    });
  }

  // With no actions it only fills the arrays. `flags` has a row for each of Frame's.
  void step(const std::optional<py::buffer>& actions, const py::buffer& observations,
            const py::buffer& masks, const py::buffer& rewards, const py::buffer& flags) {
    const std::size_t count = all_->size();
    const std::array arrays{observations.request(true), masks.request(true), rewards.request(true),
                            flags.request(true)};
    bool* const flag = items_of<bool>(arrays[3], 4 * count);
    const play::Frame frame{items_of<std::uint8_t>(arrays[0], count * all_->spaces().bytes()),
                            items_of<std::uint8_t>(arrays[1], count * all_->spaces().actions),
                            items_of<double>(arrays[2], count),
                            flag,
                            flag + count,
                            flag + 2 * count,
                            flag + 3 * count};
    if (!actions) return run([&] { all_->show(frame); });
    const py::buffer_info numbers = actions->request();
    run([&] { all_->step({items_of<std::int64_t>(numbers, count), count}, frame); });
  }

  py::dict position(std::size_t index) {
    Row row;
    run([&] { row = row_of(all_->position(index)); });
    return dict_of(std::move(row));
  }

  std::string move_text(std::size_t index, std::size_t action) {
    if (action >= all_->spaces().actions) throw UsageError("there is no such action");
    std::string text;
    run([&] { text = all_->episode(index).move_text(action); });
    return text;
  }

 private:
  // Once only, since a step is not to be made again after a signal.
  void run(const std::function<void()>& work) {
    bool has_run = false;
    run_interruptibly(*stop_, [&] {
      const std::lock_guard lock(mutex_);
      if (!std::exchange(has_run, true)) work();
    });
  }

  std::shared_ptr<std::atomic<bool>> stop_ = std::make_shared<std::atomic<bool>>(false);
  std::mutex mutex_;
  std::unique_ptr<play::Environments> all_;
};

}  // namespace

void bind_environments(py::module_& module) {
  py::class_<SharedEnvironments>(module, "Environments")
      .def(py::init<std::string_view, const Settings&, const std::optional<Positions>&, std::size_t,
                    std::uint64_t, bool, bool, std::optional<std::uint64_t>>())
      .def("spaces", &SharedEnvironments::spaces)
      .def("reset", &SharedEnvironments::reset)
      .def("step", &SharedEnvironments::step)
      .def("position", &SharedEnvironments::position)
      .def("move_text", &SharedEnvironments::move_text)
      .def("__deepcopy__", [](SharedEnvironments& original, py::handle /*memo*/) {
        return std::make_unique<SharedEnvironments>(&original);
      });
  module.def("observe", [](const GamePosition& at) {
    const play::Observation seen = play::observe(at.game(), at.record());
    return py::make_tuple(seen.values, seen.shape);
  });
  module.def("environment_titles", [] {
    py::dict titles;
    for (const Game* game : all_games()) {
      if (game->serves(Verb::play))
        titles[str_of(game->name)] = game->prose.name.empty() ? game->name : game->prose.name;
    }
    return titles;
  });
}

}  // namespace puzzlelab::python

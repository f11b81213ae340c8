// What the parts of the module puzzlelab._native share. None may include pybind11/numpy.h, which
// would tie the module to one major version of NumPy: arrays come and go as buffers.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <atomic>
#include <functional>
#include <string_view>

#include "api/puzzlelab.hpp"
#include "jobs/game.hpp"

namespace puzzlelab::python {

namespace py = pybind11;

// Throws UsageError.
const Game& game_named(std::string_view name);

// Both give fields the types of their schema; `game` is for a row that names none. None and NaN
// stand for an absent field.
py::dict dict_of(Row row, const Game* game = nullptr);
Row row_from(py::handle mapping, const Game* game = nullptr);
// Bytes that are not UTF-8 become U+FFFD.
py::str str_of(std::string_view text);

// Releases the GIL. Unlike pybind11's, it lets the program exit while a daemon thread holds one.
class WithoutGil {
 public:
  WithoutGil() = default;
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil();

 private:
  PyThreadState* saved_ = PyEval_SaveThread();
};

// Runs `work` without the GIL. Ctrl-C sets `stop`, and is raised when `work` has ended. If the
// program's own handler raises nothing, the work is done again.
void run_interruptibly(std::atomic<bool>& stop, const std::function<void()>& work);

void bind_declarations(py::module_& module);
void bind_calls(py::module_& module);
void bind_jobs(py::module_& module);
void bind_positions(py::module_& module);
void bind_environments(py::module_& module);
void bind_tasks(py::module_& module);

}  // namespace puzzlelab::python

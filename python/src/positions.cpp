#include "api/position.hpp"
#include "api/rows.hpp"
#include "python/src/binding.hpp"

namespace puzzlelab::python {

void bind_positions(py::module_& module) {
  py::class_<GamePosition>(module, "Position")
      .def(py::init<std::string_view, std::string_view, const Settings&>())
      .def("game", [](const GamePosition& at) { return at.game().name; })
      .def("record", [](const GamePosition& at) { return dict_of(row_of(at.record())); })
      .def("after", &GamePosition::after)
      .def("text", [](const GamePosition& at) { return at.state().text(); })
      .def("picture", [](const GamePosition& at) { return at.state().picture(); })
      .def("is_won", [](const GamePosition& at) { return at.state().is_won(); })
      .def("legal_moves", [](const GamePosition& at) { return at.state().legal_moves(); })
      .def("split_moves", [](const GamePosition& at, std::string_view line) {
        return at.state().split_moves(line);
      });
}

}  // namespace puzzlelab::python

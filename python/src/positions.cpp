#include "api/position.hpp"
#include "api/rows.hpp"
#include "python/src/binding.hpp"
#include "render/drawing/cairo.hpp"
#include "render/drawing/svg.hpp"

namespace puzzlelab::python {

void bind_positions(py::module_& module) {
  py::class_<GamePosition>(module, "Position")
      .def(py::init<std::string_view, std::string_view, const Settings&>())
      .def("game", [](const GamePosition& at) { return at.game().name; })
      .def("record", [](const GamePosition& at) { return dict_of(row_of(at.record())); })
      .def("after", &GamePosition::after)
      .def("text", [](const GamePosition& at) { return at.state().text(); })
      .def("picture", [](const GamePosition& at) { return at.state().picture(); })
      .def("pixels",
           [](const GamePosition& at, int side) {
             if (side < 16 || side > 8192)
               throw UsageError("a picture has from 16 to 8,192 pixels a side");
             const render::Drawer* drawer = at.game().playing.drawer;
             const std::vector<std::uint8_t> bytes =
                 render::to_pixels(drawer != nullptr ? drawer->board(at.state())
                                                     : render::draw_puzzle(drawer, at.state()),
                                   side);
             return py::bytearray(reinterpret_cast<const char*>(bytes.data()), bytes.size());
           })
      .def("svg",
           [](const GamePosition& at) {
             return render::svg_file(render::draw_puzzle(at.game().playing.drawer, at.state()),
                                     at.state().title());
           })
      .def("is_won", [](const GamePosition& at) { return at.state().is_won(); })
      .def("legal_moves", [](const GamePosition& at) { return at.state().legal_moves(); })
      .def("moves_of", &GamePosition::moves_of);
}

}  // namespace puzzlelab::python

// The calls that run on the caller's thread.

#include "python/src/binding.hpp"

namespace puzzlelab::python {
namespace {

// A vector that Python may take as a buffer, without a copy.
struct Bytes {
  template <class Value>
  explicit Bytes(std::vector<Value>&& values) {
    const auto kept = std::make_shared<std::vector<Value>>(std::move(values));
    size = static_cast<py::ssize_t>(kept->size() * sizeof(Value));
    kept->reserve(1);  // A buffer must have an address.
    data = {kept, reinterpret_cast<std::uint8_t*>(kept->data())};
  }

  std::shared_ptr<std::uint8_t> data;
  py::ssize_t size;
};

py::tuple solve_buffer(std::string_view game, const py::buffer& puzzles, const Settings& settings) {
  py::buffer_info info = puzzles.request();
  if (info.format != "B" || PyBuffer_IsContiguous(info.view(), 'C') == 0)
    throw py::type_error("the puzzles must be contiguous bytes");
  const std::vector<std::size_t> shape(info.shape.begin(), info.shape.end());
  const std::span values(static_cast<const std::uint8_t*>(info.ptr),
                         static_cast<std::size_t>(info.size));
  SolvedArrays solved;
  std::atomic<bool> stop;
  run_interruptibly(stop, [&] { solved = solve_array(game, values, shape, settings, &stop); });
  return py::make_tuple(Bytes(std::move(solved.status)), Bytes(std::move(solved.solutions)),
                        solved.row_shape, Bytes(std::move(solved.offsets)));
}

struct GameSolver {
  GameSolver(std::string_view name, const Settings& settings)
      : game(&game_named(name)), solver(name, settings) {}

  template <class Puzzle>
  py::dict solve(const Puzzle& puzzle) const {
    Row row;
    run_interruptibly(solver.cancel(), [&] { row = solver.solve(puzzle); });
    return dict_of(std::move(row), game);
  }

  const Game* game;
  PuzzleSolver solver;
};

py::dict check_record(const py::object& record, const Settings& settings) {
  constexpr std::array kOutcomes{"confirmed", "unchecked", "undecided", "wrong"};
  const Row row = row_from(record);
  Check check{};
  std::atomic<bool> stop;
  run_interruptibly(stop, [&] { check = verify(row, settings, stop); });
  return py::dict(py::arg("outcome") = kOutcomes.at(static_cast<std::size_t>(check.outcome)),
                  py::arg("reason") = str_of(check.reason), py::arg("claims") = check.claims);
}

void write_all(const std::string& path, const py::iterator& records) {
  stream_records(path, [&](Row& row) {
    const auto next = py::reinterpret_steal<py::object>(PyIter_Next(records.ptr()));
    if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (next) row = row_from(next);
    return static_cast<bool>(next);
  });
}

}  // namespace

void bind_calls(py::module_& module) {
  py::class_<Bytes>(module, "Bytes", py::buffer_protocol()).def_buffer([](const Bytes& bytes) {
    return py::buffer_info(bytes.data.get(), bytes.size);
  });
  py::class_<GameSolver>(module, "Solver")
      .def(py::init<std::string_view, const Settings&>())
      .def("solve_text", &GameSolver::solve<std::string_view>)
      .def("solve_record", [](const GameSolver& solver, const py::object& record) {
        return solver.solve(row_from(record, solver.game));
      });
  module.def("solve_array", solve_buffer);
  module.def("verify", check_record);
  module.def("write", write_all);
  module.def("typed", [](const py::object& record) { return dict_of(row_from(record)); });
  module.def("json", [](const py::object& record) { return str_of(row_from(record).json()); });
}

}  // namespace puzzlelab::python

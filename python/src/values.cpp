// Between rows and dictionaries.

#include <cmath>

#include "api/rows.hpp"
#include "core/text.hpp"
#include "python/src/binding.hpp"

namespace puzzlelab::python {
namespace {

py::object value_of(const Row::Cell& cell) {
  const std::string& text = cell.value;
  if (cell.is_text) return str_of(text);
  if (text == "true" || text == "false") return py::bool_(text == "true");
  if (const std::optional<std::uint64_t> number = parse_unsigned(text)) return py::int_(*number);
  if (const std::optional<double> number = parse_real(text);
      number && text.find_first_of(".eE") != std::string::npos)
    return py::float_(*number);
  return py::module_::import("json").attr("loads")(str_of(text));
}

void add_cell(Row& row, std::string name, py::handle value) {
  if (value.is_none()) return;
  if (py::isinstance<py::str>(value)) {
    row.cells.push_back({std::move(name), py::reinterpret_borrow<py::str>(value)});
  } else if (py::isinstance<py::bool_>(value)) {
    row.cells.push_back({std::move(name), value.cast<bool>() ? "true" : "false", false});
  } else if (PyLong_CheckExact(value.ptr()) || PyFloat_CheckExact(value.ptr())) {
    if (py::isinstance<py::int_>(value) || std::isfinite(value.cast<double>()))
      row.cells.push_back({std::move(name), py::repr(value), false});
  } else {
    const py::object json = py::module_::import("puzzlelab.values").attr("json_of")(value);
    if (!json.is_none()) row.cells.push_back({std::move(name), py::str(json), false});
  }
}

}  // namespace

const Game& game_named(std::string_view name) {
  const Game* game = find_game(name);
  if (game == nullptr) throw UsageError(unknown_game_message(name));
  return *game;
}

py::str str_of(std::string_view text) {
  PyObject* made =
      PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace");
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::str>(made);
}

py::dict dict_of(Row row, const Game* game) {
  apply_schema(row, game);
  py::dict record;
  for (const Row::Cell& cell : row.cells) {
    PyObject* name = str_of(cell.name).release().ptr();
    PyUnicode_InternInPlace(&name);  // A million records then share their keys.
    record[py::reinterpret_steal<py::str>(name)] = value_of(cell);
  }
  return record;
}

Row row_from(py::handle mapping, const Game* game) {
  if (!py::hasattr(mapping, "keys")) {
    throw py::type_error("a record is a dict, not " +
                         py::str(py::type::of(mapping).attr("__name__")).cast<std::string>());
  }
  Row row;
  for (const auto& [name, value] : py::dict(py::reinterpret_borrow<py::object>(mapping)))
    add_cell(row, py::str(name), value);
  if (row.cells.size() > kMostFields)
    throw InputError("a record may have at most " + count_of(kMostFields, "field"));
  apply_schema(row, game);
  return row;
}

}  // namespace puzzlelab::python

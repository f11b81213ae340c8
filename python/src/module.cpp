#include "python/src/binding.hpp"

namespace {

namespace py = pybind11;

template <class Fault>
void raise_as(const char* name, const Fault& fault) {
  const py::object type = py::module_::import("puzzlelab.errors").attr(name);
  PyErr_SetObject(type.ptr(), puzzlelab::python::str_of(fault.what()).ptr());
}

void translate(std::exception_ptr fault) {  // NOLINT(performance-unnecessary-value-param)
  try {
    if (fault) std::rethrow_exception(fault);
  } catch (const puzzlelab::UsageError& error) {
    raise_as("UsageError", error);
  } catch (const puzzlelab::InputError& error) {
    raise_as("InputError", error);
  } catch (const puzzlelab::RunError& error) {
    raise_as("RunError", error);
  }
}

}  // namespace

PYBIND11_MODULE(_native, module) {
  using namespace puzzlelab::python;
  py::register_local_exception_translator(translate);
  bind_declarations(module);
  bind_calls(module);
  bind_jobs(module);
  bind_positions(module);
  bind_environments(module);
}

// The games, options and fields as they are declared, for docstrings, stubs and tables.

#include "api/rows.hpp"
#include "core/text.hpp"
#include "jobs/input.hpp"
#include "jobs/verbs.hpp"
#include "python/src/binding.hpp"

namespace puzzlelab::python {
namespace {

const VerbSpec& verb_named(std::string_view name) {
  const VerbSpec* verb = find_verb(name);
  if (verb == nullptr) throw UsageError("there is no verb " + quote(name));
  return *verb;
}

py::list declared_options(std::string_view verb_name, std::string_view game_name) {
  const Verb verb = verb_named(verb_name).verb;
  const Game* game = game_name.empty() ? nullptr : &game_named(game_name);
  if (game != nullptr) game->require(verb);
  py::list specs;
  for (const OptionSpec& spec : options_of(verb, game)) {
    if (!is_for_command_line(spec.name))
      specs.append(py::make_tuple(spec.name, spec.argument, spec.fallback, spec.help));
  }
  return specs;
}

}  // namespace

void bind_declarations(py::module_& module) {
  module.attr("version") = std::string(version());
  module.def(
      "games",
      [](std::string_view verb) {
        py::list names;
        for (const Game* game : all_games()) {
          if (game->serves(verb_named(verb).verb)) names.append(game->name);
        }
        return names;
      },
      py::arg("verb") = "solve");
  module.def("find_game", [](std::string_view name) {
    const Game* game = find_game(name);
    return game != nullptr ? game->name : "";
  });
  module.def("game_in_file", [](const std::string& path) {
    const Game* game = game_in_file(path);
    return game != nullptr ? game->name : "";
  });
  module.def("summary", [](std::string_view verb) { return verb_named(verb).summary; });
  module.def("options", declared_options);
  module.def("fields", [](std::string_view game) {
    py::dict types;
    for (const FieldSpec& field : game_named(game).schema.all())
      types[str_of(field.name)] = type_name(field.type);
    return types;
  });
  module.def("did_you_mean", [](std::string_view word, const std::vector<std::string>& names) {
    return did_you_mean(word, std::vector<std::string_view>(names.begin(), names.end()));
  });
}

}  // namespace puzzlelab::python

#include "api/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/records/json.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"

namespace puzzlelab {

Row row_of(const Record& record) {
  Row row;
  for (std::size_t index = 0; index < record.size(); ++index) {
    const Field field = record.field(index);
    row.cells.push_back(
        {std::string(field.name), std::string(record.value(index)), field.type == FieldType::text});
  }
  return row;
}

Record record_of(const Row& row) {
  Record record;
  for (const Row::Cell& cell : row.cells) {
    FieldType type = cell.is_text ? FieldType::text : FieldType::number;
    if (!cell.is_text && (cell.value == "true" || cell.value == "false")) type = FieldType::boolean;
    if (!cell.is_text && cell.value.find_first_of("[{") == 0) type = FieldType::json;
    record.set({cell.name, type}, cell.value);
  }
  return record;
}

bool Row::has(std::string_view name) const {
  return std::ranges::find(cells, name, &Cell::name) != cells.end();
}

std::string Row::text(std::string_view name) const {
  return has(name) ? std::ranges::find(cells, name, &Cell::name)->value : "";
}

double Row::number(std::string_view name) const {
  const std::string value = text(name);
  double number = 0;
  const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), number);
  if (error == std::errc() && end == value.data() + value.size()) return number;
  throw InputError(fmt::format("the field {} holds no number", quote(name)));
}

std::string Row::json() const {
  TextBuffer line;
  append_json_line(record_of(*this), {}, line);
  return std::string(trim(line.view()));
}

void apply_schema(Row& row, const Game* fallback) {
  const Game* game = row.has("game") ? find_game(row.text("game")) : fallback;
  if (game == nullptr) return;
  for (Row::Cell& cell : row.cells) {
    const FieldSpec* field = game->schema.find(cell.name);
    if (field == nullptr) continue;
    if (field->type == ValueType::boolean) {
      for (const char* word : {"true", "false"}) {
        if (equals_ignoring_case(cell.value, word)) cell.value = word;
      }
    }
    if (cell.is_text || field->type == ValueType::string)
      cell.is_text = game->schema.typed(cell.name, cell.value, false).type == FieldType::text;
    if (field->type == ValueType::integer && !cell.is_text && cell.value.ends_with(".0"))
      cell.value.resize(cell.value.size() - 2);
  }
}

std::string_view named(std::string_view game) {
  if (game.empty()) throw UsageError(unknown_game_message(game));
  return game;
}

std::string_view option_of_files(const Command& command) {
  const OptionSpecs searching =
      join({general_options(), budget_options(), command.required_game().options(Verb::solve)});
  for (const OptionSpec& spec : command.options.specs()) {
    const bool is_of_files = find_spec(searching, spec.name) == nullptr ||
                             (spec.traits & kPicksInput) != 0 || spec.name == "input-form";
    if (is_of_files && command.options.given(spec.name)) return spec.name;
  }
  return {};
}

bool is_bare_puzzle(std::string_view text) {
  constexpr std::size_t kLongerThanANumber = 21;
  return text.size() >= kLongerThanANumber && std::all_of(text.begin(), text.end(), [](char c) {
           return c == '.' || (c >= '0' && c <= '9');
         });
}

Row row_of_text(const Command& command, std::string_view text) {
  Row whole{{{"puzzle", std::string(text)}}};
  if (command.game == nullptr || is_bare_puzzle(text)) return whole;
  try {
    LineReader lines(text);
    const std::unique_ptr<Splitter> splitter = command.game->splitter(command.options);
    Row cut;
    for (Piece piece; splitter->next(lines, piece); piece = {}) {
      if (piece.line == 0) continue;
      if (!piece.fault.empty() || !cut.cells.empty()) return whole;
      for (const auto& [name, value] :
           {std::pair{"id", piece.label}, {"puzzle", piece.text}, {"solution", piece.answer}}) {
        if (!value.empty()) cut.cells.push_back({name, std::string(value)});
      }
    }
    if (!cut.cells.empty() && lines.fault().empty()) return cut;
  } catch (const InputError&) {  // The job will say it, and go on.
  }
  return whole;
}

Row only_puzzle(std::vector<Row> puzzles) {
  if (puzzles.size() != 1)
    throw InputError(fmt::format("the text holds {}, not one", count_of(puzzles.size(), "puzzle")));
  return std::move(puzzles.front());
}

bool is_for_command_line(std::string_view option) {
  return option == "config" || option == "help" || option == "version" || option == "run";
}

Command command_of(Verb verb, std::string_view game_name, const Settings& settings) {
  if (game_name.empty() && settings.contains("game")) game_name = settings.at("game");
  const Game* game = find_game(game_name);
  if (game == nullptr && !game_name.empty()) throw UsageError(unknown_game_message(game_name));
  if (game != nullptr) game->require(verb);
  Command command{verb, game, {}, Options(options_of(verb, game))};
  std::vector<std::string_view> names;
  for (const OptionSpec& spec : command.options.specs()) names.emplace_back(spec.name);
  for (const auto& [name, value] : settings) {
    const OptionSpec* spec = find_spec(command.options.specs(), name);
    if (spec == nullptr)
      throw UsageError(fmt::format("unknown setting {}{}", quote(name), did_you_mean(name, names)));
    if (is_for_command_line(name)) {
      throw UsageError(fmt::format("the setting {} is for the command line alone", quote(name)));
    }
    if (!spec->argument.empty() || value != "false") command.options.set(name, value);
  }
  return command;
}

}  // namespace puzzlelab

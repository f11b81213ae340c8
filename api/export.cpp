#include <fmt/format.h>

#include <array>

#include "api/run.hpp"
#include "core/error.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/records/record.hpp"
#include "jobs/command.hpp"
#include "jobs/export/export.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/summary.hpp"
#include "play/supply.hpp"
#include "render/pages/layout.hpp"
#include "render/pages/page.hpp"
#include "render/sheet/sheet.hpp"

namespace puzzlelab {
namespace {

render::SheetStyle sheet_style(const Options& options, const render::SheetLayout& layout) {
  constexpr std::array kPerPage{1, 2, 4, 6};
  return {std::string(options.given("title") ? options.text("title") : layout.title),
          kPerPage.at(options.choice("per-page", {"1", "2", "4", "6"})),
          static_cast<render::Paper>(options.choice("paper", {"a4", "letter"})),
          !options.given("no-answers")};
}

void require_win(const Game& game, const Record& record) {
  if (wins(*game.open(record), record.text("solution"))) return;
  throw InputError(
      fmt::format("{} {}: its solution does not win", game.noun, quote(record.text("id"))));
}

// One HTML file: a page to play on, or sheets to print.
Ending export_for_people(const Command& command, bool is_sheet, Caller& caller) {
  const Options& options = command.options;
  const Game& game = *command.game;
  if (options.given("out-dir")) throw UsageError("a page is one file: give --out FILE");
  const render::SheetStyle style =
      is_sheet ? sheet_style(options, *game.playing.sheet) : render::SheetStyle();
  std::optional<Input> input;
  if (!command.words.empty() || game.numbered_input(options) || caller.held_records ||
      caller.held_text) {
    input.emplace(command.words, options, caller, Input::Settings{&game});
  }
  const std::uint64_t most = is_sheet ? 10'000 : 1000;
  const std::uint64_t usual = is_sheet ? 12 : 100;  // Twelve make whole pages at every --per-page.
  // One more than fits, so that too long an input is refused and not cut short.
  const std::uint64_t count = options.given("count") ? options.number("count", 1, most)
                              : input                ? most + 1
                                                     : usual;
  const std::unique_ptr<OutputFile> out = open_output(options, caller, command.words);

  JobSettings settings = job_settings(command, game, caller);
  settings.seed = chosen_seed(options);
  play::PuzzleSupply supply(settings, input ? &input->source() : nullptr);
  if (!input && !options.given("seed")) {
    caller.note("Making new puzzles; to take those of standard input, give - as the file.");
    caller.tell(fmt::format("seed {}", settings.seed));
  }
  const std::vector<Record> records = play::winnable_puzzles(supply, count, settings);
  if (caller.stop) return {kInterrupted};
  if (records.empty()) throw UsageError("there is no puzzle to export that can be won");
  if (records.size() > most)
    throw UsageError("one file holds at most " + count_of(most, game.noun));
  for (const Record& record : records) require_win(game, record);
  out->write(is_sheet ? render::write_sheets(*game.playing.sheet, records, style)
                      : render::write_page(game, records, options.text("title")));
  out->close();
  caller.note(count_of(records.size(), game.noun) + " written");
  return {supply.had_faults() || (input && input->had_faults()) ? kBadUsageOrInput : kAnswered};
}

}  // namespace

Ending export_puzzles(const Command& given, Caller& caller) {
  constexpr std::array<std::string_view, 6> kForms{"page", "sheet", "npy",
                                                   "cnf",  "pddl",  "fpuzzles"};
  const Game* named =
      given.game == nullptr && !given.words.empty() ? game_in_file(given.words.front()) : nullptr;
  const Command command = given.for_game(named != nullptr ? *named : given.required_game());
  const Game& game = *command.game;
  const Options& options = command.options;
  if (!options.given("as")) throw UsageError("export needs --as " + list_choices(kForms));
  const bool is_problem = !options.text("as").empty() &&
                          equals_ignoring_case(options.text("as"), game.exports.problem_form);
  const std::string_view form =
      is_problem ? game.exports.problem_form : kForms.at(options.choice("as", kForms));
  for (const char* name : {"count", "seed", "grade"}) {
    if (!options.given(name) || form == "page" || form == "sheet") continue;
    throw UsageError(
        fmt::format("--{} is for a page or sheet; other forms hold all of their input", name));
  }
  if (form != "npy" && options.given("layout")) throw UsageError("--layout is for --as npy");

  if (is_problem) return export_problems(command, caller);
  if (form == game.exports.line_form) return export_lines(command, caller);
  if (form == "npy" && game.exports.arrays != nullptr) return export_arrays(command, caller);
  if (form == "page" && game.playing.page != nullptr)
    return export_for_people(command, false, caller);
  if (form == "sheet" && game.playing.sheet != nullptr)
    return export_for_people(command, true, caller);
  throw UsageError(fmt::format("{} has no {} form", game.name, form));
}

}  // namespace puzzlelab

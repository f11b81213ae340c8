#include <fmt/format.h>

#include <array>
#include <filesystem>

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
#include "jobs/tasks/task_maker.hpp"
#include "play/supply.hpp"
#include "render/book/book.hpp"
#include "render/drawing/svg.hpp"
#include "render/pages/layout.hpp"
#include "render/pages/page.hpp"
#include "render/report/figures.hpp"

namespace puzzlelab {
namespace {

// In points.
double margin_of(const Options& options, double usual) {
  if (!options.given("inside-margin")) return usual;
  const std::string text = lowercase(trim(options.text("inside-margin")));
  for (const auto& [unit, points] : {std::pair{"mm", 72 / 25.4}, {"cm", 72 / 2.54}, {"in", 72.0}}) {
    if (!text.ends_with(unit)) continue;
    const std::string_view number = trim(std::string_view(text).substr(0, text.size() - 2));
    const double length = points * parse_real(number).value_or(-1);
    if (length >= 0 && length <= 144) return length;
  }
  throw UsageError("--inside-margin takes up to 2in, with its unit (mm, cm or in), not " +
                   quote(text));
}

render::BookStyle book_style(const Options& options, const Game& game, bool is_pdf) {
  constexpr std::array kPerPage{1, 2, 4, 6};
  constexpr std::array<render::Point, 5> kPapers{
      {{595.276, 841.89}, {419.528, 595.276}, {612, 792}, {432, 648}, {612, 792}}};
  const render::Point paper =
      kPapers.at(options.choice("paper", {"a4", "a5", "letter", "6x9", "8.5x11"}));
  return {.title = options.given("title") ? printable(options.text("title"))
                                          : render::capitalised(game_title(game)),
          .width = paper.x,
          .height = paper.y,
          .inside_margin = margin_of(options, is_pdf ? 54 : 36),
          .per_page = kPerPage.at(options.choice("per-page", {"1", "2", "4", "6"})),
          .has_chapters = options.given("chapters")
                              ? options.choice("chapters", {"none", "grade"}) == 1
                              : is_pdf,
          .has_answers = !options.given("no-answers")};
}

// Whether --out names a PDF. Throws UsageError for an extension that the form cannot have.
bool is_pdf_wanted(const Options& options, std::string_view form) {
  const std::string path(options.text("out"));
  std::filesystem::path name = lowercase(path);
  if (compression_of(path) != Compression::none) name = name.stem();
  const std::string extension = is_stream(path) ? "" : name.extension();
  if (extension.empty()) return form == "pdf";
  if (form != "page" && extension == ".pdf") return true;
  if (form != "pdf" && (extension == ".html" || extension == ".htm")) return false;
  throw UsageError(fmt::format("--as {} cannot write {}: the name must end in {}", form,
                               quote(path),
                               form == "page"  ? ".html"
                               : form == "pdf" ? ".pdf"
                                               : ".html or .pdf"));
}

Ending export_pictures(const Command& command, Caller& caller) {
  const Game& game = *command.game;
  const std::string out(command.options.text("out"));
  if (!is_stream(out) && std::filesystem::path(out).has_extension() &&
      !lowercase(out).ends_with(".svg"))
    throw UsageError(
        fmt::format("--as svg cannot write {}: the name must end in .svg", quote(out)));
  const auto make = [&](const Record& record, std::string_view /*name*/) {
    const std::unique_ptr<State> state = game.open(record);
    return render::svg_file(render::draw_puzzle(game.playing.drawer, *state),
                            state->title() + ": " + printable(record.text("id")));
  };
  return export_files(command, "svg", {}, make, caller);
}

void require_win(const Game& game, const Record& record) {
  if (wins(*game.open(record), record.text("solution"))) return;
  throw InputError(
      fmt::format("{} {}: its solution does not win", game.noun, quote(record.text("id"))));
}

// One file: a page to play on, or sheets to print.
Ending export_for_people(const Command& command, std::string_view form, Caller& caller) {
  const bool is_sheet = form != "page";
  const Options& options = command.options;
  const Game& game = *command.game;
  if (options.given("out-dir")) throw UsageError("a page is one file: give --out FILE");
  const bool is_pdf = is_pdf_wanted(options, form);
  const render::BookStyle style =
      is_sheet ? book_style(options, game, is_pdf) : render::BookStyle();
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
  if (is_sheet) {
    const render::Book book(game, records, style);
    const auto write = [&](std::string_view bytes) { out->write(bytes); };
    is_pdf ? write(book.pdf()) : book.write_html(write);
  } else {
    out->write(render::write_page(game, records, options.text("title")));
  }
  out->close();
  caller.note(count_of(records.size(), game.noun) + " written");
  return {supply.had_faults() || (input && input->had_faults()) ? kBadUsageOrInput : kAnswered};
}

}  // namespace

Ending export_puzzles(const Command& given, Caller& caller) {
  constexpr auto kForms = std::to_array<std::string_view>(
      {"page", "sheet", "pdf", "svg", "prompts", "npy", "cnf", "pddl", "fpuzzles"});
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
  if (form == "prompts") return export_prompts(command, caller);
  const bool is_for_people = form == "page" || form == "sheet" || form == "pdf";
  for (const char* name : {"count", "seed", "grade"}) {
    if (!options.given(name) || is_for_people) continue;
    throw UsageError(fmt::format(
        "--{} is for a page, a sheet or prompts; other forms hold all of their input", name));
  }
  if (form != "npy" && options.given("layout")) throw UsageError("--layout is for --as npy");

  if (is_problem) return export_problems(command, caller);
  if (form == game.exports.line_form) return export_lines(command, caller);
  if (form == "npy" && game.exports.arrays != nullptr) return export_arrays(command, caller);
  if (form == "svg" && game.open != nullptr) return export_pictures(command, caller);
  if (form == "page" ? game.playing.page != nullptr
                     : is_for_people && game.playing.drawer != nullptr)
    return export_for_people(command, form, caller);
  throw UsageError(fmt::format("{} has no {} form", game.name, form));
}

}  // namespace puzzlelab

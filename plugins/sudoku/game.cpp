#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "analysis/restarts/study.hpp"
#include "checkers/sudoku/check.hpp"
#include "core/budget.hpp"
#include "core/claims.hpp"
#include "core/error.hpp"
#include "core/grade.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/sudoku/canonical.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/transform.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/symmetry.hpp"
#include "games/sudoku/variants/words.hpp"
#include "jobs/game.hpp"
#include "jobs/input_form.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"
#include "jobs/verify/score.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/rater_steps.hpp"
#include "plugins/sudoku/reading/grid_splitter.hpp"
#include "plugins/sudoku/variant.hpp"
#include "solvers/sudoku/rating/technique.hpp"

namespace puzzlelab::sudoku {
namespace {

Schema schema() {
  using namespace fields;
  return {
      kPuzzle.meaning_here("the cells in reading order: `.` for empty, 1 to 9 and then A to P"),
      {"box", string, kRule, kByAll,
       "rows and columns of a box, such as `2x3`, where it is not square"},
      {"constraints", string, kRule, kBySolve | kByRate,
       "a [variant's](variants.md) rules in ISS text, less its givens; absent for plain Sudoku"},
      {"ignored", string, 0, kBySolve | kByRate,
       "the drawings and prose of an f-puzzles object, which were not read and may hide a rule"},
      kStatus,
      kSolution.meaning_here("a full grid, in the same form"),
      {"solutions", integer, kClaim | kCategory, kByAll,
       "how many there are, counted up to `--limit`"},
      {"solutions_is_bound", boolean, 0, kBySolve | kByRate,
       "whether there may be more; absent for 0 and for a unique one"},
      {"clues", integer, kClaim | kMeasure, kByAll, "the number of givens"},
      {"reason", string, kOneLayout, kBySolve,
       "for `unsolvable`: what is plainly wrong, if anything"},
      {"all_solutions", string, kClaim | kOneLayout, kOnRequest,
       "with `--all`: the solutions, between spaces"},
      {"symmetry", string, kClaim | kOneLayout, kOnRequest, "of a generated puzzle's clues"},
      {"minimal", boolean, kClaim, kOnRequest,
       "of a generated puzzle: whether it is proved that no clue can go"},
      {"restarts", integer, kOneLayout, kByGenerate, "that filling its grid took"},
      {"backtracks", integer, kOneLayout, kByGenerate, "that filling its grid took"},
      kRating.meaning_here("on Sudoku Explainer's scale"),
      kRatingIsBound,
      kGrade,
      {"technique", string, kClaim | kOfRating | kCategory, kByRaters, "the hardest that it needs"},
      kUnrated,
      {"trial_depth", integer, kClaim | kOfRating | kCategory, kByRate,
       "of a variant: 0 if its rules alone fill the grid, 1 if trying candidates does, else 2"},
      {"trial_rounds", integer, kClaim | kOfRating | kMeasure, kByRate,
       "of a variant: how often every candidate had to be tried"},
      {"steps", list, kClaim | kOfRating | kOneLayout, kOnRequest,
       "with `--steps`: each step as data, with the candidates before it, and in words"}};
}

OptionSpecs options(Verb verb) {
  switch (verb) {
    case Verb::solve:
      return join({solve_options(), shape_options(), {constraints_option()}});
    case Verb::generate:
      return generate_options();
    case Verb::rate:
      return join({shape_options(),
                   {constraints_option(),
                    {"steps", "", "", "add every step, as data and in words", kAddsLines}}});
    case Verb::restarts:
      return restart_options();
    case Verb::export_:
      return join({shape_options(),
                   {constraints_option(),
                    {"exclude-solution", "", "",
                     "for cnf: forbid the solution, so that only a unique puzzle's formula is "
                     "unsatisfiable"}}});
    case Verb::play:
      return shape_options();
    default:
      return join({shape_options(), {constraints_option()}});
  }
}

Budget default_budget(Verb verb, const Options& /*options*/) {
  // A node of the plain solver takes twenty times as long.
  return {.max_nodes = verb == Verb::verify ? 50'000'000U : 500'000'000U, .memory = 256 << 20};
}

std::unique_ptr<Splitter> splitter(const Options& options) {
  const std::optional<Shape> shape = read_shape(options);
  // `solve` and `rate` need no answers, and in a pipe must not wait for them.
  const bool keep_answers =
      options.text("limit").empty() && find_spec(options.specs(), "shard") == nullptr;
  return std::make_unique<GridSplitter>(shape ? shape->size() : 0, keep_answers,
                                        options.text("input-form"));
}

void check_entry(const Entry& entry, const Options& options, Claims& claims) {
  const Variant puzzle = read_variant(entry, options);
  // In other people's tables, `solutions` may be the name of the answer.
  const std::string_view solutions = claims.text("solutions");
  if (claims.has("status") || (!solutions.empty() && solutions.size() < 16))
    return check(puzzle, read_grid, claims);
  std::string_view answer = entry.answer;
  for (const std::string_view name : {"solutions", "answer"}) {
    if (answer.empty()) answer = entry.field(name);
  }
  claims.expect("clues", puzzle.givens.clues());
  audit(puzzle, answer, read_grid, claims);
}

bool is_variant(const Record& record) { return !record.text("constraints").empty(); }

PuzzleClass classify(const Record& record) {
  if (is_variant(record)) return {canonical_text(variant_in(record)), "variant"};
  const Grid grid = grid_in(record, "puzzle");
  return {to_string(canonical_form(grid)), box_name(grid.shape())};
}

void transform_variant(Record& record, Random& random) {
  const Variant variant = variant_in(record);
  Grid solution = record.has("solution") ? read_grid(record.text("solution"), variant.shape())
                                         : Grid(variant.shape());
  const Variant copy = random_copy(variant, solution, random);
  // A symmetry of the puzzle itself must not pass for a copy by its spelling.
  if (iss_text(copy) == iss_text(normal_form(variant))) return;
  set_puzzle(record, copy);
  // A copy has one set of candidates a cell, which may make or unmake a clue.
  if (record.has("clues")) record.set_integer("clues", copy.givens.clues());
  if (record.has("solution")) set_cells(record, "solution", solution.digits());
}

void transform(Record& record, Random& random) {
  if (is_variant(record)) return transform_variant(record, random);
  const Grid grid = grid_in(record, "puzzle");
  const Transform transform = Transform::random(grid.shape(), random);
  record.set_text("puzzle", to_string(transform(grid)));
  if (!record.has("solution")) return;
  const Grid solution = grid_in(record, "solution");
  if (solution.shape() != grid.shape()) throw InputError("the solution is of another size");
  record.set_text("solution", to_string(transform(solution)));
}

// Each variant has constraints of its own, so a report groups them by their kinds.
std::string kind_of_rule(std::string_view name, std::string_view value) {
  if (name != "constraints" || !value.starts_with('.')) return std::string(value);
  return kinds_of(read_iss(value));
}

Prose prose() {
  return {.line = append_text_line,
          .page = text_page,
          .evidence = [](const Record& record) { return std::string(record.text("technique")); },
          .title =
              [](const Record& record) {
                return fmt::format("{}  {}", printable(record.text("id")), puzzle_text(record));
              },
          .details = [](const Record& record) { return steps_text(record.text("steps")); },
          .rule =
              [](std::string_view name, std::string_view value) {
                if (name == "constraints") return std::string(value);
                return name == "size" && parse_unsigned(value) ? fmt::format("{0}x{0}", value) : "";
              },
          .size =
              [](std::string_view cells) {
                const auto size = static_cast<int>(std::sqrt(cells.size()));
                const bool is_size =
                    size >= kMinVariantSize && (size <= kMaxVariantSize || size == kMaxSize);
                return is_size && std::cmp_equal(size * size, cells.size()) ? std::to_string(size)
                                                                            : "";
              },
          .name = "Sudoku",
          .terms = method_terms(),
          .kind_of_rule = kind_of_rule};
}

}  // namespace

const Game& game() {
  static const RestartStudy study{restart_subject};
  static const Game sudoku{
      .name = "sudoku",
      .summary = "Sudoku, from 4x4 to 25x25, and its variants",
      .schema = schema(),
      .options =
          [](Verb verb) {
            return with_input_forms(verb, options(verb), GridSplitter::form_names());
          },
      .examples = {{Verb::solve, "puzzles.txt"},
                   {Verb::solve, "puzzles.csv --fields solution,solutions --out answers.csv"},
                   {Verb::solve, "open.txt --limit 0"},
                   {Verb::solve, "six.txt --box 3x2 --all"},
                   {Verb::solve, "grids.txt --constraints .AntiKnight"},
                   {Verb::generate, "--count 1M --seed 1 --out puzzles.jsonl.zst"},
                   {Verb::generate, "--clues 28-32 --symmetry rotate180"},
                   {Verb::generate, "--size 16 --full"},
                   {Verb::generate, "--variant killer,thermo --count 10"},
                   {Verb::generate, "--grade hard --count 10"},
                   {Verb::generate, "--technique x-wing"},
                   {Verb::rate, "puzzles.txt"},
                   {Verb::rate, "one.txt --steps"},
                   {Verb::rate, "puzzles.txt --steps --out traces.jsonl"},
                   {Verb::restarts, "--attempts 1M --seed 1"},
                   {Verb::restarts, "--trace"},
                   {Verb::restarts, "--compare --out methods.html"},
                   {Verb::restarts, "--size 4 --order cell --propagate naked"},
                   {Verb::play, "--grade hard"},
                   {Verb::export_, "made.jsonl --as npy --out-dir arrays"},
                   {Verb::export_, "killers.jsonl --as fpuzzles"},
                   {Verb::schema, ""}},
      .default_budget = default_budget,
      .splitter = splitter,
      .describe = [](const Entry& entry, const Options& given,
                     Record& record) { set_puzzle(record, read_variant(entry, given)); },
      .open = [](const Record& record) -> std::unique_ptr<State> {
        return std::make_unique<SudokuState>(variant_in(record));
      },
      .solve = solve_job,
      .generate = generate_job,
      .rate = rate_job,
      .grade_of =
          [](double rating) {
            return grade_on(kGradeScale, static_cast<int>(std::lround(10 * rating)));
          },
      .check = check_entry,
      .check_answer = check_answer,
      .filter_words = {{"unique", "solutions 1"}},
      .classify = classify,
      .transform = transform,
      .prose = prose(),
      .playing = {.notation = "r1c2=5 writes 5 in row 1, column 2, and r1c2=0 erases it; r1c2+5 "
                              "and r1c2-5 set and clear a pencil mark, and marks sets them all",
                  .plan = find_plan,
                  .hint = find_hint,
                  .rates_quickly = true,
                  .view = make_view,
                  .page = &kPageLayout,
                  .drawer = &kDrawer},
      .exports = exports(),
      .restarts = &study,
      .environment = &kEnvironment,
      .tasks = &kTasks,
      .generator_version = generator_version};
  return sudoku;
}

}  // namespace puzzlelab::sudoku

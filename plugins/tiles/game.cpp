#include <fmt/format.h>

#include <array>

#include "checkers/tiles/check.hpp"
#include "core/budget.hpp"
#include "core/claims.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/tiles/text.hpp"
#include "jobs/game.hpp"
#include "jobs/input_form.hpp"
#include "jobs/options.hpp"
#include "jobs/ratings.hpp"
#include "jobs/verbs.hpp"
#include "plugins/tiles/method.hpp"
#include "plugins/tiles/parts.hpp"
#include "plugins/tiles/splitter.hpp"
#include "solvers/tiles/solver.hpp"

namespace puzzlelab::tiles {
namespace {

Schema schema() {
  using namespace fields;
  return {
      kPuzzle.meaning_here("the rows between slashes, with 0 for the blank"),
      {"goal", string, kRule, kByAll, "the goal, in the same form"},
      kStatus,
      kSolution.meaning_here("the way the blank moves, as the letters U, D, L and R"),
      kLength,
      kOptimal.meaning_here(
          "whether it is proved that no win is shorter, or with `cost_model` cheaper"),
      {"cost_model", string, kOfSolution | kCategory, kOnRequest,
       "that of `--cost`, unless it is `unit`"},
      {"cost", number, kClaim | kOfSolution | kMeasure, kOnRequest,
       "what `solution` costs under `cost_model`"},
      {"improvements", list, kOfSolution | kOneLayout, kOnRequest,
       "each better solution of an anytime search: `cost`, `solution`, `expanded` and, with "
       "`--stats`, `seconds`"},
      {"note", string, kOneLayout, kBySolve | kByRate,
       "for an unsolvable board: the usual goals that would suit it"},
      fields::kMoves,
      kExpanded,
      kGenerated,
      {"h", number, kOneLayout | kMeasure, kOnRequest,
       "if `--fields` names it: the heuristic's value at the start"},
      {"iterations", list, 0, kOnRequest, "with `--stats`: the bound and the counts of each pass"},
      kRating.meaning_here("the shortest length, or on large boards the Manhattan distance"),
      kRatingIsBound,
      kGrade,
      {"share_below", number, kClaim | kOfRating, kByRaters,
       "the share of boards that are nearer the goal"},
      kUnrated};
}

OptionSpecs options(Verb verb) {
  const OptionSpec notation{
      "notation", "NAME", "",
      "add `moves`: tile (the way each tile moves), number (the tiles moved) or blank"};
  const OptionSpecs making{
      {"walk", "N", "", "N random moves from the goal (default: uniform over solvable boards)",
       kShapesPuzzles},
      {"length", "A-B", "", "boards whose shortest solution has from A to B moves",
       kShapesPuzzles}};
  switch (verb) {
    case Verb::solve:
      return join({board_options(), method_options(), {notation}});
    case Verb::generate:
      return join({board_options(), making, method_options(), {notation, grade_option()}});
    case Verb::rate:
      return join({board_options(),
                   {{"optimal", "", "",
                     "the exact rating on boards of over 16 cells too; may take hours"}}});
    case Verb::graph:
      return graph_options();
    case Verb::tables:
      return {{"size", "RxC", "", "the boards to build for, of up to 25 cells (default: 4x4)"},
              {"goal", "GOAL", "", "only for a goal whose blank is in no corner"}};
    default:
      return board_options();
  }
}

// No 4x4 board comes near the nodes of `solve` with any pattern database.
Budget default_budget(Verb verb, const Options& /*options*/) {
  const bool open_ended = verb == Verb::generate || verb == Verb::verify;
  return {.max_nodes = open_ended ? 10'000'000'000U : 100'000'000'000U,
          .memory = std::uint64_t{2} << 30};
}

Move mirrored(Move move) { return static_cast<Move>(static_cast<int>(move) ^ 1); }
static_assert(kMoves == std::array{Move::up, Move::left, Move::right, Move::down});

PuzzleClass classify(const Record& record) {
  const auto [board, goal] = puzzle_of(record);
  const Board image = mirror_image(board, goal).value_or(board);
  return {board_text(image.tiles < board.tiles ? image : board), board_text(goal)};
}

// The mirror image is the only other board of the class.
void transform(Record& record, Random& /*random*/) {
  const auto [board, goal] = puzzle_of(record);
  const std::optional<Board> image = mirror_image(board, goal);
  if (!image) return;
  record.set_text("puzzle", board_text(*image));
  const bool priced = record.has("cost") && record.has("cost_model");
  if (priced && !record.has("solution"))
    throw InputError("a copy's cost cannot be found without `solution`");
  if (!record.has("solution")) return;
  std::vector<Move> moves = parse_moves(record.text("solution"));
  for (Move& move : moves) move = mirrored(move);
  record.set_text("solution", moves_text(moves));
  // The image's tiles have other numbers, and so other costs.
  const CostModel model = parse_cost_model(record.text("cost_model"));
  if (model == CostModel::unit) return;
  if (Board end = *image; record.has("cost") && replay(end, moves) == moves.size()) {
    set_cost(record, cost_of_moves(model, *image, moves));
  }
  if (record.has("optimal")) record.set_boolean("optimal", false);
}

std::string evidence(const Record& record) {
  return fmt::format("{} of boards are nearer the goal", percent_words(record, "share_below"));
}

std::unique_ptr<State> open(const Record& record) {
  const Puzzle puzzle = puzzle_of(record);
  return std::make_unique<TilesState>(puzzle.board, puzzle.goal);
}

// Not the shortest way, whose tables take seconds to build.
Plan find_plan(const State& state, const Budget& budget) {
  const auto& played = dynamic_cast<const TilesState&>(state);
  const Result result =
      shared_solver().solve(played.board(), played.goal(), budget, {.quick = true});
  return {result.verdict, state.split_moves(moves_text(result.moves))};
}

}  // namespace

const Game& game() {
  static const Game tiles{
      .name = "tiles",
      .alias = "fifteen",
      .noun = "board",
      .summary = "sliding tiles from 2x2 to 16x16: the 15-puzzle and its family",
      .schema = schema(),
      .options = [](Verb verb) { return with_input_forms(verb, options(verb), input_forms()); },
      .examples = {{Verb::solve, "boards.txt"},
                   {Verb::solve, "korf100.tsv --goal first --out korf.jsonl"},
                   {Verb::solve,
                    "boards.txt --algorithm astar --heuristic linear-conflict --stats"},
                   {Verb::generate, "--count 1000 --seed 1 --out boards.jsonl"},
                   {Verb::generate, "--length 60-65 --count 10"},
                   {Verb::generate, "--size 5x5 --walk 40"},
                   {Verb::generate, "--size 3x3 --grade expert --count 10"},
                   {Verb::rate, "boards.txt"},
                   {Verb::rate, "korf100.tsv --goal first --out rated.csv"},
                   {Verb::compare,
                    "boards.txt --run md='--heuristic manhattan' --run pdb= --out plots.html"},
                   {Verb::graph, "--size 3x3"},
                   {Verb::graph, "--size 2x3 --out graph.dot"},
                   {Verb::play, "--size 3x3"},
                   {Verb::export_, "boards.txt --as pddl --out-dir problems"},
                   {Verb::tables, ""},
                   {Verb::tables, "--size 5x5"}},
      .default_budget = default_budget,
      .splitter = make_splitter,
      .describe = [](const Entry& entry, const Options& given,
                     Record& record) { set_puzzle(record, read_puzzle(entry, given)); },
      .open = open,
      .solve = solve_job,
      .generate = generate_job,
      .rate = rate_job,
      .check = [](const Entry& entry, const Options& given,
                  Claims& claims) { check(read_puzzle(entry, given), claims); },
      .check_answer = check_answer,
      .filter_words = {{"solvable", "status solved"}},
      .classify = classify,
      .transform = transform,
      .prose = {.line = append_line,
                .page = page_of,
                .evidence = evidence,
                .rule = rule_label,
                .name = "sliding tiles",
                .terms = method_terms()},
      .playing = {.notation =
                      "U, D, L or R moves the blank that way, and a number slides that tile",
                  .plan = find_plan,
                  .solves_slowly = true,
                  .view = make_view,
                  .page = &kPageLayout,
                  .drawer = &kDrawer},
      .exports = exports(),
      .environment = &kEnvironment,
      .tasks = &kTasks,
      .tables = look_after_tables,
      .graph = write_graph};
  return tiles;
}

}  // namespace puzzlelab::tiles

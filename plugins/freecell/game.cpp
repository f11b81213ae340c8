#include <fmt/format.h>

#include <cmath>

#include "analysis/restarts/study.hpp"
#include "checkers/freecell/check.hpp"
#include "core/claims.hpp"
#include "core/grade.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/freecell/deal.hpp"
#include "games/freecell/display.hpp"
#include "games/freecell/move_text.hpp"
#include "games/freecell/symmetry.hpp"
#include "generators/freecell/descent.hpp"
#include "jobs/game.hpp"
#include "jobs/input_form.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/ratings.hpp"
#include "jobs/verbs.hpp"
#include "plugins/cards/deal_jobs.hpp"
#include "plugins/cards/deal_restarts.hpp"
#include "plugins/cards/prose.hpp"
#include "plugins/freecell/parts.hpp"
#include "solvers/freecell/rating/difficulty.hpp"

namespace puzzlelab::freecell {
namespace {

constexpr std::uint64_t kUsualCutoff = 64;

Schema schema() {
  using namespace fields;
  return {cards::kDealField,
          cards::kNumberingField,
          kPuzzle.meaning_here(
              "the columns between slashes, buried card first; then any `cells` and `home`"),
          {"variant", string, kRule, kByAll,
           "`freecell`, `bakers`, `eightoff`, `seahaven` or `forecell`"},
          {"cells", integer, kRule, kByAll, "the number of free cells"},
          {"columns", integer, kRule, kByAll, "the number of columns"},
          kStatus,
          kSolution.meaning_here("every single-card move, from and to: `3a 3h a5`"),
          kLength,
          kOptimal,
          kMoves.meaning_here("with `--notation standard`: the solution with each run as one move"),
          {"run_length", integer, kClaim | kOfSolution | kMeasure, kOnRequest,
           "with `--metric runs`: the number of moves if each run is one, as in `moves`"},
          kRating,
          kRatingIsBound,
          kGrade,
          {"min_cells", integer, kClaim | kOfRating, kByRaters,
           "the fewest cells with which the deal was won"},
          {"min_cells_is_bound", boolean, kOfRating, kByRaters, "whether fewer cells may do"},
          {"win_rate", number, kClaim | kOfRating, kByRaters,
           "the share of its games that a simple player wins"},
          kUnrated};
}

OptionSpecs options(Verb verb) {
  const bool writes_wins = verb == Verb::solve || verb == Verb::generate;
  return cards::card_options(
      verb,
      join({rule_options(), writes_wins ? solution_options() : OptionSpecs(),
            verb == Verb::restarts ? cards::restart_options({kUsualCutoff}) : OptionSpecs()}));
}

void check_entry(const Entry& entry, const Options& options, Claims& claims) {
  const Board board = BoardReader(options).read(entry);
  if (entry.record == nullptr && !entry.answer.empty()) {
    claims = {claims.deep(), claims.budget()};
    claims.add("moves", entry.answer);  // Another program's file may use any notation.
  }
  check(board, claims);
  const auto is_its_deck = [&](const cards::Deck& deck) {
    return deal(deck, board.rules) == board.position;
  };
  cards::check_deal_number(entry, is_its_deck, claims);
}

PuzzleClass classify(const Record& record) {
  const Board board = board_of(record);
  return {puzzle_text(canonical_form(board.position, board.rules), board.rules),
          fmt::format("{} {}", variant_name(board.rules.variant), board.rules.cells)};
}

void transform(Record& record, Random& random) {
  const Board board = board_of(record);
  const Transform transform = Transform::random(board.rules, random);
  record.set_text("puzzle", puzzle_text(transform(board.position), board.rules));
  if (!record.has("solution")) return;
  std::vector<Move> moves = parse_moves(record.text("solution"));
  for (Move& move : moves) move = transform(move);
  record.set_text("solution", moves_text(moves));
}

std::string runs_in_words(const Record& record) {
  if (!record.has("run_length")) return "";
  return fmt::format(" ({} with each run as one)", record.text("run_length"));
}

void one_line(const Record& record, TextBuffer& out) {
  cards::append_line(record, out);
  out.append(runs_in_words(record));
}

std::string page(const Record& record) {
  const std::string id = printable(record.text("id"));
  std::string undecided = fmt::format("Unknown: --{} ran out.\n", record.text("limit"));
  if (!record.has("puzzle")) return undecided;
  const Board board = board_of(record);
  const std::string top = fmt::format("{}, deal {}\n\n{}\n", rules_title(board.rules), id,
                                      board_picture(board.position, board.rules));
  if (record.text("status") == "unknown") return top + undecided;
  if (record.text("status") == "unsolvable") {
    return top + "This deal is unsolvable: a complete search found no win.\n";
  }
  const std::vector<Move> moves = parse_moves(record.text("solution"));
  return top +
         fmt::format("Solved in {}{}{}.\n", count_of(moves.size(), "single-card move"),
                     runs_in_words(record),
                     record.text("optimal") == "true" ? ", the fewest possible" : "") +
         moves_in_words(board.position, board.rules, moves);
}

std::string evidence(const Record& record) {
  return fmt::format("needs {}{}, and a simple player wins {} of its games",
                     record.text("min_cells_is_bound") == "true" ? "at most " : "",
                     count_of(record.integer("min_cells").value_or(0), "cell"),
                     percent_words(record, "win_rate"));
}

RestartSubject restart_subject(const JobSettings& settings, Source* puzzles) {
  const auto kept = std::make_shared<std::vector<DescentStart>>();
  const auto keep = [&](const Record& record) {
    const Board board = board_of(record);
    kept->push_back({board.position, board.rules});
  };
  return cards::restart_subject("FreeCell", {kUsualCutoff}, settings, *puzzles, keep,
                                [kept] { return make_descent(*kept); });
}

}  // namespace

const Game& game() {
  static const RestartStudy study{restart_subject, {"deals", "1-20"}};
  static const Game freecell{
      .name = "freecell",
      .noun = "deal",
      .summary = "FreeCell, Baker's Game, Eight Off, Seahaven Towers and ForeCell",
      .schema = schema(),
      .options = [](Verb verb) { return with_input_forms(verb, options(verb), input_forms()); },
      .examples = {{Verb::solve, "--deals 617"},
                   {Verb::solve, "--deals 1-32000 --cells 3 --out three.jsonl.zst"},
                   {Verb::solve, "--deals 617 --short --metric runs"},
                   {Verb::solve, "my.board"},
                   {Verb::generate, "--count 100 --seed 1 --variant bakers --out bakers.csv"},
                   {Verb::generate, "--grade expert --count 10"},
                   {Verb::rate, "--deals 617"},
                   {Verb::rate, "--deals 1-1000 --fields id,min_cells,grade --out grades.csv"},
                   {Verb::verify, "--deals 1 --answers fc-solve.txt"},
                   {Verb::restarts, "--deals 1-20 --out tail.html"},
                   {Verb::restarts, "--deals 617 --policy luby --cutoff 50 --runs 1000"},
                   {Verb::play, "--deals 617"},
                   {Verb::export_, "--as page --out freecell.html"},
                   {Verb::export_, "--deals 1-20 --as pddl --out-dir problems"},
                   {Verb::schema, "--format json"}},
      .default_budget = default_budget,
      .splitter =
          [](const Options& given) {
            return board_splitter(rule_choice(given).rules().columns, given.text("input-form"));
          },
      .numbered_input = cards::numbered_deals,
      .describe = [](const Entry& entry, const Options& given,
                     Record& record) { set_board(record, BoardReader(given).read(entry)); },
      .open = [](const Record& record) -> std::unique_ptr<State> {
        return std::make_unique<FreeCellState>(board_of(record));
      },
      .solve = make_job,
      .generate = make_job,
      .rate = make_job,
      .grade_of =
          [](double rating) {
            return grade_on(kGradeScale, static_cast<int>(std::lround(100 * rating)));
          },
      .check = check_entry,
      .answer_splitter = answer_splitter,
      .check_answer = check_answer,
      .classify = classify,
      .transform = transform,
      .prose = {.line = one_line, .page = page, .evidence = evidence, .name = "FreeCell"},
      .playing = {.notation = "3a moves from column 3 to cell a, 3h home, and 35 to column 5 with "
                              "the run that fits there; 35v2 moves two cards to an empty column",
                  .plan = find_plan,
                  .solves_slowly = true,
                  .view = make_view,
                  .page = &kPageLayout,
                  .drawer = &kDrawer},
      .exports = exports(),
      .restarts = &study,
      .environment = &kEnvironment,
      .tasks = &kTasks};
  return freecell;
}

}  // namespace puzzlelab::freecell

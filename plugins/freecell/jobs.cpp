#include <fmt/format.h>

#include <algorithm>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/grade.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/freecell/deal.hpp"
#include "games/freecell/move_text.hpp"
#include "games/freecell/runs.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/ratings.hpp"
#include "jobs/verbs.hpp"
#include "plugins/cards/deal_jobs.hpp"
#include "plugins/freecell/parts.hpp"
#include "solvers/freecell/rating/difficulty.hpp"
#include "solvers/freecell/rating/simple_player.hpp"
#include "solvers/freecell/shortest/shorten.hpp"
#include "solvers/freecell/solver.hpp"

namespace puzzlelab::freecell {
namespace {

// A generator passes over a deal whose fewest cells take longer to settle: another is cheaper.
constexpr std::uint64_t kMostProbeNodes = 1'000'000;

bool wants_standard_notation(const JobSettings& settings) {
  const Options& options = settings.options;
  return options.given("notation") ? options.choice("notation", {"standard"}) == 0
                                   : settings.asks_for("moves");
}

// A generator that passes over deals must pass over the same ones in every release.
bool filters_deals(const JobSettings& settings) {
  return settings.verb == Verb::generate && lowercase(settings.options.text("status")) != "any";
}

Goal goal_of(const JobSettings& settings) {
  if (filters_deals(settings)) return Goal::generator_version_1;
  const bool needs_moves = settings.options.given("short") || settings.options.given("optimal") ||
                           settings.wants("solution") || settings.wants("length") ||
                           settings.wants("moves") || settings.asks_for("run_length");
  return needs_moves ? Goal::win : Goal::verdict;
}

Metric metric_of(const Options& options) {
  if (!options.given("metric")) return Metric::cards;
  const auto metric = static_cast<Metric>(options.choice("metric", kMetricNames));
  if (metric == Metric::cards || (options.given("short") && !options.given("optimal")))
    return metric;
  throw UsageError(options.given("optimal")
                       ? "--optimal counts single-card moves: for --metric runs, use --short alone"
                       : "--metric runs says what --short minimises: add --short");
}

bool wants_run_length(const JobSettings& settings) {
  return metric_of(settings.options) == Metric::runs || settings.asks_for("run_length");
}

class BoardSolver final : public cards::DealSolver {
 public:
  explicit BoardSolver(const JobSettings& settings)
      : settings_(settings),
        reader_(settings.options),
        board_{{}, rule_choice(settings.options).rules()},
        wants_optimal_(settings.options.given("optimal")),
        wants_short_(settings.options.given("short")),
        metric_(metric_of(settings.options)),
        adds_run_length_(wants_run_length(settings)),
        adds_notation_(wants_standard_notation(settings) && settings.wants("moves")),
        wants_puzzle_(settings.wants("puzzle")),
        solver_(goal_of(settings)),
        prober_(filters_deals(settings) ? Goal::generator_version_1 : Goal::verdict) {
    if (!settings.options.given("grade")) return;
    const Grade grade = wanted_grade(settings.options);
    if (rating(cards_dealt_to_cells(board_.rules), kSimpleGames) <=
        range_of(kGradeScale, grade).most)
      return;
    throw UsageError(fmt::format("no deal is {} under these rules: a win needs all the cells",
                                 grade_name(grade)));
  }

  void read(const Entry& entry) override { board_ = reader_.read(entry); }
  void deal(const cards::DrawnDeal& drawn) override {
    board_.position = freecell::deal(drawn.deck(), board_.rules);
  }

  cards::Trial search(const Budget& budget) override {
    solution_ = solver_.solve(board_.position, board_.rules, budget, settings_.threads);
    return {solution_.verdict, solution_.nodes};
  }

  void write(Record& record) override {
    const bool optimal = solution_.verdict == Verdict::solved && shorten_win();
    wants_puzzle_ ? set_board(record, board_) : set_rules(record, board_.rules);
    set_verdict(record, solution_.verdict, solution_.limit);
    if (solution_.verdict == Verdict::solved) {
      if (settings_.wants("solution")) record.set_text("solution", moves_text(solution_.moves));
      record.set_integer("length", solution_.moves.size());
      record.set_boolean("optimal", optimal);
      if (adds_notation_) record.set_text("moves", joined(runs_of(board_, solution_.moves)));
      if (adds_run_length_)
        record.set_integer("run_length", runs_of(board_, solution_.moves).size());
    }
    if (settings_.stats) record.set_integer("nodes", solution_.nodes);
  }

  void rate(Verdict verdict, Record& record) override {
    cells_ = find_min_cells(board_.position, board_.rules, verdict, prober_, settings_.budget,
                            settings_.threads);
    if (verdict != Verdict::solved) return write_min_cells(record);
    const bool plays =
        settings_.wants("rating") || settings_.wants("grade") || settings_.wants("win_rate");
    wins_ = plays ? simple_player_wins(board_.position, board_.rules, kSimpleGames) : 0;
    write_rating(record);
  }

  // Cheap tests first: wins are quick to find, and losses slow to prove.
  int distance(Grade grade, const Budget& given) override {
    const RatingRange range = range_of(kGradeScale, grade);
    const int dealt = cards_dealt_to_cells(board_.rules);
    Budget budget = given;
    budget.max_nodes = std::min(budget.max_nodes, kMostProbeNodes);
    int too_few = dealt - 1;  // The most cells that leave the rating too low, whatever the play.
    while (rating(too_few + 1, 0) < range.least) ++too_few;
    if (too_few >= dealt && wins_with(too_few, budget)) return range.distance(rating(too_few, 0));
    wins_ = simple_player_wins(board_.position, board_.rules, kSimpleGames);
    if (const int least = rating(too_few + 1, wins_); least > range.most)
      return range.distance(least);
    cells_ = find_min_cells(board_.position, board_.rules, Verdict::solved, prober_, budget,
                            settings_.threads);
    return cells_.is_bound() ? kUnrated : range.distance(rating(cells_.least, wins_));
  }

  void write_rating(Record& record) override {
    const int hundredths = rating(cells_.least, wins_);
    set_rating(record, hundredths / 100.0, 2, cells_.is_bound(), grade_on(kGradeScale, hundredths));
    write_min_cells(record);
    record.set_real("win_rate", static_cast<double>(wins_) / kSimpleGames, 2);
  }

  static Moves runs_of(const Board& board, std::span<const Move> moves) {
    Moves runs;
    for (const RunMove& run : join_runs(board.position, board.rules, moves))
      runs.push_back(standard_text(run));
    return runs;
  }

 private:
  int rating(int min_cells, int wins) const {
    return rating_of(min_cells, board_.rules.cells, wins);
  }

  // As the options ask. True if the win is then proved shortest.
  bool shorten_win() {
    if (!wants_optimal_ && !wants_short_) return false;
    const auto& [position, rules] = board_;
    const Budget& budget = settings_.budget;
    ShortWin found = wants_optimal_
                         ? shorten_fully(position, rules, solution_.moves, budget, wants_short_)
                         : shorten(position, rules, solution_.moves, budget, metric_);
    solution_.nodes += found.nodes;
    // With both options, the best win found stands where the proof fails.
    if (found.limit == Limit::stopped || (!wants_short_ && !found.optimal)) {
      solution_ = {Verdict::unknown, found.limit, solution_.nodes, {}};
    } else {
      solution_.moves = std::move(found.moves);
    }
    return found.optimal;
  }

  bool wins_with(int cells, const Budget& budget) {
    Rules rules = board_.rules;
    rules.cells = cells;
    return prober_.solve(with_cells_packed(board_.position), rules, budget, settings_.threads)
               .verdict == Verdict::solved;
  }

  void write_min_cells(Record& record) const {
    if (!cells_.known) return;
    record.set_integer("min_cells", *cells_.known);
    record.set_boolean("min_cells_is_bound", cells_.is_bound());
  }

  const JobSettings& settings_;
  BoardReader reader_;
  Board board_;
  bool wants_optimal_;
  bool wants_short_;
  Metric metric_;
  bool adds_run_length_;
  bool adds_notation_;
  bool wants_puzzle_;
  Solver solver_;
  Solver prober_;  // For other numbers of cells.
  Solution solution_;
  MinCells cells_;
  int wins_ = 0;
};

}  // namespace

Job make_job(const JobSettings& settings) {
  Job job =
      cards::deal_job(settings, [](const JobSettings& own) -> std::unique_ptr<cards::DealSolver> {
        return std::make_unique<BoardSolver>(own);
      });
  if (wants_standard_notation(settings)) job.with = {"moves"};
  if (wants_run_length(settings)) job.with.emplace_back("run_length");
  return job;
}

OptionSpecs solution_options() {
  return {
      {"short", "", "", "spend some hundredths of a second on a win of few moves"},
      {"metric", "NAME", "", "what --short counts as a move: cards (the default), or also runs"},
      {"optimal", "", "", "prove the fewest single-card moves; raises --memory's default to 4G"},
      {"notation", "standard", "", "add `moves`, in which a run of cards is one move"}};
}

Budget default_budget(Verb /*verb*/, const Options& options) {
  return {kDefaultMaxNodes,
          options.given("optimal") ? std::max(kDefaultMemory, kOptimalMemory) : kDefaultMemory};
}

Plan find_plan(const State& state, const Budget& budget) {
  const auto& played = dynamic_cast<const FreeCellState&>(state);
  const Board board{played.position(), played.rules()};
  Solver solver;
  const Solution& solution = solver.solve(board.position, board.rules, budget);
  if (solution.verdict != Verdict::solved) return {solution.verdict};
  const ShortWin win = shorten(board.position, board.rules, solution.moves, budget, Metric::runs);
  return {solution.verdict,
          BoardSolver::runs_of(board, with_safe_moves(board.position, board.rules, win.moves))};
}

}  // namespace puzzlelab::freecell

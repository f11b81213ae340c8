#include "plugins/tiles/board_solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "plugins/tiles/method.hpp"
#include "plugins/tiles/puzzle.hpp"
#include "solvers/tiles/estimated_search.hpp"
#include "solvers/tiles/table_set.hpp"

namespace puzzlelab::tiles {
namespace {

constexpr std::chrono::seconds kLongJob(3);

std::string iterations_json(const BasicSearchStats<double>& stats) {
  std::string json;
  for (const auto& pass : stats.iterations) {
    json += fmt::format(R"({}{{"bound":{:.12g},"expanded":{},"generated":{})",
                        json.empty() ? "" : ",", pass.bound, pass.expanded, pass.generated);
    json += pass.seconds > 0 ? fmt::format(R"(,"seconds":{:.6f}}})", pass.seconds) : "}";
  }
  return "[" + json + "]";
}

std::string improvements_json(const CostResult& result, bool timed) {
  std::vector<std::string> objects;
  for (const auto& [moves, cost, expanded, seconds] : result.improvements) {
    objects.push_back(fmt::format(R"({{"cost":{},"solution":"{}","expanded":{}{}}})", cost,
                                  moves_text(moves), expanded,
                                  timed ? fmt::format(R"(,"seconds":{:.6f})", seconds) : ""));
  }
  return "[" + joined(objects, ",") + "]";
}

}  // namespace

BoardSolver::BoardSolver(const JobSettings& settings)
    : settings_(settings),
      method_(read_method(settings.options)),
      batch_(read_batch(settings.options, method_, settings.estimator != nullptr)),
      counted_(settings.stats || settings.asks_for("expanded") || settings.asks_for("generated") ||
               settings.asks_for("iterations")),
      solver_(reporting_cache()) {
  check_board_options(settings.options);
  if (method_.cost != CostModel::unit && settings.wants("optimal") &&
      !settings.wants("cost_model")) {
    throw UsageError(
        "under a --cost, --fields needs cost_model beside optimal, to say what is least");
  }
  if (settings.options.given("notation")) {
    notation_ = Notation(settings.options.choice("notation", {"blank", "tile", "number"}));
  }
}

TableCache BoardSolver::reporting_cache() {
  TableCache cache;
  cache.stop = settings_.budget.stop;
  cache.on_notice = [this](std::string_view message) { settings_.monitor.note(message); };
  cache.on_progress = [this](std::string_view table, double share) {
    const std::lock_guard lock(mutex_);
    building_ = share < 1 ? fmt::format("building {}: {:.0f}%", table, 100 * share) : "";
  };
  return cache;
}

Job BoardSolver::job_with(const std::shared_ptr<const BoardSolver>& solver, AnswerOne answer) {
  Job job = job_of(solver->settings_, std::move(answer));
  if (solver->notation_) job.with = {"moves"};
  if (solver->method_.cost != CostModel::unit)
    job.with.insert(job.with.end(), {"cost_model", "cost"});
  if (solver->method_.algorithm == Algorithm::anytime) job.with.emplace_back("improvements");
  if (solver->counted_) job.with.insert(job.with.end(), {"expanded", "generated", "iterations"});
  if (solver->settings_.asks_for("h")) job.with.emplace_back("h");
  job.activity = [solver] { return solver->activity(); };
  job.tables = [solver] { return solver->tables(); };
  return job;
}

// The advice is given here because this is called even while one hard board holds every thread.
std::string BoardSolver::activity() const {
  const std::optional<Layout> layout = solver_.tables().lacks_best();
  if (layout && std::chrono::steady_clock::now() - start_ > kLongJob && !advised_.exchange(true)) {
    const bool small = shortest_by_default(layout->size);
    settings_.monitor.note(
        fmt::format("Run `puzzlelab tables build tiles{}{}` once, and {} searches go {}faster.",
                    small ? "" : " --size 5x5", layout->blank_home == 0 ? "" : " --goal GOAL",
                    size_name(layout->size), small ? "many times " : ""));
  }
  const std::lock_guard lock(mutex_);
  return building_;
}

// Short of a limit on nodes and of `h`, the records are the same with any tables, so such jobs may
// be merged.
TextMap BoardSolver::tables() const {
  constexpr std::uint64_t kLeastDefaultNodes = 10'000'000'000;
  if (settings_.budget.max_nodes >= kLeastDefaultNodes && !ran_out_of_nodes_ &&
      !settings_.asks_for("h")) {
    return {};
  }
  return solver_.tables().choices();
}

bool BoardSolver::wants_solution() const {
  constexpr std::array kFields{"status", "solution",   "length", "optimal",     "moves",
                               "limit",  "cost_model", "cost",   "improvements"};
  return counted_ || std::any_of(kFields.begin(), kFields.end(),
                                 [&](const char* name) { return settings_.wants(name); });
}

CostResult BoardSolver::solve(const Puzzle& puzzle) const {
  if (settings_.estimator != nullptr) {
    return estimated_search(puzzle, *settings_.estimator, method_, batch_, settings_.budget);
  }
  return solver_.solve_for_cost(puzzle.board, puzzle.goal, settings_.budget, method_);
}

void BoardSolver::solve_into(const Puzzle& puzzle, Record& record) const {
  if (!wants_solution() && solvable(puzzle.board, puzzle.goal)) {
    set_verdict(record, Verdict::solved);
    return write_lower_bound(puzzle, record);
  }
  const bool quick = method_.algorithm == Algorithm::automatic && !method_.optimal &&
                     method_.weight == 1 && !shortest_by_default(puzzle.board.size);
  if (quick && !leaves_heuristic_open(method_) && !told_of_heuristic_.exchange(true)) {
    settings_.monitor.note(
        "On boards of over 16 cells --heuristic needs --optimal, --weight or --algorithm, and so "
        "do --partition and its switches.");
  }
  write(puzzle, solve(puzzle), record);
}

void BoardSolver::write_lower_bound(const Puzzle& puzzle, Record& record) const {
  if (!settings_.asks_for("h") || !record.has("puzzle") || !solvable(puzzle.board, puzzle.goal))
    return;
  try {
    double bound = 0;
    if (settings_.estimator != nullptr) {
      bound = estimate_of(puzzle, *settings_.estimator);
    } else if (method_.cost != CostModel::unit || is_bidirectional(method_.algorithm)) {
      bound = solver_.cost_bound(puzzle.board, puzzle.goal, method_);
    } else {
      bound = solver_.lower_bound(puzzle.board, puzzle.goal, method_);
    }
    record.set({"h", FieldType::number}, fmt::format("{:.12g}", bound));
  } catch (const BuildStopped&) {
    set_verdict(record, Verdict::unknown, Limit::stopped);
  }
}

void BoardSolver::write(const Puzzle& puzzle, const CostResult& result, Record& record) const {
  set_result(record, puzzle, result);
  write_lower_bound(puzzle, record);
  if (result.limit == Limit::nodes) ran_out_of_nodes_ = true;
  if (method_.cost != CostModel::unit) {
    record.set_text("cost_model", kCostModelNames[static_cast<std::size_t>(method_.cost)]);
    if (result.verdict == Verdict::solved) set_cost(record, result.cost);
  }
  if (!result.improvements.empty()) {
    record.set({"improvements", FieldType::json}, improvements_json(result, settings_.stats));
  }
  if (notation_ && result.verdict == Verdict::solved) {
    record.set_text("moves", moves_text(result.moves, *notation_, puzzle.board));
  }
  if (!counted_) return;
  record.set_integer("expanded", result.stats.expanded());
  record.set_integer("generated", result.stats.generated());
  record.set({"iterations", FieldType::json}, iterations_json(result.stats));
  if (settings_.stats) record.set_integer("nodes", result.stats.expanded());
}

}  // namespace puzzlelab::tiles

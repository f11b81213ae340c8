// What the jobs share: a solver that reports on its tables, and the fields of a result.
#pragma once

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "core/text.hpp"
#include "datasets/records/record.hpp"
#include "games/tiles/text.hpp"
#include "jobs/job.hpp"
#include "solvers/tiles/solver.hpp"

namespace puzzlelab::tiles {

// One for a job. Any thread may call.
class BoardSolver {
 public:
  // Throws UsageError.
  explicit BoardSolver(const JobSettings& settings);

  const Solver& solver() const { return solver_; }
  CostResult solve(const Puzzle& puzzle) const;
  // Searches only if a wanted field needs it.
  void solve_into(const Puzzle& puzzle, Record& record) const;
  void write(const Puzzle& puzzle, const CostResult& result, Record& record) const;

  // The job that answers so, with this solver's fields, progress and tables.
  static Job job_with(const std::shared_ptr<const BoardSolver>& solver, AnswerOne answer);

 private:
  TableCache reporting_cache();
  bool wants_solution() const;
  void write_lower_bound(const Puzzle& puzzle, Record& record) const;
  std::string activity() const;
  TextMap tables() const;

  const JobSettings& settings_;
  Method method_;
  std::size_t batch_;
  bool counted_;  // Whether the counts of nodes are wanted.
  std::optional<Notation> notation_;
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  mutable std::atomic<bool> advised_ = false;
  mutable std::atomic<bool> told_of_heuristic_ = false;
  mutable std::atomic<bool> ran_out_of_nodes_ = false;
  mutable std::mutex mutex_;
  std::string building_;  // Guarded by the mutex.
  Solver solver_;
};

}  // namespace puzzlelab::tiles

#include <fmt/format.h>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/grade.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/text.hpp"
#include "jobs/job.hpp"
#include "jobs/ratings.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/rater_steps.hpp"
#include "plugins/sudoku/variant.hpp"
#include "solvers/sudoku/rating/ladder.hpp"
#include "solvers/sudoku/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

bool wants_steps(const JobSettings& settings) {
  return settings.options.given("steps") || settings.asks_for("steps");
}

// A grade is settled long before the rating of an extreme puzzle.
int ceiling_for(const JobSettings& settings) {
  const bool wants_more = wants_steps(settings) || settings.wants("rating") ||
                          settings.wants("rating_is_bound") || settings.wants("technique");
  return wants_more ? kNoCeiling : kGradeScale.back() - 1;
}

// Nodes run out at the same step on any machine, and leave a bound, if that settles the grade.
bool is_worth_writing(const Rating& rating) {
  return rating.limit == Limit::none ||
         (rating.limit == Limit::nodes && rating.grade() == Grade::extreme);
}

void rate_one(const JobSettings& settings, Solver& solver, const Entry& entry, Record& record,
              RecordSink& sink) {
  if (rate_variant(entry, settings.options, settings.budget, record)) return;
  const Grid puzzle = read_puzzle(entry, settings.options);
  if (!can_rate(puzzle.shape())) {
    throw InputError(fmt::format("only grids of up to 16x16 have ratings, and this one is {}",
                                 size_name(puzzle.shape())));
  }
  const Answer answer = solver.solve(puzzle, 2, settings.budget);
  set_puzzle(record, puzzle);
  Rating rating;
  std::vector<Step> steps;
  if (answer.verdict() == Verdict::solved && answer.solutions == 1) {
    const RatingLimits limits{.ceiling = ceiling_for(settings), .budget = settings.budget};
    rating = wants_steps(settings) ? rate(puzzle, steps, limits) : rate(puzzle, limits);
  }
  if (!is_worth_writing(rating)) {
    set_verdict(record, Verdict::unknown, rating.limit);
    return set_unrated(record, Verdict::unknown);
  }
  set_verdict(record, answer.verdict(), answer.limit);
  if (answer.verdict() == Verdict::solved) {
    set_cells(record, "solution", answer.solution.digits());
  }
  if (answer.limit == Limit::none) record.set_integer("solutions", answer.solutions);
  if (answer.solutions > 1) record.set_boolean("solutions_is_bound", true);
  record.set_integer("clues", puzzle.clues());
  if (settings.stats) record.set_integer("nodes", answer.nodes + rating.nodes);

  if (const std::optional<Clash> clash = find_clash(puzzle)) {
    record.set_text("unrated", "it has no solution: " + describe(puzzle, *clash));
  } else if (answer.verdict() != Verdict::solved) {
    set_unrated(record, answer.verdict());
  } else if (answer.solutions > 1) {
    record.set_text("unrated", "it has several solutions");
    sink.count("unrated, with several solutions", 1);
  } else {
    set_difficulty(record, rating);
    if (wants_steps(settings)) record.set({"steps", FieldType::json}, steps_json(steps, puzzle));
  }
}

}  // namespace

void set_difficulty(Record& record, const Rating& rating) {
  set_rating(record, rating.tenths / 10.0, 1, rating.is_bound, rating.grade());
  record.set_text("technique", info_of(rating.technique).name);
}

Job rate_job(const JobSettings& settings) {
  read_shape(settings.options);  // A wrong one is refused before any input is read.
  const auto make_worker = [&settings] {
    return one_at_a_time(settings, [&settings, solver = std::make_shared<Solver>()](
                                       const Entry& entry, Record& record, RecordSink& sink) {
      rate_one(settings, *solver, entry, record, sink);
    });
  };
  Job job{make_worker, 16};
  if (wants_steps(settings)) job.with = {"steps"};
  return job;
}

}  // namespace puzzlelab::sudoku

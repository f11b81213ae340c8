#include <fmt/format.h>

#include <chrono>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "generators/sudoku/generator.hpp"
#include "generators/sudoku/graded.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/ratings.hpp"
#include "plugins/sudoku/fill_options.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/rater_target.hpp"

namespace puzzlelab::sudoku {
namespace {

bool is_full(const Recipe& recipe) { return recipe.fewest_clues == recipe.shape.cells(); }

Recipe read_recipe(const Options& options) {
  Recipe recipe{read_shape(options).value_or(kClassic)};
  if (options.given("symmetry")) {
    recipe.symmetry = static_cast<ClueSymmetry>(options.choice("symmetry", kClueSymmetryNames));
  }
  if (options.given("clues")) {
    const NumberRange clues = options.range("clues", 0, recipe.shape.cells());
    recipe.fewest_clues = static_cast<int>(clues.low);
    recipe.most_clues = static_cast<int>(clues.high);
  }
  if (const std::optional<std::string> obstacle = recipe.find_obstacle()) {
    throw UsageError(fmt::format("--clues {}: {}", options.text("clues"), *obstacle));
  }
  return recipe;
}

Recipe recipe_for(const Options& options) {
  if (!options.given("full")) return read_recipe(options);
  if (options.given("clues") || options.given("symmetry")) {
    throw UsageError("--full makes complete grids, which have no --clues or --symmetry to choose");
  }
  const Shape shape = read_shape(options).value_or(kClassic);
  return {shape, ClueSymmetry::none, shape.cells()};
}

void set_generated(Record& record, const Generated& made, const Recipe& recipe) {
  if (made.limit != Limit::none) return set_verdict(record, Verdict::unknown, made.limit);
  set_puzzle(record, made.puzzle);
  set_verdict(record, Verdict::solved);
  set_cells(record, "solution", made.solution.digits());
  record.set_integer("solutions", 1);
  record.set_integer("clues", made.puzzle.clues());
  if (const ClueSymmetry symmetry = recipe.symmetry; symmetry != ClueSymmetry::none) {
    record.set_text("symmetry", kClueSymmetryNames[static_cast<std::size_t>(symmetry)]);
  } else if (!is_full(recipe)) {
    record.set_boolean("minimal", made.irreducible);
  }
  record.set_integer("restarts", made.restarts);
  record.set_integer("backtracks", made.backtracks);
}

struct GeneratePlan {
  explicit GeneratePlan(const JobSettings& job)
      : settings(job),
        full(job.options.given("full")),
        recipe(recipe_for(job.options)),
        fill(job.options, recipe.shape),
        filter(full ? "full" : "unique") {
    const Options& options = job.options;
    if (options.given("clues"))
      filter += fmt::format(", clues {}-{}", recipe.fewest_clues, recipe.most_clues);
    if (!options.given("grade") && !options.given("rating") && !options.given("technique")) return;
    if (full) throw UsageError("a --full grid has no difficulty");
    filter = target_filter(options, target.emplace(read_target(options, recipe)));
  }

  std::size_t chunk() const {
    // Puzzles of one chunk share a clock.
    if (target) return target->is_common(recipe) && settings.budget.timeout == 0 ? 64 : 1;
    return recipe.shape.size() > 9 || recipe.is_rare() ? 1 : 128;
  }

  const JobSettings& settings;
  const bool full;
  const Recipe recipe;
  const FillPlan fill;
  std::string filter;
  std::optional<Target> target;
  mutable std::atomic<std::uint64_t> exchanges = 0;
  mutable std::atomic<int> clues_reached = 0;
};

class BatchMaker {
 public:
  explicit BatchMaker(const GeneratePlan& plan) : plan_(plan) {
    if (plan.target) {
      grader_.emplace(plan.recipe, *plan.target, plan.fill.make_filler());
    } else if (plan.full) {
      filler_ = plan.fill.make_filler();
    } else {
      generator_.emplace(plan.recipe, plan.fill.make_filler()).on_exchange = [&plan](int clues) {
        ++plan.exchanges;
        plan.clues_reached = clues;
      };
    }
  }

  void answer(std::span<const Entry> entries, RecordSink& sink) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    make(entries);
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    for (std::size_t index = 0; index < entries.size(); ++index) {
      const Generated& one = grader_ ? graded_[index] : made_[index];
      Record& record = sink.start(entries[index]);
      set_generated(record, one, plan_.recipe);
      if (grader_ && one.limit == Limit::none) set_difficulty(record, graded_[index].rating);
      if (grader_) sink.count("rated in the search", graded_[index].tries);
      record.set_text("filter", plan_.filter);
      if (plan_.settings.stats) {
        record.set_integer("nodes", one.nodes);
        record.set_real("seconds", seconds / entries.size(), 9);
      }
      sink.finish();
    }
  }

 private:
  void make(std::span<const Entry> entries) {
    streams_.clear();
    for (const Entry& entry : entries) streams_.emplace_back(plan_.settings.seed, entry.place);
    made_.resize(entries.size());
    if (grader_) graded_ = grader_->make(streams_, plan_.settings.budget);
    if (generator_) generator_->make(streams_, made_, plan_.settings.budget);
    for (std::size_t index = 0; filler_ && index < entries.size(); ++index) {
      const FilledGrid filled = filler_->fill(streams_[index]);
      made_[index] = {filled.grid, filled.grid, false, filled.restarts, filled.backtracks};
    }
  }

  const GeneratePlan& plan_;
  // One of these three.
  std::optional<GradedGenerator> grader_;
  std::optional<Generator> generator_;
  std::unique_ptr<Filler> filler_;
  std::vector<Random> streams_;
  std::vector<Generated> made_;
  std::vector<Graded> graded_;
};

}  // namespace

OptionSpecs generate_options() {
  const OptionSpecs recipe{
      {"clues", "A-B", "",
       "how many clues (default: as few as leave the puzzle minimal; about 280 for 25x25)",
       kShapesPuzzles},
      {"symmetry", "NAME", "none", "of the clues: " + list_choices(kClueSymmetryNames),
       kShapesPuzzles},
      {"full", "", "", "make complete grids"}};
  return join({{variant_option()},
               recipe,
               fill_options(),
               shape_options(),
               {grade_option()},
               target_options()});
}

std::uint64_t generator_version(const Options& options) {
  if (!options.given("rating") && !options.given("technique")) return 1;
  const Recipe recipe = recipe_for(options);
  return read_target(options, recipe).is_for_ascent(recipe) ? 2 : 1;
}

Job generate_job(const JobSettings& settings) {
  if (settings.options.given("variant")) return generate_variant_job(settings);
  const auto plan = std::make_shared<const GeneratePlan>(settings);
  const Recipe& recipe = plan->recipe;
  Job job{
      [plan] { return std::bind_front(&BatchMaker::answer, std::make_shared<BatchMaker>(*plan)); },
      plan->chunk()};
  job.is_graded = plan->target.has_value();
  if (recipe.shape.box_rows == recipe.shape.box_columns) job.without = {"box"};
  if (recipe.symmetry != ClueSymmetry::none) {
    job.with = {"symmetry"};
  } else if (!is_full(recipe)) {
    job.with = {"minimal"};
  }
  job.activity = [plan]() -> std::string {
    if (plan->exchanges == 0) return {};
    return fmt::format("{}, at {} clues", count_of(plan->exchanges, "exchange"),
                       plan->clues_reached.load());
  };
  return job;
}

}  // namespace puzzlelab::sudoku

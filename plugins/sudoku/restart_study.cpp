#include <fmt/format.h>

#include "analysis/restarts/options.hpp"
#include "analysis/restarts/study.hpp"
#include "core/restarts/policy.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "generators/sudoku/fill/exact_fill.hpp"
#include "generators/sudoku/fill/fill_search.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "plugins/sudoku/fill_options.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/puzzle.hpp"

namespace puzzlelab::sudoku {
namespace {

using Kind = RestartPolicy::Kind;

// The simple filler that a study starts from.
constexpr FillMethod kSimpleFill{
    FillOrder::digit, Propagation::naked, {Kind::restart, FillMethod{}.policy.cutoff}};

constexpr std::uint64_t kUsualAttempts = 100'000;
constexpr std::uint64_t kWorkPerRun = 1'000'000;

std::optional<double> known_grids(Shape shape) {
  if (shape.box_rows == 1 || shape.box_columns == 1) return std::nullopt;
  if (shape.size() == 4) return 288;
  if (shape.size() == 6) return 28'200'960;
  if (shape.size() == 8) return 29'136'487'207'403'520.0;
  if (shape.size() == 9) return 6'670'903'752'021'072'936'960.0;
  return std::nullopt;
}

std::string note_on(const FillMethod& method) {
  const auto is = [&](const FillMethod& other) {
    return method.order == other.order && method.propagation == other.propagation &&
           method.policy.label() == other.policy.label();
  };
  return is(FillMethod{}) ? "default of generate" : is(kSimpleFill) ? "default of restarts" : "";
}

SearchMethod search_method(Shape shape, const FillMethod& method) {
  SearchMethod made{
      .settings = {{"order", std::string(name_of(method.order))},
                   {"propagate", std::string(name_of(method.propagation))}},
      .policy = method.policy,
      .make_search = [=] { return make_fill_search(shape, method.order, method.propagation); },
      .stage_name = method.order == FillOrder::digit  ? "digit"
                    : method.order == FillOrder::cell ? "row"
                                                      : "cells filled",
      .stages = {},
      .note = note_on(method)};
  for (int stage = 0, size = shape.size(); stage < size; ++stage) {
    made.stages.push_back(method.order == FillOrder::fewest
                              ? fmt::format("{}-{}", stage * size, stage * size + size - 1)
                              : std::to_string(stage + 1));
  }
  if (shape == Shape{2, 2}) made.exact = exact_4x4_outcomes(method);
  return made;
}

// All that the options leave open. Of the policies with a cutoff, `luby` stands for the three
// unless the policy is the only thing left to compare.
std::vector<FillMethod> rivals_of(const Options& options) {
  const FillMethod chosen = read_method(options, {});
  const bool only_policy = options.given("order") && options.given("propagate");
  std::vector<FillMethod> methods;
  for (const FillOrder order : {FillOrder::digit, FillOrder::cell, FillOrder::fewest}) {
    if (options.given("order") && order != chosen.order) continue;
    for (const Propagation propagation :
         {Propagation::none, Propagation::naked, Propagation::hidden}) {
      if (options.given("propagate") && propagation != chosen.propagation) continue;
      for (const Kind kind :
           {Kind::luby, Kind::geometric, Kind::fixed, Kind::backtrack, Kind::restart}) {
        const bool wanted = options.given("policy")
                                ? kind == chosen.policy.kind
                                : only_policy || (kind != Kind::fixed && kind != Kind::geometric);
        if (wanted) methods.push_back({order, propagation, {kind, chosen.policy.cutoff}});
      }
    }
  }
  return methods;
}

}  // namespace

TextMap method_terms() {
  return {{"order digit", "each choice is a cell for the lowest unfinished digit"},
          {"order cell", "each choice is a digit for the first empty cell"},
          {"order fewest", "each choice is a digit for the cell with the fewest left"},
          {"propagate none", "no cell is filled without a choice"},
          {"propagate naked", "a cell with one legal digit is filled at once"},
          {"propagate hidden",
           "a cell with one legal digit, or a digit with one place, is filled at once"}};
}

OptionSpecs restart_options() {
  std::vector<OptionSpec> specs{
      {"size", "N", "9", "the side of the grid: 4, 6, 8, 9, 12, 16 or 25; 4 also shows bias"},
      {"box", "RxC", "", "rows and columns of a box, if not the usual ones"}};
  for (const auto& more : {method_options(kSimpleFill), policy_options(kSimpleFill.policy)}) {
    specs.insert(specs.end(), more.begin(), more.end());
  }
  specs.push_back({"max-nodes", "N", std::to_string(kWorkPerRun),
                   "placements after which the run for one grid is left unfinished"});
  return specs;
}

RestartSubject restart_subject(const JobSettings& settings, Source* /*puzzles*/) {
  const Options& options = settings.options;
  const Shape shape = read_shape(options).value_or(kClassic);
  RestartSubject made{
      .title = fmt::format("Filling a {} Sudoku grid at random", size_name(shape)),
      .settings = {{"size", std::to_string(shape.size())}, {"box", box_name(shape)}},
      .goal = "grid",
      .work_unit = "placement",
      .depth = "cells filled",
      .known_solutions = known_grids(shape),
      .weight_exponent = weight_exponent(shape.size()),
      .work_per_run = options.given("max-nodes") ? options.number("max-nodes", 1) : kWorkPerRun};
  // So that the usual study takes seconds at any size.
  made.usual_attempts = shape.size() <= 9 ? kUsualAttempts : kUsualAttempts / 100;
  if (!options.given("compare")) {
    made.main = search_method(shape, read_method(options, kSimpleFill));
    return made;
  }
  made.usual_attempts /= shape.size() <= 9 ? 10 : 25;
  for (const FillMethod& method : rivals_of(options)) {
    made.rivals.push_back(search_method(shape, method));
  }
  return made;
}

}  // namespace puzzlelab::sudoku

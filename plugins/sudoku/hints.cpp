#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "core/budget.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "jobs/game.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/variant.hpp"
#include "solvers/sudoku/rating/ladder.hpp"
#include "solvers/sudoku/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

// "Hidden single. r4c7 is 5: the only place for 5 in box 6."
std::string explain(const Step& step) {
  std::string name(info_of(step.technique).name);
  if (name.find('-') > 2) std::ranges::replace(name, '-', ' ');  // "x-wing" keeps its hyphen.
  name[0] = to_upper(name[0]);
  return fmt::format("{}. {}.", name, step.words);
}

std::optional<Hint> find_mistake(const SudokuState& state, const Budget& budget) {
  const Grid& grid = state.grid();
  const Answer answer = solve_variant(state.variant(), 2, budget);
  if (answer.solutions == 0) return std::nullopt;
  int cell = 0;
  while (grid[cell] == 0 || grid[cell] == answer.solution[cell]) ++cell;
  return Hint{state.text_of({cell, '=', 0}),
              fmt::format("The grid holds a mistake. Erase the {} in {}.", symbol_of(grid[cell]),
                          cell_name(grid.shape(), cell))};
}

// Beyond the ladder, the one technique that is left serves every size.
Hint hint_without_ladder(const SudokuState& state, const std::string& move) {
  const Grid& grid = state.grid();
  for (int cell = 0; cell < grid.shape().cells(); ++cell) {
    const DigitSet digits = grid[cell] == 0 ? state.candidates(cell) : 0;
    if (!std::has_single_bit(digits)) continue;
    const int digit = std::countr_zero(digits) + 1;
    return {state.text_of({cell, '=', digit}),
            fmt::format("Naked single. {} is {}: every other digit {}.",
                        cell_name(grid.shape(), cell), symbol_of(digit),
                        state.variant().is_plain() ? "is in its row, column or box"
                                                   : "would break a rule")};
  }
  const SudokuState::Edit edit = state.parse(move);
  return {move, fmt::format("Found by search: {} is {}.", cell_name(grid.shape(), edit.cell),
                            symbol_of(edit.digit))};
}

}  // namespace

Plan find_plan(const State& state, const Budget& budget) {
  const auto& played = dynamic_cast<const SudokuState&>(state);
  const Grid& grid = played.grid();
  const Answer answer = solve_variant({grid, played.variant().constraints}, 1, budget);
  Plan plan{answer.verdict()};
  for (int cell = 0; cell < grid.shape().cells() && plan.verdict == Verdict::solved; ++cell) {
    if (grid[cell] == 0) plan.moves.push_back(played.text_of({cell, '=', answer.solution[cell]}));
  }
  return plan;
}

std::optional<Hint> find_hint(const State& state, const std::string& move, const Budget& budget) {
  const auto& played = dynamic_cast<const SudokuState&>(state);
  const Grid& grid = played.grid();
  if (move.empty()) return find_mistake(played, budget);
  std::vector<Step> steps;
  if (played.variant().is_plain() && can_rate(grid.shape()) &&
      Solver().solve(grid, 2, budget).solutions == 1)
    steps = steps_to_next_digit(grid, budget);
  if (steps.empty()) return hint_without_ladder(played, move);
  Moves sentences;
  for (const Step& step : steps) sentences.push_back(explain(step));
  return Hint{played.text_of({steps.back().placed.cell, '=', steps.back().placed.digit}),
              joined(sentences)};
}

}  // namespace puzzlelab::sudoku

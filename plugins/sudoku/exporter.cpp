#include <fmt/format.h>

#include "core/error.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "games/sudoku/variants/formula.hpp"
#include "games/sudoku/variants/rules.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/puzzle.hpp"
#include "plugins/sudoku/variant.hpp"

namespace puzzlelab::sudoku {
namespace {

std::vector<ArrayRows> arrays(const Record& record) {
  if (!record.text("constraints").empty())
    throw InputError("an array holds digits alone, and would lose this variant's rules");
  const Grid puzzle = grid_in(record, "puzzle");
  const Grid solution = record.has("solution") ? grid_in(record, "solution") : Grid(puzzle.shape());
  if (record.has("solution")) {
    if (const auto fault = find_fault(puzzle, solution))
      throw InputError("the solution is wrong: " + *fault);
  }
  const auto row = [](std::string_view name, std::string_view meaning, const Grid& grid) {
    return ArrayRows{
        name, meaning, {grid.digits().size()}, {grid.digits().begin(), grid.digits().end()}};
  };
  return {row("puzzles", "the digit in each cell, in reading order; 0 if empty", puzzle),
          row("solutions", "the same; all 0 unless solved", solution)};
}

// The clause that every grid but the puzzle's solution meets.
std::vector<int> other_than_solution(const Record& record, const Variant& puzzle) {
  const Grid solution = record.has("solution") ? read_grid(record.text("solution"), puzzle.shape())
                                               : solve_variant(puzzle, 1).solution;
  if (const std::optional<std::string> fault = find_fault(puzzle, solution)) {
    throw InputError(record.has("solution") ? "the solution is wrong: " + *fault
                                            : "the puzzle has no solution to exclude");
  }
  std::vector<int> literals;
  literals.reserve(puzzle.shape().cells());
  for (int cell = 0; cell < puzzle.shape().cells(); ++cell)
    literals.push_back(-(cell * puzzle.shape().size() + solution[cell]));
  return literals;
}

std::string problem(const Record& record, std::string_view name, const Options& options) {
  const Variant puzzle = variant_in(record);
  Formula formula = formula_of(puzzle);
  if (options.given("exclude-solution")) formula.add(other_than_solution(record, puzzle));
  std::string text = fmt::format(
      "c Sudoku {}\nc variable {} * CELL + DIGIT; cells count from 0 in reading order\n", name,
      puzzle.size());
  const int own = puzzle.size() * puzzle.shape().cells();
  if (formula.variables > own)
    text += fmt::format("c variables above {} serve the variant's rules\n", own);
  text += fmt::format("p cnf {} {}\n", formula.variables, formula.clauses);
  for (const int literal : formula.literals)
    (text += fmt::format_int(literal).c_str()) += literal == 0 ? '\n' : ' ';
  return text;
}

std::string link(const Record& record) {
  const Variant puzzle = variant_in(record);
  if (!record.has("solution") || record.text("solutions") != "1" ||
      record.has("solutions_is_bound"))
    return sudokupad_link(puzzle);
  const Grid solution = read_grid(record.text("solution"), puzzle.shape());
  if (const auto fault = find_fault(puzzle, solution))
    throw InputError("the solution is wrong: " + *fault);
  return sudokupad_link(puzzle, &solution);
}

}  // namespace

Exports exports() { return {arrays, write_hrm_layout, "cnf", {}, problem, "fpuzzles", link}; }

}  // namespace puzzlelab::sudoku

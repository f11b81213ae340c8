#include <fmt/format.h>

#include "core/error.hpp"
#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/puzzle.hpp"
#include "solvers/sudoku/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

class Clauses {
 public:
  void add(const std::vector<int>& literals) {
    for (const int literal : literals) text_ += fmt::format("{} ", literal);
    text_ += "0\n";
    ++count_;
  }

  void add_exactly_one(const std::vector<int>& variables) {
    add(variables);
    for (std::size_t second = 1; second < variables.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        text_ += fmt::format("-{} -{} 0\n", variables[first], variables[second]);
      }
    }
    count_ += variables.size() * (variables.size() - 1) / 2;
  }

  std::string dimacs(int variables) const {
    return fmt::format("p cnf {} {}\n{}", variables, count_, text_);
  }

 private:
  std::string text_;
  std::size_t count_ = 0;
};

std::vector<ArrayRows> arrays(const Record& record) {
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
std::vector<int> other_than_solution(const Record& record, const Grid& puzzle) {
  const Grid solution = record.has("solution") ? read_grid(record.text("solution"), puzzle.shape())
                                               : Solver().solve(puzzle, 1).solution;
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
  const Grid puzzle = grid_in(record, "puzzle");
  const Shape shape = puzzle.shape();
  const int size = shape.size();
  const auto variable = [&](int cell, int digit) { return cell * size + digit; };
  Clauses clauses;
  std::vector<int> choices(size);
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (puzzle[cell] != 0) clauses.add({variable(cell, puzzle[cell])});
    for (int digit = 1; digit <= size; ++digit) choices[digit - 1] = variable(cell, digit);
    clauses.add_exactly_one(choices);
  }
  for (int unit = 0; unit < shape.units(); ++unit) {
    for (int digit = 1; digit <= size; ++digit) {
      for (int place = 0; place < size; ++place) {
        choices[place] = variable(shape.cell_of(unit, place), digit);
      }
      clauses.add_exactly_one(choices);
    }
  }
  if (options.given("exclude-solution")) clauses.add(other_than_solution(record, puzzle));
  return fmt::format(
      "c Sudoku {}\nc variable {} * CELL + DIGIT; cells count from 0 in reading order\n{}", name,
      size, clauses.dimacs(size * shape.cells()));
}

}  // namespace

extern const ArrayInput kArrayInput;

Exports exports() {
  return {.arrays = arrays,
          .hrm_layout = write_hrm_layout,
          .problem_form = "cnf",
          .problem = problem,
          .array_input = &kArrayInput};
}

}  // namespace puzzlelab::sudoku

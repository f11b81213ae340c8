#include "solvers/sudoku/solver.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

#include "checkers/sudoku/plain_solver.hpp"
#include "core/text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/transform.hpp"
#include "generators/sudoku/generator.hpp"
#include "solvers/sudoku/general/general_solver.hpp"
#include "tests/support/files.hpp"

namespace puzzlelab::sudoku {
namespace {

std::vector<Isa> paths() {
  std::vector<Isa> all{Isa::portable, Isa::avx2, Isa::avx512};
  all.resize(static_cast<std::size_t>(supported_isa()) + 1);
  return all;
}

// Some cells of a full grid. One in three has a legal digit changed, which mostly kills it.
Grid random_puzzle(Shape shape, int clues, Random& random) {
  Grid seed(shape);
  for (int digit = 1; digit <= shape.size(); ++digit) {
    seed[(digit - 1) * shape.size() + random.below(shape.size())] = digit;
  }
  const Answer filled = solve_plainly(seed, 1, {.max_nodes = 5000});
  if (filled.solutions == 0) return random_puzzle(shape, clues, random);
  Grid puzzle = Transform::random(shape, random)(filled.solution);
  std::vector<int> cells(shape.cells());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  for (const int cell : std::span(cells).subspan(clues)) puzzle[cell] = 0;
  if (random.below(3) == 0) {
    const int digit = 1 + static_cast<int>(random.below(shape.size()));
    if (legal_digits(puzzle, cells[0]) & digit_bit(digit) || random.below(8) == 0) {
      puzzle[cells[0]] = digit;
    }
  }
  return puzzle;
}

TEST(SudokuSolver, EveryPathCountsAsThePlainSolverAndFindsTheSameSolution) {
  Random random(1);
  constexpr std::uint64_t kLimit = 20;
  std::vector<Grid> puzzles;
  std::vector<std::uint64_t> counts;
  for (int index = 0; index < 700; ++index) {
    puzzles.push_back(random_puzzle(kClassic, 24 + index % 20 + index % 50 / 49 * 38, random));
    counts.push_back(solve_plainly(puzzles.back(), kLimit).solutions);
  }
  EXPECT_GT(std::count(counts.begin(), counts.end(), 0), 20);
  EXPECT_GT(std::count(counts.begin(), counts.end(), 1), 20);
  Solver single(Isa::portable);
  for (const Isa isa : paths()) {
    std::vector<Grid> solutions(puzzles.size());
    std::vector<Task> tasks;
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      tasks.push_back({kClassic, puzzles[index].digits().data(), solutions[index].digits().data()});
    }
    Solver(isa).solve(tasks, kLimit);
    for (std::size_t index = 0; index < puzzles.size(); ++index) {
      SCOPED_TRACE(to_string(puzzles[index]));
      ASSERT_EQ(tasks[index].count.solutions, counts[index]);
      const Answer alone = single.solve(puzzles[index], kLimit);
      ASSERT_EQ(tasks[index].count.nodes, alone.nodes);
      ASSERT_EQ(solutions[index], alone.solution);
      ASSERT_EQ(find_fault(puzzles[index], solutions[index]).has_value(), counts[index] == 0);
    }
  }
}

// What `search` finds, up to a limit. Each must be a solution, and new.
template <class Search>
std::set<std::string> list_solutions(const Grid& puzzle, std::size_t limit, Search search) {
  std::set<std::string> seen;
  BudgetMeter meter({});
  search(meter, [&](const Grid& solution) {
    EXPECT_FALSE(find_fault(puzzle, solution));
    EXPECT_TRUE(seen.insert(to_string(solution)).second);
    return seen.size() < limit;
  });
  return seen;
}

// The solutions by exact cover, and by segments.
std::array<std::set<std::string>, 2> list_both_ways(const Grid& puzzle, std::size_t limit,
                                                    Ban ban = {}) {
  static GeneralSolver general;
  static segments::Search search;
  return {list_solutions(puzzle, limit,
                         [&](BudgetMeter& meter, const SolutionVisitor& visit) {
                           general.search_in_fixed_order(puzzle, meter, visit, ban);
                         }),
          list_solutions(puzzle, limit, [&](BudgetMeter& meter, const SolutionVisitor& visit) {
            search.run(puzzle, ban, meter, visit);
          })};
}

TEST(SudokuSolver, TheGeneralEnginesCountAsThePlainSolver) {
  Random random(2);
  for (const Shape shape :
       {Shape{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}, {4, 3}, {2, 6}, {8, 2}, {4, 4}}) {
    for (int index = 0; index < (shape.size() > 9 ? 8 : 80); ++index) {
      const int percent = (shape.size() > 9 ? 44 : 28) + index % 12;
      const Grid puzzle = random_puzzle(shape, shape.cells() * percent / 100, random);
      const std::uint64_t count = solve_plainly(puzzle, 200).solutions;
      for (const auto& found : list_both_ways(puzzle, 200))
        ASSERT_EQ(found.size(), count) << to_string(puzzle);
    }
  }
}

// These take enough conflicts for restarts, beliefs and forgetting, before and between solutions.
TEST(SudokuSolver, BothGeneralEnginesListTheSameSolutionsOfHardGridsSlow) {
  Random random(5);
  int whole_lists = 0;
  for (int index = 0; index < 12; ++index) {
    const Recipe recipe = index < 10 ? Recipe{{4, 4}} : Recipe{{5, 5}, ClueSymmetry::none, 0, 276};
    const Generated made = Generator(recipe).make(random);
    Grid puzzle = made.puzzle;
    int cell = 0;
    while (puzzle[cell] == 0) cell = static_cast<int>(random.below(recipe.shape.cells()));
    puzzle[cell] = 0;
    constexpr std::size_t kLimit = 5000;
    const auto [by_cover, by_segments] =
        list_both_ways(puzzle, kLimit, {cell, made.solution[cell]});
    ASSERT_EQ(by_segments.size(), by_cover.size()) << to_string(puzzle);
    if (by_cover.size() == kLimit) continue;
    ++whole_lists;
    EXPECT_TRUE(by_segments == by_cover) << to_string(puzzle);
  }
  EXPECT_GT(whole_lists, 4);
}

TEST(SudokuSolver, SharedLanesListEachSolutionOnceInTheSameOrderOnEveryPath) {
  Random random(3);
  Solver solver;
  Grid puzzle;
  std::uint64_t count = 0;
  while (count < 8000 || count == 20'000) {
    puzzle = random_puzzle(kClassic, 25, random);
    count = solver.solve(puzzle, 20'000).solutions;
  }
  EXPECT_EQ(count, solve_plainly(puzzle, kAllSolutions).solutions);
  EXPECT_EQ(solver.solve(puzzle, kAllSolutions).solution, solver.solve(puzzle, 1).solution);
  std::set<std::vector<std::uint8_t>> lists;
  for (const Isa isa : paths()) {
    std::vector<std::uint8_t> all;
    Task task{kClassic, puzzle.digits().data(), nullptr, &all};
    Solver(isa).solve({&task, 1}, kAllSolutions);
    lists.insert(all);
  }
  ASSERT_EQ(lists.size(), 1U);
  std::set<std::string> distinct;
  for (std::size_t start = 0; start < lists.begin()->size(); start += 81) {
    const Grid solution = grid_of(kClassic, lists.begin()->data() + start);
    ASSERT_FALSE(find_fault(puzzle, solution));
    distinct.insert(to_string(solution));
  }
  EXPECT_EQ(distinct.size(), count);
}

TEST(SudokuSolver, EmptyGrids) {
  Solver solver;
  EXPECT_EQ(solver.solve(Grid({2, 2}), kAllSolutions).solutions, 288U);
  for (const Shape shape : kUsualShapes) {
    const Answer answer = solver.solve(Grid(shape), 2, {.max_nodes = 1'000'000});
    EXPECT_EQ(answer.solutions, 2U);
    EXPECT_FALSE(find_fault(Grid(shape), answer.solution));
  }
}

TEST(SudokuSolver, SparseGridsWithoutASolutionTakeFewNodes) {
  const Grid sparse = parse_grid(
      ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
  Random random(4);
  Solver solver;
  for (int index = 0; index < 40; ++index) {
    const Grid image = Transform::random(kClassic, random)(sparse);
    EXPECT_EQ(solver.solve(image, 2, {.max_nodes = 200'000}).verdict(), Verdict::unsolvable);
  }
}

TEST(SudokuSolver, ASpentBudgetIsNeverAVerdict) {
  Solver solver;
  for (const std::uint64_t nodes : {1, 30, 5000, 50'000}) {
    for (const Shape shape : {kClassic, Shape{2, 3}}) {
      const Answer answer = solver.solve(Grid(shape), kAllSolutions, {.max_nodes = nodes});
      EXPECT_EQ(answer.limit, Limit::nodes);
    }
  }
}

TEST(SudokuSolver, GivesTheCountsOfTdokusTests) {
  SKIP_WITHOUT_DATA();
  Solver solver;
  const std::string file = test::read_file(test::data_path("sudoku/formats/tdoku-tests.txt"));
  for (const std::string& line : test::lines_of(file)) {
    const std::vector<std::string_view> parts = split(line, ':');
    const Answer answer = solver.solve(parse_grid(parts[0]), kAllSolutions);
    EXPECT_EQ(std::to_string(answer.solutions), parts[1]);
  }
}

}  // namespace
}  // namespace puzzlelab::sudoku

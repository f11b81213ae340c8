#include "generators/sudoku/generator.hpp"

#include <gtest/gtest.h>

#include <set>

#include "checkers/sudoku/plain_solver.hpp"
#include "core/error.hpp"
#include "games/sudoku/text.hpp"

namespace puzzlelab::sudoku {
namespace {

void expect_fits(const Recipe& recipe, const Generated& made) {
  SCOPED_TRACE(to_string(made.puzzle));
  ASSERT_EQ(made.limit, Limit::none);
  EXPECT_TRUE(recipe.allows(made.puzzle.clues()));
  EXPECT_FALSE(find_fault(made.puzzle, made.solution));
  EXPECT_EQ(solve_plainly(made.puzzle).solutions, 1U);
  for (const Orbit& orbit : orbits_of(recipe.shape, recipe.symmetry)) {
    Grid opened = made.puzzle;
    for (const int cell : orbit.cells()) opened[cell] = 0;
    const int lifted = made.puzzle.clues() - opened.clues();
    EXPECT_TRUE(lifted == 0 || lifted == orbit.size);
    if (lifted > 0 && made.irreducible) {
      EXPECT_EQ(solve_plainly(opened).solutions, 2U);
    }
  }
}

TEST(SudokuGenerator, PuzzlesAreUniqueIrreducibleAndSymmetric) {
  Random random(1);
  for (const Shape shape : {Shape{2, 2}, {2, 3}, {3, 2}, {4, 2}, {3, 3}}) {
    for (std::size_t symmetry = 0; symmetry < kClueSymmetryNames.size(); ++symmetry) {
      const Recipe recipe{shape, static_cast<ClueSymmetry>(symmetry)};
      Generator generator(recipe);
      for (int index = 0; index < 4; ++index) {
        const Generated made = generator.make(random);
        EXPECT_TRUE(made.irreducible);
        expect_fits(recipe, made);
      }
    }
  }
}

TEST(SudokuGenerator, TheLargestGridsAreUniqueAndMeetTheirRecipe) {
  using enum ClueSymmetry;
  const Shape shape{5, 5};
  const Recipe recipes[] = {{shape},
                            {shape, none, 320, 320},
                            {shape, rotate180, 0, 300},
                            {shape, rotate90, 301, 305},
                            {shape, diagonal}};
  for (const Recipe& recipe : recipes) {
    Generator generator(recipe);
    Random random(5);
    const Generated made = generator.make(random);
    expect_fits(recipe, made);
    EXPECT_FALSE(made.irreducible);
    EXPECT_LE(made.puzzle.clues(), recipe.most_clues < shape.cells() ? recipe.most_clues : 310);
    Random again(5);
    EXPECT_EQ(generator.make(again).puzzle, made.puzzle);
  }
}

TEST(SudokuGenerator, SearchesGoOnWhereSinglesLeaveTooManyClues) {
  const Shape shape{5, 5};
  Random random(6);
  Carver carver(shape);
  Carving quick{make_filler(shape)->fill(random).grid, {}, 0, shape.cells()};
  carver.plan(quick, random);
  Carving deeper = quick;
  carver.carve(std::array{&quick});
  deeper.enough = quick.puzzle.clues() - 2;
  carver.carve(std::array{&deeper});
  EXPECT_EQ(deeper.puzzle.clues(), deeper.enough);
  EXPECT_EQ(deeper.orbits.size(), quick.orbits.size() + 2);
  EXPECT_EQ(solve_plainly(deeper.puzzle).solutions, 1U);
  for (const std::uint64_t nodes : {100, 100'000}) {
    Generator rare({shape, ClueSymmetry::none, 0, 200});
    EXPECT_EQ(rare.make(random, {.max_nodes = nodes}).limit, Limit::nodes);
  }
}

TEST(SudokuGenerator, OrbitsFollowTheirSymmetry) {
  const auto orbit_of_r1c2 = [](ClueSymmetry symmetry) {
    const Orbit orbit = orbits_of(kClassic, symmetry)[1];
    return std::set<int>(orbit.cells().begin(), orbit.cells().end());
  };
  EXPECT_EQ(orbit_of_r1c2(ClueSymmetry::rotate180), std::set({1, 79}));
  EXPECT_EQ(orbit_of_r1c2(ClueSymmetry::rotate90), std::set({1, 17, 63, 79}));
  EXPECT_EQ(orbit_of_r1c2(ClueSymmetry::mirror), std::set({1, 7}));
  EXPECT_EQ(orbit_of_r1c2(ClueSymmetry::diagonal), std::set({1, 9}));
}

TEST(SudokuGenerator, MeetsRangesOfCluesAloneAndInBatches) {
  using enum ClueSymmetry;
  const Recipe recipes[] = {
      {kClassic, none, 21, 21},      {kClassic, none, 22, 23},      {kClassic, none, 30, 40},
      {kClassic, rotate180, 23, 23}, {kClassic, rotate180, 80, 80}, {kClassic, rotate90, 33, 35},
      {{2, 3}, none, 8, 9},          {{3, 4}, mirror, 70, 71},      {{4, 4}, none, 140, 140}};
  for (const Recipe& recipe : recipes) {
    std::vector<Random> streams{Random(2, 1), Random(2, 2), Random(2, 3)};
    std::vector<Generated> made(streams.size());
    Generator generator(recipe);
    generator.make(streams, made);
    for (const Generated& one : made) expect_fits(recipe, one);
    Random second(2, 2);
    EXPECT_EQ(generator.make(second).puzzle, made[1].puzzle);
  }
}

TEST(SudokuGenerator, ExchangesAreAllTheUniqueNeighbours) {
  Random random(3);
  const Shape shape{2, 3};
  const Grid puzzle = Generator({shape}).make(random).puzzle;
  std::set<std::string> expected;
  for (int out = 0; out < shape.cells(); ++out) {
    for (int choice = 0; choice < shape.cells() * shape.size() && puzzle[out] != 0; ++choice) {
      Grid other = puzzle;
      other[out] = 0;
      if (other[choice / shape.size()] != 0) continue;
      other[choice / shape.size()] = choice % shape.size() + 1;
      if (other != puzzle && solve_plainly(other).solutions == 1) expected.insert(to_string(other));
    }
  }
  BudgetMeter meter({});
  std::set<std::string> found;
  for (const Grid& other : ClueExchange(shape).neighbours(puzzle, meter, 100'000)) {
    found.insert(to_string(other));
  }
  EXPECT_FALSE(found.empty());
  EXPECT_EQ(found, expected);
}

TEST(SudokuGenerator, RefusesTheImpossibleAndGivesUpOnTheRare) {
  EXPECT_THROW(Generator({kClassic, ClueSymmetry::none, 10, 16}), UsageError);
  EXPECT_THROW(Generator({kClassic, ClueSymmetry::rotate90, 26, 27}), UsageError);
  EXPECT_THROW(Generator({{2, 3}, ClueSymmetry::rotate180, 11, 11}), UsageError);
  Random random(4);
  Generator generator({kClassic, ClueSymmetry::none, 17, 17});
  EXPECT_EQ(generator.make(random, {.max_nodes = 100'000}).limit, Limit::nodes);
}

}  // namespace
}  // namespace puzzlelab::sudoku

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/rules.hpp"
#include "generators/sudoku/variants/variant_generator.hpp"
#include "solvers/sudoku/variants/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::array kRuleOfKind{
    Rule::diagonal,  Rule::jigsaw, Rule::anti_knight, Rule::anti_king, Rule::anti_consecutive,
    Rule::cage,      Rule::thermo, Rule::arrow,       Rule::whisper,   Rule::renban,
    Rule::black_dot, Rule::x,      Rule::sandwich,    Rule::given};

GeneratedVariant make_variant(const VariantRecipe& recipe, int index = 0,
                              const Budget& budget = {}) {
  Random random(1, index);
  return VariantGenerator(recipe).make(random, budget);
}

bool is_one_piece(int size, std::vector<int> cells) {
  auto reached = cells.begin() + 1;
  for (auto at = cells.begin(); at != reached; ++at) {
    reached = std::partition(reached, cells.end(),
                             [&](int cell) { return are_side_neighbours(size, *at, cell); });
  }
  return reached == cells.end();
}

void expect_tidy(const Variant& variant) {
  const int size = variant.size();
  std::set<int> covered;
  std::set<std::pair<int, int>> midpoints;
  for (const Constraint& c : variant.constraints) {
    if (c.rule == Rule::cage || c.rule == Rule::jigsaw) {
      EXPECT_TRUE(is_one_piece(size, c.cells));
    }
    const bool is_line =
        std::set{Rule::thermo, Rule::arrow, Rule::whisper, Rule::renban}.contains(c.rule);
    const bool is_dot = c.rule >= Rule::white_dot && c.rule <= Rule::v;
    for (std::size_t at = 0; at < c.cells.size(); ++at) {
      if (is_line || c.rule == Rule::cage || c.rule == Rule::given) {
        EXPECT_TRUE(covered.insert(c.cells[at]).second);
      }
      if (at == 0 || !(is_line || is_dot)) continue;
      const int a = c.cells[at - 1];
      const int b = c.cells[at];
      EXPECT_EQ(std::max(std::abs(a / size - b / size), std::abs(a % size - b % size)), 1);
      EXPECT_TRUE(midpoints.emplace(a / size + b / size, a % size + b % size).second);
    }
  }
}

void expect_sound(const GeneratedVariant& made) {
  ASSERT_EQ(made.verdict, Verdict::solved);
  SCOPED_TRACE(iss_text(made.puzzle));
  EXPECT_EQ(find_fault(made.puzzle, made.solution), std::nullopt);
  // As a user would get it.
  Variant puzzle = read_iss(iss_text(made.puzzle));
  VariantSolver solver;
  EXPECT_EQ(solver.solve(puzzle).solutions, 1);
  expect_tidy(made.puzzle);
  for (int cell = 0; cell < puzzle.shape().cells() && made.irreducible; ++cell) {
    const std::uint8_t given = std::exchange(puzzle.givens[cell], 0);
    if (given != 0) {
      EXPECT_EQ(solver.solve(puzzle).solutions, 2) << "cell " << cell;
    }
    puzzle.givens[cell] = given;
  }
}

TEST(VariantGenerator, MakesEveryKind) {
  for (std::size_t kind = 0; kind < kKindNames.size(); ++kind) {
    for (const int size : {6, 9}) {
      const GeneratedVariant made = make_variant({{static_cast<Kind>(kind)}, size});
      expect_sound(made);
      EXPECT_TRUE(made.puzzle.has(kRuleOfKind[kind])) << kKindNames[kind];
      EXPECT_LT(made.puzzle.givens.clues(), size * size / 3) << kKindNames[kind];
    }
  }
}

TEST(VariantGenerator, MakesRandomMixes) {
  Random random(2);
  for (int index = 0; index < 30; ++index) {
    VariantRecipe recipe{{}, 8 + index % 2};
    if (index % 3 == 0) recipe.kinds.add(static_cast<Kind>(random.below(5)));
    for (int mark = 0; mark < 3; ++mark) recipe.kinds.add(static_cast<Kind>(5 + random.below(9)));
    expect_sound(make_variant(recipe, index));
  }
  expect_sound(make_variant({{Kind::jigsaw, Kind::killer}, 7}));
}

TEST(VariantGenerator, KillersHaveNoGivens) {
  for (int index = 0; index < 10; ++index) {
    EXPECT_EQ(make_variant({{Kind::killer}}, index).puzzle.givens.clues(), 0);
  }
}

TEST(VariantGenerator, JigsawRegionsAreNeitherBoxesNorLines) {
  for (const int size : {6, 7, 9}) {
    const Shape boxes = usual_boxes(size);
    for (int index = 0; index < 10; ++index) {
      const std::vector<int> regions =
          regions_of(make_variant({{Kind::jigsaw}, size}, index).puzzle);
      for (int unit = 0; unit < 3 * size; ++unit) {
        std::set<int> met;
        for (int place = 0; place < size; ++place) met.insert(regions[boxes.cell_of(unit, place)]);
        EXPECT_GT(met.size(), 1) << "size " << size << ", puzzle " << index;
      }
    }
  }
}

TEST(VariantGenerator, KeepsToCluesAndSymmetry) {
  const GeneratedVariant made =
      make_variant({{Kind::diagonal}, 9, ClueSymmetry::rotate180, 30, 32});
  expect_sound(made);
  const Grid& givens = made.puzzle.givens;
  EXPECT_GE(givens.clues(), 30);
  EXPECT_LE(givens.clues(), 32);
  for (int cell = 0; cell < 81; ++cell) EXPECT_EQ(givens[cell] == 0, givens[80 - cell] == 0);
}

TEST(VariantGenerator, EndsWhereThereIsNoPuzzle) {
  EXPECT_EQ(make_variant({{Kind::antiking}, 4}).verdict, Verdict::unsolvable);
  EXPECT_EQ(make_variant({{Kind::diagonal}, 4, ClueSymmetry::none, 0, 1}).limit, Limit::nodes);
  EXPECT_EQ(make_variant({{Kind::arrow}}, 0, {.max_nodes = 5}).limit, Limit::nodes);
  const std::atomic<bool> stop = true;
  EXPECT_EQ(make_variant({{Kind::arrow}}, 0, {.stop = &stop}).limit, Limit::stopped);
}

TEST(VariantGenerator, APuzzleDependsOnItsStreamAlone) {
  const VariantRecipe recipe{{Kind::jigsaw, Kind::thermo, Kind::killer}, 6};
  VariantGenerator used(recipe);
  for (int index = 0; index < 4; ++index) {
    Random random(1, index);
    EXPECT_EQ(iss_text(used.make(random).puzzle), iss_text(make_variant(recipe, index).puzzle));
  }
}

}  // namespace
}  // namespace puzzlelab::sudoku

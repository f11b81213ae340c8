// The plain rules, the formula, the symmetries and the tuned solver, each against the others.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <numeric>

#include "checkers/sudoku/plain_solver.hpp"
#include "core/random.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/rules.hpp"
#include "games/sudoku/variants/symmetry.hpp"
#include "solvers/sudoku/solver.hpp"
#include "solvers/sudoku/variants/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

// '@' is a new cell, '&' two side neighbours, '#' a digit and '%' a small sum.
std::string random_small_rule(Random& random, int depth) {
  constexpr std::string_view kItems[] = {".~@_#_#",
                                         ".Cage~%~@~@~@",
                                         ".AllDifferent~@~@~@",
                                         ".Thermo~@~@~@",
                                         ".Renban~@~@~@",
                                         ".RegionSumLine~@~@~@",
                                         ".WhiteDot~&",
                                         ".BlackDot~&",
                                         ".V~&",
                                         ".Sandwich~#~R#",
                                         ".LittleKiller~%~R2C1",
                                         ".Quad~R2C2~#~#",
                                         ".SameValues~2~@~@",
                                         ".Sum~#_=_2_-1_1~@~@~R1C1",
                                         ".Arrow~@~@~@",
                                         ".PillArrow~2~R1C1~R1C2~@~@~@~@",
                                         ".Whisper~2~@~@~@",
                                         ".Palindrome~@~@~@~@",
                                         ".Between~@~@~@",
                                         ".Pair~#%A~_~@~@~@",
                                         ".NFA~QO_XqA~_~@~@~@",
                                         ".Diagonal~1",
                                         ".AntiKnight",
                                         ".DisjointSets",
                                         ".StrictXV",
                                         ".Modular~2~@~@~@"};
  if (depth < 2 && random.below(5) == 0) {
    std::string text = depth == 0 ? ".Or" : ".And";
    for (int part = 0; part < 2; ++part) text += random_small_rule(random, depth + 1);
    return text + ".End";
  }
  std::vector<int> cells(16);
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(std::span(cells));
  std::string text;
  for (const char c : kItems[random.below(std::size(kItems) - (depth > 0 ? 5 : 0))]) {
    const int cell = cells.back();
    if (c == '@') cells.pop_back();
    text += c == '@'   ? fmt::format("R{}C{}", cell / 4 + 1, cell % 4 + 1)
            : c == '&' ? fmt::format("R{0}C{1}~R{0}C{2}", cell / 4 + 1, cell % 3 + 1, cell % 3 + 2)
            : c == '#' ? std::to_string(1 + random.below(4))
            : c == '%' ? std::to_string(6 + random.below(4))
                       : std::string(1, c);
  }
  return text;
}

TEST(SudokuVariants, EveryWayOfCountingAgreesAndSymmetriesKeepTheCount) {
  constexpr Shape kSmall{2, 2};
  const Grid empty(kSmall);
  std::vector<std::uint8_t> grids;
  Task task{kSmall, empty.digits().data(), nullptr, &grids};
  Solver().solve({&task, 1}, kAllSolutions);
  ASSERT_EQ(grids.size(), 288 * 16);
  VariantSolver solver;
  int solvable = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    std::string text = ".Shape~4x4" + random_small_rule(random, 0);
    text += random_small_rule(random, 0);
    SCOPED_TRACE(text);
    const Variant variant = read_iss(text);
    const Rules rules(variant);
    std::uint64_t count = 0;
    for (std::size_t start = 0; start < grids.size(); start += 16) {
      const Grid grid = grid_of(kSmall, &grids[start]);
      if (find_fault(variant.givens, grid) || rules.broken(grid) != nullptr) continue;
      Grid part = grid;
      for (int erased = 0; erased < 8; ++erased) part[static_cast<int>(random.below(16))] = 0;
      EXPECT_EQ(rules.broken(part), nullptr);
      ++count;
    }
    solvable += count > 0 ? 1 : 0;
    Answer plain = solve_plainly(variant, kAllSolutions);
    EXPECT_EQ(plain.solutions, count);
    EXPECT_EQ(solver.solve(variant, kAllSolutions).solutions, count);

    if (count == 0) plain.solution = empty;
    const Variant copy = read_iss(iss_text(random_copy(variant, plain.solution, random)));
    EXPECT_EQ(solver.solve(copy, kAllSolutions).solutions, count);
    EXPECT_EQ(find_fault(copy, plain.solution).has_value(), count == 0);
    EXPECT_EQ(canonical_text(copy), canonical_text(variant));
    EXPECT_EQ(solver.solve(read_iss(canonical_text(variant)), kAllSolutions).solutions, count);
  }
  EXPECT_GT(solvable, 80);
}

// It meets enough conflicts to forget clauses.
TEST(SudokuVariants, HeavyThePlainSolverKeepsItsCountWhileForgetting) {
  const Variant variant =
      read_iss(".AntiConsecutive.~R1C1_3~R2C8_1~R4C3_6~R4C4_1~R5C1_2~R8C5_6~R9C3_9~R9C9_8");
  const Answer answer = solve_plainly(variant, kAllSolutions);
  EXPECT_EQ(answer.solutions, 1);
  EXPECT_EQ(answer.solution, VariantSolver().solve(variant).solution);
}

TEST(SudokuVariants, OnlySymmetriesOfTheRulesJoinPuzzles) {
  const auto are_same = [](std::string_view one, std::string_view other) {
    return canonical_text(read_iss(one)) == canonical_text(read_iss(other));
  };
  EXPECT_TRUE(are_same(".AntiKnight.~R1C2_3~R5C5_4", ".AntiKnight.~R8C9_7~R5C5_1"));
  EXPECT_FALSE(are_same(".AntiKnight.~R1C2_3", ".AntiKnight.~R1C3_3"));
  EXPECT_FALSE(are_same(".AntiKnight.~R1C2_3", ".AntiKing.~R1C2_3"));
  EXPECT_TRUE(are_same(".Diagonal~1.Diagonal~-1.~R1C2_3", ".Diagonal~1.Diagonal~-1.~R1C3_3"));
  EXPECT_TRUE(are_same(".Thermo~R1C1~R1C2.~R5C5_3", ".Thermo~R1C2~R1C1.~R5C5_7"));
  EXPECT_FALSE(are_same(".Thermo~R1C1~R1C2.~R5C5_3", ".Thermo~R1C1~R1C2.~R5C5_4"));
  EXPECT_FALSE(are_same(".Arrow~R1C1~R1C2~R1C3.~R5C5_3", ".Arrow~R1C1~R1C2~R1C3.~R5C5_7"));
  EXPECT_FALSE(
      are_same(".RegionSumLine~R1C2~R1C3~R1C4.~R5C5_3", ".RegionSumLine~R1C2~R1C3~R1C4.~R5C5_7"));
  EXPECT_FALSE(are_same(".Shape~6x6.Cage~5~R1C1~R1C2", ".Shape~6x6.Cage~5~R1C1~R2C1"));
}

}  // namespace
}  // namespace puzzlelab::sudoku

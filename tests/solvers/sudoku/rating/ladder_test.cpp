#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include "checkers/sudoku/plain_solver.hpp"
#include "core/budget.hpp"
#include "core/grade.hpp"
#include "core/random.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/transform.hpp"
#include "generators/sudoku/generator.hpp"
#include "solvers/sudoku/rating/chains/links.hpp"
#include "solvers/sudoku/rating/ladder.hpp"
#include "solvers/sudoku/rating/resistance.hpp"
#include "solvers/sudoku/rating/techniques/locked.hpp"
#include "solvers/sudoku/solver.hpp"
#include "tests/support/files.hpp"

namespace puzzlelab::sudoku {
namespace {

// Arto Inkala's "AI Escargot", which Sudoku Explainer solves only with nested chains.
constexpr std::string_view kEscargot =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

// Generated puzzles that need the rarer techniques, with their ratings.
constexpr std::pair<std::string_view, int> kRareOnes[] = {
    {"....59.6.3..7.......43...8.8.....2...52..81...1....94..2...38.5.......2..7.8.2.9.", 32},
    {"69.....5....8......3...791......24.57....8.39..63......2......738.........4..5.2.", 36},
    {"8......1.9....2.....186...........966...574....2...1.5..4.9..23...5.6.7...6.4....", 38},
    {".6....24.....64....83...6......8....3...21.7...5.....32......34...8357....6..2.59", 40},
    {"47..5.......3.492...8......7.......3....47....5..1..8286.5...4...2...5..5....2..6", 46},
    {".36..4.9....2.1.......98....1....6...7...53.8....8...7.6.4..7..42..16........94..", 50},
    {".......23.1.9......6..4....6......5.4..61..7...2.....9..9...6......5.8...7...2.9.", 52},
    {"4...2....2.3.......6.4.......7.....831....4..5.9.....7...183.9....5...2.9..2...6.", 54},
    {"...476.5.......1...5.8..6.....1.....5....3..84..7...1326..19......2...4.1..3.8...", 56},
    {".......2..8.961..7..54.......2..7..9.....4.....3.8...6.7.5..........85...9..2.1..", 62},
    {"....8.2..6...17..9...2...67.8....6.4....52...974........1....2346..7....7..9.....", 65},
    {"8..3...4.....84....6..9.3...7..4..53.........3.42..78.5.....8.2.3.7.2.....7...6..", 75},
    {".1...5.8.97....14...89........6..9....1..8....3..5...6.6.3..7.5....6....5....48..", 79},
    {"...6...21..2....7..61.5....3....4....173...42..5...71....7..9.5....8.......5.6.3.", 88},
};

// Each "r4c7 is 5" or "r4c7 is not 5" in its words must be of a candidate that the step starts
// with.
void expect_words_of_its_candidates(const Step& step, Shape shape) {
  if (step.technique < Technique::x_cycle) return;
  const std::string& words = step.words;
  for (std::size_t at = 0; (at = words.find(" is ", at + 1)) != std::string::npos;) {
    const std::size_t start = words.rfind('r', at);
    const std::size_t symbol = words.compare(at, 8, " is not ") == 0 ? at + 8 : at + 4;
    const std::size_t digit = std::string_view("123456789ABCDEFG").find(words[symbol]);
    if (digit == std::string_view::npos) continue;
    const int row = std::stoi(words.substr(start + 1, 3)) - 1;
    const int column = std::stoi(words.substr(words.find('c', start) + 1, 3)) - 1;
    ASSERT_NE(step.candidates.at(row * shape.size() + column) >> digit & 1U, 0U) << words;
  }
}

// Replays the steps on plain candidate sets: each must do something, and none anything false.
void expect_sound(const Grid& puzzle, std::set<Technique>& seen) {
  SCOPED_TRACE(to_string(puzzle));
  const Grid solution = Solver().solve(puzzle, 1).solution;
  ASSERT_FALSE(find_fault(puzzle, solution));
  std::vector<Step> steps;
  const Rating rating = rate(puzzle, steps);
  Grid grid = puzzle;
  std::vector<DigitSet> removed(puzzle.shape().cells());
  int highest = 0;
  for (const Step& step : steps) {
    seen.insert(step.technique);
    ASSERT_TRUE(step.technique != Technique::direct_claiming || puzzle.shape().size() == 8 ||
                puzzle.shape().size() > 9);
    highest = std::max(highest, step.rating);
    for (int cell = 0; cell < puzzle.shape().cells(); ++cell) {
      ASSERT_EQ(step.candidates.at(cell),
                grid[cell] != 0 ? 0 : legal_digits(grid, cell) & ~removed[cell]);
    }
    expect_words_of_its_candidates(step, puzzle.shape());
    ASSERT_NE(step.placed.digit == 0, step.removed.empty()) << step.words;
    for (const CellDigit gone : step.removed) {
      ASSERT_NE(gone.digit, solution[gone.cell]) << step.words;
      ASSERT_EQ(grid[gone.cell], 0) << step.words;
      ASSERT_NE(legal_digits(grid, gone.cell) & ~removed[gone.cell] & digit_bit(gone.digit), 0U);
      removed[gone.cell] |= digit_bit(gone.digit);
    }
    if (step.placed.digit == 0) continue;
    ASSERT_EQ(grid[step.placed.cell], 0) << step.words;
    ASSERT_EQ(step.placed.digit, solution[step.placed.cell]) << step.words;
    grid[step.placed.cell] = step.placed.digit;
  }
  EXPECT_EQ(grid == solution, !rating.is_bound);
  EXPECT_EQ(rating.tenths, rating.is_bound ? std::max(highest, 95) : highest);
  EXPECT_EQ(rating.tenths, rate(puzzle).tenths);
}

void expect_sound_at_random(int count) {
  std::set<Technique> seen;
  Random random(1);
  for (const Shape shape : {kClassic, Shape{2, 3}, Shape{3, 2}, Shape{2, 4}}) {
    Generator generator({shape});
    for (int made = 0; made < (shape == kClassic ? count : count / 4); ++made) {
      expect_sound(generator.make(random).puzzle, seen);
    }
  }
  for (const auto& [cells, tenths] : kRareOnes) {
    expect_sound(Transform::random(kClassic, random)(parse_grid(cells)), seen);
  }
  expect_sound(parse_grid(kEscargot), seen);
  for (std::size_t index = 1; index + 1 < kTechniques.size(); ++index) {
    const auto technique = static_cast<Technique>(index);
    EXPECT_TRUE(seen.contains(technique) || technique > Technique::nested_chains)
        << kTechniques[index].name;
  }
}

TEST(Ladder, NoStepRemovesATrueCandidate) { expect_sound_at_random(400); }
TEST(Ladder, SlowNoStepRemovesATrueCandidate) { expect_sound_at_random(20'000); }

TEST(Ladder, HeavyLargeGridsHaveSoundSteps) {
  std::set<Technique> seen;
  Random random(4);
  for (const Shape shape : {Shape{3, 4}, Shape{4, 3}, Shape{4, 4}}) {
    Generator generator({shape});
    for (int made = 0; made < (shape.size() == 12 ? 8 : 2); ++made)
      expect_sound(generator.make(random).puzzle, seen);
  }
  for (const Technique one : {Technique::pointing, Technique::hidden_pair, Technique::forcing_chain,
                              Technique::region_forcing_chains, Technique::dynamic_chains}) {
    EXPECT_TRUE(seen.contains(one)) << info_of(one).name;
  }
}

TEST(Ladder, ScreenedLocksAreThoseOfEveryPairOfUnits) {
  Random random(6);
  int locks = 0;
  for (const Shape shape : {kClassic, Shape{2, 3}, Shape{4, 2}, Shape{3, 4}, Shape{4, 4}}) {
    for (int made = 0; made < 20; ++made) {
      ladder::Marks<ladder::kLarge> marks{Grid(shape)};
      for (const int cell : ladder::cells_of(marks.empty)) {
        for (int digit = 0; digit < shape.size(); ++digit) {
          if (random.below(3) != 0) marks.remove(cell, digit);
        }
      }
      const auto locked = ladder::locked_digits(marks);
      const auto& units = marks.layout.unit_cells;
      for (std::size_t base = 0; base < units.size(); ++base) {
        for (int digit = 0; digit < shape.size(); ++digit) {
          const ladder::WideCells places = marks.cells.at(digit) & units.at(base);
          if (!ladder::several(places)) continue;
          const bool is_lock = std::ranges::any_of(units, [&](ladder::WideCells cover) {
            return (places & ~cover) == 0 && (marks.cells.at(digit) & cover) != places;
          });
          ASSERT_EQ((locked.at(base) & ladder::bit(digit)) != 0, is_lock);
          locks += is_lock ? 1 : 0;
        }
      }
    }
  }
  EXPECT_GT(locks, 200);
}

TEST(Ladder, HeavyNestedChainsAreSoundAndFinishTheHardestPuzzles) {
  // Easter Monster, by JPF. The ratings are the ones commonly quoted for Sudoku Explainer.
  constexpr std::string_view kEasterMonster =
      "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
  std::set<Technique> seen;
  for (const auto& [cells, tenths] : {std::pair(kEscargot, 105), std::pair(kEasterMonster, 116)}) {
    expect_sound(parse_grid(cells), seen);
    const Rating rating = rate(parse_grid(cells));
    EXPECT_FALSE(rating.is_bound);
    EXPECT_NEAR(rating.tenths, tenths, 2);
  }
  EXPECT_TRUE(seen.contains(Technique::nested_multiple_chains));
  // Number 1 of eleven's collection, which the Explainer rates 11.9.
  expect_sound(
      parse_grid(
          "..3....8..5.1....66....74....8.9..4.7....5....1.6..8.....9...2.....2...8..2...3.4"),
      seen);
  EXPECT_TRUE(seen.contains(Technique::nested_dynamic_chains));
}

TEST(Ladder, ABudgetEndsOnlyNestedChainsAndLeavesABound) {
  const Grid puzzle = parse_grid(kEscargot);
  const Rating flat = rate(puzzle, {.nests = false});
  EXPECT_EQ(flat.technique, Technique::beyond_ladder);
  const Rating cut = rate(puzzle, {.budget = {.max_nodes = 1000}});
  EXPECT_TRUE(cut.is_bound);
  EXPECT_EQ(cut.limit, Limit::nodes);
  EXPECT_EQ(cut.tenths, flat.tenths);
  const std::atomic<bool> stop = true;
  EXPECT_EQ(rate(puzzle, {.budget = {.stop = &stop}}).limit, Limit::stopped);
  EXPECT_FALSE(rate(parse_grid(kRareOnes[13].first), {.budget = {.max_nodes = 1}}).is_bound);
}

TEST(Ladder, ResistanceTellsTheHardestAndItsShortCutLosesNone) {
  EXPECT_GT(resistance(parse_grid(kEscargot)), 450);
  EXPECT_EQ(resistance(parse_grid(kRareOnes[0].first)), 0);
  Random random(5);
  Generator generator;
  int resisting = 0;
  for (int made = 0; made < 2000; ++made) {
    const Grid puzzle = generator.make(random).puzzle;
    const int score = resistance(puzzle);
    ASSERT_EQ(resistance(puzzle, score), score) << to_string(puzzle);
    ASSERT_LE(resistance(puzzle, score + 1), score) << to_string(puzzle);
    resisting += score > 0 ? 1 : 0;
  }
  EXPECT_GT(resisting, 20);
}

TEST(Ladder, SlowAgreesWithSudokuExplainerOnNestedChains) {
  SKIP_WITHOUT_DATA();
  std::vector<int> gaps;
  for (const std::string& line :
       test::lines_of(test::read_file(test::data_path("sudoku/se-rated-high.txt")))) {
    const Rating rating = rate(parse_grid(line.substr(0, 81)));
    EXPECT_FALSE(rating.is_bound) << line;
    gaps.push_back(
        std::abs(rating.tenths - static_cast<int>(std::lround(10 * std::stod(line.substr(82))))));
  }
  std::sort(gaps.begin(), gaps.end());
  EXPECT_EQ(gaps.at(gaps.size() / 2), 0);
  EXPECT_LE(gaps.at(gaps.size() * 95 / 100), 2);
}

TEST(Ladder, RatesRareTechniquesAndStopsAtACeiling) {
  for (const auto& [cells, tenths] : kRareOnes) {
    const Grid puzzle = parse_grid(cells);
    EXPECT_EQ(rate(puzzle).tenths, tenths);
    EXPECT_FALSE(rate(puzzle, {tenths}).is_bound);
    EXPECT_TRUE(rate(puzzle, {tenths - 1}).is_bound);
    EXPECT_EQ(rate(puzzle, {tenths - 1}).tenths, tenths);
  }
}

TEST(Ladder, GradesAndChainLengthsChangeWhereTheScaleSays) {
  const auto grade = [](int tenths) { return grade_name(grade_on(kGradeScale, tenths)); };
  EXPECT_EQ((std::vector{grade(15), grade(17), grade(25), grade(26), grade(49), grade(50),
                         grade(89), grade(90)}),
            (std::vector<std::string_view>{"easy", "medium", "medium", "hard", "hard", "expert",
                                           "expert", "extreme"}));
  int tenths = 0;
  for (const int threshold : {4, 6, 8, 12, 16, 24, 32, 48, 64}) {
    EXPECT_EQ(ladder::length_surcharge(threshold + 2), tenths);
    EXPECT_EQ(ladder::length_surcharge(threshold + 3), ++tenths);
  }
}

TEST(Ladder, AHintEndsWithADigit) {
  Grid grid = parse_grid(kRareOnes[0].first);
  bool needed_removals = false;
  while (!grid.is_full()) {
    const std::vector<Step> steps = steps_to_next_digit(grid);
    ASSERT_FALSE(steps.empty());
    needed_removals |= steps.size() > 1;
    grid[steps.back().placed.cell] = steps.back().placed.digit;
  }
  EXPECT_TRUE(needed_removals);
  EXPECT_FALSE(find_clash(grid));
  EXPECT_TRUE(steps_to_next_digit(grid).empty());
  EXPECT_TRUE(steps_to_next_digit(Grid({5, 5})).empty());
}

TEST(Ladder, EndsOnGridsWithoutOneSolution) {
  Random random(2);
  for (int tried = 0; tried < 60; ++tried) {
    Grid grid;
    for (int clue = 0; clue < 10 + tried; ++clue) grid[random.below(81)] = 1 + random.below(9);
    const Rating rating = rate(grid, {80});
    EXPECT_TRUE(rating.is_bound || solve_plainly(grid).solutions > 0 || find_clash(grid));
  }
}

// The generator refuses harder 4x4 grades on the strength of this. The two grids are the only ones
// but for symmetry.
TEST(Ladder, HeavyEveryFourByFourPuzzleIsEasy) {
  Solver solver;
  int puzzles = 0;
  for (const std::string_view cells : {"1234341221434321", "1234341223414123"}) {
    for (unsigned blanks = 0; blanks < 1U << 16; ++blanks) {
      Grid puzzle = parse_grid(cells);
      for (const int cell : ladder::bits_of(blanks)) puzzle[cell] = 0;
      if (rate(puzzle, {15}).is_bound) {
        ASSERT_FALSE(solver.is_unique(puzzle)) << to_string(puzzle);
      } else {
        ++puzzles;
      }
    }
  }
  EXPECT_GT(puzzles, 60'000);
}

// Ties share the mean of their ranks.
std::vector<double> centred_ranks(const std::vector<int>& values) {
  std::vector<int> sorted = values;
  std::sort(sorted.begin(), sorted.end());
  std::vector<double> ranks;
  for (const int value : values) {
    const auto [first, end] = std::equal_range(sorted.begin(), sorted.end(), value);
    ranks.push_back(static_cast<double>((first - sorted.begin()) - (sorted.end() - end)));
  }
  return ranks;
}

double rank_correlation(const std::vector<int>& left, const std::vector<int>& right) {
  const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
  };
  const std::vector<double> x = centred_ranks(left);
  const std::vector<double> y = centred_ranks(right);
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

TEST(Ladder, HeavyAgreesWithSudokuExplainer) {
  SKIP_WITHOUT_DATA();
  Random random(3);
  std::vector<int> theirs;
  std::vector<int> ours;
  double plain = 0;
  double plain_equal = 0;
  double equal = 0;
  double near = 0;
  for (const std::string& line :
       test::lines_of(test::read_file(test::data_path("sudoku/se-rated.txt")))) {
    theirs.push_back(static_cast<int>(std::lround(10 * std::stod(line.substr(82)))));
    ours.push_back(
        rate(Transform::random(kClassic, random)(parse_grid(line.substr(0, 81)))).tenths);
    const int gap = std::abs(ours.back() - theirs.back());
    plain += theirs.back() <= 44;
    plain_equal += theirs.back() <= 44 && gap == 0;
    equal += gap == 0;
    near += gap <= 2;
  }
  const auto count = static_cast<double>(ours.size());
  EXPECT_GE(plain_equal / plain, 0.97);
  EXPECT_GE(near / count, 0.90);
  EXPECT_GE(rank_correlation(ours, theirs), 0.98);
  std::printf("equal up to 4.4: %.0f of %.0f; equal: %.4f; within 0.2: %.4f; ranks: %.4f\n",
              plain_equal, plain, equal / count, near / count, rank_correlation(ours, theirs));
}

}  // namespace
}  // namespace puzzlelab::sudoku

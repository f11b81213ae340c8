#include "solvers/sudoku/variants/sums.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "core/random.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "solvers/sudoku/variants/lowering.hpp"
#include "solvers/sudoku/variants/network.hpp"
#include "solvers/sudoku/variants/solver.hpp"

namespace puzzlelab::sudoku::variants {
namespace {

// Adds to `used` each way to meet the sum with different digits in each run.
void list_sums(const Sum& sum, const AllCandidates& open, std::vector<int>& chosen,
               AllCandidates& used) {
  const int place = static_cast<int>(chosen.size());
  if (place == std::ssize(sum.cells)) {
    if (std::inner_product(chosen.begin(), chosen.end(), sum.weights.begin(), 0) != sum.total) {
      return;
    }
    for (int cell = 0; cell < place; ++cell) used[cell] |= only(chosen[cell] - 1);
    return;
  }
  int start = 0;
  for (const int end : sum.run_ends) start = end <= place ? end : start;
  for (unsigned left = open[place]; left != 0; left &= left - 1) {
    if (std::count(chosen.begin() + start, chosen.end(), lowest(left) + 1) != 0) continue;
    chosen.push_back(lowest(left) + 1);
    list_sums(sum, open, chosen, used);
    chosen.pop_back();
  }
}

TEST(VariantSums, BoundsKeepEveryDigitThatFits) {
  int narrowed = 0;
  for (int seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
    const int size = 4 + below(13);
    Sum sum;
    AllCandidates open{};
    for (int cell = 0, count = 1 + below(6), weight = 1; cell < count; ++cell) {
      const int digit = 1 + below(size);
      open[cell] = only(digit - 1);
      for (int more = below(5); more > 0; --more) open[cell] |= only(below(size));
      sum.cells.push_back(cell);
      sum.weights.push_back(weight);
      sum.total += weight * digit;
      if (cell + 1 < count && below(3) != 0) continue;
      sum.run_ends.push_back(cell + 1);
      weight = std::array{1, 1, -1, 2, -10}[below(5)];
    }
    std::vector<int> chosen;
    AllCandidates used{};
    list_sums(sum, open, chosen, used);
    AllCandidates kept = open;
    const bool holds = sum.narrow(kept.data());
    if (used[0] == 0) continue;
    ASSERT_TRUE(holds) << "seed " << seed;
    for (const int cell : sum.cells) ASSERT_EQ(used[cell] & ~kept[cell], 0) << "seed " << seed;
    narrowed += kept != open ? 1 : 0;
  }
  EXPECT_GT(narrowed, 500);
}

TEST(VariantSums, AFilledCellDoesNotLoosenTheBoundsOfItsRun) {
  AllCandidates open{only(8), first_digits(8), first_digits(8)};
  ASSERT_TRUE((Sum{{0, 1, 2}, {1, 1, 1}, 13, {3}}.narrow(open.data())));
  EXPECT_EQ(open[1], first_digits(3));
}

TEST(VariantSums, RunsFollowTheUnitsThatHoldMostCells) {
  // The first two cells share a row, but each of them belongs with the rest of its box.
  const RuleSet rules = lower(read_iss(".Sum~20~R1C3~R1C4~R2C1~R3C2~R2C5~R3C6"));
  Conflicts conflicts;
  conflicts.reset(9, rules);
  const WideRule sharp = sharpen(std::get<Sum>(rules.wide[0]), conflicts);
  EXPECT_EQ(std::get<Sum>(sharp).run_ends, (std::vector{3, 6}));
}

// Changes are gathered 64 cells at a time, and this dot joins cells 62 and 71.
TEST(VariantSums, WakeWhenALinkStrikesInALaterBlockOfCells) {
  Network network;
  network.load(9, lower(read_iss(".WhiteDot~R7C9~R8C9.Cage~10~R8C9~R8C1")));
  std::vector<Digits> frame = network.first_frame();
  ASSERT_TRUE(network.propagate(frame.data()));
  frame[62] &= first_digits(2);
  ASSERT_TRUE(network.propagate(frame.data()));
  EXPECT_EQ(frame[63], only(6) | only(7) | only(8));
}

TEST(VariantSums, HighSumsThatShareBoxesFailTogether) {
  const Answer answer = VariantSolver().solve(
      read_iss(".LittleKiller~60~R1C1.LittleKiller~56~R2C1.LittleKiller~52~R3C1"));
  EXPECT_EQ(answer.solutions, 0);
  EXPECT_EQ(answer.nodes, 0);
}

}  // namespace
}  // namespace puzzlelab::sudoku::variants

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/rules.hpp"
#include "solvers/sudoku/variants/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

using Solutions = std::set<std::vector<std::uint8_t>>;

// Fills the cells in order, and asks the plain rules about each.
void list_plainly(const Rules& rules, Grid& grid, int cell, Solutions& found) {
  const Shape shape = grid.shape();
  while (cell < shape.cells() && grid[cell] != 0) ++cell;
  if (cell == shape.cells()) {
    if (rules.broken(grid) == nullptr) found.emplace(grid.digits().begin(), grid.digits().end());
    return;
  }
  const DigitSet legal = legal_digits(grid, cell);
  for (int digit = 1; digit <= shape.size(); ++digit) {
    if ((legal & digit_bit(digit)) == 0) continue;
    grid[cell] = static_cast<std::uint8_t>(digit);
    if (rules.broken_at(grid, cell) == nullptr) list_plainly(rules, grid, cell + 1, found);
  }
  grid[cell] = 0;
}

// Draws puzzles whose constraints nearly all hold in one hidden grid.
class RandomMix {
 public:
  RandomMix(int size, std::uint64_t seed) : random_(seed, size), size_(size) {
    const Shape shape = below(4) == 0 ? without_boxes(size) : usual_boxes(size);
    const std::vector<int> digits = shuffled(size);
    const std::vector<int> columns = shuffled(size);
    hidden_ = Grid(shape);
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const int row = cell / size;
      const int column = has_boxes(shape) ? cell % size : columns[cell % size];
      const int shift = row % shape.box_rows * shape.box_columns + row / shape.box_rows;
      hidden_[cell] = static_cast<std::uint8_t>(digits[(column + shift) % size] + 1);
    }
  }

  Variant draw(int open_cells) {
    Variant variant{hidden_};
    const std::vector<int> order = shuffled(size_ * size_);
    // Whole rows, so that even a large grid has several solutions.
    for (int at = 0; at < open_cells; ++at) variant.givens[at < 2 * size_ ? at : order[at]] = 0;
    for (int left = 1 + below(size_); left > 0; --left) {
      const bool must_hold = below(24) != 0;
      for (int tries = 0; tries < 30; ++tries) {
        const Variant alone{variant.givens,
                            {tries == 0 ? any(rule_ = any_rule(), 2) : any(rule_, 2)}};
        try {
          require_well_formed(alone);
        } catch (const InputError&) {
          continue;
        }
        if (must_hold && find_fault(alone, hidden_)) continue;
        variant.constraints.push_back(alone.constraints[0]);
        break;
      }
    }
    return variant;
  }

  // Jigsaw regions must not overlap, so all-different groups stand in for them.
  Rule any_rule(Rule first = Rule::diagonal) {
    const int low = static_cast<int>(first);
    return static_cast<Rule>(low + below(static_cast<int>(Rule::all_of) + 1 - low));
  }

  Constraint any(Rule rule, int depth) {
    if (rule == Rule::diagonal) return diagonal_constraint(size_, below(2) * 2 - 1);
    if (rule < Rule::given) return {rule};
    if (rule >= Rule::any_of) {
      Constraint nest{rule};
      for (int left = depth == 0 ? 0 : below(4); left > 0; --left) {
        nest.parts.push_back(any(any_rule(Rule::given), depth - 1));
      }
      return nest;
    }
    Constraint c{rule, walk(1 + below(below(4) == 0 ? size_ + 1 : 5), rule >= Rule::sum)};
    set_details(c);
    return c;
  }

 private:
  int below(int bound) { return static_cast<int>(random_.below(bound)); }

  std::vector<int> shuffled(int count) {
    std::vector<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    random_.shuffle(numbers);
    return numbers;
  }

  std::vector<int> walk(int steps, bool may_repeat) {
    std::vector<int> cells{below(below(2) == 0 ? 2 * size_ : size_ * size_)};
    while (--steps > 0) {
      const int row = std::clamp(cells.back() / size_ + below(3) - 1, 0, size_ - 1);
      const int cell = row * size_ + std::clamp(cells.back() % size_ + below(3) - 1, 0, size_ - 1);
      if (may_repeat || std::ranges::count(cells, cell) == 0) cells.push_back(cell);
    }
    return cells;
  }

  void set_details(Constraint& c) {
    switch (c.rule) {
      case Rule::given:
        c.cells.resize(1);
        c.number = below(1 << size_);
        return;
      case Rule::sandwich:
        c.cells = below(2) == 0 ? cells_from(size_, below(2), 0, 0, 1)
                                : cells_from(size_, 0, below(size_), 1, 0);
        while (find_fault({hidden_, {c}}, hidden_)) ++c.number;
        c.number += below(8) / 7;
        return;
      case Rule::little_killer:
        c.cells = cells_from(size_, 0, below(size_ - 1), 1, 1);
        [[fallthrough]];
      case Rule::cage:
      case Rule::sum:
        for (const int cell : c.cells) {
          if (c.rule == Rule::sum) c.values.push_back(below(2) == 0 ? 1 : below(7) - 3);
          c.number += hidden_[cell] * (c.values.empty() ? 1 : c.values.back());
        }
        c.number += below(8) / 7;
        return;
      case Rule::contain_at_least:
        for (int left = 1 + below(5); left > 0; --left) c.values.push_back(1 + below(size_));
        return;
      case Rule::arrow:
      case Rule::whisper:
        c.number = 1 + below(c.rule == Rule::arrow ? 2 : size_ / 2);
        return;
      case Rule::pair:
        c = pair_constraint(size_, c.cells, [&](int, int) { return below(3) != 0; });
        return;
      case Rule::nfa:
        if (below(3) == 0) c.cells.insert(c.cells.begin() + 1, kSegmentBreak);
        c.automaton = any_automaton();
        return;
      default:
        return;
    }
  }

  std::shared_ptr<const Automaton> any_automaton() {
    const auto automaton = std::make_shared<Automaton>();
    const int states = 2 + below(4);
    automaton->starts = 1 + below(2);
    for (int from = 0; from < states; ++from) {
      automaton->accepts.push_back(below(2) == 0);
      for (int left = 20; left > 0; --left) {
        automaton->moves.push_back({from, 1 + below(16), below(states)});
      }
    }
    return automaton;
  }

  Random random_;
  int size_;
  Grid hidden_;
  Rule rule_ = Rule::given;
};

struct MixSize {
  int size;
  int open_cells;
  int puzzles;
};

class VariantMixes : public testing::TestWithParam<MixSize> {};

TEST_P(VariantMixes, HeavyHaveThePlainSolversSolutions) {
  const auto [size, open_cells, puzzles] = GetParam();
  VariantSolver solver;
  std::array<int, 3> by_count{};
  for (int seed = 0; seed < puzzles; ++seed) {
    const Variant variant = RandomMix(size, seed).draw(open_cells);
    Solutions expected;
    Grid grid = variant.givens;
    list_plainly(Rules(variant), grid, 0, expected);
    std::vector<std::uint8_t> all;
    const Answer answer = solver.solve(variant, kAllSolutions, {}, &all);
    Solutions found;
    for (auto at = all.begin(); at != all.end(); at += size * size)
      found.emplace(at, at + size * size);
    ASSERT_EQ(answer.solutions, expected.size()) << "seed " << seed << ": " << iss_text(variant);
    ASSERT_EQ(found, expected) << "seed " << seed << ": " << iss_text(variant);
    ++by_count[std::min<std::size_t>(expected.size(), 2)];
    // No sound reasoning tells two solutions apart.
    if (expected.size() > 1 && seed % 8 == 0) {
      ASSERT_EQ(solver.measure(variant).depth, 2) << iss_text(variant);
    }
  }
  EXPECT_GT(by_count[0], 0);
  EXPECT_GT(by_count[1] + by_count[2], puzzles / 2);
}

INSTANTIATE_TEST_SUITE_P(Sizes, VariantMixes,
                         testing::Values(MixSize{4, 16, 400}, MixSize{5, 19, 200},
                                         MixSize{6, 23, 150}, MixSize{7, 23, 60},
                                         MixSize{9, 31, 80}, MixSize{12, 36, 20},
                                         MixSize{16, 42, 12}),
                         [](const auto& one) { return std::to_string(one.param.size); });

TEST(VariantSolver, CountsKnownFamiliesOfGrids) {
  VariantSolver solver;
  EXPECT_EQ(solver.solve(read_iss(".Shape~4x4"), kAllSolutions).solutions, 288);
  EXPECT_EQ(solver.solve(read_iss(".Shape~4x4.NoBoxes"), kAllSolutions).solutions, 576);
  // The grids of the "miracle Sudoku".
  EXPECT_EQ(solver.solve(read_iss(".AntiKnight.AntiKing.AntiConsecutive"), kAllSolutions).solutions,
            72);
}

TEST(VariantSolver, SaysWhenItsBudgetRanOut) {
  const Answer answer =
      VariantSolver().solve(read_iss(".AntiKing"), kAllSolutions, {.max_nodes = 50});
  EXPECT_EQ(answer.limit, Limit::nodes);
  EXPECT_EQ(VariantSolver().measure(read_iss(".AntiKing"), {.max_nodes = 50}).limit, Limit::nodes);
}

TEST(VariantSolver, AnswersAlikeWhateverCameBefore) {
  const Variant variant = read_iss(".AntiKnight.Cage~20~R1C1~R1C2~R2C1.Arrow~R5C5~R6C6~R7C7");
  VariantSolver solver;
  const Answer first = solver.solve(variant, 100);
  solver.solve(read_iss(".Shape~16x16.AntiKing"));
  const Answer again = solver.solve(variant, 100);
  EXPECT_EQ(again.solution, first.solution);
  EXPECT_EQ(again.nodes, first.nodes);
}

}  // namespace
}  // namespace puzzlelab::sudoku

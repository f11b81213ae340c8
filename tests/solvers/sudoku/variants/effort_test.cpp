#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <utility>

#include "core/random.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/rules.hpp"
#include "generators/sudoku/variants/variant_generator.hpp"
#include "solvers/sudoku/variants/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

using Candidates = std::vector<DigitSet>;

// The measure of `rate`, straight from its definition, for cages, arrows and sandwiches.
class PlainTrials {
 public:
  explicit PlainTrials(const Variant& variant) : shape_(variant.shape()), open_(shape_.cells()) {
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      open_[cell] =
          variant.givens[cell] != 0 ? digit_bit(variant.givens[cell]) : all_digits(shape_);
    }
    for (const Constraint& c : variant.constraints) {
      Grid grid(shape_);
      ways_.emplace_back(c.cells, std::vector<Grid>());
      list_ways(Rules({grid, {c}}), grid, 0);
    }
  }

  std::pair<int, int> depth_and_rounds() {
    for (int rounds = 0;; ++rounds) {
      propagate(open_);
      if (std::ranges::all_of(open_, std::has_single_bit<DigitSet>))
        return {std::min(rounds, 1), rounds};
      Candidates next = open_;
      for (int cell = 0; cell < shape_.cells(); ++cell) {
        for (int digit = 1; digit <= shape_.size(); ++digit) {
          Candidates trial = open_;
          if ((trial[cell] &= digit_bit(digit)) != 0 && !propagate(trial))
            next[cell] &= ~digit_bit(digit);
        }
      }
      if (std::exchange(open_, next) == next) return {2, rounds};
    }
  }

 private:
  void list_ways(const Rules& rule, Grid& grid, std::size_t place) {
    auto& [cells, ways] = ways_.back();
    if (place == cells.size()) return ways.push_back(grid);
    for (int digit = 1; digit <= shape_.size(); ++digit) {
      grid[cells[place]] = static_cast<std::uint8_t>(digit);
      if (!find_clash(grid) && rule.broken(grid) == nullptr) list_ways(rule, grid, place + 1);
    }
    grid[cells[place]] = 0;
  }

  void take_singles(Candidates& open) const {
    for (int unit = 0; unit < shape_.units(); ++unit) {
      for (int place = 0; place < shape_.size(); ++place) {
        const int cell = shape_.cell_of(unit, place);
        DigitSet elsewhere = 0;
        for (int other = 0; other < shape_.size(); ++other) {
          const DigitSet digits = other == place ? 0 : open[shape_.cell_of(unit, other)];
          elsewhere |= digits;
          if (std::has_single_bit(digits)) open[cell] &= ~digits;
        }
        const DigitSet hidden = all_digits(shape_) & ~elsewhere;
        if (hidden != 0) open[cell] &= std::has_single_bit(hidden) ? hidden : 0;
      }
    }
  }

  bool propagate(Candidates& open) const {
    for (Candidates before; before != open;) {
      before = open;
      take_singles(open);
      for (const auto& [cells, ways] : ways_) {
        Candidates kept(open.size());
        for (const Grid& way : ways) {
          bool fits = true;
          for (const int cell : cells) fits = fits && (open[cell] & digit_bit(way[cell])) != 0;
          for (const int cell : cells) kept[cell] |= fits ? digit_bit(way[cell]) : 0;
        }
        for (const int cell : cells) open[cell] = kept[cell];
      }
      if (std::ranges::count(open, 0U) != 0) return false;
    }
    return true;
  }

  Shape shape_;
  Candidates open_;
  std::vector<std::pair<std::vector<int>, std::vector<Grid>>> ways_;
};

TEST(VariantSolver, HeavyMeasuresAsDefined) {
  VariantSolver solver;
  std::set<int> depths;
  for (int index = 0; index < 18; ++index) {
    Random random(1, index);
    const Kind kind = std::array{Kind::arrow, Kind::sandwich, Kind::killer}[index % 3];
    Variant variant = VariantGenerator({{kind}, 6}).make(random).puzzle;
    if (index >= 15) variant.givens = Grid(variant.shape());
    const Effort effort = solver.measure(variant);
    EXPECT_EQ(std::pair(effort.depth, effort.rounds), PlainTrials(variant).depth_and_rounds())
        << iss_text(variant);
    depths.insert(effort.depth);
  }
  EXPECT_EQ(depths.size(), 3);
}

}  // namespace
}  // namespace puzzlelab::sudoku

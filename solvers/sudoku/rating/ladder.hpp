// Solving as a person would, always by the easiest step: ratings, traces and hints.
//
// Every function wants a grid of 16x16 at most with exactly one solution. On any other grid of that
// size it still ends, but its steps mean nothing: the uniqueness techniques assume one solution.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "core/grade.hpp"
#include "games/sudoku/grid.hpp"
#include "solvers/sudoku/rating/technique.hpp"

namespace puzzlelab::sudoku {

constexpr bool can_rate(Shape shape) { return shape.size() <= 16; }

struct CellDigit {
  int cell = 0;
  int digit = 0;
};

// A step either places a digit or removes candidates.
struct Step {
  Technique technique = Technique::none;
  int rating = 0;    // In tenths.
  CellDigit placed;  // Digit 0 if it places nothing.
  std::vector<CellDigit> removed;
  std::vector<int> cells;            // Those that the reasoning rests on.
  std::vector<DigitSet> candidates;  // Of each cell before the step; none for a filled one.
  std::string words;                 // "r4c7 is 5: the only place for 5 in block 6".
};

struct Rating {
  int tenths = 0;
  Technique technique = Technique::none;  // The first step with that rating.
  bool is_bound = false;                  // The ladder ended first: the truth is no lower.
  Limit limit = Limit::none;              // What ended it, if a budget did.
  std::uint64_t nodes = 0;

  // How far the solver got, for a generator to steer by.
  std::uint64_t techniques_used = 0;
  int highest_finished = 0;  // Of the steps that it took.
  int dynamic_steps = 0;
  int cells_left = 0;

  bool uses(Technique one) const { return (techniques_used >> static_cast<int>(one) & 1) != 0; }
  Grade grade() const { return grade_on(kGradeScale, tenths); }
};

inline constexpr int kNoCeiling = 1000;

// Where the rater gives up, with a bound.
struct RatingLimits {
  int ceiling = kNoCeiling;  // As soon as the rating is known to exceed it.
  bool nests = true;         // Whether it has nested chains, which grids above 9x9 never do.
  // Of the work that can take long: nested chains and all after them, and a large grid's chains.
  Budget budget{};
};

Rating rate(const Grid& puzzle, const RatingLimits& limits = {});

// The same rating, and every step on the way.
Rating rate(const Grid& puzzle, std::vector<Step>& steps, const RatingLimits& limits = {});

// A hint: the easiest steps up to and including the first that places a digit. Empty if the grid
// is full, is larger than 16x16, needs nested chains, or the budget runs out.
std::vector<Step> steps_to_next_digit(const Grid& grid, const Budget& budget = {});

}  // namespace puzzlelab::sudoku

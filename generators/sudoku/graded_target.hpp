// What a graded puzzle must be.
#pragma once

#include <optional>
#include <string>

#include "core/grade.hpp"
#include "generators/sudoku/recipe.hpp"
#include "solvers/sudoku/rating/ladder.hpp"

namespace puzzlelab::sudoku {

struct Target {
  RatingRange range;                   // In tenths.
  std::optional<Technique> technique;  // The hardest that the puzzle needs.
  bool may_ascend = true;  // Not under generator version 1, which has no nested chains either.

  // From the lowest to the highest rating of the range that the technique, or any, can give.
  RatingRange reach() const;
  bool admits(const Rating& rating) const;
  bool is_open() const { return range.most >= kNoCeiling; }
  // Whether a few fresh puzzles are likely to hold one.
  bool is_common(const Recipe& recipe) const;

  // Whether it is too hard for a climb by ratings.
  bool is_for_ascent(const Recipe& recipe) const;

  // Why no puzzle of the recipe can meet it, where that is known.
  std::optional<std::string> find_obstacle(const Recipe& recipe) const;
};

// "4.2", or "7.0 to 7.8".
std::string range_words(RatingRange tenths);

}  // namespace puzzlelab::sudoku

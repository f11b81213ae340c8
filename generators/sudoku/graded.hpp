// Makes puzzles of a given rating or technique.
//
// Fresh minimal puzzles meet a common target within a few tries. For a rare one the search takes
// the nearest of a few dozen and climbs: it exchanges one clue, rates the neighbours, and moves to
// the nearest. Where more clues are wanted than a minimal puzzle has, it adds those that keep the
// rating. Above 9x9, where a minimal puzzle is mostly too hard, it adds those that lower it.
//
// From 9.5 up, ratings are too slow and too flat to climb by. There it ascends: it always goes on
// from the best puzzle that it has seen, by resistance() and clues, and rates only a few.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "generators/sudoku/generator.hpp"
#include "generators/sudoku/graded_target.hpp"

namespace puzzlelab::sudoku {

struct Graded : Generated {
  Rating rating;
  std::uint64_t tries = 0;  // Puzzles rated.
};

// Keep one for each thread. A puzzle depends on the recipe, the target, the filler and its stream.
class GradedGenerator {
 public:
  // Throws UsageError if it is known that no puzzle fits.
  GradedGenerator(const Recipe& recipe, const Target& target,
                  std::unique_ptr<Filler> filler = nullptr);

  // One puzzle for each stream. For a common target a few dozen at once are several times as fast.
  std::vector<Graded> make(std::span<Random> streams, const Budget& budget = {});

 private:
  class Search;

  Recipe recipe_;
  Target target_;
  Generator fresh_;
  Carver carver_;
  ClueExchange exchange_;
};

}  // namespace puzzlelab::sudoku

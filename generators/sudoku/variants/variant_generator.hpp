// Makes unique variant puzzles: fills a grid under the rules of the whole grid, draws marks that
// fit it, and removes givens in random order.
//
// A given goes only once a search has proved that no solution has another digit there. A proof that
// would take too long is dropped and the given stays, so every step ends.
#pragma once

#include <cstdint>
#include <memory>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "games/sudoku/orbits.hpp"
#include "games/sudoku/variants/variant.hpp"
#include "generators/sudoku/variants/kinds.hpp"

namespace puzzlelab::sudoku {

struct VariantRecipe {
  Kinds kinds;
  int size = 9;
  ClueSymmetry symmetry = ClueSymmetry::none;
  int fewest_clues = 0;
  int most_clues = kMaxCells;
};

struct GeneratedVariant {
  Variant puzzle;
  Grid solution;
  bool irreducible = false;  // It is proved that no orbit of givens can go.
  std::uint64_t nodes = 0;
  // Unless `solved` there is no puzzle. `unsolvable` proves that no grid obeys the rules.
  Verdict verdict = Verdict::unknown;
  Limit limit = Limit::none;
};

// Keep one for each thread. A puzzle depends on the recipe and its stream alone.
class VariantGenerator {
 public:
  explicit VariantGenerator(const VariantRecipe& recipe);
  ~VariantGenerator();

  GeneratedVariant make(Random& random, const Budget& budget = {});
  // Stops at a full grid with its marks: a quick way to see whether the mix can be made.
  GeneratedVariant sketch(Random& random, const Budget& budget = {});

 private:
  class Work;
  std::unique_ptr<Work> work_;
};

}  // namespace puzzlelab::sudoku

// Makes unique puzzles: fills a grid, then removes clues in random order until none can go
// (but see carver.hpp for 25x25).
//
// If that passes below the wanted range of clues, the last removals are undone. If it ends above,
// fresh grids are tried, and then clues are exchanged, always from the smallest puzzle not yet
// tried, in the hope that one becomes redundant.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "generators/sudoku/carver.hpp"
#include "generators/sudoku/exchange.hpp"
#include "generators/sudoku/fill/filler.hpp"
#include "generators/sudoku/recipe.hpp"

namespace puzzlelab::sudoku {

struct Generated {
  Grid puzzle;
  Grid solution;
  bool irreducible = false;    // Proved: no orbit can go. Without a symmetry, it is minimal.
  std::uint64_t restarts = 0;  // These two are of filling the grid that the puzzle came from.
  std::uint64_t backtracks = 0;
  std::uint64_t nodes = 0;
  Limit limit = Limit::none;  // If a budget ran out, there is no puzzle.
};

// Keep one for each thread. A puzzle depends on the recipe, the filler's method and its stream.
class Generator {
 public:
  // Throws UsageError if no puzzle fits the recipe. Without a filler it takes the default one.
  explicit Generator(const Recipe& recipe = {}, std::unique_ptr<Filler> filler = nullptr);

  Generated make(Random& random, const Budget& budget = {});
  // The same puzzles, one for each stream, and several times as fast for a few dozen 9x9 ones.
  void make(std::span<Random> streams, std::span<Generated> made, const Budget& budget = {});

  // Hears the clues of each puzzle from which an exchange is tried.
  std::function<void(int clues)> on_exchange;

 private:
  void begin(Carving& carving, Generated& made, Random& random);
  void begin_with_best(Carving& carving, Generated& made, Random& random, const Budget& budget);
  bool accept(Carving& carving, const Grid& before, Generated& made, Random& random) const;
  void pursue(Generated& made, Random& random, const Budget& budget);

  Recipe recipe_;
  std::unique_ptr<Filler> filler_;
  Carver carver_;
  std::unique_ptr<ClueExchange> exchange_;
  std::vector<Carving> carvings_;
};

}  // namespace puzzlelab::sudoku

// Lists a network's solutions depth-first. Each guess puts a digit in a cell, and then bans it.
//
// The cell is the one whose weight, over the square of its number of candidates, is greatest. A
// cell gains weight when it takes part in a contradiction, and recent ones count for more (after
// Boussemart and others' dom/wdeg). It loses weight when a guess there leads to none. A digit with
// two places in a unit counts as a cell with two candidates, of those places' mean weight.
#pragma once

#include <functional>
#include <vector>

#include "core/budget.hpp"
#include "solvers/sudoku/variants/network.hpp"

namespace puzzlelab::sudoku::variants {

class Search {
 public:
  using Visit = std::function<bool(const Digits* solution)>;

  using Pick = std::function<Digits(int cell, Digits candidates)>;

  // Forgets the weights that earlier runs left. The network must outlive the runs.
  void reset(Network& network);

  // Calls `visit` on each solution within the frame `start`, until it returns false or the budget
  // ends. A node is a guess. `pick`, if there is one, says which digit to guess first.
  void run(const std::vector<Digits>& start, BudgetMeter& meter, const Visit& visit,
           const Pick& pick = {});

 private:
  struct Guess {
    int cell = -1;  // If the grid is full.
    Digits digit = 0;
  };

  bool descend(Digits* frame);
  Guess choose(const Digits* frame) const;
  void prefer_two_places(const Digits* frame, float score, Guess& guess) const;
  void blame(int guessed, const Digits* before);

  Network* network_ = nullptr;
  BudgetMeter* meter_ = nullptr;
  const Visit* visit_ = nullptr;
  const Pick* pick_ = nullptr;
  std::size_t frame_size_ = 0;
  std::vector<Digits> frames_;
  std::vector<float> weights_;
  float gain_ = 1;
};

}  // namespace puzzlelab::sudoku::variants

// Connected sets of cells that repeat no digit of a solution: jigsaw regions and killer cages.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

std::vector<int> shuffled_cells(int size, Random& random);

// `regions` numbers each cell's region. Neighbouring regions trade cells with the same digit, as
// long as both stay connected. They began as the boxes of `start`, and tend away from them.
void bend_regions(std::vector<int>& regions, Shape start, const Grid& solution, Random& random);
// Whether no region is a row, a column or still its box, and most are far from their boxes.
bool has_left_boxes(const std::vector<int>& regions, Shape start);

// Grows a cage of up to five cells from `first` over cells that are not taken. It takes none.
std::vector<int> grow_cage(int first, const std::vector<bool>& taken, const Grid& solution,
                           Random& random);
Constraint cage_of(std::vector<int> cells, const Grid& solution);

// Cages that cover the grid.
class Cages {
 public:
  Cages(const Grid& solution, Random& random);

  // Draws the cages in and beside a cell anew.
  void redraw_around(int cell);
  void add_to(Variant& variant) const;

 private:
  void remove_around(int cell);
  void cover();
  bool join_neighbour(int cell);

  const Grid& solution_;
  Random& random_;
  int size_;
  std::vector<std::vector<int>> cages_;
};

}  // namespace puzzlelab::sudoku

// A variant Sudoku: givens, and constraints under the names that the Interactive Sudoku Solver
// (ISS) gives them. Rows, columns and the boxes of the givens' shape never repeat a digit.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/sudoku/grid.hpp"

namespace puzzlelab::sudoku {

inline constexpr int kMinVariantSize = 4;
inline constexpr int kMaxVariantSize = 16;

// A grid with no boxes has the shape whose boxes are its rows.
constexpr Shape without_boxes(int size) { return {1, size}; }
constexpr bool has_boxes(Shape shape) { return shape.box_rows > 1; }
// The squarest wide boxes of a size; a prime has none.
Shape usual_boxes(int size);

enum class Rule : std::uint8_t {
  // These are never nested. Only the first two have cells.
  jigsaw,            // One region: as many cells as digits, all different.
  diagonal,          // All different. `number` is 1 from the bottom left, -1 from the top left.
  anti_knight,       // No repeat a knight's move apart.
  anti_king,         // No repeat a king's move apart.
  anti_consecutive,  // No side neighbours differ by 1, dotted or not.
  disjoint_sets,     // No repeat at one place of the usual_boxes().
  strict_kropki,     // Side neighbours with no dot (unnested) neither differ by 1 nor are 1:2.
  strict_xv,         // Side neighbours with no X or V (unnested) sum to neither 5 nor 10.

  // No cell occurs twice in one of these.
  given,             // The one cell holds a digit of the DigitSet `number`, which may be empty.
  cage,              // All different, with the sum `number`.
  all_different,     //
  thermo,            // Strictly rising.
  renban,            // Distinct consecutive digits, in any order.
  region_sum_line,   // Each stretch within one of regions_of() has the same sum.
  white_dot,         // Two side neighbours differ by 1.
  black_dot,         // ... are 1:2.
  x,                 // ... sum to 10.
  v,                 // ... sum to 5.
  sandwich,          // A whole row or column: between 1 and the top digit lies the sum `number`.
  little_killer,     // A whole diagonal has the sum `number`; digits may repeat.
  contain_at_least,  // Each of `values` occurs, as often as it is listed. A quadruple.
  same_values,       // All equal. A clone is one of these for each pair.

  // A cell may occur several times in these, and counts each time.
  sum,         // The digits times `values`, one weight a cell and of any sign, sum to `number`.
  arrow,       // The first `number` cells (1 to 3), as a decimal number, are the sum of the rest.
               // Those after the first of them are at most 9.
  whisper,     // Cells next to each other on the line differ by `number` or more.
  palindrome,  //
  between,     // The inner cells lie strictly between the two ends.
  pair,        // If a cell holds d, the next holds a digit of the DigitSet values[d - 1].
  nfa,         // `automaton` accepts the digits in order.
  any_of,      // Or: one of `parts` holds. With none, it fails.
  all_of,      // And.
};

// In the cells of an `nfa`, the end of a segment: the automaton reads the digit size + 1 there.
inline constexpr int kSegmentBreak = -1;

// It may be nondeterministic, and has no empty moves. The states below `starts` are the first.
struct Automaton {
  struct Move {
    int from = 0;
    int digit = 0;  // From 1 to 16, whatever the size of the grid.
    int to = 0;
  };
  int starts = 0;
  std::vector<bool> accepts;  // One for each state.
  std::vector<Move> moves;    // In order of `from`.
  std::string code;           // In ISS text.

  // Throws InputError.
  static std::shared_ptr<const Automaton> decode(std::string_view code);
};

struct Constraint {
  Rule rule = Rule::all_of;
  std::vector<int> cells = {};  // Numbered from 0 in reading order.
  int number = 0;
  std::vector<int> values = {};
  std::shared_ptr<const Automaton> automaton = {};
  std::vector<Constraint> parts = {};
};

struct Variant {
  Grid givens;  // Its shape is usual_boxes() or without_boxes().
  std::vector<Constraint> constraints = {};
  std::string ignored = {};  // The drawings and prose of its source, which may hide a rule.

  Shape shape() const { return givens.shape(); }
  int size() const { return shape().size(); }
  bool has(Rule rule) const;
  // Such a one may have any shape that plain Sudoku has.
  bool is_plain() const {
    return constraints.empty() && has_boxes(shape()) && shape_of_size(size());
  }
};

// For each cell its box, or in a grid without boxes its jigsaw region, or -1.
std::vector<int> regions_of(const Variant& variant);

// Makes each cell's label, unless negative, its region: boxes if they are the usual ones.
void set_regions(Variant& variant, const std::vector<int>& labels);

// Adds a constraint, but writes a lone candidate into the givens. So a puzzle has the same clues
// whichever form it is read from.
void add_constraint(Variant& variant, Constraint constraint);

// The cells from a row and column to the edge, by steps of so many rows and columns.
std::vector<int> cells_from(int size, int row, int column, int down, int right);
Constraint diagonal_constraint(int size, int direction);
bool are_side_neighbours(int size, int a, int b);
// Those of its parts too, each once.
std::vector<int> cells_of(const Constraint& constraint);

// The `pair` constraint that allows the digits a, b where allows(a, b).
template <class Allows>
Constraint pair_constraint(int size, std::vector<int> cells, Allows allows) {
  Constraint pair{Rule::pair, std::move(cells), 0, std::vector<int>(size)};
  for (int a = 1; a <= size; ++a) {
    for (int b = 1; b <= size; ++b) pair.values[a - 1] |= allows(a, b) ? 1 << (b - 1) : 0;
  }
  return pair;
}

// The name in ISS text.
std::string_view rule_name(Rule rule);

// Throws InputError unless the constraints are as `Rule` describes them. Every reader calls it.
void require_well_formed(const Variant& variant);

}  // namespace puzzlelab::sudoku

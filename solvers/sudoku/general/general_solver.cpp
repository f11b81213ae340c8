#include "solvers/sudoku/general/general_solver.hpp"

#include <bit>

namespace puzzlelab::sudoku {

// The needs are the empty cells, and the digits that each unit lacks.
std::optional<int> GeneralSolver::list_options(const Grid& puzzle, Ban ban) {
  const Shape shape = puzzle.shape();
  const int size = shape.size();
  std::array<DigitSet, 3 * kMaxSize> held{};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (puzzle[cell] == 0) continue;
    for (const int unit : shape.units_of(cell)) {
      if (held[unit] & digit_bit(puzzle[cell])) return std::nullopt;
      held[unit] |= digit_bit(puzzle[cell]);
    }
  }

  int needs = 0;
  digit_needs_.resize(shape.units() * size);
  for (int unit = 0; unit < shape.units(); ++unit) {
    for (DigitSet left = all_digits(shape) & ~held[unit]; left != 0; left &= left - 1) {
      digit_needs_[unit * size + std::countr_zero(left)] = needs++;
    }
  }

  options_.clear();
  placements_.clear();
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (puzzle[cell] != 0) continue;
    const auto [row, column, box] = shape.units_of(cell);
    DigitSet left = all_digits(shape) & ~(held[row] | held[column] | held[box]);
    if (cell == ban.cell && ban.digit != 0) left &= ~digit_bit(ban.digit);
    for (; left != 0; left &= left - 1) {
      const int bit = std::countr_zero(left);
      options_.push_back({needs, digit_needs_[row * size + bit], digit_needs_[column * size + bit],
                          digit_needs_[box * size + bit]});
      placements_.push_back({cell, static_cast<std::uint8_t>(bit + 1)});
    }
    ++needs;
  }
  return needs;
}

void GeneralSolver::search(const Grid& puzzle, BudgetMeter& meter, const SolutionVisitor& visit,
                           Ban ban) {
  constexpr int kSparsePercent = 28;
  if (100 * puzzle.clues() < kSparsePercent * puzzle.shape().cells()) {
    return search_in_fixed_order(puzzle, meter, visit, ban);
  }
  segment_search_.run(puzzle, ban, meter, visit);
}

void GeneralSolver::search_in_fixed_order(const Grid& puzzle, BudgetMeter& meter,
                                          const SolutionVisitor& visit, Ban ban) {
  const std::optional<int> needs = list_options(puzzle, ban);
  if (!needs) return;
  Grid solution = puzzle;
  search_.run(options_, *needs, meter, [&] {
    for (int option = 0; option < static_cast<int>(placements_.size()); ++option) {
      if (search_.is_taken(option)) solution[placements_[option].cell] = placements_[option].digit;
    }
    return visit(solution);
  });
}

}  // namespace puzzlelab::sudoku

#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/state.hpp"
#include "games/sudoku/grid.hpp"
#include "games/sudoku/variants/rules.hpp"
#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

// A move is "r1c2=5", a digit that breaks no rule in an empty cell; a `solution` makes them all at
// once, as the whole grid. A player may also write any digit, or "r1c2=0" to erase. "r1c2+5" and
// "r1c2-5" set and clear a pencil mark, and "marks" sets all that no digit rules out.
class SudokuState final : public State {
 public:
  explicit SudokuState(const Grid& puzzle) : SudokuState(Variant{puzzle}) {}
  explicit SudokuState(const Variant& puzzle);

  std::unique_ptr<State> clone() const override { return std::make_unique<SudokuState>(*this); }
  std::string title() const override;
  std::string picture() const override;
  std::string text() const override;
  Moves legal_moves() const override;
  void apply(std::string_view move) override;
  bool is_won() const override;
  Moves split_moves(std::string_view line) const override;
  void play(std::string_view move) override;
  std::optional<std::string> objection(std::string_view move) const override;
  bool is_note(std::string_view move) const override;

  bool is_dead() const override { return false; }

  const Variant& variant() const { return *variant_; }
  const Grid& givens() const { return variant_->givens; }
  const Grid& grid() const { return grid_; }
  DigitSet marks(int cell) const { return marks_[cell]; }
  // A peer that holds the same digit.
  std::optional<int> clash_of(int cell) const;
  // A variant's rule that the cell's digit helps to break, in words.
  std::optional<std::string> broken_rule(int cell) const;
  // The digits that would neither clash in the cell nor plainly break a rule.
  DigitSet candidates(int cell) const;

  struct Edit {
    int cell;
    char sign;  // One of = + -
    int digit;
  };
  // Throws InputError unless the text is a move in one open cell.
  Edit parse(std::string_view move) const;
  std::string text_of(Edit edit) const;

 private:
  void write(int cell, int digit);
  void write_all(std::string_view cells, const Grid& kept);
  bool is_whole_grid(std::string_view move) const;

  std::shared_ptr<const Variant> variant_;
  std::shared_ptr<const Rules> rules_;  // Null if it has no constraints.
  Grid grid_;
  std::vector<DigitSet> marks_;
};

}  // namespace puzzlelab::sudoku

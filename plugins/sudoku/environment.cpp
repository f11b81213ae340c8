// Action cell * size + digit - 1 writes a digit. The mask is kept from move to move, since a move
// changes only its own cell and one digit of its peers.

#include <algorithm>
#include <utility>
#include <vector>

#include "core/state.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/text.hpp"
#include "play/environment.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/variant.hpp"

namespace puzzlelab::sudoku {
namespace {

std::string action_text(Shape shape, std::size_t action) {
  const int number = static_cast<int>(action);
  return cell_name(shape, number / shape.size()) + '=' + symbol_of(number % shape.size() + 1);
}

class SudokuEpisode final : public EpisodeOf<SudokuEpisode> {
 public:
  // Givens that clash leave something to do for ever.
  explicit SudokuEpisode(const Grid& puzzle)
      : legal_count_(puzzle.shape().cells() * puzzle.shape().size()),
        remaining_(puzzle.shape().cells()),
        legal_(legal_count_, 1),
        grid_(puzzle.shape()) {
    const int size = puzzle.shape().size();
    bool has_clash = false;
    for (int cell = 0; cell < size * size; ++cell) {
      if (puzzle[cell] == 0) continue;
      has_clash = has_clash || legal_[cell * size + puzzle[cell] - 1] == 0;
      write(cell, puzzle[cell] - 1);
    }
    if (has_clash) ++remaining_;
  }

  Spaces spaces() const override {
    const std::size_t cells = grid_.digits().size();
    return {{cells}, static_cast<std::uint8_t>(grid_.shape().size()), legal_.size(), 4 * cells};
  }

  bool step(std::size_t action) override {
    if (legal_[action] == 0) return false;
    const int size = grid_.shape().size();
    write(static_cast<int>(action) / size, static_cast<int>(action) % size);
    return true;
  }

  void observe(std::span<std::uint8_t> out) const override {
    std::ranges::copy(grid_.digits(), out.begin());
  }

  bool mask(std::span<std::uint8_t> out) const override {
    std::ranges::copy(legal_, out.begin());
    return legal_count_ > 0;
  }

  int remaining() const override { return remaining_; }
  std::string move_text(std::size_t action) const override {
    return action_text(grid_.shape(), action);
  }
  std::string text() const override { return to_string(grid_); }

 private:
  // The digit counts from 0.
  void write(int cell, int digit) {
    const Shape shape = grid_.shape();
    const int size = shape.size();
    const int row = cell / size;
    const int column = cell % size;
    std::uint8_t* const legal = legal_.data();
    int cleared = 0;
    const auto clear = [&](int at, int which) {
      cleared += std::exchange(legal[at * size + which], 0);
    };
    for (int other = 0; other < size; ++other) {
      clear(cell, other);
      clear(row * size + other, digit);
      clear(other * size + column, digit);
    }
    const int corner = (row - row % shape.box_rows) * size + column - column % shape.box_columns;
    for (int down = 0; down < shape.box_rows; ++down) {
      for (int along = 0; along < shape.box_columns; ++along) {
        clear(corner + down * size + along, digit);
      }
    }
    legal_count_ -= cleared;
    grid_[cell] = static_cast<std::uint8_t>(digit + 1);
    --remaining_;
  }

  int legal_count_;
  int remaining_;
  std::vector<std::uint8_t> legal_;
  Grid grid_;
};

std::unique_ptr<Episode> start_episode(const Record& record) {
  if (record.has("constraints")) return nullptr;  // Only the State knows a variant's rules.
  return std::make_unique<SudokuEpisode>(grid_in(record, "puzzle"));
}

Moves every_action(const Record& record) {
  const Shape shape = variant_in(record).shape();
  Moves moves;
  for (int action = 0; action < shape.cells() * shape.size(); ++action) {
    moves.push_back(action_text(shape, action));
  }
  return moves;
}

}  // namespace

const EnvironmentSpec kEnvironment{start_episode, every_action};

}  // namespace puzzlelab::sudoku

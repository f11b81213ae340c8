// The observation and the actions are coded as `puzzles` and `solutions` are in `export --as npy`.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "datasets/records/record.hpp"
#include "games/tiles/text.hpp"
#include "play/environment.hpp"
#include "plugins/tiles/parts.hpp"

namespace puzzlelab::tiles {
namespace {

class TilesEpisode final : public EpisodeOf<TilesEpisode> {
 public:
  explicit TilesEpisode(const Puzzle& puzzle)
      : size_(puzzle.board.size),
        row_(size_.row(puzzle.board.blank())),
        column_(size_.column(puzzle.board.blank())),
        distance_(manhattan_distance(puzzle.board, puzzle.goal)) {
    std::ranges::copy(puzzle.board.tiles, tiles_.begin());
    for (int cell = 0; cell < size_.cells(); ++cell) {
      homes_[puzzle.goal.tiles[cell]] = size_.row(cell) * kLongestSide + size_.column(cell);
    }
  }

  Spaces spaces() const override {
    const std::size_t rows = size_.rows;
    const std::size_t columns = size_.columns;
    // Several times what a person needs, which grows as the cube of the side.
    return {{rows, columns},
            static_cast<std::uint8_t>(size_.cells() - 1),
            kLetters.size(),
            4 * rows * columns * (rows + columns)};
  }

  bool step(std::size_t action) override {
    constexpr std::array kDown{-1, 1, 0, 0};
    constexpr std::array kRight{0, 0, -1, 1};
    const int row = row_ + kDown[action];
    const int column = column_ + kRight[action];
    if (row < 0 || row == size_.rows || column < 0 || column == size_.columns) return false;
    const std::uint8_t tile = std::exchange(tiles_[row * size_.columns + column], 0);
    tiles_[row_ * size_.columns + column_] = tile;
    distance_ += from_home(tile, row_, column_) - from_home(tile, row, column);
    row_ = row;
    column_ = column;
    return true;
  }

  void observe(std::span<std::uint8_t> out) const override {
    std::copy_n(tiles_.begin(), out.size(), out.begin());
  }

  bool mask(std::span<std::uint8_t> out) const override {
    out[0] = static_cast<std::uint8_t>(row_ > 0);
    out[1] = static_cast<std::uint8_t>(row_ + 1 < size_.rows);
    out[2] = static_cast<std::uint8_t>(column_ > 0);
    out[3] = static_cast<std::uint8_t>(column_ + 1 < size_.columns);
    return true;
  }

  int remaining() const override { return distance_; }
  std::string move_text(std::size_t action) const override { return {kLetters[action]}; }
  std::string text() const override {
    return board_text({size_, {tiles_.begin(), tiles_.begin() + size_.cells()}});
  }

 private:
  static constexpr std::string_view kLetters = "UDLR";
  using Cells = std::array<std::uint8_t, std::size_t{kLongestSide} * kLongestSide>;

  int from_home(std::uint8_t tile, int row, int column) const {
    return std::abs(homes_[tile] / kLongestSide - row) +
           std::abs(homes_[tile] % kLongestSide - column);
  }

  Size size_;
  int row_, column_;  // Of the blank.
  int distance_;
  Cells tiles_{};
  Cells homes_{};  // By tile: its row and column.
};

}  // namespace

const EnvironmentSpec kEnvironment{[](const Record& record) -> std::unique_ptr<Episode> {
  return std::make_unique<TilesEpisode>(puzzle_of(record));
}};

}  // namespace puzzlelab::tiles

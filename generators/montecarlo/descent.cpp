#include "generators/montecarlo/descent.hpp"

#include <array>

#include "core/random.hpp"
#include "games/montecarlo/moves_text.hpp"
#include "generators/cards/descent.hpp"

namespace puzzlelab::montecarlo {
namespace {

class Play {
 public:
  using Puzzle = Position;
  using Move = montecarlo::Move;
  using Key = std::array<char, kCells + 1>;  // The card in each cell, then the size of the stock.

  void start(const Position& position) { line_.assign(1, position); }
  void play(Move move) {
    Position next = line_.back();
    next.play(move);
    line_.push_back(next);
  }
  void undo(Move /*move*/) { line_.pop_back(); }
  static int cards_in_all() { return cards::kDeckSize; }
  int cards_removed() const { return cards::kDeckSize - line_.back().cards_left(); }
  static std::string text(Move move) { return to_string(move); }

  Key key() const {
    Key key;
    for (int cell = 0; cell < kCells; ++cell) {
      const std::optional<cards::Card> card = line_.back().card_at(cell);
      key[cell] = static_cast<char>(card ? card->index : cards::kDeckSize);
    }
    key[kCells] = static_cast<char>(line_.back().stock_size());
    return key;
  }

  void add_moves(Random& random, std::vector<Move>& moves) const {
    std::vector<Move> legal = line_.back().legal_moves();
    random.shuffle(legal);
    moves.insert(moves.end(), legal.begin(), legal.end());
  }

 private:
  std::vector<Position> line_;
};

}  // namespace

std::unique_ptr<RandomSearch> make_descent(std::span<const Position> starts) {
  return std::make_unique<CardDescent<Play>>(starts);
}

}  // namespace puzzlelab::montecarlo

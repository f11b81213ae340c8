#include "generators/patience/descent.hpp"

#include <string>
#include <vector>

#include "core/random.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/packed.hpp"
#include "generators/cards/descent.hpp"
#include "solvers/patience/simple_players.hpp"

namespace puzzlelab::patience {
namespace {

class Play {
 public:
  using Puzzle = PatienceState;
  using Key = std::string;
  struct Move {
    patience::Move move;
    Card card;
  };

  void start(const PatienceState& state) {
    rules_ = state.rules();
    position_ = state.position();
    line_.clear();
  }
  void play(Move move) {
    pack(position_, line_.emplace_back());
    apply(rules_, position_, move.move);
  }
  void undo(Move /*move*/) {
    unpack(line_.back(), position_);
    line_.pop_back();
  }
  int cards_in_all() const { return cards_to_remove(rules_); }
  int cards_removed() const { return cards_in_all() - cards_left(rules_, position_); }
  std::string text(Move move) const { return move_text(rules_, move.move, move.card); }

  Key key() const {
    Key key;
    pack_sorted(rules_, position_, key);
    return key;
  }

  void add_moves(Random& random, std::vector<Move>& moves) {
    legal_moves(rules_, position_, legal_);
    order_greedily(rules_, position_, legal_, random);
    for (const patience::Move move : legal_)
      moves.push_back({move, moved_card(rules_, position_, move)});
  }

 private:
  Rules rules_;
  Position position_;
  std::vector<std::string> line_;  // The positions before this one.
  std::vector<patience::Move> legal_;
};

}  // namespace

int cards_to_remove(const Rules& rules) {
  return rules.accordion > 0 ? rules.accordion - 1 : rules.card_count() - rules.rows;
}

std::unique_ptr<RandomSearch> make_descent(std::span<const PatienceState> starts) {
  return std::make_unique<CardDescent<Play>>(starts);
}

}  // namespace puzzlelab::patience

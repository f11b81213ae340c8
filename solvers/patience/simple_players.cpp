#include "solvers/patience/simple_players.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>

#include "games/patience/packed.hpp"

namespace puzzlelab::patience {
namespace {

constexpr std::size_t kMostSimpleMoves = 1000;

int greedy_appeal(const Rules& rules, const Position& position, Move move) {
  if (move == kDeal) return 1;
  if (move.to.zone == Zone::foundation || move.to.zone == Zone::hole) return 5;
  if (move.to.zone != Zone::tableau || move.from.zone == Zone::foundation) return 0;
  if (move.from.zone != Zone::tableau) return 3;
  const Pile& pile = position.tableau[move.from.index];
  const std::size_t left = pile.size() - move.count;
  if (left == 0) return position.tableau[move.to.index].empty() ? 0 : 4;
  if (left == position.hidden[move.from.index]) return 4;
  return lies_on(rules, position, rules.build, pile[left], pile[left - 1]) ? 0 : 2;
}

}  // namespace

void order_greedily(const Rules& rules, const Position& position, std::vector<Move>& moves,
                    Random& random) {
  random.shuffle(moves);
  std::stable_sort(moves.begin(), moves.end(), [&](Move one, Move other) {
    return greedy_appeal(rules, position, one) < greedy_appeal(rules, position, other);
  });
}

// Whether a position is new does not hang on which cards are hidden: any move that shows one is.
std::vector<Move> play_simply(const Rules& rules, Position position, bool is_greedy,
                              Random& random) {
  std::vector<Move> played;
  std::vector<Move> moves;
  std::string key;
  pack_sorted(rules, position, key);
  std::unordered_set<std::string> seen{key};
  Position next;
  while (played.size() < kMostSimpleMoves && !is_won(rules, position)) {
    legal_moves(rules, position, moves);
    is_greedy ? order_greedily(rules, position, moves, random) : random.shuffle(moves);
    for (; !moves.empty(); moves.pop_back()) {
      next = position;
      apply(rules, next, moves.back());
      pack_sorted(rules, next, key);
      if (seen.insert(key).second) break;
    }
    if (moves.empty()) break;
    played.push_back(moves.back());
    std::swap(position, next);
  }
  return played;
}

}  // namespace puzzlelab::patience

// Where the cards of a patience game lie, and the moves that the rules allow. Nothing is pruned.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/patience/rules.hpp"

namespace puzzlelab::patience {

using Pile = std::vector<Card>;  // The top card is the last.

inline constexpr Card kNoCard{255};  // An empty cell or reserve place, or a gap.

struct Position {
  std::vector<Pile> tableau;
  std::vector<std::uint8_t> hidden;  // Face-down cards at the bottom of each pile: never the top.
  Pile cells;                        // A place for each cell.
  Pile reserve;                      // A pile if stacked, else Rules::reserve places.
  Pile stock;                        // Drawn from the end.
  Pile waste;
  // The height of each foundation. Foundations f and f + 4 are for suit f.
  std::array<std::uint8_t, 2 * cards::kSuits> home{};
  int base = 1;  // The lowest rank, on the foundations and in the tableau.
  Pile hole;
  Pile row;  // Gaps: the rows end to end. Accordion: the top card of each pile, from the left.

  friend bool operator==(const Position&, const Position&) = default;
};

enum class Zone : std::uint8_t { tableau, cell, reserve, waste, stock, foundation, hole, row };

struct Place {
  Zone zone = Zone::stock;
  // 0 for waste, stock, hole and a stacked reserve, and for the foundations as a target: a card
  // goes to the first that takes it.
  std::uint8_t index = 0;

  friend bool operator==(Place, Place) = default;
};

// Turning a card face up and refilling a space are part of the move that causes them.
struct Move {
  Place from;
  Place to;
  std::uint8_t count = 1;  // More for a run, and for a whole suit that goes home.

  friend bool operator==(Move, Move) = default;
};

// One turn of the stock, to wherever the rules deal it. If the stock is empty and may be dealt
// again, this turns the waste over and draws nothing.
inline constexpr Move kDeal{};

// 0 for the base, up to max_rank - 1.
inline int height_of(const Rules& rules, const Position& position, Card card) {
  const int height = card.rank() - position.base;
  return height < 0 ? height + rules.max_rank : height;
}

// Whether `upper` is a rank lower than `lower`, and of a suit that the policy allows on it.
bool lies_on(const Rules& rules, const Position& position, Build policy, Card upper, Card lower);

// The first foundation that takes this card, or a whole suit that ends in it; -1 for none.
int foundation_for(const Rules& rules, const Position& position, Card card);

// The top card of a foundation that is not empty.
Card home_card(const Rules& rules, const Position& position, int foundation);

// The lowest of the cards that a legal move other than kDeal takes.
Card moved_card(const Rules& rules, const Position& position, Move move);

// Replaces `moves` by every legal move, each once.
void legal_moves(const Rules& rules, const Position& position, std::vector<Move>& moves);
std::vector<Move> legal_moves(const Rules& rules, const Position& position);
// Appends those that play the waste's top card.
void add_waste_moves(const Rules& rules, const Position& position, std::vector<Move>& moves);
bool is_legal(const Rules& rules, const Position& position, Move move);

// The move must be legal.
void apply(const Rules& rules, Position& position, Move move);

// Turns top cards face up and refills spaces from the left, as apply() does after each move.
void settle(const Rules& rules, Position& position);

// Cards that are not yet where the goal wants them; in Accordion, the piles but one.
int cards_left(const Rules& rules, const Position& position);
inline bool is_won(const Rules& rules, const Position& position) {
  return cards_left(rules, position) == 0;
}

}  // namespace puzzlelab::patience

// Sets up a board and plays moves on it, with what the rules add: cards turn up and spaces refill.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "games/patience/position.hpp"
#include "solvers/patience/general/board.hpp"
#include "solvers/patience/general/tables.hpp"
#include "solvers/patience/general/transcript.hpp"

namespace puzzlelab::patience::general {

template <class Set>
class Mover {
 public:
  using Board = general::Board<Set>;

  Mover(const Tables& compiled, const Position& position) : tables(compiled), rules(tables.rules) {
    start.under.fill(kHome);
    for (unsigned pile = 0; pile < position.tableau.size(); ++pile) {
      unsigned top = kFloor + pile;
      for (unsigned depth = 0; depth < position.tableau[pile].size(); ++depth) {
        top = name(position.tableau[pile][depth], top);
        if (depth < position.hidden[pile]) start.down |= only<Set>(top);
      }
      if (!is_card(top)) start.spaces |= only<Set>(pile);
      if (is_card(top)) uncover(start, top);
    }
    for (const Card card : position.cells) {
      if (card == kNoCard) ++start.free_cells;
      if (card != kNoCard) start.held |= only<Set>(name(card, kCell));
    }
    name_reserve(position.reserve);
    name_talon(position);
    every = copies_of<Set>(tables.all) & (rules.two_decks ? ~Set{0} : Set{tables.all});
    start.home = every & ~named_;
    if (rules.hole) start.hole = tables.face(position.hole.back()) / 4;
  }

  // The card goes with those on it. With whole suits, the top card of one stands for all.
  void move(Board& board, unsigned card, unsigned to) const {
    for (int more = rules.whole_suits && to == kHome ? rules.max_rank - 1 : 0; more > 0; --more) {
      const unsigned under = board.under[card];
      put(board, std::exchange(card, under), kHome);
    }
    if (transcript != nullptr) tell(board, card, to);
    put(board, card, to);
    refill(board);
  }

  void turn_stock(Board& board) const {
    if (transcript != nullptr) transcript->add(kDeal);
    if (rules.deal_to == DealTo::hole) return put(board, talon_[first_of(board.talon)], kHome);
    if (rules.deal_to == DealTo::waste) {
      const int size = size_of(board.talon);
      board.waste = board.waste == size ? 0 : std::min(size, board.waste + rules.draw);
      return;
    }
    std::array<std::uint8_t, kMaxPiles> tops;
    for (int pile = 0; pile < rules.piles; ++pile) tops[pile] = kFloor + pile;
    for (Set left = board.tops; left != 0;) {
      const unsigned top = take_first(left);
      tops[pile_of(board, top) - kFloor] = top;
    }
    for (int pile = 0; pile < rules.piles && board.talon != 0; ++pile) {
      put(board, talon_[first_of(board.talon)], tops[pile]);
    }
    board.deals = board.talon != 0;
    board.in_run = 0;
    for (Set left = board.tops; left != 0;) uncover(board, take_first(left));
  }

  // The faces that the foundations or the hole take.
  Faces wanted(const Board& board) const {
    if (rules.whole_suits) return 0;
    if (rules.hole) return tables.hole_takes[board.hole];
    const Faces once = faces_in(board.home);
    const Faces twice = first_copies(board.home) & second_copies(board.home);
    return (following(once) & ~once) | (rules.two_decks ? following(twice) & ~twice : 0);
  }

  // Calls `use` with each card of the talon that turns of the stock can bring to the waste's top.
  template <class Use>
  void for_waste_cards(const Board& board, Use&& use) const {
    const int draw = tables.folds_turns ? rules.draw : 2 * kMaxCards;
    int next = board.waste > 0 ? board.waste : draw;
    int next_pass = rules.redeal ? draw : 0;
    int count = 0;
    for (Set left = board.talon; left != 0;) {
      const unsigned card = talon_[take_first(left)];
      ++count;
      if (count == next || count == next_pass || (left == 0 && tables.folds_turns)) use(card);
      if (count == next) next += draw;
      if (count == next_pass) next_pass += draw;
    }
  }

  const Tables& tables;
  const Rules& rules;
  Board start;
  Set every = 0;
  Set talon_cards = 0;               // At the start.
  Set reserve_cards = 0;             // At the start.
  Transcript* transcript = nullptr;  // If set, it is told of every move.

 private:
  unsigned name(Card card, unsigned under) {
    const unsigned face = tables.face(card);
    const unsigned named = sizeof(Set) > sizeof(Faces) && has(named_, face) ? face + 64 : face;
    named_ |= only<Set>(named);
    start.under[named] = under;
    return named;
  }

  void name_reserve(const Pile& reserve) {
    unsigned top = kNothing;
    for (const Card card : reserve) {
      if (card == kNoCard) continue;
      const unsigned named = name(card, kReserve);
      place_[named] = rules.stacked ? top : kNothing;
      if (place_[named] != kNothing) start.held ^= only<Set>(top);
      start.held |= only<Set>(named);
      reserve_cards |= only<Set>(named);
      top = named;
    }
  }

  void name_talon(const Position& position) {
    unsigned count = 0;
    const auto add = [&](Card card) {
      talon_[count] = name(card, kTalon);
      talon_cards |= only<Set>(talon_[count]);
      place_[talon_[count]] = count;
      start.talon |= only<Set>(count++);
    };
    std::for_each(position.waste.begin(), position.waste.end(), add);
    std::for_each(position.stock.rbegin(), position.stock.rend(), add);
    start.waste = position.waste.size();
    start.deals = rules.deal_to == DealTo::tableau && count > 0;
  }

  bool makes_run(const Board& board, unsigned card) const {
    const unsigned under = board.under[card];
    return is_card(under) && has(tables.runs_on[face_of(card)], face_of(under)) &&
           !has(board.down, under);
  }

  void uncover(Board& board, unsigned card) const {
    board.tops |= only<Set>(card);
    board.down &= ~only<Set>(card);
    for (; !has(board.in_run, card) && makes_run(board, card); card = board.under[card]) {
      board.in_run |= only<Set>(card);
    }
  }

  // Takes a card from its place, and leaves a pile that it empties to refill().
  void lift(Board& board, unsigned card) const {
    const unsigned under = board.under[card];
    const Set others = ~only<Set>(card);
    board.in_run &= others;
    board.held &= others;
    board.home &= others;
    if (is_card(under)) return uncover(board, under);
    if (under >= kFloor) {
      board.spaces |= only<Set>(under - kFloor);
    } else if (under == kCell) {
      ++board.free_cells;
    } else if (under == kReserve && place_[card] != kNothing) {
      board.held |= only<Set>(place_[card]);
    } else if (under == kTalon) {
      board.talon ^= only<Set>(place_[card]);
      board.waste = size_of(board.talon & (only<Set>(place_[card]) - 1));
      // From these the stock offers the same cards as after turning the waste over.
      const bool in_step = board.talon >> place_[card] == 0 || board.waste % rules.draw == 0;
      if (tables.folds_turns && rules.redeal && in_step) board.waste = 0;
    }
  }

  void put(Board& board, unsigned card, unsigned to) const {
    const Set bit = only<Set>(card);
    const bool from_pile = is_in_pile(board.under[card]);
    lift(board, card);
    board.under[card] = to;
    if (to == kHome) {
      board.home |= bit;
      board.tops &= ~bit;
      if (rules.hole) board.hole = face_of(card) / 4;
    } else if (to == kCell) {
      board.held |= bit;
      board.tops &= ~bit;
      --board.free_cells;
    } else {
      if (!from_pile) board.tops |= bit;
      if (is_card(to)) board.tops &= ~only<Set>(to);
      if (!is_card(to)) board.spaces &= ~only<Set>(to - kFloor);
      if (makes_run(board, card)) board.in_run |= bit;
    }
  }

  void refill(Board& board) const {
    if (!tables.refills || board.spaces == 0) return;
    const unsigned floor = kFloor + first_of(board.spaces);
    if (rules.spaces == Spaces::waste_then_stock) {
      Set left = board.talon;
      for (int skipped = 1; skipped < board.waste; ++skipped) take_first(left);
      if (left != 0) put(board, talon_[first_of(left)], floor);
      return;
    }
    for (Set left = board.held; left != 0;) {
      const unsigned card = take_first(left);
      if (board.under[card] == kReserve) return put(board, card, floor);
    }
  }

  static unsigned pile_of(const Board& board, unsigned spot) {
    while (is_card(spot)) spot = board.under[spot];
    return spot;
  }

  [[gnu::noinline]] void tell(const Board& board, unsigned card, unsigned to) const {
    unsigned depth = 0;  // Cards under this one, in its pile or in the waste.
    for (unsigned at = board.under[card]; is_card(at); at = board.under[at]) ++depth;
    if (board.under[card] == kTalon) depth = size_of(board.talon & (only<Set>(place_[card]) - 1));
    transcript->move(tables.card(face_of(card)), pile_of(board, card), depth, pile_of(board, to));
  }

  Set named_ = 0;
  std::array<std::uint8_t, kMaxCards> talon_{};  // The waste from its bottom, then the stock.
  // For a card of the talon, its place there; for one of a stacked reserve, the card under it.
  std::array<std::uint8_t, Board::kCards> place_{};
};

}  // namespace puzzlelab::patience::general

#include "solvers/patience/klondike/board.hpp"

#include <stdexcept>

namespace puzzlelab::patience::klondike {
namespace {

struct Spot {
  std::size_t pile;
  std::size_t cards_above;
};

Spot spot_of(const Position& position, int card) {
  for (std::size_t pile = 0; pile < position.tableau.size(); ++pile) {
    const Pile& cards = position.tableau[pile];
    for (std::size_t at = position.hidden[pile]; at < cards.size(); ++at) {
      if (bit_of(cards[at]) == card) return {pile, cards.size() - 1 - at};
    }
  }
  throw std::logic_error("a Klondike step moves a card that is not face up");
}

Place pile_place(std::size_t pile) { return {Zone::tableau, static_cast<std::uint8_t>(pile)}; }

Place landing_for(const Position& position, int card) {
  for (std::size_t pile = 0; pile < position.tableau.size(); ++pile) {
    const Pile& cards = position.tableau[pile];
    if (cards.empty() ? rank_of(card) == cards::kRanks
                      : (bit_of(cards.back()) & 31) == (card & 31) + 1) {
      return pile_place(pile);
    }
  }
  throw std::logic_error("a Klondike step has nowhere to land");
}

void add_pile(const Position& position, int pile, Start& start) {
  const Pile& cards = position.tableau[pile];
  const int hidden = position.hidden[pile];
  const bool headless = cards.empty() || (hidden == 0 && cards[0].rank() == cards::kRanks);
  const int depth = headless ? 0 : hidden + 1;
  for (int at = 0; at < std::ssize(cards); ++at) {
    const std::uint8_t card = bit_of(cards[at]);
    start.layout.place[card] = static_cast<std::uint8_t>(pile);
    if (at < depth) start.layout.piles[pile][at] = card;
    if (at >= hidden) (at < depth ? start.board.heads : start.board.loose) |= only(card);
  }
  start.board.key += depth * only(3 * pile);
  if (headless) ++start.board.headless;
}

}  // namespace

Start start_of(const Rules& rules, const Position& position) {
  Start start{{.draw = rules.draw, .worries = rules.removable}, {}};
  auto& [layout, board] = start;
  for (int turned = 0; turned <= kMostStock; turned += rules.draw) layout.turns |= 1U << turned;
  for (int pile = 0; pile < rules.piles; ++pile) add_pile(position, pile, start);
  for (int suit = 0; suit < cards::kSuits; ++suit) {
    for (int rank = 1; rank <= position.home[suit]; ++rank) {
      board.send_home(bit_of(Card::of(rank, suit)));
    }
  }
  Pile stock = position.waste;
  stock.insert(stock.end(), position.stock.rbegin(), position.stock.rend());
  for (const Card card : stock) {
    layout.place[bit_of(card)] = board.stock_size;
    board.stocked |= only(bit_of(card));
    board.key |= only(Board::kStockAt + board.stock_size);
    board.stock[board.stock_size++] = bit_of(card);
  }
  board.waste_size = static_cast<std::uint8_t>(position.waste.size());
  return start;
}

void spell_out(const Rules& rules, Position& position, Step step, std::vector<Move>& moves) {
  const auto play = [&](Move move) {
    apply(rules, position, move);
    moves.push_back(move);
  };
  Move move{{Zone::waste}, {Zone::foundation}};
  if (step.kind == Step::stock_home || step.kind == Step::stock_down) {
    while (position.waste.empty() || bit_of(position.waste.back()) != step.card) play(kDeal);
  } else if (step.kind == Step::worry) {
    move.from = {Zone::foundation};
    while (suit_of(bit_of(Card::of(1, move.from.index))) != suit_of(step.card)) ++move.from.index;
  } else {
    const auto [pile, above] = spot_of(position, step.card);
    move.from = pile_place(pile);
    if (step.kind == Step::head_across) {
      move.count = static_cast<std::uint8_t>(above + 1);
    } else if (above > 0) {
      play({move.from, landing_for(position, step.card - 1), static_cast<std::uint8_t>(above)});
    }
  }
  if (!Board::goes_home(step)) move.to = landing_for(position, step.card);
  play(move);
}

}  // namespace puzzlelab::patience::klondike

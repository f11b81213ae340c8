#include "games/patience/position.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <span>

namespace puzzlelab::patience {
namespace {

// A set of cards has bit Card::index for each, so a rank has four bits, one for each suit.
using CardSet = std::uint64_t;
constexpr CardSet kAllCards = ~CardSet{0};
constexpr CardSet kKings = CardSet{0b1111} << Card::of(cards::kRanks, 0).index;

bool holds(CardSet set, Card card) { return (set >> card.index & 1) != 0; }

// The aces whose suit the policy allows with this card.
CardSet suits_for(Build policy, Card card) {
  constexpr std::array<CardSet, cards::kSuits> kOtherColour{0b0110, 0b1001, 0b1001, 0b0110};
  if (policy == Build::red_black) return kOtherColour[card.suit()];
  if (policy == Build::same_suit) return CardSet{1} << card.suit();
  return policy == Build::any_suit ? 0b1111 : 0;
}

bool suits_fit(Build policy, Card a, Card b) {
  return holds(suits_for(policy, a), Card::of(1, b.suit()));
}

// The cards that may lie on this one.
CardSet cards_on(const Rules& rules, const Position& position, Build policy, Card card) {
  const int rank = card.rank() == 1 ? rules.max_rank : card.rank() - 1;
  const CardSet fitting = suits_for(policy, card) << Card::of(rank, 0).index;
  return card.rank() == position.base ? 0 : fitting;
}

// The card of a foundation that has so many under it.
Card card_at_height(const Rules& rules, const Position& position, int foundation, int height) {
  const int rank = position.base + height;
  return Card::of(rank > rules.max_rank ? rank - rules.max_rank : rank, foundation % cards::kSuits);
}

Place place_at(Zone zone, std::size_t index) { return {zone, static_cast<std::uint8_t>(index)}; }

// Gaps: whether a row may begin or end with this card.
bool suits_row(const Rules& rules, std::size_t place, Card card) {
  return !rules.fixed_suit ||
         card.suit() == kSolvitaireSuits[place / rules.max_rank % cards::kSuits];
}

bool follows_in_row(const Rules& rules, Card left, Card right) {
  return left != kNoCard && right != kNoCard && left.rank() + 1 == right.rank() &&
         suits_fit(rules.row_build, left, right);
}

// Gaps: how many cards are in order from a two at `first`, going right.
int cards_in_order(const Rules& rules, const Pile& row, std::size_t first) {
  if (row[first] == kNoCard || row[first].rank() != 2 || !suits_row(rules, first, row[first])) {
    return 0;
  }
  int count = 1;
  while (count < rules.max_rank - 1 &&
         follows_in_row(rules, row[first + count - 1], row[first + count])) {
    ++count;
  }
  return count;
}

class MoveLister {
 public:
  MoveLister(const Rules& rules, const Position& position, std::vector<Move>& moves)
      : rules_(rules), at_(position), moves_(moves) {
    for (std::size_t pile = 0; pile < at_.tableau.size(); ++pile) {
      takes_[pile] = cards_for(at_.tableau[pile]);
      wanted_ |= takes_[pile];
    }
    for (int home = 0; !rules_.whole_suits && home < rules_.foundation_count(); ++home) {
      const Card next = card_at_height(rules_, at_, home, at_.home[home]);
      homeward_ |= CardSet{at_.home[home] < rules_.max_rank} << next.index;
    }
  }

  void list() {
    if (rules_.rows > 0) return fill_gaps();
    if (rules_.accordion > 0) return jump();
    for (std::size_t pile = 0; pile < at_.tableau.size(); ++pile) from_pile(pile);
    for (std::size_t cell = 0; cell < at_.cells.size(); ++cell) {
      from_place(place_at(Zone::cell, cell), at_.cells[cell]);
    }
    if (!rules_.stacked) {
      for (std::size_t place = 0; place < at_.reserve.size(); ++place) {
        from_place(place_at(Zone::reserve, place), at_.reserve[place]);
      }
    } else if (!at_.reserve.empty()) {
      from_place({Zone::reserve}, at_.reserve.back());
    }
    from_waste();
    for (int home = 0; rules_.removable && home < rules_.foundation_count(); ++home) {
      if (at_.home[home] == 0) continue;
      from_place(place_at(Zone::foundation, home), home_card(rules_, at_, home));
    }
    if (!at_.stock.empty() || (rules_.redeal && !at_.waste.empty())) moves_.push_back(kDeal);
  }

  void from_waste() {
    if (!at_.waste.empty()) from_place({Zone::waste}, at_.waste.back());
  }

 private:
  // The length of the face-up run on top of a pile that is not empty.
  std::size_t run_length(std::size_t pile, Build policy) const {
    const Pile& held = at_.tableau[pile];
    std::size_t first = held.size() - 1;
    while (first > at_.hidden[pile] && lies_on(rules_, at_, policy, held[first], held[first - 1]))
      --first;
    return held.size() - first;
  }

  CardSet cards_for(const Pile& pile) const {
    if (!pile.empty()) return cards_on(rules_, at_, rules_.build, pile.back());
    if (rules_.build == Build::none || rules_.spaces == Spaces::none) return 0;
    return rules_.spaces == Spaces::kings ? kKings : kAllCards;
  }

  bool hole_takes(Card card) const {
    const int apart = std::abs(card.rank() - at_.hole.back().rank());
    return apart == 1 || (rules_.hole_wraps && apart == rules_.max_rank - 1);
  }

  void to_piles(Place from, Card card, std::size_t count) {
    if (!holds(wanted_, card)) return;
    const bool fills_spaces =
        rules_.spaces != Spaces::reserve_then_waste || from.zone == Zone::waste;
    // Listed first, since a branch for each pile would often be mispredicted.
    std::array<std::uint8_t, kMaxCards> targets;
    std::size_t found = 0;
    for (std::size_t pile = 0, piles = at_.tableau.size(); pile < piles; ++pile) {
      targets[found] = static_cast<std::uint8_t>(pile);
      found += static_cast<std::size_t>(holds(takes_[pile], card));
    }
    for (const std::uint8_t pile : std::span(targets.data(), found)) {
      const Place to{Zone::tableau, pile};
      if (to != from && (fills_spaces || !at_.tableau[pile].empty()))
        moves_.push_back({from, to, static_cast<std::uint8_t>(count)});
    }
  }

  void to_goal_and_cells(Place from, Card card) {
    if (rules_.hole && hole_takes(card)) moves_.push_back({from, {Zone::hole}});
    if (holds(homeward_, card) && from.zone != Zone::foundation)
      moves_.push_back({from, {Zone::foundation}});
    for (std::size_t cell = 0; from.zone != Zone::cell && cell < at_.cells.size(); ++cell) {
      if (at_.cells[cell] == kNoCard) moves_.push_back({from, place_at(Zone::cell, cell)});
    }
  }

  void from_place(Place from, Card card) {
    if (card == kNoCard) return;
    to_goal_and_cells(from, card);
    to_piles(from, card, 1);
  }

  void from_pile(std::size_t pile) {
    const Pile& held = at_.tableau[pile];
    if (held.empty()) return;
    const Place from = place_at(Zone::tableau, pile);
    const auto suit = static_cast<std::uint8_t>(rules_.max_rank);
    if (rules_.whole_suits && run_length(pile, Build::same_suit) == suit) {
      moves_.push_back({from, {Zone::foundation}, suit});
    }
    to_goal_and_cells(from, held.back());
    const Build policy = rules_.runs == Runs::none ? Build::none : rules_.run_policy();
    // A part of the run moves on the way down to its head, and the whole run after that.
    std::size_t first = held.size() - 1;
    for (; first > at_.hidden[pile] && lies_on(rules_, at_, policy, held[first], held[first - 1]);
         --first) {
      if (rules_.splits_runs()) to_piles(from, held[first], held.size() - first);
    }
    if (rules_.runs != Runs::whole_pile || first == 0)
      to_piles(from, held[first], held.size() - first);
  }

  bool gap_takes(std::size_t gap, Card card) const {
    const auto column = static_cast<int>(gap % rules_.max_rank);
    const bool from_left = column == 0 ? card.rank() == 2 && suits_row(rules_, gap, card)
                                       : follows_in_row(rules_, at_.row[gap - 1], card);
    const bool from_right = column == rules_.max_rank - 1
                                ? card.rank() == rules_.max_rank && suits_row(rules_, gap, card)
                                : follows_in_row(rules_, card, at_.row[gap + 1]);
    return (from_left && rules_.direction != Direction::right) ||
           (from_right && rules_.direction != Direction::left);
  }

  void fill_gaps() {
    for (std::size_t gap = 0; gap < at_.row.size(); ++gap) {
      for (std::size_t from = 0; at_.row[gap] == kNoCard && from < at_.row.size(); ++from) {
        if (at_.row[from] != kNoCard && gap_takes(gap, at_.row[from])) {
          moves_.push_back({place_at(Zone::row, from), place_at(Zone::row, gap)});
        }
      }
    }
  }

  void jump_if_matching(std::size_t from, std::size_t to) {
    const Card a = at_.row[from];
    const Card b = at_.row[to];
    const int met = kAnySuit | (a.suit() == b.suit() ? kSameSuit : 0) |
                    (a.rank() == b.rank() ? kSameRank : 0) |
                    (a.is_red() != b.is_red() ? kRedBlack : 0);
    if ((met & rules_.matches) != 0) {
      moves_.push_back({place_at(Zone::row, from), place_at(Zone::row, to)});
    }
  }

  void jump() {
    const int farthest = 64 - std::countl_zero(rules_.jumps_left | rules_.jumps_right);
    for (std::size_t from = 0; from < at_.row.size(); ++from) {
      for (std::size_t far = 1; far < static_cast<std::size_t>(farthest); ++far) {
        if ((rules_.jumps_left >> far & 1) != 0 && far <= from) jump_if_matching(from, from - far);
        if ((rules_.jumps_right >> far & 1) != 0 && from + far < at_.row.size()) {
          jump_if_matching(from, from + far);
        }
      }
    }
  }

  const Rules& rules_;
  const Position& at_;
  std::vector<Move>& moves_;
  std::array<CardSet, kMaxCards> takes_;  // What each pile takes.
  CardSet wanted_ = 0;                    // What any pile takes.
  CardSet homeward_ = 0;                  // What the foundations take, one by one.
};

void move_top(Pile& from, Pile& to) {
  to.push_back(from.back());
  from.pop_back();
}

void turn_stock(const Rules& rules, Position& position) {
  Pile& stock = position.stock;
  if (stock.empty()) {
    while (!position.waste.empty()) move_top(position.waste, stock);
  } else if (rules.deal_to == DealTo::tableau) {
    for (Pile& pile : position.tableau) {
      if (!stock.empty()) move_top(stock, pile);
    }
  } else if (rules.deal_to == DealTo::hole) {
    move_top(stock, position.hole);
  } else {
    for (int drawn = 0; drawn < rules.draw && !stock.empty(); ++drawn) {
      move_top(stock, position.waste);
    }
  }
}

void put_down(const Rules& rules, Position& position, Place to, Card card) {
  if (to.zone == Zone::tableau) position.tableau[to.index].push_back(card);
  if (to.zone == Zone::cell) position.cells[to.index] = card;
  if (to.zone == Zone::hole) position.hole.push_back(card);
  if (to.zone == Zone::row) position.row[to.index] = card;
  if (to.zone == Zone::foundation) ++position.home[foundation_for(rules, position, card)];
}

void take_away(const Rules& rules, Position& position, Place from) {
  if (from.zone == Zone::tableau) position.tableau[from.index].pop_back();
  if (from.zone == Zone::cell) position.cells[from.index] = kNoCard;
  if (from.zone == Zone::waste) position.waste.pop_back();
  if (from.zone == Zone::foundation) --position.home[from.index];
  if (from.zone == Zone::reserve && rules.stacked) position.reserve.pop_back();
  if (from.zone == Zone::reserve && !rules.stacked) position.reserve[from.index] = kNoCard;
  if (from.zone == Zone::row && rules.rows > 0) position.row[from.index] = kNoCard;
  if (from.zone == Zone::row && rules.rows == 0) {
    position.row.erase(position.row.begin() + from.index);
  }
}

void move_run(const Rules& rules, Position& position, Move move) {
  Pile& from = position.tableau[move.from.index];
  if (move.to.zone == Zone::foundation) {
    position.home[foundation_for(rules, position, from.back())] = move.count;
  } else {
    Pile& to = position.tableau[move.to.index];
    to.insert(to.end(), from.end() - move.count, from.end());
  }
  from.resize(from.size() - move.count);
}

}  // namespace

bool lies_on(const Rules& rules, const Position& position, Build policy, Card upper, Card lower) {
  return holds(cards_on(rules, position, policy, lower), upper);
}

int foundation_for(const Rules& rules, const Position& position, Card card) {
  for (int at = card.suit(); at < rules.foundation_count(); at += cards::kSuits) {
    if (position.home[at] == height_of(rules, position, card)) return at;
  }
  return -1;
}

Card home_card(const Rules& rules, const Position& position, int foundation) {
  return card_at_height(rules, position, foundation, position.home[foundation] - 1);
}

Card moved_card(const Rules& rules, const Position& position, Move move) {
  const int index = move.from.index;
  switch (move.from.zone) {
    case Zone::tableau:
      return *(position.tableau[index].end() - move.count);
    case Zone::cell:
      return position.cells[index];
    case Zone::reserve:
      return rules.stacked ? position.reserve.back() : position.reserve[index];
    case Zone::waste:
      return position.waste.back();
    case Zone::foundation:
      return home_card(rules, position, index);
    case Zone::row:
      return position.row[index];
    default:
      return kNoCard;
  }
}

void legal_moves(const Rules& rules, const Position& position, std::vector<Move>& moves) {
  moves.clear();
  MoveLister(rules, position, moves).list();
}

std::vector<Move> legal_moves(const Rules& rules, const Position& position) {
  std::vector<Move> moves;
  legal_moves(rules, position, moves);
  return moves;
}

void add_waste_moves(const Rules& rules, const Position& position, std::vector<Move>& moves) {
  MoveLister(rules, position, moves).from_waste();
}

bool is_legal(const Rules& rules, const Position& position, Move move) {
  const std::vector<Move> moves = legal_moves(rules, position);
  return std::find(moves.begin(), moves.end(), move) != moves.end();
}

void apply(const Rules& rules, Position& position, Move move) {
  if (move == kDeal) {
    turn_stock(rules, position);
  } else if (move.count > 1) {
    move_run(rules, position, move);
  } else {
    put_down(rules, position, move.to, moved_card(rules, position, move));
    take_away(rules, position, move.from);
  }
  settle(rules, position);
}

void settle(const Rules& rules, Position& position) {
  for (std::size_t at = 0; at < position.tableau.size(); ++at) {
    Pile& pile = position.tableau[at];
    if (!pile.empty()) {
      if (position.hidden[at] == pile.size()) --position.hidden[at];
    } else if (rules.spaces == Spaces::waste_then_stock) {
      Pile& source = position.waste.empty() ? position.stock : position.waste;
      if (!source.empty()) move_top(source, pile);
    } else if (rules.spaces >= Spaces::reserve_then_any && !position.reserve.empty()) {
      move_top(position.reserve, pile);
    }
  }
}

int cards_left(const Rules& rules, const Position& position) {
  if (rules.accordion > 0) return static_cast<int>(position.row.size()) - 1;
  int left = rules.card_count() - static_cast<int>(position.hole.size()) - rules.rows;
  for (const int height : position.home) left -= height;
  for (std::size_t first = 0; first < position.row.size(); first += rules.max_rank) {
    // A row that is built from the right has its gap on the left.
    const bool leftwards = rules.direction != Direction::right;
    const bool rightwards = rules.direction != Direction::left;
    left -= std::max(leftwards ? cards_in_order(rules, position.row, first) : 0,
                     rightwards ? cards_in_order(rules, position.row, first + 1) : 0);
  }
  return left;
}

}  // namespace puzzlelab::patience

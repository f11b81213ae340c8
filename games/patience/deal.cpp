#include "games/patience/deal.hpp"

#include <algorithm>
#include <cstddef>
#include <random>
#include <utility>

namespace puzzlelab::patience {
namespace {

Card pull_card(Pile& pack, Card card) {
  pack.erase(std::find(pack.begin(), pack.end(), card));
  return card;
}

void deal_cards(Pile& pack, int count, Pile& to) {
  to.insert(to.begin(), pack.rbegin(), pack.rbegin() + count);
  pack.resize(pack.size() - count);
}

void start_goal(const Rules& rules, Pile& pack, Position& position) {
  const Card first = pack.front();
  if (rules.hole) position.hole = {pull_card(pack, rules.hole_base.value_or(first))};
  if (rules.base == 0) position.base = first.rank();
  for (int home = 0; home < rules.foundation_count(); ++home) {
    const bool is_the_one = home == (rules.base == 0 ? first.suit() : 0);
    if (rules.starts_home == StartsHome::all ||
        (rules.starts_home == StartsHome::one && is_the_one)) {
      pull_card(pack, Card::of(position.base, home % cards::kSuits));
      position.home[home] = 1;
    }
  }
}

void deal_tableau(const Rules& rules, Pile& pack, Position& position) {
  for (int row = 0; !pack.empty(); ++row) {
    const bool diagonal = rules.diagonal && row < rules.piles;
    for (int dealt = 0; dealt < rules.piles - (diagonal ? row : 0) && !pack.empty(); ++dealt) {
      position.tableau[diagonal ? rules.piles - 1 - dealt : dealt].push_back(pack.back());
      pack.pop_back();
    }
  }
  for (int pile = 0; rules.face_down && pile < rules.piles; ++pile) {
    position.hidden[pile] = static_cast<std::uint8_t>(position.tableau[pile].size());
  }
}

}  // namespace

Pile ordered_pack(const Rules& rules) {
  Pile pack(rules.card_count());
  for (int at = 0; at < rules.card_count(); ++at) {
    pack[at] =
        Card::of(at / cards::kSuits % rules.max_rank + 1, kSolvitaireSuits[at % cards::kSuits]);
  }
  return pack;
}

Position empty_position(const Rules& rules) {
  Position position;
  position.tableau.resize(rules.piles);
  position.hidden.resize(rules.piles);
  position.cells.resize(rules.cells, kNoCard);
  position.base = std::max(rules.base, 1);
  return position;
}

Position lay_out(const Rules& rules, Pile pack) {
  Position position = empty_position(rules);
  start_goal(rules, pack, position);
  deal_cards(pack, rules.filled_cells, position.cells);
  position.cells.resize(rules.cells);
  deal_cards(pack, rules.stock, position.stock);
  deal_cards(pack, rules.reserve, position.reserve);
  deal_cards(pack, rules.accordion, position.row);
  if (rules.rows > 0) {  // Column by column, and an ace leaves a gap.
    position.row.resize(pack.size());
    for (int dealt = 0; dealt < rules.card_count(); ++dealt) {
      const Card card = pack[pack.size() - 1 - dealt];
      position.row[dealt % rules.rows * rules.max_rank + dealt / rules.rows] =
          card.rank() == 1 ? kNoCard : card;
    }
  }
  if (rules.piles > 0) deal_tableau(rules, pack, position);
  settle(rules, position);
  return position;
}

Position solvitaire_deal(const Rules& rules, std::uint32_t seed) {
  Pile pack = ordered_pack(rules);
  std::mt19937 twister(seed);
  for (std::size_t last = pack.size() - 1; last > 0; --last) {
    const std::uint64_t bucket = (std::uint64_t{1} << 32) / (last + 1);
    std::uint64_t other = twister() / bucket;
    while (other > last) other = twister() / bucket;
    std::swap(pack[last], pack[other]);
  }
  return lay_out(rules, std::move(pack));
}

}  // namespace puzzlelab::patience

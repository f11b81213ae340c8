#include "games/patience/symmetry.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string>

#include "games/patience/packed.hpp"

namespace puzzlelab::patience {
namespace {

using SuitMap = std::array<int, cards::kSuits>;

struct Relabelling {
  SuitMap suits;
  int shift;  // Of the ranks, round the corner, after any mirroring.
  bool mirrors;
};

bool is_red_suit(int suit) { return Card::of(1, suit).is_red(); }

bool minds_colours(const Rules& rules) {
  if (rules.rows > 0) return rules.row_build == Build::red_black;
  if (rules.accordion > 0) return (rules.matches & kRedBlack) != 0;
  return rules.build == Build::red_black ||
         (rules.runs != Runs::none && rules.run_build == Build::red_black);
}

// Only ranks count in a game of a hole in which nothing is built.
bool is_suit_blind(const Rules& rules) { return rules.hole && rules.build == Build::none; }

std::vector<Relabelling> relabellings(const Rules& rules) {
  const bool rotates =
      is_suit_blind(rules) ? rules.hole_wraps : rules.base == 0 && rules.spaces != Spaces::kings;
  std::vector<Relabelling> all;
  SuitMap suits{0, 1, 2, 3};
  do {
    if (minds_colours(rules) && is_red_suit(suits[1]) != is_red_suit(suits[2])) continue;
    for (int shift = 0; shift < (rotates ? rules.max_rank : 1); ++shift) {
      all.push_back({suits, shift, false});
      if (is_suit_blind(rules)) all.push_back({suits, shift, true});
    }
  } while (!is_suit_blind(rules) && std::next_permutation(suits.begin(), suits.end()));
  return all;
}

template <class Visit>
void for_each_card(Position& position, Visit visit) {
  const auto visit_pile = [&](Pile& pile) {
    for (Card& card : pile) {
      if (card != kNoCard) visit(card);
    }
  };
  for (Pile& pile : position.tableau) visit_pile(pile);
  for (Pile* pile : {&position.cells, &position.reserve, &position.stock, &position.waste,
                     &position.hole, &position.row}) {
    visit_pile(*pile);
  }
}

// Where rows are tied to suits, each goes with its suit.
int row_after(const Rules& rules, const SuitMap& suits, int row) {
  if (!rules.fixed_suit) return row;
  const int suit = suits[kSolvitaireSuits[row % cards::kSuits]];
  const auto* place = std::find(kSolvitaireSuits.begin(), kSolvitaireSuits.end(), suit);
  return row - row % cards::kSuits + static_cast<int>(place - kSolvitaireSuits.begin());
}

Place place_after(const Rules& rules, const SuitMap& suits, Place place) {
  int index = place.index;
  if (place.zone == Zone::foundation) index += suits[index % cards::kSuits] - index % cards::kSuits;
  if (place.zone == Zone::row && rules.rows > 0) {
    index =
        row_after(rules, suits, index / rules.max_rank) * rules.max_rank + index % rules.max_rank;
  }
  return {place.zone, static_cast<std::uint8_t>(index)};
}

Card card_after(const Rules& rules, const Relabelling& change, Card card) {
  const int from_zero = change.mirrors ? rules.max_rank - card.rank() : card.rank() - 1;
  return Card::of((from_zero + change.shift) % rules.max_rank + 1, change.suits[card.suit()]);
}

Position relabelled(const Rules& rules, const Position& position, const Relabelling& change) {
  Position image = position;
  for (std::size_t at = 0; at < position.home.size(); ++at) {
    const Place home{Zone::foundation, static_cast<std::uint8_t>(at)};
    image.home[place_after(rules, change.suits, home).index] = position.home[at];
  }
  for (std::size_t at = 0; at < position.row.size(); ++at) {
    image.row[place_after(rules, change.suits, {Zone::row, static_cast<std::uint8_t>(at)}).index] =
        position.row[at];
  }
  if (rules.base == 0) image.base = card_after(rules, change, Card::of(position.base, 0)).rank();
  for_each_card(image, [&](Card& card) { card = card_after(rules, change, card); });
  return image;
}

// Gives each card a new suit, where suits do not count. A hole's fixed first card keeps its own.
void deal_suits_anew(const Rules& rules, Position& position, Random& random) {
  std::array<std::vector<Card*>, cards::kRanks> of_rank;
  for_each_card(position, [&](Card& card) {
    if (!rules.hole_base || &card != position.hole.data())
      of_rank[card.rank() - 1].push_back(&card);
  });
  for (const std::vector<Card*>& same : of_rank) {
    for (std::size_t left = same.size(); left > 1; --left)
      std::swap(*same[left - 1], *same[random.below(left)]);
  }
}

// Where each pile goes. Only those of one shape change places.
std::vector<std::uint8_t> shuffle_piles(const Rules& rules, Position& position, Random& random) {
  std::vector<std::uint8_t> places(rules.piles);
  std::iota(places.begin(), places.end(), 0);
  for (int pile = 0; pile < rules.piles && piles_are_alike(rules, position); ++pile) {
    std::vector<int> alike;
    for (int other = pile; other < rules.piles; ++other) {
      if (position.tableau[other].size() == position.tableau[pile].size()) alike.push_back(other);
    }
    std::swap(places[pile], places[alike[random.below(alike.size())]]);
  }
  const Position before = position;
  for (int pile = 0; pile < rules.piles; ++pile) {
    position.tableau[places[pile]] = before.tableau[pile];
    position.hidden[places[pile]] = before.hidden[pile];
  }
  return places;
}

}  // namespace

Position canonical_form(const Rules& rules, const Position& position) {
  Position plain = position;
  if (is_suit_blind(rules))
    for_each_card(plain, [](Card& card) { card = Card::of(card.rank(), 0); });
  std::string least;
  std::string bytes;
  for (const Relabelling& change : relabellings(rules)) {
    pack_sorted(rules, relabelled(rules, plain, change), bytes);
    if (least.empty() || bytes < least) least = bytes;
  }
  unpack(least, plain);
  if (!is_suit_blind(rules)) return plain;
  std::array<int, cards::kRanks> met{};
  for_each_card(plain, [&](Card& card) {
    card = Card::of(card.rank(), met[card.rank() - 1]++ % cards::kSuits);
  });
  return plain;
}

void disguise(const Rules& rules, Position& position, std::vector<Move>& moves, Random& random) {
  std::vector<Relabelling> changes = relabellings(rules);
  std::erase_if(changes, [&](const Relabelling& change) {
    const bool starts_with_clubs = rules.starts_home == StartsHome::one && rules.base != 0;
    return (starts_with_clubs && change.suits[0] != 0) ||
           (rules.hole && rules.hole_base &&
            card_after(rules, change, *rules.hole_base) != *rules.hole_base);
  });
  const Relabelling change = changes[random.below(changes.size())];
  position = relabelled(rules, position, change);
  if (is_suit_blind(rules)) deal_suits_anew(rules, position, random);
  const std::vector<std::uint8_t> piles = shuffle_piles(rules, position, random);
  for (Move& move : moves) {
    move.from = place_after(rules, change.suits, move.from);
    if (move.to.zone == Zone::row) move.to = place_after(rules, change.suits, move.to);
    for (Place* place : {&move.from, &move.to}) {
      if (place->zone == Zone::tableau) place->index = piles[place->index];
    }
  }
}

}  // namespace puzzlelab::patience

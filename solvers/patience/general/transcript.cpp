#include "solvers/patience/general/transcript.hpp"

#include <algorithm>
#include <cstdint>

#include "solvers/patience/general/board.hpp"

namespace puzzlelab::patience::general {
namespace {

std::uint8_t index_in(const Pile& places, Card card) {
  return std::find(places.begin(), places.end(), card) - places.begin();
}

Place pile_at(unsigned floor) { return {Zone::tableau, static_cast<std::uint8_t>(floor - kFloor)}; }

}  // namespace

void Transcript::add(Move move) {
  apply(rules_, position_, move);
  moves_.push_back(move);
}

Place Transcript::source(Card card, unsigned from) const {
  if (from >= kFloor) return pile_at(from);
  if (from == kTalon) return {Zone::waste};
  if (from == kCell) return {Zone::cell, index_in(position_.cells, card)};
  if (from == kReserve && rules_.stacked) return {Zone::reserve};
  if (from == kReserve) return {Zone::reserve, index_in(position_.reserve, card)};
  const bool first = position_.home[card.suit()] == height_of(rules_, position_, card) + 1;
  return {Zone::foundation, static_cast<std::uint8_t>(card.suit() + (first ? 0 : cards::kSuits))};
}

void Transcript::move(Card card, unsigned from, unsigned depth, unsigned to) {
  while (from == kTalon && position_.waste.size() != depth + 1) add(kDeal);
  Move made{source(card, from), {rules_.hole ? Zone::hole : Zone::foundation}};
  if (from >= kFloor) made.count = position_.tableau[from - kFloor].size() - depth;
  if (to >= kFloor) made.to = pile_at(to);
  if (to == kCell) made.to = {Zone::cell, index_in(position_.cells, kNoCard)};
  add(made);
}

}  // namespace puzzlelab::patience::general

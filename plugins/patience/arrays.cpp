// Positions as a table with a row for each card, which has one size throughout a game.

#include <algorithm>

#include "core/error.hpp"
#include "datasets/records/record.hpp"
#include "games/patience/move_text.hpp"
#include "jobs/game.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

constexpr int kFaceDownCode = 9;
constexpr std::size_t kRuleBytes = 256;

std::uint8_t zone_code(Zone zone) { return static_cast<std::uint8_t>(static_cast<int>(zone) + 1); }

}  // namespace

void write_card_table(const Rules& rules, const Position& position, bool shows_all,
                      std::span<std::uint8_t> out) {
  std::fill_n(out.begin(), rules.card_count() * kTableColumns, 0);
  const auto put = [&](Card card, int code, std::size_t index, std::size_t under) {
    if (card == kNoCard) return;
    std::uint8_t* row = &out[card.index * kTableColumns];
    if (row[0] != 0) row += kTableColumns * cards::kSuits * rules.max_rank;  // Its twin came first.
    row[0] = static_cast<std::uint8_t>(code);
    row[1] = static_cast<std::uint8_t>(index);
    row[2] = static_cast<std::uint8_t>(under);
  };
  const auto put_pile = [&](const Pile& pile, Zone zone, std::size_t first = 0) {
    for (std::size_t at = first; at < pile.size(); ++at) put(pile[at], zone_code(zone), 0, at);
  };
  const auto put_places = [&](const Pile& places, Zone zone) {
    for (std::size_t at = 0; at < places.size(); ++at) put(places[at], zone_code(zone), at, 0);
  };
  for (int pile = 0; pile < rules.piles; ++pile) {
    const std::size_t hidden = position.hidden[pile];
    for (std::size_t at = shows_all ? 0 : hidden; at < position.tableau[pile].size(); ++at) {
      put(position.tableau[pile][at], at < hidden ? kFaceDownCode : zone_code(Zone::tableau), pile,
          at);
    }
  }
  put_places(position.cells, Zone::cell);
  if (!rules.stacked) put_places(position.reserve, Zone::reserve);
  if (rules.stacked)
    put_pile(position.reserve, Zone::reserve, shows_all ? 0 : position.reserve.size() - 1);
  put_pile(position.waste, Zone::waste);
  if (shows_all) put_pile(position.stock, Zone::stock);
  for (int home = 0; home < rules.foundation_count(); ++home) {
    for (int under = 0, rank = position.base; under < position.home[home]; ++under) {
      put(Card::of(rank, home % cards::kSuits), zone_code(Zone::foundation), home, under);
      rank = rank == rules.max_rank ? 1 : rank + 1;
    }
  }
  put_pile(position.hole, Zone::hole);
  put_places(position.row, Zone::row);
}

std::vector<ArrayRows> arrays(const Record& record) {
  const Deal deal = deal_of(record);
  const Rules& rules = deal.variant.rules;
  const auto count = static_cast<std::size_t>(rules.card_count());
  ArrayRows table{
      "puzzles",
      "a row for card 4 * (rank - 1) + suit (CDHS), then for a second deck: its zone, the place in "
      "it "
      "from 0, and the cards under it. Zones: 0 not dealt, 1 tableau, 2 cell, 3 reserve, 4 waste, "
      "5 stock, 6 foundation, 7 hole, 8 row, 9 face down in the tableau",
      {count, kTableColumns},
      std::vector<std::uint8_t>(count * kTableColumns)};
  write_card_table(rules, deal.position, true, table.values);
  ArrayRows moves{"solutions",
                  "zone and place from, zone and place to, number of cards; 5 0 5 0 1 deals",
                  {5},
                  {},
                  false};
  for (const Move move : parse_moves(rules, deal.position, record.text("solution"))) {
    moves.values.insert(moves.values.end(), {zone_code(move.from.zone), move.from.index,
                                             zone_code(move.to.zone), move.to.index, move.count});
  }
  const std::string& line = deal.variant.line;
  if (line.size() > kRuleBytes) throw InputError("an array holds rules of up to 256 characters");
  ArrayRows text{"rules",
                 "the record's field in ASCII, filled up with 0",
                 {kRuleBytes},
                 {line.begin(), line.end()}};
  text.values.resize(kRuleBytes);
  return {table,
          moves,
          text,
          {"bases", "the lowest rank", {}, {static_cast<std::uint8_t>(deal.position.base)}}};
}

}  // namespace puzzlelab::patience

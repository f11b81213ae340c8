// Positions as a table with a row for each card, which has one size throughout a game.

#include <algorithm>

#include "core/error.hpp"
#include "datasets/records/record.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/written_position.hpp"
#include "jobs/export/array_input.hpp"
#include "jobs/game.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

constexpr int kFaceDownCode = 9;
constexpr std::size_t kRuleBytes = 256;

// The card at a place of a list, which grows to hold it.
void put_at(Pile& list, std::size_t place, Card card) {
  if (list.size() <= place) list.resize(place + 1, kNoCard);
  if (list[place] != kNoCard)
    throw InputError(to_string(card) + " is in the place of " + to_string(list[place]));
  list[place] = card;
}

void read_table_row(const Rules& rules, Card card, std::span<const std::uint8_t> row,
                    WrittenPosition& written) {
  const std::size_t place = row[1];
  const std::size_t under = row[2];
  if (row[0] > kFaceDownCode) throw InputError("a zone is a number from 0 to 9");
  const Zone zone = row[0] == kFaceDownCode ? Zone::tableau : static_cast<Zone>(row[0] - 1);
  if (zone == Zone::cell) put_at(written.cells, place, card);
  if (zone == Zone::reserve) put_at(written.reserve, rules.stacked ? under : place, card);
  if (zone == Zone::waste) put_at(written.waste, under, card);
  if (zone == Zone::stock) put_at(written.stock, under, card);
  if (zone == Zone::hole) put_at(written.hole, under, card);
  if (zone == Zone::foundation) put_at(*written.home, under * 2 * cards::kSuits + place, card);
  if (zone != Zone::tableau && zone != Zone::row) return;
  const std::size_t width = rules.rows > 0 ? rules.max_rank : kMaxCards;
  const std::size_t pile = zone == Zone::row ? place / width : place;
  if (pile >= written.piles.size() || (zone == Zone::row) != (rules.rows + rules.accordion > 0)) {
    throw InputError(to_string(card) + " is in a place that these rules do not have");
  }
  put_at(written.piles[pile], zone == Zone::row ? place % width : under, card);
  if (row[0] == kFaceDownCode) ++written.hidden[pile];
}

void append_puzzle(const ArrayRow& table, const Options& options, TextBuffer& out) {
  const Rules rules = variant_of(options).rules;
  const auto count = static_cast<std::size_t>(rules.card_count());
  if (table.shape.size() != 2 || table.shape[0] != count || table.shape[1] != kTableColumns) {
    throw InputError("under these rules an array of deals has the shape (N, " +
                     std::to_string(count) + ", 3)");
  }
  WrittenPosition written;
  written.home.emplace();
  for (int pile = 0; pile < (rules.accordion > 0 ? 1 : rules.piles + rules.rows); ++pile) {
    written.add_pile();
    if (rules.rows > 0) written.piles.back().resize(rules.max_rank, kNoCard);
  }
  for (std::size_t at = 0; at < count; ++at) {
    const auto row = table.values.subspan(at * kTableColumns, kTableColumns);
    if (row[0] != 0)
      read_table_row(rules, {static_cast<std::uint8_t>(at % (count / rules.decks()))}, row,
                     written);
  }
  std::erase(*written.home, kNoCard);
  const Position position = position_from(rules, std::move(written));
  // A face-down card may have stood above a face-up one.
  for (std::size_t at = 0; at < count; ++at) {
    const auto row = table.values.subspan(at * kTableColumns, kTableColumns);
    if (row[0] == kFaceDownCode && (!rules.face_down || row[2] >= position.hidden[row[1]])) {
      throw InputError("a card is face down where the rules have it face up");
    }
  }
  out.append(position_text(rules, position));
}

}  // namespace

const ArrayInput kArrayInput{append_puzzle};

void write_card_table(const Rules& rules, const Position& position, bool shows_all,
                      std::span<std::uint8_t> out) {
  std::fill_n(out.begin(), rules.card_count() * kTableColumns, 0);
  const auto put = [table = out.data(), deck = cards::kSuits * rules.max_rank](
                       Card card, int code, std::size_t index, std::size_t under) {
    if (card == kNoCard) return;
    std::uint8_t* row = &table[card.index * kTableColumns];
    if (row[0] != 0) row += kTableColumns * deck;  // Its twin came first.
    row[0] = static_cast<std::uint8_t>(code);
    row[1] = static_cast<std::uint8_t>(index);
    row[2] = static_cast<std::uint8_t>(under);
  };
  const auto put_pile = [&](std::span<const Card> pile, Zone zone, std::size_t first = 0) {
    for (std::size_t at = first; at < pile.size(); ++at) put(pile[at], zone_code(zone), 0, at);
  };
  const auto put_places = [&](const Pile& places, Zone zone) {
    for (std::size_t at = 0; at < places.size(); ++at) put(places[at], zone_code(zone), at, 0);
  };
  for (int pile = 0; pile < rules.piles; ++pile) {
    const std::size_t hidden = position.hidden[pile];
    const std::span<const Card> held = position.tableau[pile];
    for (std::size_t at = shows_all ? 0 : hidden; at < held.size(); ++at) {
      put(held[at], at < hidden ? kFaceDownCode : zone_code(Zone::tableau), pile, at);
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

#include <fmt/format.h>

#include "core/text.hpp"
#include "datasets/records/record.hpp"
#include "games/freecell/move_text.hpp"
#include "jobs/export/array_input.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "plugins/freecell/board_entry.hpp"
#include "plugins/freecell/embedded.hpp"
#include "plugins/freecell/parts.hpp"

namespace puzzlelab::freecell {
namespace {

// A PDDL name must start with a letter, so the suit comes first. Rank 0 is the empty home pile.
std::string card_object(int rank, int suit) {
  const std::string name(1, cards::kSuitLetters[suit]);
  return lowercase(rank == 0 ? "suit-" + name : name + cards::kRankLetters[rank - 1]);
}

std::string object(Card card) { return card_object(card.rank(), card.suit()); }
std::string object(Place place) {
  return fmt::format("{}-{}", place.is_cell() ? "cell" : "column", place.letter());
}

std::string objects_of(const Rules& rules) {
  std::string text;
  for (int suit = 0; suit < cards::kSuits; ++suit) {
    text += "\n   ";
    for (int rank = 1; rank <= cards::kRanks; ++rank) text += " " + card_object(rank, suit);
    text += fmt::format(" - card {} - suit", card_object(0, suit));
  }
  for (int column = 0; column < rules.columns; ++column) {
    text += fmt::format("\n    {} - column", object(Place::column(column)));
  }
  for (int cell = 0; cell < rules.cells; ++cell) {
    text += fmt::format("\n    {} - cell", object(Place::cell(cell)));
  }
  return text;
}

std::string facts_of(const Position& position, const Rules& rules) {
  std::string text;
  for (int column = 0; column < rules.columns; ++column) {
    std::string below = object(Place::column(column));
    text += "\n   ";
    for (const Card card : position.columns[column]) {
      text += fmt::format(" (on {} {})", object(card), below);
      below = object(card);
    }
    text += fmt::format(" (clear {})", below);
  }
  for (int cell = 0; cell < rules.cells; ++cell) {
    const std::optional<Card> card = position.cells[cell];
    text += fmt::format("\n    ({} {})", card ? "in " + object(*card) : "free",
                        object(Place::cell(cell)));
  }
  for (int suit = 0; suit < cards::kSuits; ++suit) {
    text += fmt::format("\n    (top-at-home {})", card_object(position.home[suit], suit));
  }
  return text;
}

std::string facts_of(const Rules& rules) {
  std::string text;
  for (Card card; card.index < cards::kDeckSize; ++card.index) {
    text += fmt::format("\n    (follows {} {})", object(card),
                        card_object(card.rank() - 1, card.suit()));
    for (Card base; base.index < cards::kDeckSize; ++base.index) {
      if (can_stack(rules, card, base))
        text += fmt::format(" (fits {} {})", object(card), object(base));
    }
    if (rules.kings_only() && card.rank() != cards::kRanks) continue;
    for (int column = 0; column < rules.columns; ++column) {
      text += fmt::format(" (fits {} {})", object(card), object(Place::column(column)));
    }
  }
  return text;
}

std::vector<ArrayRows> arrays(const Record& record) {
  const Board board = board_of(record);
  ArrayRows moves{"solutions", "the places from which and to which each move goes", {2}, {}, false};
  for (const Move move : parse_moves(record.text("solution"))) {
    moves.values.insert(moves.values.end(), {move.from.code, move.to.code});
  }
  return {{"puzzles",
           "for card 4 * (rank - 1) + suit (CDHS): its place (0-9 columns, 10-19 cells, 20 home) "
           "and the number of cards under it",
           {cards::kDeckSize, 2},
           places_of_cards(board.position)},
          moves,
          {"rules",
           "variant (0 freecell, 1 bakers, 2 eightoff, 3 seahaven, 4 forecell), cells, columns",
           {3},
           {static_cast<std::uint8_t>(board.rules.variant),
            static_cast<std::uint8_t>(board.rules.cells),
            static_cast<std::uint8_t>(board.rules.columns)}}};
}

void append_board(const ArrayRow& row, const Options& options, TextBuffer& out) {
  if (row.shape.size() != 2 || row.shape[0] != cards::kDeckSize || row.shape[1] != 2)
    throw InputError("an array of boards has the shape (N, 52, 2)");
  Position position;
  for (int depth = 0; depth < cards::kDeckSize; ++depth) {
    for (Card card; card.index < cards::kDeckSize; ++card.index) {
      const Place place{row.values[2 * card.index]};
      if (row.values[2 * card.index + 1] != depth || place.code > Place::home().code) continue;
      if (place.is_column()) position.columns[place.index()].push(card);
      if (place.is_cell()) position.cells[place.index()] = card;
      if (place.is_home()) ++position.home[card.suit()];
    }
  }
  const Rules rules = rule_choice(options).rules();
  if (!is_consistent(position, rules) || !std::ranges::equal(places_of_cards(position), row.values))
    throw InputError("the cards do not each lie in a place of their own that the rules have");
  out.append(puzzle_text(position, rules));
}

std::string problem(const Record& record, std::string_view name, const Options& /*options*/) {
  const Board board = board_of(record);
  return fmt::format(
      "(define (problem {}-{})\n  (:domain freecell-family)\n  (:objects{})\n  (:init{}{})\n"
      "  (:goal (and (top-at-home ck) (top-at-home dk) (top-at-home hk) (top-at-home sk))))\n",
      variant_name(board.rules.variant), name, objects_of(board.rules),
      facts_of(board.position, board.rules), facts_of(board.rules));
}

}  // namespace

std::vector<std::uint8_t> places_of_cards(const Position& position) {
  std::vector<std::uint8_t> values;
  for (Card card; card.index < cards::kDeckSize; ++card.index) {
    values.insert(values.end(), {Place::home().code, static_cast<std::uint8_t>(card.rank() - 1)});
  }
  const auto put = [&](Card card, Place place, int below) {
    values[2 * card.index] = place.code;
    values[2 * card.index + 1] = static_cast<std::uint8_t>(below);
  };
  for (int index = 0; index < kMaxColumns; ++index) {
    const Column& column = position.columns[index];
    for (int depth = 0; depth < column.size(); ++depth)
      put(column[depth], Place::column(index), depth);
  }
  for (int index = 0; index < kMaxCells; ++index) {
    if (const std::optional<Card> card = position.cells[index]) put(*card, Place::cell(index), 0);
  }
  return values;
}

Exports exports() {
  static constexpr ArrayInput kInput{append_board};
  return {.arrays = arrays,
          .problem_form = "pddl",
          .domain = embedded::freecell::domain_pddl,
          .problem = problem,
          .array_input = &kInput};
}

}  // namespace puzzlelab::freecell

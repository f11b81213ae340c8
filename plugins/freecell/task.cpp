// The FreeCell family for a language model.

#include <fmt/format.h>

#include <numeric>

#include "core/state.hpp"
#include "core/text.hpp"
#include "datasets/records/record.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "plugins/cards/prose.hpp"
#include "plugins/freecell/parts.hpp"

namespace puzzlelab::freecell {
namespace {

std::string task_rules(const Record& record) {
  const Rules rules = board_of(record).rules;
  return fmt::format(
      "Win this game of {} by moving all the cards home, each suit in order from ace to king. {} A "
      "move takes one card, either the last of a column or the one in a free cell. It may go home, "
      "to an empty free cell, or to the end of a column whose last card is one rank higher and of "
      "{}. An empty column takes {}. A card that is home stays there.",
      variant_title(rules.variant), cards::kCardsInWords,
      rules.builds_by_suit() ? "the same suit" : "the other colour (hearts and diamonds are red)",
      rules.kings_only() ? "only a king" : "any card");
}

std::string task_position(const Record& record) {
  const Board board = board_of(record);
  const Position& position = board.position;
  const auto line = [](const std::string& name, const std::vector<std::string>& cards) {
    return fmt::format("{}: {}\n", name, cards.empty() ? "empty" : joined(cards));
  };
  std::string text = "Each column is listed from its buried card to its last, which can move.\n";
  for (int column = 0; column < board.rules.columns; ++column) {
    std::vector<std::string> cards;
    for (const Card card : position.columns[column]) cards.push_back(to_string(card));
    text += line(fmt::format("Column {}", Place::column(column).letter()), cards);
  }
  if (board.rules.cells == 0) text += "There are no free cells.\n";
  for (int cell = 0; cell < board.rules.cells; ++cell) {
    const std::optional<Card> card = position.cells[cell];
    text += fmt::format("Free cell {}: {}\n", Place::cell(cell).letter(),
                        card ? to_string(*card) : "empty");
  }
  std::vector<std::string> tops;
  for (int suit = 0; suit < cards::kSuits; ++suit) {
    if (position.home[suit] > 0) tops.push_back(to_string(Card::of(position.home[suit], suit)));
  }
  return text + line(tops.empty() ? "Home" : "Home, up to", tops);
}

std::string task_answer_form(const Record& /*record*/) {
  return "Answer with all the moves on one line, with spaces between them. Write a move as two "
         "characters, where the card is and where it goes: a column's digit, a free cell's letter, "
         "or h for home. So \"3h\" moves the last card of column 3 home.";
}

int cards_away(const State& state) {
  const Position& position = dynamic_cast<const FreeCellState&>(state).position();
  return cards::kDeckSize - std::accumulate(position.home.begin(), position.home.end(), 0);
}

}  // namespace

const TaskSpec kTasks{.rules = task_rules,
                      .position = task_position,
                      .answer_form = task_answer_form,
                      .work_left = cards_away};

}  // namespace puzzlelab::freecell

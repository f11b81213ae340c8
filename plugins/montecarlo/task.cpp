// Monte Carlo for a language model.

#include <fmt/format.h>

#include "core/state.hpp"
#include "datasets/records/record.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "plugins/cards/prose.hpp"
#include "plugins/montecarlo/parts.hpp"

namespace puzzlelab::montecarlo {
namespace {

std::string task_rules(const Record& record) {
  const Rule rule = position_of(record).rule();
  return fmt::format(
      "Win this game of Monte Carlo solitaire by removing all the cards. {} They lie in a 5x5 "
      "grid, "
      "whose cells are numbered 1 to 25 in reading order. A move removes two cards of the same "
      "rank "
      "whose cells touch by a side or a corner. To consolidate is to close all gaps by moving the "
      "cards towards cell 1, in their order, and then to fill the last cells from the stock while "
      "it "
      "lasts. {}",
      cards::kCardsInWords,
      rule == Rule::free    ? "You may consolidate whenever that moves or draws a card."
      : rule == Rule::stuck ? "You may consolidate only when no pair can be removed."
                            : "The grid is consolidated by itself after every pair.");
}

std::string task_position(const Record& record) {
  const Position position = position_of(record);
  std::string text = "Grid:";
  for (int cell = 0; cell < kCells; ++cell) {
    const std::optional<cards::Card> card = position.card_at(cell);
    text += fmt::format("{}{}={}", cell % kSide == 0 ? '\n' : ' ', cell + 1,
                        card ? to_string(*card) : "empty");
  }
  text += "\n\nStock, in the order drawn:";
  for (const cards::Card card : position.stock()) text += ' ' + to_string(card);
  return position.stock().empty() ? text + " empty" : text;
}

std::string task_answer_form(const Record& record) {
  return fmt::format(
      "Answer with all the moves on one line, with spaces between them. Write a pair as the "
      "numbers of its two cells at that moment, joined by a hyphen, as in \"3-9\".{}",
      position_of(record).rule() == Rule::automatic ? "" : " Write \"c\" to consolidate.");
}

}  // namespace

const TaskSpec kTasks{
    .rules = task_rules,
    .position = task_position,
    .answer_form = task_answer_form,
    .work_left = [](const State& state) { return position_in(state).cards_left(); }};

}  // namespace puzzlelab::montecarlo

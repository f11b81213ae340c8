// Patience for a language model: what it is told, and how its answer is read.

#include <fmt/format.h>

#include "core/state.hpp"
#include "core/text.hpp"
#include "datasets/input/answer_part.hpp"
#include "datasets/records/record.hpp"
#include "games/patience/position_text.hpp"
#include "jobs/game.hpp"
#include "jobs/tasks/judge.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "plugins/cards/prose.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

std::string task_rules(const Record& record) {
  return fmt::format("Win this game of patience. {} Hearts and diamonds are red. {}",
                     cards::kCardsInWords, rules_in_words(deal_of(record).variant.rules));
}

std::string task_position(const Record& record) {
  const Deal deal = deal_of(record);
  const Rules& rules = deal.variant.rules;
  std::string text = "A full stop is an empty place.";
  if (rules.rows + rules.accordion == 0) text += " Each list ends with its top card.";
  if (rules.foundations) text += " Of the foundations (home) only the top cards are listed.";
  if (rules.stock > 0) text += " The stock is dealt from its end.";
  if (rules.face_down) text += " A card with a lower-case suit is face down.";
  text += '\n' + picture(rules, deal.position, true);
  text.pop_back();
  return text;
}

std::string task_answer_form(const Record& record) {
  const Rules rules = deal_of(record).variant.rules;
  std::string text =
      "Answer with all the moves on one line, with spaces between them. Write a move as "
      "CARD:FROM-TO";
  if (rules.rows > 0)
    return text + ", where a place is a row's letter and a column's number, as in \"7H:a3-b5\".";
  if (rules.accordion > 0)
    return text + ", with the numbers of the places at that moment, as in \"7H:4-1\".";
  text +=
      fmt::format(", naming each place as above: so \"7H:3-{}\" moves 7H from pile 3 to the {}.",
                  rules.hole ? "h" : "f", rules.hole ? "hole" : "foundations");
  if (rules.runs != Runs::none || rules.whole_suits)
    text += " For a run, name its first card, the one of the highest rank.";
  return rules.stock > 0 ? text + " Write \"deal\" to deal." : text;
}

bool is_place_name(std::string_view word) {
  const std::string_view digits = word.substr(!word.empty() && is_letter(word[0]) ? 1 : 0);
  return !word.empty() && (digits.empty() || parse_unsigned(digits));
}

std::size_t take_move(Phrase& phrase, std::string& moves) {
  if (phrase.take({"deal"})) {
    moves += "deal";
    return 1;
  }
  const std::string_view card = phrase.take_word();
  if (!cards::parse_card(card) || !phrase.take({":"})) return 0;
  const std::string_view from = phrase.take_word();
  if (!is_place_name(from) || !phrase.take({"->", "-", "–", "→"})) return 0;
  const std::string_view to = phrase.take_word();
  if (!is_place_name(to)) return 0;
  moves += fmt::format("{}:{}-{}", card, from, to);
  return 1;
}

}  // namespace

CheckedAnswer check_answer(const Record& record, std::string_view answer) {
  const AnswerPart part = last_answer_part(answer, {take_move});
  PatienceState state = deal_of(record).state();
  return check_moves(state, part.parts > 0 ? part.moves : answer);
}

const TaskSpec kTasks{.rules = task_rules,
                      .position = task_position,
                      .answer_form = task_answer_form,
                      .work_left = [](const State& state) {
                        return cards_left(patience_state(state).rules(),
                                          patience_state(state).position());
                      }};

}  // namespace puzzlelab::patience

// Moves as "3-9" and "c", or in words: "remove 3 and 9", "Remove 5H and 5S", "consolidate".

#include <fmt/format.h>

#include <optional>

#include "core/error.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "datasets/input/answer_part.hpp"
#include "datasets/records/record.hpp"
#include "games/cards/card.hpp"
#include "jobs/game.hpp"
#include "jobs/tasks/judge.hpp"
#include "plugins/montecarlo/parts.hpp"

namespace puzzlelab::montecarlo {
namespace {

std::size_t take_pair_or_consolidation(Phrase& phrase, std::string& moves) {
  if (phrase.take({"c", "consolidate"})) {
    moves += 'c';
    return 1;
  }
  const bool has_verb = phrase.take({"remove", "pair", "match"});
  phrase.take({"cells"});
  const std::string_view one = phrase.take_word();
  if (!phrase.take({"-", "–"}) && !(has_verb && phrase.take({"and", "with", "&"}))) return 0;
  const std::string_view other = phrase.take_word();
  if (!(parse_unsigned(one) && parse_unsigned(other)) &&
      !(cards::parse_card(one) && cards::parse_card(other))) {
    return 0;
  }
  moves.append(one).append("-").append(other);
  return 1;
}

// It also takes a pair by its cards.
class AnsweredState final : public State {
 public:
  explicit AnsweredState(const Position& position) : state_(position) {}

  std::unique_ptr<State> clone() const override { return std::make_unique<AnsweredState>(*this); }
  std::string text() const override { return state_.text(); }
  std::string title() const override { return state_.title(); }
  bool is_won() const override { return state_.is_won(); }
  Moves legal_moves() const override { return state_.legal_moves(); }
  void apply(std::string_view move) override {
    std::vector<std::string> cells;
    for (const std::string_view end : split(move, '-')) cells.push_back(cell_of(end));
    state_.apply(joined(cells, "-"));
  }

 private:
  std::string cell_of(std::string_view word) const {
    const std::optional<cards::Card> card = cards::parse_card(word);
    if (!card) return std::string(word);
    for (int cell = 0; cell < kCells; ++cell) {
      if (state_.position().card_at(cell) == card) return std::to_string(cell + 1);
    }
    throw InputError(fmt::format("{} is not in the grid", to_string(*card)));
  }

  MonteCarloState state_;
};

}  // namespace

CheckedAnswer check_answer(const Record& record, std::string_view answer) {
  const AnswerPart part = last_answer_part(answer, {take_pair_or_consolidation});
  AnsweredState state(position_of(record));
  return check_moves(state, part.parts > 0 ? part.moves : answer);
}

}  // namespace puzzlelab::montecarlo

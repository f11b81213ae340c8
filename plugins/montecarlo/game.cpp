#include <fmt/format.h>

#include <cmath>

#include "analysis/restarts/study.hpp"
#include "checkers/montecarlo/check.hpp"
#include "core/budget.hpp"
#include "core/claims.hpp"
#include "core/error.hpp"
#include "core/grade.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/montecarlo/deal_text.hpp"
#include "games/montecarlo/symmetry.hpp"
#include "generators/montecarlo/descent.hpp"
#include "jobs/export/array_input.hpp"
#include "jobs/game.hpp"
#include "jobs/input_form.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/ratings.hpp"
#include "jobs/verbs.hpp"
#include "plugins/cards/deal_jobs.hpp"
#include "plugins/cards/deal_restarts.hpp"
#include "plugins/cards/deals.hpp"
#include "plugins/cards/prose.hpp"
#include "plugins/montecarlo/deal_splitter.hpp"
#include "plugins/montecarlo/parts.hpp"
#include "solvers/montecarlo/rating/difficulty.hpp"
#include "solvers/montecarlo/solver.hpp"

namespace puzzlelab::montecarlo {
namespace {

constexpr std::uint64_t kUsualCutoff = 16;

Schema schema() {
  using namespace fields;
  return {cards::kDealField,
          cards::kNumberingField,
          kPuzzle.meaning_here("the grid in reading order, then the stock; in mid-game with `--` "
                               "for a gap, `stock` and `removed N`"),
          {"rule", string, kRule, kByAll, "`free`, `stuck` or `auto`"},
          kPlayer,
          kWon,
          kStatus,
          kSolution.meaning_here("pairs of cells such as `3-9`, and `c` for a consolidation"),
          kLength,
          kOptimal,
          {"dead_ends", integer, kClaim, kByAll,
           "for a lost deal: the positions, told apart by ranks, in which play can end"},
          {"played", string, kClaim | kOfPlayOut, kOnRequest,
           "the moves of a game that the player lost"},
          {"cards_left", integer, kClaim | kOfPlayOut | kMeasure, kOnRequest,
           "at the end of the player's game"},
          kRating,
          kRatingIsBound,
          kGrade,
          {"win_rate", number, kClaim | kOfRating, kByRaters,
           "the share of its games that the random player wins"},
          kUnrated};
}

OptionSpecs options(Verb verb) {
  OptionSpecs own{{"rule", "NAME", "free",
                   "when the gaps close: free (at any time), stuck (only when no pair is left) or "
                   "auto (after every pair)"}};
  if (verb == Verb::solve) {
    own.push_back({"player", "NAME", "",
                   "play each deal once without seeing the stock, as random or greedy"});
    own.push_back({"seed", "S", "0", "for the random player"});
  }
  return cards::card_options(
      verb, verb == Verb::restarts ? join({own, cards::restart_options({kUsualCutoff})}) : own);
}

void check_entry(const Entry& entry, const Options& options, Claims& claims) {
  const Position position = read_position(entry, options);
  check(position, claims);
  const auto is_its_deck = [&](const cards::Deck& deck) {
    return position.deal() != nullptr && *position.deal() == deck;
  };
  cards::check_deal_number(entry, is_its_deck, claims);
}

PuzzleClass classify(const Record& record) {
  const Position position = position_of(record);
  return {position_text(canonical_form(position)), std::string(rule_name(position.rule()))};
}

void transform(Record& record, Random& random) {
  set_position(record, random_image(position_of(record), random));
}

std::vector<ArrayRows> arrays(const Record& record) {
  const Position position = position_of(record);
  if (position.deal() == nullptr)
    throw InputError("an array holds whole deals, not the middle of a game");
  ArrayRows deal{"puzzles",
                 "the grid and then the stock; a card is 4 * (rank - 1) + suit (CDHS)",
                 {cards::kDeckSize},
                 {}};
  for (const cards::Card card : *position.deal()) deal.values.push_back(card.index);
  ArrayRows moves{
      "solutions", "the two cells of each pair, from 1; 0 0 consolidates", {2}, {}, false};
  for (const Move move : parse_moves(record.text("solution"))) {
    for (const std::uint8_t cell : {move.first, move.second}) {
      moves.values.push_back(move.is_consolidation() ? 0 : cell + 1);
    }
  }
  return {deal,
          moves,
          {"rules", "0 free, 1 stuck, 2 auto", {}, {static_cast<std::uint8_t>(position.rule())}}};
}

void append_deal(const ArrayRow& row, const Options& /*options*/, TextBuffer& out) {
  if (row.shape.size() != 1 || row.shape[0] != cards::kDeckSize)
    throw InputError("an array of deals has the shape (N, 52)");
  Deal deal;
  for (std::size_t place = 0; place < deal.size(); ++place) {
    if (row.values[place] >= cards::kDeckSize) throw InputError("a card is a number below 52");
    deal[place].index = row.values[place];
  }
  out.append(deal_text(deal));
}

constexpr ArrayInput kArrayInput{append_deal};

std::string evidence(const Record& record) {
  return fmt::format("random play wins {} of its games", percent_words(record, "win_rate"));
}

RestartSubject restart_subject(const JobSettings& settings, Source* puzzles) {
  const auto kept = std::make_shared<std::vector<Position>>();
  const auto keep = [&](const Record& record) { kept->push_back(position_of(record)); };
  return cards::restart_subject("Monte Carlo solitaire", {kUsualCutoff}, settings, *puzzles, keep,
                                [kept] { return make_descent(*kept); });
}

}  // namespace

const Game& game() {
  static const RestartStudy study{restart_subject, {"deals", "1-20"}};
  static const Game montecarlo{
      .name = "montecarlo",
      .alias = "monte-carlo",
      .noun = "deal",
      .summary = "Monte Carlo solitaire: remove touching pairs from a grid",
      .schema = schema(),
      .options = [](Verb verb) { return with_input_forms(verb, options(verb), input_forms()); },
      .examples = {{Verb::solve, "--deals 1"},
                   {Verb::solve, "deals.txt --rule stuck --out results.jsonl"},
                   {Verb::solve, "--deals 1-100000 --player greedy --out greedy.csv"},
                   {Verb::generate, "--count 1000 --seed 1 --out deals.jsonl"},
                   {Verb::generate,
                    "--count 1M --seed 1 --status any --numbering shuffle --out sample.jsonl.zst"},
                   {Verb::generate, "--grade easy --count 10"},
                   {Verb::rate, "--deals 1-20"},
                   {Verb::rate, "deals.txt --rule stuck --out rated.csv"},
                   {Verb::restarts, "--deals 1-20 --out tail.html"},
                   {Verb::export_, "--as page --out montecarlo.html"}},
      .default_budget =
          [](Verb, const Options&) {
            return Budget{kDefaultMaxNodes, kDefaultMemory};
          },
      .splitter = make_splitter,
      .numbered_input = cards::numbered_deals,
      .describe = [](const Entry& entry, const Options& given,
                     Record& record) { set_position(record, read_position(entry, given)); },
      .open = [](const Record& record) -> std::unique_ptr<State> {
        return std::make_unique<MonteCarloState>(position_of(record));
      },
      .solve = make_job,
      .generate = make_job,
      .rate = make_job,
      .grade_of =
          [](double rating) {
            return grade_on(kGradeScale, static_cast<int>(std::lround(100 * rating)));
          },
      .check = check_entry,
      .check_answer = check_answer,
      .classify = classify,
      .transform = transform,
      .prose = {.line = cards::append_line,
                .page = text_page,
                .evidence = evidence,
                .name = "Monte Carlo",
                .terms = {{"player random", "who makes any legal move, each as likely as the next"},
                          {"player greedy",
                           "who cannot see the stock, and plays for the most pairs in sight"}}},
      .playing = {.notation = "3-9 removes the pair in cells 3 and 9, and c consolidates",
                  .view = make_view,
                  .page = &kPageLayout,
                  .drawer = &kDrawer},
      .exports = {.arrays = arrays, .array_input = &kArrayInput},
      .restarts = &study,
      .environment = &kEnvironment,
      .tasks = &kTasks};
  return montecarlo;
}

}  // namespace puzzlelab::montecarlo

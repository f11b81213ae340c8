#include <algorithm>

#include "analysis/restarts/study.hpp"
#include "checkers/patience/check.hpp"
#include "core/budget.hpp"
#include "core/claims.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/patience/move_text.hpp"
#include "games/patience/position_text.hpp"
#include "games/patience/rules_text.hpp"
#include "games/patience/symmetry.hpp"
#include "generators/patience/descent.hpp"
#include "jobs/game.hpp"
#include "jobs/input_form.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"
#include "plugins/cards/deal_jobs.hpp"
#include "plugins/cards/deal_restarts.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

// Many deals that can be won are beyond a random search, and their runs spend all that they may.
constexpr cards::UsualStudy kUsualStudy{.cutoff = 16, .runs = 50, .work_per_run = 10'000};

Schema schema() {
  using namespace fields;
  return {
      cards::kDealField.meaning_here("Solvitaire's seed of a generated deal"),
      cards::kNumberingField,
      kPuzzle.meaning_here(
          "the piles between slashes, buried card first, a lower-case suit for face down; then any "
          "`cells`, `reserve`, `stock`, `waste`, `hole`, `home` and `base`"),
      {"variant", string, kRule, kByAll, "the name of a preset, or `custom`"},
      {"rules", string, kRule, kByAll,
       "all the rules that differ from Solvitaire's defaults, as `--rules` takes them"},
      kPlayer,
      kWon,
      kStatus,
      kSolution.meaning_here("moves such as `7H:3-5`, `AS:w-f` and `deal`"),
      kLength,
      {"played", string, kClaim | kOfPlayOut | kOneLayout, kOnRequest,
       "the moves of a game that the player lost"},
      {"cards_left", integer, kClaim | kOfPlayOut | kMeasure, kOnRequest,
       "at the end of the player's game"},
      kRating,
      kRatingIsBound,
      kGrade,
      {"effort", integer, kClaim | kOfRating, kByRaters,
       "the positions that a plain search goes through before it wins or is stopped"},
      kUnrated};
}

OptionSpecs options(Verb verb) {
  OptionSpecs own = rule_options();
  if (verb == Verb::solve) {
    add_options(own, {{"algorithm", "NAME", "best",
                       "best (a tuned solver where the rules have one), general, or plain (which "
                       "prunes nothing)"},
                      {"player", "NAME", "",
                       "play each deal once without seeing hidden cards, as random, greedy or (in "
                       "Klondike) careful"},
                      {"seed", "S", "0", "for the player"}});
  }
  if (verb == Verb::restarts) add_options(own, cards::restart_options(kUsualStudy));
  return with_input_forms(verb, cards::card_options(verb, own, kOwnNumbering), input_forms());
}

// A generator can take the next deal, and a plain search has slow nodes.
Budget default_budget(Verb verb, const Options& /*options*/) {
  const std::uint64_t nodes = verb == Verb::generate ? 1'000'000
                              : verb == Verb::verify ? 5'000'000
                                                     : 50'000'000;
  return {nodes, 1 << 30};
}

void check_entry(const Entry& entry, const Options& options, Claims& claims) {
  const Deal deal = read_deal(entry, options);
  check(deal.variant.rules, deal.position, claims);
  const auto is_its_deal = [&](const cards::DrawnDeal& drawn) {
    return dealt(deal.variant.rules, drawn) == deal.position;
  };
  cards::check_deal_number(entry, kOwnNumbering, is_its_deal, claims);
}

PuzzleClass classify(const Record& record) {
  const Deal deal = deal_of(record);
  Rules rules = deal.variant.rules;
  if (rules.splits_runs()) rules.runs = Runs::any_part;
  if (rules.run_build == rules.build) rules.run_build.reset();
  return {position_text(rules, canonical_form(rules, deal.position)), to_string(rules)};
}

void transform(Record& record, Random& random) {
  Deal deal = deal_of(record);
  const Rules& rules = deal.variant.rules;
  std::vector<Move> moves = parse_moves(rules, deal.position, record.text("solution"));
  disguise(rules, deal.position, moves, random);
  set_deal(record, deal);
  if (record.has("solution")) record.set_text("solution", moves_text(rules, deal.position, moves));
}

RestartSubject restart_subject(const JobSettings& settings, Source* puzzles) {
  const auto kept = std::make_shared<std::vector<PatienceState>>();
  int most_cards = 0;
  const auto keep = [&](const Record& record) {
    most_cards =
        std::max(most_cards, cards_to_remove(kept->emplace_back(deal_of(record).state()).rules()));
  };
  RestartSubject subject = cards::restart_subject("patience", kUsualStudy, settings, *puzzles, keep,
                                                  [kept] { return make_descent(*kept); });
  cards::set_stages(subject, most_cards);
  return subject;
}

}  // namespace

const Game& game() {
  static const RestartStudy study{restart_subject, {"deals", "1-20"}};
  static const Game patience{
      .name = "patience",
      .noun = "deal",
      .summary = "Klondike, Spider, Golf and any other patience game, from its rules",
      .schema = schema(),
      .options = options,
      .examples = {{Verb::solve, "--deals 2"},
                   {Verb::solve, "--variant golf --deals 1-1000 --out golf.jsonl"},
                   {Verb::solve, "--rules rules.json deal.json"},
                   {Verb::solve, "--deals 1-1000 --player careful --out played.csv"},
                   {Verb::generate,
                    "--count 100 --seed 1 --rules 'klondike draw=2' --out deals.jsonl"},
                   {Verb::generate, "--variant black-hole --grade easy --count 10"},
                   {Verb::rate, "--deals 1-20"},
                   {Verb::compare,
                    "--deals 1-100 --run 'tuned=' --run 'general=--algorithm general'"},
                   {Verb::restarts, "--variant golf --deals 1-20 --out tail.html"},
                   {Verb::play, "--variant spider"},
                   {Verb::export_, "deals.jsonl --as npy --out-dir arrays"}},
      .default_budget = default_budget,
      .splitter = make_splitter,
      .numbered_input =
          [](const Options& given) { return cards::numbered_deals(given, kOwnNumbering); },
      .describe = [](const Entry& entry, const Options& given,
                     Record& record) { set_deal(record, read_deal(entry, given)); },
      .open = [](const Record& record) -> std::unique_ptr<State> {
        return deal_of(record).state().clone();
      },
      .solve = make_job,
      .generate = make_job,
      .rate = make_job,
      .grade_of = grade_of,
      .check = check_entry,
      .check_answer = check_answer,
      .classify = classify,
      .transform = transform,
      .prose = kProse,
      .playing = {.notation =
                      "7H:3-5 moves 7H from pile 3 to pile 5, and so may 3-5 or 7H; d deals",
                  .view = make_view,
                  .drawer = &kDrawer},
      .exports = {.arrays = arrays, .array_input = &kArrayInput},
      .restarts = &study,
      .environment = &kEnvironment,
      .tasks = &kTasks};
  return patience;
}

}  // namespace puzzlelab::patience

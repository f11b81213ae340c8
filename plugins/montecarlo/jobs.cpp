#include <fmt/format.h>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/grade.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "games/montecarlo/deal_text.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/ratings.hpp"
#include "jobs/verbs.hpp"
#include "plugins/cards/deal_jobs.hpp"
#include "plugins/cards/deals.hpp"
#include "plugins/montecarlo/parts.hpp"
#include "solvers/montecarlo/players.hpp"
#include "solvers/montecarlo/rating/difficulty.hpp"
#include "solvers/montecarlo/solver.hpp"

namespace puzzlelab::montecarlo {
namespace {

constexpr std::size_t kChunk = 128;

Rule rule_of(const Options& options) {
  return options.given("rule") ? kRules.at(options.choice("rule", kRuleNames)) : Rule::free;
}

void set_solution(Record& record, std::span<const Move> moves, Rule rule,
                  const JobSettings& settings) {
  if (settings.wants("solution")) record.set_text("solution", to_string(moves));
  record.set_integer("length", moves.size());
  record.set_boolean("optimal", rule == Rule::automatic);  // Every such win is the pairs alone.
}

class GridSolver final : public cards::DealSolver {
 public:
  explicit GridSolver(const JobSettings& settings)
      : settings_(settings), position_(Deal(), rule_of(settings.options)) {}

  void read(const Entry& entry) override { position_ = read_position(entry, settings_.options); }
  void deal(const cards::DrawnDeal& drawn) override {
    position_ = {drawn.deck(), position_.rule()};
  }

  cards::Trial search(const Budget& budget) override {
    const Deal* whole = position_.deal();
    // A generator passes over the deals that its budget leaves undecided, so under a small one the
    // search decides which puzzles a seed gives.
    const bool shapes_puzzles =
        settings_.verb == Verb::generate &&
        (budget.max_nodes < kDefaultMaxNodes || budget.memory < kDefaultMemory);
    result_ = whole == nullptr ? solve(position_, budget)
              : shapes_puzzles ? solve_by_restarts(*whole, position_.rule(), budget)
                               : solve(*whole, position_.rule(), budget);
    return {result_.verdict, result_.nodes};
  }

  void write(Record& record) override {
    set_position(record, position_);
    set_verdict(record, result_.verdict, result_.limit);
    if (result_.verdict == Verdict::solved)
      set_solution(record, result_.solution, position_.rule(), settings_);
    if (result_.verdict == Verdict::unsolvable) record.set_integer("dead_ends", result_.dead_ends);
    if (settings_.stats) record.set_integer("nodes", result_.nodes);
  }

  void rate(Verdict verdict, Record& record) override {
    if (verdict != Verdict::solved) return;
    wins_ = blind_wins(position_);
    write_rating(record);
  }

  int distance(Grade grade, const Budget& /*budget*/) override {
    wins_ = blind_wins(position_);
    return range_of(kGradeScale, grade).distance(rating_of(wins_));
  }

  void write_rating(Record& record) override {
    set_rating(record, rating_of(wins_) / 100.0, 2, false, grade_on(kGradeScale, rating_of(wins_)));
    record.set_real("win_rate", static_cast<double>(wins_) / kBlindGames, 3);
  }

 private:
  const JobSettings& settings_;
  Position position_;
  Result result_;
  int wins_ = 0;
};

Job play_out_job(const JobSettings& settings) {
  rule_of(settings.options);  // A wrong one is refused before any input is read.
  const std::size_t player = settings.options.choice("player", kPlayerNames);
  const std::uint64_t seed = settings.options.given("seed") ? settings.options.number("seed") : 0;
  const auto answer = [&settings, player, seed](const Entry& entry, Record& record, RecordSink&) {
    const Position position = read_position(entry, settings.options);
    // `generate` may have shuffled this very deal from Random(seed, place).
    Random random(~seed, entry.place);
    const PlayOut played = play_out(position, static_cast<Player>(player), random);
    set_position(record, position);
    record.set_text("player", kPlayerNames.at(player));
    record.set_boolean("won", played.won());
    if (played.won()) {
      set_solution(record, played.moves, position.rule(), settings);
    } else if (settings.wants("played")) {
      record.set_text("played", to_string(played.moves));
    }
    record.set_integer("cards_left", played.cards_left);
    if (settings.stats) record.set_integer("nodes", played.moves.size());
  };
  Job job = job_of(settings, answer, kChunk);
  job.with = {"player", "won", "played", "cards_left"};
  job.without = {"status", "dead_ends"};
  return job;
}

}  // namespace

Position read_position(const Entry& entry, const Options& options) {
  std::optional<Rule> rule = rule_of(options);
  const std::string_view name = trim(entry.field("rule"));
  if (!options.given("rule") && !name.empty()) rule = parse_rule(name);
  if (!rule)
    throw InputError(fmt::format("the rule is {}, not {}", list_choices(kRuleNames), quote(name)));
  const std::optional<Deal> deal = cards::numbered_deck(entry, cards::numbering_of(options));
  return deal ? Position(*deal, *rule) : parse_position(entry.text, *rule);
}

Position position_of(const Record& record) {
  Entry entry;
  entry.point_at(record);
  return read_position(entry, {});
}

void set_position(Record& record, const Position& position) {
  if (const Deal* deal = position.deal()) {
    write_deal(*deal, record.reserve_text("puzzle", kDealTextSize));
  } else {
    record.set_text("puzzle", position_text(position));
  }
  record.set_text("rule", rule_name(position.rule()));
}

Job make_job(const JobSettings& settings) {
  if (settings.options.given("player")) return play_out_job(settings);
  return cards::deal_job(
      settings,
      [](const JobSettings& own) -> std::unique_ptr<cards::DealSolver> {
        return std::make_unique<GridSolver>(own);
      },
      kChunk);
}

}  // namespace puzzlelab::montecarlo

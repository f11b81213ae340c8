#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>

#include "checkers/patience/plain_solver.hpp"
#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/grade.hpp"
#include "core/random.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/move_text.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/ratings.hpp"
#include "plugins/cards/deal_jobs.hpp"
#include "plugins/patience/parts.hpp"
#include "solvers/patience/player.hpp"
#include "solvers/patience/simple_players.hpp"
#include "solvers/patience/solver.hpp"

namespace puzzlelab::patience {
namespace {

constexpr std::array<std::string_view, 3> kAlgorithms{"best", "general", "plain"};
constexpr std::array<std::string_view, 3> kPlayers{"random", "greedy", "careful"};

// A rating, in hundredths, is the number of times that the game's cards must be doubled to reach
// the positions that the plain search goes through before it wins.
constexpr int kMostDoublings = 10;
constexpr int kTopRating = 100 * kMostDoublings;
constexpr GradeScale kGradeScale{250, 500, 750, kTopRating};

// The logarithm is taken as straight between powers of two, so that all machines agree.
int rating_of(std::uint64_t effort, const Rules& rules) {
  const std::uint64_t hundredths = 100 * effort / rules.card_count();
  if (hundredths < 100) return 0;
  const int doublings = static_cast<int>(std::bit_width(hundredths / 100)) - 1;
  return std::min(kTopRating, 100 * (doublings - 1) + static_cast<int>(hundredths >> doublings));
}

void set_solution(Record& record, const Deal& deal, std::span<const Move> moves,
                  const JobSettings& settings) {
  if (settings.wants("solution"))
    record.set_text("solution", moves_text(deal.variant.rules, deal.position, moves));
  record.set_integer("length", moves.size());
}

class PatienceSolver final : public cards::DealSolver {
 public:
  explicit PatienceSolver(const JobSettings& settings)
      : settings_(settings),
        algorithm_(settings.options.given("algorithm")
                       ? kAlgorithms.at(settings.options.choice("algorithm", kAlgorithms))
                       : kAlgorithms[0]),
        deal_{variant_of(settings.options), {}} {}

  void read(const Entry& entry) override { deal_ = read_deal(entry, settings_.options); }
  std::vector<Card> pack() const override { return ordered_pack(rules()); }
  void deal(const cards::DrawnDeal& drawn) override { deal_.position = dealt(rules(), drawn); }

  cards::Trial search(const Budget& budget) override {
    result_ = algorithm_ == "plain" ? solve_plainly(rules(), deal_.position, budget)
                                    : solver().solve(deal_.position, budget);
    return {result_.verdict, result_.nodes};
  }

  void write(Record& record) override {
    set_deal(record, deal_);
    set_verdict(record, result_.verdict, result_.limit);
    if (result_.verdict == Verdict::solved)
      set_solution(record, deal_, result_.solution, settings_);
    if (settings_.stats) record.set_integer("nodes", result_.nodes);
  }

  void rate(Verdict verdict, Record& record) override {
    if (verdict != Verdict::solved) return;
    measure_effort(kMostDoublings);
    write_rating(record);
  }

  int distance(Grade grade, const Budget& /*budget*/) override {
    const RatingRange range = range_of(kGradeScale, grade);
    const int doublings = std::min(kMostDoublings, range.most / 100 + 1);
    measure_effort(doublings);
    return range.distance(rating_of(effort_, rules()));
  }

  void write_rating(Record& record) override {
    const int rating = rating_of(effort_, rules());
    set_rating(record, rating / 100.0, 2, rating == kTopRating, grade_on(kGradeScale, rating));
    record.set_integer("effort", effort_);
  }

 private:
  const Rules& rules() const { return deal_.variant.rules; }

  Solver& solver() {
    if (!solver_ || solver_rules_ != rules()) {
      solver_.emplace(solver_rules_ = rules(),
                      algorithm_ == "best" ? Engine::best : Engine::general);
    }
    return *solver_;
  }

  void measure_effort(int doublings) {
    const Budget budget{.max_nodes = static_cast<std::uint64_t>(rules().card_count()) << doublings,
                        .stop = settings_.budget.stop};
    effort_ = std::min(solve_plainly(rules(), deal_.position, budget).nodes, budget.max_nodes);
  }

  const JobSettings& settings_;
  std::string_view algorithm_;
  Deal deal_;
  Rules solver_rules_;
  std::optional<Solver> solver_;
  Result result_;
  std::uint64_t effort_ = 0;
};

std::vector<Move> play_out(const Deal& deal, std::string_view player, Random& random) {
  const Rules& rules = deal.variant.rules;
  if (player != "careful") return play_simply(rules, deal.position, player == "greedy", random);
  if (has_klondike_player(rules)) return play_klondike(rules, deal.position, random.next());
  throw InputError("the careful player knows only Klondike: take --player greedy or random");
}

Job play_out_job(const JobSettings& settings) {
  const Options& options = settings.options;
  const std::string_view player = kPlayers.at(options.choice("player", kPlayers));
  const std::uint64_t seed = options.given("seed") ? options.number("seed") : 0;
  if (options.given("algorithm"))
    throw UsageError("--player plays without a search: leave out --algorithm");
  if (player == "careful" && !has_klondike_player(variant_of(options).rules)) {
    throw UsageError("the careful player knows only Klondike: take --player greedy or random");
  }
  const auto answer = [&settings, player, seed](const Entry& entry, Record& record, RecordSink&) {
    const Deal deal = read_deal(entry, settings.options);
    const Rules& rules = deal.variant.rules;
    // `generate` may have shuffled this very deal from Random(seed, place).
    Random random(~seed, entry.place);
    const std::vector<Move> moves = play_out(deal, player, random);
    Position end = deal.position;
    for (const Move move : moves) apply(rules, end, move);
    set_deal(record, deal);
    record.set_text("player", player);
    record.set_boolean("won", is_won(rules, end));
    if (is_won(rules, end)) {
      set_solution(record, deal, moves, settings);
    } else if (settings.wants("played")) {
      record.set_text("played", moves_text(rules, deal.position, moves));
    }
    record.set_integer("cards_left", cards_left(rules, end));
    if (settings.stats) record.set_integer("nodes", moves.size());
  };
  Job job = job_of(settings, answer);
  job.with = {"player", "won", "played", "cards_left"};
  job.without = {"status"};
  return job;
}

}  // namespace

Grade grade_of(double rating) {
  return grade_on(kGradeScale, static_cast<int>(std::lround(100 * rating)));
}

Job make_job(const JobSettings& settings) {
  const Options& options = settings.options;
  const Rules rules = variant_of(options).rules;
  if (cards::numbering_of(options, kOwnNumbering) == cards::Numbering::pysol) {
    try {
      pysol_deal(rules, cards::microsoft_deck(1));
    } catch (const InputError& error) {
      throw UsageError(error.what());
    }
  }
  if (options.given("player")) return play_out_job(settings);
  const auto make_solver = [](const JobSettings& own) -> std::unique_ptr<cards::DealSolver> {
    return std::make_unique<PatienceSolver>(own);
  };
  return cards::deal_job(settings, make_solver, 1, kOwnNumbering);
}

}  // namespace puzzlelab::patience

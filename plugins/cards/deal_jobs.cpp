#include "plugins/cards/deal_jobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "jobs/ratings.hpp"
#include "plugins/cards/deal_range.hpp"
#include "plugins/cards/deal_stream.hpp"

namespace puzzlelab::cards {
namespace {

// A try for a grade is many play-outs, so the default of --max-tries would take hours.
constexpr std::uint64_t kUsualGradedTries = 20'000;
// Each round of a steered search starts with fresh deals.
constexpr std::uint64_t kFreshTries = 30;
constexpr std::uint64_t kRoundTries = 1000;

// The deals tried for one puzzle. They share its timeout.
class Tries {
 public:
  Tries(const Budget& budget, std::uint64_t most)
      : budget_(budget), timeout_(budget.timeout), most_(most) {}

  bool are_left() const { return made_ < most_ && limit_ == Limit::none; }
  std::uint64_t made() const { return made_; }
  // For the next one.
  const Budget& budget() const { return budget_; }

  void count_failure(std::uint64_t nodes = 0) {
    ++made_;
    nodes_ += nodes;
    if (nodes_ / kNodeBudgets >= budget_.max_nodes) limit_ = Limit::nodes;
    if (timeout_ > 0) {
      budget_.timeout = timeout_ - std::chrono::duration<double>(Clock::now() - start_).count();
      if (budget_.timeout <= 0) limit_ = Limit::timeout;
    }
    if (budget_.stop != nullptr && *budget_.stop) limit_ = Limit::stopped;
  }

  void give_up(Record& record) const {
    set_verdict(record, Verdict::unknown, limit_);
    if (limit_ == Limit::none) record.set_text("limit", "max-tries");
  }

 private:
  using Clock = std::chrono::steady_clock;
  // All the tries may spend this many times the nodes of one.
  static constexpr std::uint64_t kNodeBudgets = 100;

  Budget budget_;
  double timeout_;
  std::uint64_t most_;
  Clock::time_point start_ = Clock::now();
  std::uint64_t made_ = 0;
  std::uint64_t nodes_ = 0;
  Limit limit_ = Limit::none;
};

std::optional<Verdict> wanted_verdict(const Options& options) {
  const std::string name = lowercase(options.text("status"));
  if (name.empty() || name == "solvable" || name == "winnable") return Verdict::solved;
  const std::size_t choice = options.choice("status", {"solved", "unsolvable", "any"});
  if (choice == 2) return std::nullopt;
  return choice == 0 ? Verdict::solved : Verdict::unsolvable;
}

void swap_two_cards(std::vector<Card>& pack, Random& random) {
  const std::uint64_t first = random.below(pack.size());
  std::swap(pack[first], pack[(first + 1 + random.below(pack.size() - 1)) % pack.size()]);
}

// Deals until one has the wanted status or grade. A numbered deal can only be kept or passed over.
// Under `--numbering shuffle`, a search for a grade that fresh deals have not ended swaps cards in
// the nearest deal so far.
struct Dealer {
  Dealer(const JobSettings& job, Numbering own)
      : settings(job),
        numbering(numbering_of(job.options, own)),
        wanted(wanted_verdict(job.options)),
        most_tries(job.options.number("max-tries", 1)) {
    if (!job.options.given("grade")) return;
    grade = wanted_grade(job.options);
    if (!job.options.given("max-tries")) most_tries = kUsualGradedTries;
    if (wanted == Verdict::solved) return;
    throw UsageError(fmt::format("only a deal that can be won has a grade: leave out --status {}",
                                 printable(job.options.text("status"))));
  }

  // 0 to keep the deal in hand.
  int distance(DealSolver& solver, Tries& tries, RecordSink& sink) {
    constexpr std::array<std::string_view, 3> kReasons{"rejected as winnable",
                                                       "rejected as unsolvable",
                                                       "rejected as undecided within the budget"};
    const Trial trial = solver.search(tries.budget());
    int off = !wanted || trial.verdict == wanted ? 0 : DealSolver::kUnrated;
    if (grade && off == 0) off = solver.distance(*grade, tries.budget());
    if (off == 0) return 0;
    sink.count(grade ? "rejected as not of the grade"
                     : kReasons.at(static_cast<std::size_t>(trial.verdict)),
               1);
    rejected.fetch_add(1, std::memory_order_relaxed);
    tries.count_failure(grade ? 0 : trial.nodes);
    return off;
  }

  void make(DealSolver& solver, const Entry& entry, Record& record, RecordSink& sink) {
    DealStream deals(numbering,
                     numbering == Numbering::shuffle ? solver.pack() : std::vector<Card>(),
                     settings.seed, entry.place);
    Random swaps(~settings.seed, entry.place);
    Tries tries(settings.budget, most_tries);
    DrawnDeal nearest;
    int least = DealSolver::kUnrated;
    if (wanted)
      record.set_text("filter",
                      grade ? fmt::format("grade {}", grade_name(*grade)) : verdict_name(*wanted));
    if (range) return make_in_range(solver, entry, record);
    while (tries.are_left()) {
      if (tries.made() % kRoundTries == 0) least = DealSolver::kUnrated;
      const bool steered =
          grade && numbering == Numbering::shuffle && tries.made() % kRoundTries >= kFreshTries;
      DrawnDeal deal = steered ? nearest : deals.next();
      if (steered) swap_two_cards(deal.cards, swaps);
      solver.deal(deal);
      const int off = distance(solver, tries, sink);
      if (off == 0) {
        deal.name_in(record);
        solver.write(record);
        if (grade) solver.write_rating(record);
        return;
      }
      if (off > least) continue;
      least = off;
      nearest = deal;
    }
    tries.give_up(record);
  }

  void read_range() {
    if (numbering == Numbering::shuffle)
      throw UsageError("--numbering shuffle has no deal numbers for --deals");
    const auto last =
        static_cast<std::uint64_t>(std::min<DealNumber>(last_deal(numbering), INT64_MAX));
    const NumberRange ends = settings.options.range("deals", 1, last);
    if (settings.options.given("count") &&
        settings.options.number("count") > ends.high - ends.low + 1)
      throw UsageError("--count is more than the deals of --deals");
    range.emplace(ends, settings.seed, most_tries);
  }

  void make_in_range(DealSolver& solver, const Entry& entry, Record& record) {
    std::uint64_t in_hand = 0;
    const auto test = [&](std::uint64_t number) -> std::optional<bool> {
      solver.deal({numbering, in_hand = number});
      const Verdict verdict = solver.search(settings.budget).verdict;
      const bool is_kept = (!wanted || verdict == wanted) &&
                           (!grade || solver.distance(*grade, settings.budget) == 0);
      if (!is_kept) rejected.fetch_add(1, std::memory_order_relaxed);
      return settings.is_stopped() ? std::nullopt : std::optional(is_kept);
    };
    const auto number = range->at(entry.place, wanted ? test : KeptDeals::Test());
    if (!number) {
      set_verdict(record, Verdict::unknown);
      return record.set_text("limit", range->is_used_up() ? "deals" : "max-tries");
    }
    if (in_hand != *number) test(*number);
    DrawnDeal{numbering, *number}.name_in(record);
    solver.write(record);
    if (grade) solver.write_rating(record);
  }

  const JobSettings& settings;
  Numbering numbering;
  std::optional<Verdict> wanted;
  std::uint64_t most_tries;
  std::optional<Grade> grade;
  std::optional<KeptDeals> range;
  std::atomic<std::uint64_t> rejected = 0;
};

void answer(DealSolver& solver, const JobSettings& settings, const Entry& entry, Record& record) {
  solver.read(entry);
  const Verdict verdict = solver.search(settings.budget).verdict;
  solver.write(record);
  if (settings.verb != Verb::rate) return;
  if (verdict != Verdict::unknown) solver.rate(verdict, record);
  if (verdict != Verdict::solved) set_unrated(record, verdict);
}

}  // namespace

std::vector<Card> DealSolver::pack() const {
  std::vector<Card> deck(kDeckSize);
  for (std::uint8_t index = 0; index < kDeckSize; ++index) deck[index] = {index};
  return deck;
}

Job deal_job(const JobSettings& settings, MakeSolver make_solver, std::size_t chunk,
             Numbering own) {
  const auto dealer =
      settings.verb == Verb::generate ? std::make_shared<Dealer>(settings, own) : nullptr;
  if (dealer && settings.options.given("deals")) dealer->read_range();
  make_solver(settings);  // Wrong options are refused before any input is read.
  Job job;
  job.make_worker = [&settings, make_solver, dealer] {
    return one_at_a_time(settings,
                         [&settings, dealer, solver = std::shared_ptr(make_solver(settings))](
                             const Entry& entry, Record& record, RecordSink& sink) {
                           dealer ? dealer->make(*solver, entry, record, sink)
                                  : answer(*solver, settings, entry, record);
                         });
  };
  job.is_graded = dealer && dealer->grade;
  if (!job.is_graded && settings.verb != Verb::rate) job.chunk = chunk;
  if (!dealer) return job;
  job.without = {dealer->numbering == own ? "numbering" : "deal"};
  if (!dealer->wanted) job.without.emplace_back("filter");
  job.activity = [dealer] {
    const std::uint64_t rejected = dealer->rejected.load(std::memory_order_relaxed);
    return rejected == 0 ? "" : with_commas(rejected) + " rejected";
  };
  return job;
}

OptionSpecs card_options(Verb verb, const OptionSpecs& own, Numbering numbering) {
  if (verb != Verb::generate) return join({deal_options(numbering), own});
  const OptionSpecs dealing{
      {"status", "NAME", "solved", "keep deals that are solved, unsolvable, or any"},
      {"numbering", "NAME", std::string(numbering_name(numbering)),
       "draw from " + numbering_words(numbering) +
           ", pysol (PySolFC's) or shuffle (all orders of the cards)"},
      {"deals", "A-B", "", "draw only from these deal numbers, and none twice"},
      {"max-tries", "N", "2M", "deals to try for one puzzle"}};
  return join({dealing, own, {grade_option()}});
}

}  // namespace puzzlelab::cards

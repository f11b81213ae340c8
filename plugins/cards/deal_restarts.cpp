#include "plugins/cards/deal_restarts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/restarts/options.hpp"
#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/restarts/policy.hpp"
#include "datasets/manifests/tally.hpp"
#include "games/cards/card.hpp"
#include "generators/cards/descent.hpp"
#include "jobs/direct_job.hpp"
#include "jobs/each_entry.hpp"
#include "jobs/game.hpp"
#include "jobs/verbs.hpp"
#include "jobs/verify/verifier.hpp"

namespace puzzlelab::cards {
namespace {

using Kind = RestartPolicy::Kind;

constexpr std::uint64_t kMostWorkPerRun = 20'000'000;  // An attempt holds each position it meets.
constexpr std::uint64_t kMostDeals = 100'000;

// A rule that differs from deal to deal is "mixed".
void merge_rules(std::vector<Setting>& so_far, const Game& game, const Record& record) {
  const std::vector<std::string_view>& rules = game.schema.rules();
  for (std::size_t index = 0; index < rules.size(); ++index) {
    const std::string value(record.text(rules[index]));
    if (index == so_far.size()) so_far.push_back({rules[index], value});
    if (so_far[index].value != value) so_far[index].value = "mixed";
  }
}

// Without --policy, never giving up is studied and every policy is held against it.
void add_methods(RestartSubject& subject, const Options& options, std::uint64_t usual_cutoff,
                 const SearchMaker& make_search) {
  SearchMethod method{{}, {}, make_search, "cards removed", {}};
  const RestartPolicy chosen = read_policy(options, {Kind::luby, usual_cutoff});
  method.policy = options.given("policy") ? chosen : RestartPolicy{Kind::backtrack};
  subject.main = method;
  for (const Kind kind :
       {Kind::backtrack, Kind::restart, Kind::fixed, Kind::geometric, Kind::luby}) {
    const bool is_main = kind == subject.main->policy.kind;
    if (options.given("policy") && !options.given("compare") && kind != Kind::backtrack &&
        !is_main) {
      continue;
    }
    method.policy = {kind, is_main ? chosen.cutoff : std::max<std::uint64_t>(chosen.cutoff, 1)};
    method.estimate_cutoff = kind == Kind::fixed && !is_main && !options.given("cutoff");
    subject.rivals.push_back(method);
  }
  if (subject.rivals.size() == 1) subject.rivals.clear();
}

}  // namespace

void set_stages(RestartSubject& subject, int cards_in_all) {
  std::vector<std::string> stages;
  for (int cards = 0; cards < cards_in_all; cards += kCardsInAStage) {
    stages.push_back(fmt::format("{}-{}", cards, cards + kCardsInAStage - 1));
  }
  if (subject.main) subject.main->stages = stages;
  for (SearchMethod& rival : subject.rivals) rival.stages = stages;
}

OptionSpecs restart_options(const UsualStudy& usual) {
  std::vector<OptionSpec> specs = policy_options({Kind::backtrack, usual.cutoff});
  specs.push_back({"max-nodes", "N", std::to_string(usual.work_per_run),
                   "moves after which the run for one win is left unfinished"});
  return specs;
}

RestartSubject restart_subject(std::string_view game_title, const UsualStudy& usual,
                               const JobSettings& settings, Source& puzzles,
                               const std::function<void(const Record&)>& keep,
                               const SearchMaker& make_search) {
  const Options& options = settings.options;
  RestartSubject subject{.title = fmt::format("Randomised search of {}", game_title),
                         .settings = {},
                         .goal = "win",
                         .work_unit = "move",
                         .depth = "cards removed",
                         .work_per_run = options.given("max-nodes")
                                             ? options.number("max-nodes", 1, kMostWorkPerRun)
                                             : usual.work_per_run};
  add_methods(subject, options, usual.cutoff, make_search);
  set_stages(subject, kDeckSize);
  const Game& game = settings.game;
  const DirectJob solver({game, Verb::solve, game_options(game, Verb::solve, options),
                          settings.monitor, settings.budget});
  subject.invalid = for_each_entry(puzzles, settings, kMostDeals, [&](const Entry& entry) {
    const Record record = solver.answer(entry);
    const Outcome outcome = outcome_of(record);
    if (outcome == Outcome::solved) {
      keep(record);
      merge_rules(subject.settings, game, record);
      subject.puzzles.push_back(entry.id());
    } else {
      subject.left_out.emplace_back(
          entry.id(), outcome == Outcome::unsolvable ? Verdict::unsolvable : Verdict::unknown);
    }
  });
  if (subject.puzzles.empty()) {
    throw InputError(subject.left_out.empty()
                         ? "the input holds no deal to study"
                         : "the solver wins no deal of the input, so there is no run to measure");
  }
  const std::uint64_t deals = subject.puzzles.size();
  subject.usual_runs = (usual.runs + deals - 1) / deals * deals;
  return subject;
}

}  // namespace puzzlelab::cards

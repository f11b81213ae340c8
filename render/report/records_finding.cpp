// The sentences that open a report of records.

#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/accuracy_by_grade.hpp"
#include "analysis/report/group.hpp"
#include "analysis/report/observation.hpp"
#include "analysis/report/report.hpp"
#include "analysis/statistics/distribution.hpp"
#include "analysis/statistics/inference.hpp"
#include "core/text.hpp"
#include "datasets/manifests/tally.hpp"
#include "jobs/game.hpp"
#include "jobs/tasks/accuracy.hpp"
#include "render/report/document.hpp"
#include "render/report/figures.hpp"
#include "render/report/records_report.hpp"

namespace puzzlelab::render {
namespace {

std::string_view noun_of(const Group& group) {
  const Game* game = find_game(group.rule("game"));
  return game != nullptr ? game->noun : "record";
}

std::uint64_t puzzles_in(const Group& group) {
  return group.is_scored() ? group.scored().all().tasks()
                           : group.total() - group.count(Outcome::invalid);
}

std::string player_words(const Group& group) {
  return fmt::format("the {} player", group.rule("player"));
}

// "The greedy player is one who does so and so."
std::string player_meaning(const Group& group) {
  const Game* game = find_game(group.rule("game"));
  const std::string meaning = game != nullptr && !group.is_scored()
                                  ? term_meaning(*game, "player", group.rule("player"))
                                  : "";
  return meaning.empty() ? ""
                         : fmt::format("{} is one {}.", capitalised(player_words(group)), meaning);
}

std::string accuracy_finding(const Group& group) {
  const auto figure = [](const Accuracy& accuracy, std::uint64_t k) {
    return percent_text(pass_rate(accuracy, k).share);
  };
  const Accuracy& all = group.scored().all();
  const PassRate rate = pass_rate(all, 1);
  std::string text = fmt::format("An answer is valid with a chance of {}",
                                 estimate_text(rate.share, rate.interval));
  if (const std::uint64_t k = all.usual_ks().back(); k > 1)
    text += fmt::format(", and at least one of {} with {}", with_commas(k), figure(all, k));
  auto grades = group.scored().grades();
  std::erase_if(grades, [](const auto& grade) { return grade.first == "ungraded"; });
  if (grades.size() < 2) return text + '.';
  return text +
         fmt::format(". One answer is valid for {} of the {} {}s, and for {} of the {} ones.",
                     figure(*grades.front().second, 1), grades.front().first, noun_of(group),
                     figure(*grades.back().second, 1), grades.back().first);
}

// For a sample that has no share.
std::string typical_finding(const Group& group) {
  for (std::size_t index = 0; index < all_measures().size(); ++index) {
    const Quantity quantity{std::string(all_measures()[index].field), group.measure(index),
                            all_measures()[index].scale};
    const Distribution& values = quantity.values;
    if (values.count() == 0) continue;
    return fmt::format(" Their `{}` has a median of {}, and runs from {} to {}.", quantity.name,
                       value_text(quantity, values.quantile(500)),
                       value_text(quantity, values.min()), value_text(quantity, values.max()));
  }
  return {};
}

std::string finding_of(const Group& group) {
  if (puzzles_in(group) == 0) return "No record is valid, so there is nothing to find.";
  if (group.is_scored()) return accuracy_finding(group);
  const std::optional<double> share = group.share();
  const std::optional<Interval> interval = group.interval();
  if (!share || !interval) {
    return fmt::format(
               "{} of them {}, but they were picked ({}), so this says nothing of other {}s.",
               group.wins() == puzzles_in(group) ? "All" : with_commas(group.wins()),
               group.is_played() ? "went to " + player_words(group) : "can be won",
               group.rule("filter"), noun_of(group)) +
           typical_finding(group);
  }
  const std::uint64_t open = group.count(Outcome::unknown);
  return fmt::format(
      "{}{}. If they are a random sample, the share among all such {}s is {}, with 95 % "
      "confidence{}.",
      group.is_played() ? fmt::format("{} wins {} of them, or {}", capitalised(player_words(group)),
                                      with_commas(group.wins()), percent_text(*share))
                        : fmt::format("{} of them, or {}, can be won", with_commas(group.wins()),
                                      percent_text(*share)),
      open > 0 ? fmt::format(", and {} stayed undecided", with_commas(open)) : "", noun_of(group),
      interval_text(*interval), open > 0 ? ", whichever way those would end" : "");
}

std::string sample_of(const Group& group) {
  const std::string rules = group.label({"game", "player", "filter", "answers"});
  return fmt::format(
      "{}{} of {}{}",
      group.is_scored() ? count_of(group.scored().all().answers(), "answer") + " to " : "",
      count_of(puzzles_in(group), noun_of(group)), group.game_name(),
      rules.empty() ? "" : " (" + rules + ")");
}

std::string finding_of_groups(const Report& report) {
  std::vector<std::string> games;
  std::uint64_t records = 0;
  std::uint64_t wins = 0;
  std::vector<const Group*> ranked;
  for (const Group& group : report.groups) {
    if (std::ranges::count(games, group.game_name()) == 0) games.push_back(group.game_name());
    records += group.total();
    wins += group.wins();
    if (group.share()) ranked.push_back(&group);
  }
  const std::string sample =
      fmt::format("This report covers {} of {}, in {} groups.", count_of(records, "record"),
                  and_list(games), with_commas(report.groups.size()));
  if (ranked.empty())
    return sample + fmt::format(
                        " {} of them are won, but the puzzles were picked, so this says nothing of "
                        "the share that can be won.",
                        with_commas(wins));
  std::ranges::stable_sort(ranked, {}, [](const Group* group) { return group->share(); });
  const Interval none;
  const auto figure = [&](const Group& group) {
    return fmt::format("{} for {}", percent_text(group.share().value_or(0)),
                       short_label(report, group));
  };
  const auto interval = [&](const Group& group) {
    return interval_text(group.interval().value_or(none));
  };
  const Group& least = *ranked.front();
  const Group& most = *ranked.back();
  const std::string_view what = least.is_scored() && most.is_scored() ? "accuracy" : "share won";
  if (ranked.size() == 1)
    return sample +
           fmt::format(" One is a fair sample, and its {} is {}, with a 95 % interval of {}.", what,
                       figure(most), interval(most));
  const bool are_apart = least.interval().value_or(none).high < most.interval().value_or(none).low;
  return sample + fmt::format(" The {} runs from {} to {}. Their 95 % intervals, {} and {}, {}.",
                              what, figure(least), figure(most), interval(least), interval(most),
                              are_apart ? "do not overlap, so the gap is unlikely to be chance"
                                        : "overlap, so they alone do not show a difference");
}

}  // namespace

std::string caveat_of(const Group& group) {
  const Game* game = find_game(group.rule("game"));
  if (game == nullptr || game->prose.caveat == nullptr || group.is_scored() ||
      puzzles_in(group) == 0)
    return {};
  TextMap rules;
  for (const Group::Rule& rule : group.rules()) rules[rule.name] = rule.value;
  return game->prose.caveat(rules);
}

void add_finding(const Report& report, Document& document) {
  if (report.groups.empty()) return;
  const Group& first = report.groups.front();
  document.add(Paragraph{
      report.groups.size() > 1
          ? finding_of_groups(report)
          : fmt::format("This report covers {}. {}", sample_of(first), finding_of(first))});
  std::vector<std::string> notes;
  for (const auto note_of : {player_meaning, caveat_of}) {
    for (const Group& group : report.groups) {
      const std::string note = note_of(group);
      if (!note.empty() && std::ranges::count(notes, note) == 0)
        document.add(Paragraph{notes.emplace_back(note)});
    }
  }
}

}  // namespace puzzlelab::render

#include "analysis/report/group.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/grade.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "jobs/game.hpp"

namespace puzzlelab {
namespace {

constexpr std::size_t kMostHardest = 10;
constexpr std::size_t kMostValuesInACategory = 60;

}  // namespace

Group::Group(std::string_view key, std::size_t most_ids) : most_ids_(most_ids) {
  for (const std::string_view line : words(key, "\n")) {
    const std::size_t mark = line.find('=');
    rules_.push_back({std::string(line.substr(0, mark)), std::string(line.substr(mark + 1))});
  }
}

void Group::add(const Observation& observation, std::size_t file) {
  if (files_.empty() || files_.back() != file) files_.push_back(file);
  ++counts_[static_cast<std::size_t>(observation.outcome)];
  if (observation.outcome == Outcome::invalid) return;
  if (const std::optional<ScoredAnswer>& answer = observation.scored) {
    scored_.add(observation.categories.front(), *answer);
    if (answer->is_first && answer->valid_samples == 0 && lost_ids_.size() < most_ids_)
      lost_ids_.emplace_back(observation.id);
  } else if (observation.outcome != Outcome::solved && observation.outcome != Outcome::won) {
    std::vector<std::string>& ids = observation.outcome == Outcome::unknown ? open_ids_ : lost_ids_;
    if (ids.size() < most_ids_) ids.emplace_back(observation.id);
  }
  for (std::size_t index = 0; index < measures_.size(); ++index) {
    if (observation.measures[index] == Observation::kAbsent) continue;
    measures_[index].add(observation.measures[index]);
    if (index < kHardnessMeasures)
      rank(index, observation.id, observation.outcome, observation.measures);
  }
  for (std::size_t index = 0; index < categories_.size() && !observation.scored; ++index) {
    if (!observation.categories[index].empty())
      count_category(index, observation.categories[index], 1);
  }
}

void Group::add_unwritten(Outcome outcome, std::uint64_t count, std::size_t file) {
  if (files_.empty() || files_.back() != file) files_.push_back(file);
  counts_[static_cast<std::size_t>(outcome)] += count;
  unwritten_ += count;
}

void Group::adopt(const Group& unplaced) {
  for (const std::size_t file : unplaced.files_) {
    if (files_.empty() || files_.back() != file) files_.push_back(file);
  }
  for (std::size_t outcome = 0; outcome < kOutcomes; ++outcome)
    counts_[outcome] += unplaced.counts_[outcome];
  for (std::size_t index = 0; index < measures_.size(); ++index)
    measures_[index].merge(unplaced.measures_[index]);
  for (std::size_t index = 0; index < kHardnessMeasures; ++index) {
    for (const Hard& hard : unplaced.hardest_[index])
      rank(index, hard.id, hard.outcome, hard.measures);
  }
  for (const std::string& id : unplaced.open_ids_) {
    if (open_ids_.size() < most_ids_) open_ids_.push_back(id);
  }
  for (std::size_t index = 0; index < categories_.size(); ++index) {
    for (const auto& [value, amount] : unplaced.categories_[index])
      count_category(index, value, amount);
  }
}

void Group::count_category(std::size_t index, std::string_view value, std::uint64_t amount) {
  auto& counts = categories_[index];
  if (const auto found = counts.find(value); found != counts.end()) {
    found->second += amount;
  } else {
    counts[std::string(counts.size() < kMostValuesInACategory ? value : "(other)")] += amount;
  }
}

void Group::rank(std::size_t measure, std::string_view id, Outcome outcome,
                 const Measures& measures) {
  std::vector<Hard>& list = hardest_[measure];
  const std::uint64_t value = measures[measure];
  if (list.size() == kMostHardest && value <= list.back().measures[measure]) return;
  const auto place = std::find_if(list.begin(), list.end(),
                                  [&](const Hard& hard) { return hard.measures[measure] < value; });
  list.insert(place, {std::string(id), outcome, measures});
  if (list.size() > kMostHardest) list.pop_back();
}

std::string_view Group::rule(std::string_view name) const {
  for (const Rule& known : rules_) {
    if (known.name == name) return known.value;
  }
  return {};
}

std::string Group::game_name() const {
  const Game* game = find_game(rule("game"));
  return game != nullptr ? game_title(*game) : "an unknown game";
}

std::string Group::rule_label(const Rule& known) const {
  if (known.name == "game") return game_name();
  if (known.value == rule("game")) return {};
  const Game* game = find_game(rule("game"));
  const std::string own = game != nullptr && game->prose.rule != nullptr
                              ? game->prose.rule(known.name, known.value)
                              : "";
  return own.empty() ? known.name + ' ' + known.value : std::string(trim(own));
}

std::string Group::label(std::initializer_list<std::string_view> without) const {
  std::string text;
  for (const Rule& known : rules_) {
    const std::string words = std::ranges::count(without, known.name) > 0 ? "" : rule_label(known);
    if (!words.empty()) text += (text.empty() ? "" : ", ") + words;
  }
  return text;
}

std::uint64_t Group::total() const {
  return std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0});
}

std::optional<double> Group::share() const {
  if (is_scored()) return pass_rate(scored_.all()).share;
  const std::uint64_t valid = total() - count(Outcome::invalid);
  if (valid == 0 || !rule("filter").empty()) return std::nullopt;
  return static_cast<double>(wins()) / static_cast<double>(valid);
}

std::optional<Interval> Group::interval() const {
  if (is_scored()) return pass_rate(scored_.all()).interval;
  if (!share()) return std::nullopt;
  return exact_interval(wins(), total() - count(Outcome::invalid), count(Outcome::unknown));
}

Group::Counts Group::category(std::size_t index) const {
  Counts counts(categories_[index].begin(), categories_[index].end());
  const auto place = [](const Counts::value_type& entry) {
    return std::tuple(std::find(kGradeNames.begin(), kGradeNames.end(), entry.first),
                      parse_unsigned(entry.first).value_or(UINT64_MAX), ~entry.second);
  };
  std::stable_sort(counts.begin(), counts.end(),
                   [&](const auto& left, const auto& right) { return place(left) < place(right); });
  return counts;
}

std::optional<std::size_t> Group::hardness_measure() const {
  for (std::size_t index = 0; index < kHardnessMeasures && !is_played(); ++index) {
    if (!hardest_[index].empty()) return index;
  }
  return std::nullopt;
}

bool comes_before(const Group& left, const Group& right) {
  const auto place = [](const Group::Rule& rule) {
    return std::tuple(std::string_view(rule.name), parse_unsigned(rule.value).value_or(UINT64_MAX),
                      std::string_view(rule.value));
  };
  return std::lexicographical_compare(
      left.rules().begin(), left.rules().end(), right.rules().begin(), right.rules().end(),
      [&](const Group::Rule& a, const Group::Rule& b) { return place(a) < place(b); });
}

}  // namespace puzzlelab

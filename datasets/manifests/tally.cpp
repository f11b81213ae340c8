#include "datasets/manifests/tally.hpp"

#include <numeric>

#include "core/text.hpp"

namespace puzzlelab {

std::string_view outcome_word(Outcome outcome) {
  constexpr std::array<std::string_view, kOutcomes> kWords{
      "solved", "unsolvable", "unknown",        "invalid",     "won",
      "lost",   "confirmed",  "partly checked", "not checked", "wrong"};
  return kWords.at(static_cast<std::size_t>(outcome));
}

Outcome outcome_of(const Record& record) {
  const std::string_view status = record.text("status");
  if (is_same_text(status, "solved")) return Outcome::solved;
  for (const Outcome outcome : {Outcome::unsolvable, Outcome::unknown, Outcome::invalid}) {
    if (status == outcome_word(outcome)) return outcome;
  }
  if (!record.has("won")) return Outcome::unchecked;
  return equals_ignoring_case(record.text("won"), "true") ? Outcome::won : Outcome::lost;
}

void Tally::note_rules(std::string_view rules) {
  const auto place = std::lower_bound(rule_sets_.begin(), rule_sets_.end(), rules);
  if (place != rule_sets_.end() && *place == rules) return;
  rule_sets_.emplace(place, rules);
  if (rule_sets_.size() > kMostRuleSets + 1) rule_sets_.pop_back();
}

void Tally::add(Outcome outcome, std::string_view example) {
  std::uint8_t& kept = kept_[static_cast<std::size_t>(outcome)];
  if (kept < kMostExamples) {
    examples_.emplace_back(outcome, example);
    ++kept;
  }
  add(outcome);
}

void Tally::count(std::string_view what, std::uint64_t amount) {
  if (amount == 0) return;
  for (auto& [name, sum] : others_) {
    if (name != what) continue;
    sum += amount;
    return;
  }
  others_.emplace_back(what, amount);
}

void Tally::merge(const Tally& later) {
  for (const auto& [outcome, example] : later.examples_) add(outcome, example);
  for (std::size_t kind = 0; kind < kOutcomes; ++kind) {
    counts_[kind] += later.counts_[kind] - later.kept_[kind];
  }
  for (const auto& [what, amount] : later.others_) count(what, amount);
  for (const std::string& rules : later.rule_sets_) note_rules(rules);
}

void Tally::clear() {
  counts_.fill(0);
  kept_.fill(0);
  examples_.clear();
  others_.clear();
  rule_sets_.clear();
}

std::uint64_t Tally::total() const {
  return std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0});
}

std::vector<std::string> Tally::examples(Outcome outcome) const {
  std::vector<std::string> found;
  for (const auto& [kind, example] : examples_) {
    if (kind == outcome) found.push_back(example);
  }
  return found;
}

}  // namespace puzzlelab

// The records of one game, set of rules and player, summed up in bounded memory.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "analysis/report/accuracy_by_grade.hpp"
#include "analysis/report/observation.hpp"
#include "analysis/statistics/distribution.hpp"
#include "analysis/statistics/inference.hpp"
#include "datasets/manifests/tally.hpp"

namespace puzzlelab {

class Group {
 public:
  struct Rule {
    std::string name;
    std::string value;
  };
  struct Hard {
    std::string id;
    Outcome outcome;
    Measures measures;
  };
  using Counts = std::vector<std::pair<std::string, std::uint64_t>>;

  // The key is an Observation's. At most `most_ids` lost ids are kept, and as many open ones.
  Group(std::string_view key, std::size_t most_ids);

  void add(const Observation& observation, std::size_t file);
  // Counts records that --keep left out of a file.
  void add_unwritten(Outcome outcome, std::uint64_t count, std::size_t file);
  // Takes in a group of records that could not tell their rules.
  void adopt(const Group& unplaced);

  // "game" first; "player", "run", "filter" and "file" last, where they apply.
  const std::vector<Rule>& rules() const { return rules_; }
  std::string_view rule(std::string_view name) const;
  // One of them for people: "cells 4". Empty where it only repeats the game's name.
  std::string rule_label(const Rule& known) const;
  // Its rules for people, but for those named.
  std::string label(std::initializer_list<std::string_view> without = {}) const;
  std::string game_name() const;
  // Its records are those of `verify --answers`: valid ones are won, and the share is the accuracy.
  bool is_scored() const { return !rule("answers").empty(); }
  const AccuracyByGrade& scored() const { return scored_; }
  bool is_played() const { return count(Outcome::won) + count(Outcome::lost) > 0; }
  const std::vector<std::size_t>& files() const { return files_; }

  std::uint64_t count(Outcome outcome) const { return counts_[static_cast<std::size_t>(outcome)]; }
  std::uint64_t total() const;
  std::uint64_t unwritten() const { return unwritten_; }
  std::uint64_t wins() const { return count(Outcome::solved) + count(Outcome::won); }
  // Of the valid records. Both are nothing where there are none, or the sample was filtered.
  std::optional<double> share() const;
  std::optional<Interval> interval() const;

  const std::vector<std::string>& lost_ids() const { return lost_ids_; }
  const std::vector<std::string>& open_ids() const { return open_ids_; }
  const Distribution& measure(std::size_t index) const { return measures_[index]; }
  // Grades from the easiest, numbers upward, and anything else from the commonest.
  Counts category(std::size_t index) const;

  // The best measure of hardness that the records have, and the ten hardest by it.
  std::optional<std::size_t> hardness_measure() const;
  const std::vector<Hard>& hardest(std::size_t measure) const { return hardest_[measure]; }

 private:
  void count_category(std::size_t index, std::string_view value, std::uint64_t amount);
  void rank(std::size_t measure, std::string_view id, Outcome outcome, const Measures& measures);

  std::vector<Rule> rules_;
  std::size_t most_ids_;
  std::vector<std::size_t> files_;
  std::array<std::uint64_t, kOutcomes> counts_{};
  std::uint64_t unwritten_ = 0;
  AccuracyByGrade scored_;
  std::vector<std::string> lost_ids_;
  std::vector<std::string> open_ids_;
  std::vector<Distribution> measures_ = std::vector<Distribution>(all_measures().size());
  std::vector<std::map<std::string, std::uint64_t, std::less<>>> categories_{
      all_categories().size()};
  std::array<std::vector<Hard>, kHardnessMeasures> hardest_;
};

// By game and rules, with numbers in their order.
bool comes_before(const Group& left, const Group& right);

}  // namespace puzzlelab

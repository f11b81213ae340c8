#include "analysis/report/observation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstring>

#include "core/error.hpp"
#include "datasets/records/schema.hpp"

namespace puzzlelab {
namespace {

// So that a file cannot fill the memory through what a report keeps.
constexpr std::size_t kLongestKey = 4096;
constexpr std::size_t kLongestKept = 200;

// The picker's slots: these, then the measures, then the categories, and then the games' rules.
enum Slot : std::size_t {
  kGame,
  kId,
  kStatus,
  kWon,
  kPlayer,
  kRun,
  kFilter,
  kPlace,
  kIsAnswered,
  kValid,
  kScore,
  kSample,
  kSamples,
  kValidSamples,
  kFirstMeasure
};
constexpr std::array<std::string_view, kFirstMeasure> kSlotNames{
    "game",  "id",       "status", "won",   "player", "run",     "filter",
    "place", "answered", "valid",  "score", "sample", "samples", "valid_samples"};

// `first`, then the games' own fields of that role, then `last`.
std::vector<std::string_view> fields_with(FieldRole role, std::vector<std::string_view> first,
                                          std::string_view last) {
  for (const Game* game : all_games()) {
    for (const FieldSpec& field : game->schema.all()) {
      if (field.is(role) && field.name != last && std::ranges::count(first, field.name) == 0)
        first.push_back(field.name);
    }
  }
  first.push_back(last);
  return first;
}

template <class SomeObservation, class Visit>
void for_each_text(SomeObservation& observation, Visit visit) {
  visit(observation.key);
  visit(observation.id);
  visit(observation.damage);
  for (auto& category : observation.categories) visit(category);
}

// The numbers, and then each text behind its size.
void pack(const Observation& observation, TextBuffer& out) {
  const auto put = [&](std::uint64_t number) {
    std::memcpy(out.extend(sizeof number), &number, sizeof number);
  };
  put(4 * static_cast<std::uint64_t>(observation.outcome) + (observation.scored ? 2 : 0) +
      (observation.is_unplaced ? 1 : 0));
  if (observation.scored)
    std::memcpy(out.extend(sizeof(ScoredAnswer)), &*observation.scored, sizeof(ScoredAnswer));
  for (const std::uint64_t measure : observation.measures) put(measure);
  for_each_text(observation, [&](std::string_view text) {
    put(text.size());
    out.append(text);
  });
}

std::string_view shortened(std::string_view text) { return whole_characters(text, kLongestKept); }

bool is_score(const FieldPicker& fields) {
  return fields[kStatus].empty() && !fields[kValid].empty() && !fields[kIsAnswered].empty();
}

// A record without the counts is its puzzle's only one.
std::optional<ScoredAnswer> scored_answer(const FieldPicker& fields) {
  constexpr std::uint64_t kMostSamples = 1'000'000;
  if (!is_score(fields)) return std::nullopt;
  const auto count = [&](Slot slot, bool is_one) -> std::uint64_t {
    if (fields[slot].empty()) return is_one ? 1 : 0;
    return whole_number_in(kSlotNames[slot], fields[slot]);
  };
  const bool is_valid = truth_in("valid", fields[kValid]);
  const ScoredAnswer answer{
      count(kSample, true) == 1, count(kSamples, truth_in("answered", fields[kIsAnswered])),
      count(kValidSamples, is_valid),
      fields[kScore].empty() ? (is_valid ? 1 : 0) : parse_real(fields[kScore]).value_or(-1)};
  if (answer.valid_samples > answer.samples || answer.samples > kMostSamples)
    throw InputError("field 'samples' must be from 'valid_samples' to 1,000,000");
  if (answer.score < 0 || answer.score > 1)
    throw InputError(
        fmt::format("field 'score' is {}, not a number from 0 to 1", quote(fields[kScore])));
  return answer;
}

Outcome outcome_of(const FieldPicker& fields) {
  if (is_score(fields)) return truth_in("valid", fields[kValid]) ? Outcome::won : Outcome::lost;
  constexpr std::array<std::string_view, 4> kStatuses{"solved", "unsolvable", "unknown", "invalid"};
  const std::string_view status = trim(fields[kStatus]);
  for (std::size_t index = 0; index < kStatuses.size(); ++index) {
    if (status == kStatuses[index] || equals_ignoring_case(status, kStatuses[index])) {
      return static_cast<Outcome>(index);
    }
  }
  if (!status.empty()) {
    throw InputError(
        fmt::format("field 'status' is {}, not {}", quote(status), list_choices(kStatuses)));
  }
  const std::string_view won = trim(fields[kWon]);
  if (won.empty()) throw InputError("the record has no field 'status' (or 'won')");
  return truth_in("won", won) ? Outcome::won : Outcome::lost;
}

std::uint64_t measure_of(std::string_view text, const Measure& measure) {
  if (text.empty()) return Observation::kAbsent;
  const char* end = text.data() + text.size();
  std::uint64_t whole = 0;
  if (const auto read = std::from_chars(text.data(), end, whole);
      measure.scale == 1 && read.ec == std::errc() && read.ptr == end &&
      whole != Observation::kAbsent) {
    return whole;
  }
  double value = -1;
  if (std::from_chars(text.data(), end, value).ptr != end ||
      !(value >= 0 && value * measure.scale < 1e19)) {
    throw InputError(
        fmt::format("field '{}' is {}, not a number from 0 up", measure.field, quote(text)));
  }
  return static_cast<std::uint64_t>(std::round(value * measure.scale));
}

}  // namespace

const std::vector<Measure>& all_measures() {
  static const std::vector<Measure> measures = [] {
    std::vector<Measure> all;
    for (const std::string_view name :
         fields_with(kMeasure, {"rating", "nodes", "length"}, "seconds")) {
      const bool is_real = std::ranges::any_of(all_games(), [&](const Game* game) {
        const FieldSpec* field = game->schema.find(name);
        return field != nullptr && field->type == ValueType::number;
      });
      all.push_back({name, name == "seconds" ? 1e9 : is_real ? 100 : 1});
    }
    return all;
  }();
  return measures;
}

const std::vector<std::string_view>& all_categories() {
  static const std::vector<std::string_view> categories =
      fields_with(kCategory, {"grade"}, "limit");
  return categories;
}

void Observation::take(std::string_view& packed) {
  const auto number = [&] {
    std::uint64_t value = 0;
    std::memcpy(&value, packed.data(), sizeof value);
    packed.remove_prefix(sizeof value);
    return value;
  };
  const std::uint64_t kind = number();
  outcome = static_cast<Outcome>(kind / 4);
  is_unplaced = kind % 2 == 1;
  scored.reset();
  if ((kind & 2) != 0) {
    std::memcpy(&scored.emplace(), packed.data(), sizeof(ScoredAnswer));
    packed.remove_prefix(sizeof(ScoredAnswer));
  }
  for (std::uint64_t& measure : measures) measure = number();
  for_each_text(*this, [&](std::string_view& text) {
    const std::size_t size = number();
    text = packed.substr(0, size);
    packed.remove_prefix(size);
  });
}

Observer::Observer(const FileDefaults& defaults) : defaults_(defaults) {
  for (const std::string_view name : kSlotNames) fields_.add(name);
  for (const Measure& measure : all_measures()) fields_.add(measure.field);
  for (const std::string_view name : all_categories()) fields_.add(name);
  for (const Game* game : all_games()) rules_.try_emplace(game, *game, fields_);
}

void Observer::observe(const Entry& entry, TextBuffer& out) {
  Observation& observation = observation_;
  observation.damage = {};
  const std::vector<Measure>& measures = all_measures();
  std::string made;
  try {
    fields_.pick(entry);
    observation.outcome = outcome_of(fields_);
    observation.scored = scored_answer(fields_);
    for (std::size_t index = 0; index < measures.size(); ++index) {
      observation.measures[index] =
          measure_of(trim(fields_[kFirstMeasure + index]), measures[index]);
    }
    for (std::size_t index = 0; index < observation.categories.size(); ++index) {
      std::string_view value = shortened(trim(fields_[kFirstMeasure + measures.size() + index]));
      if (value.ends_with(".0")) value.remove_suffix(2);
      observation.categories[index] = value;
    }
    read_key(observation);
    if (fields_[kId].empty()) made = fmt::format("line {}", entry.line);
    observation.id = fields_[kId].empty() ? made : shortened(fields_[kId]);
  } catch (const InputError& error) {
    made = entry.locate(error);
    observation = {};
    observation.is_unplaced = true;
    observation.damage = made;
  }
  pack(observation, out);
}

const Game& Observer::find_its_game() {
  std::string_view name = trim(fields_[kGame]);
  if (name.empty()) name = defaults_.game;
  if (name.empty()) throw InputError("the record has no field 'game': give --game");
  if (game_ == nullptr || name != game_->name) game_ = find_game(name);
  if (game_ == nullptr) throw InputError(unknown_game_message(name));
  return *game_;
}

void Observer::read_key(Observation& observation) {
  const Game& game = find_its_game();
  key_.clear();
  append_rule("game", game.name, key_);
  const std::size_t without_rules = key_.size();
  const Outcome outcome = observation.outcome;
  if (outcome != Outcome::invalid) rules_.at(&game).append(fields_, defaults_.rules, key_);
  observation.is_unplaced =
      outcome == Outcome::invalid ||
      (outcome == Outcome::unknown && key_.size() == without_rules && fields_[kRun].empty());
  if (observation.scored) {
    append_rule("answers", "scored", key_);
    append_rule("run", fields_[kRun], key_);
  } else if (!observation.is_unplaced) {
    std::string_view player = fields_[kPlayer];
    if (player.empty() && (outcome == Outcome::won || outcome == Outcome::lost)) {
      const auto named = defaults_.rules.find("player");
      player = named != defaults_.rules.end() ? std::string_view(named->second) : "unnamed";
    }
    append_rule("player", player, key_);
    append_rule("run", fields_[kRun], key_);
    std::string_view filter = fields_[kFilter].empty() ? defaults_.filter : fields_[kFilter];
    // Only --keep writes a place, and only its manifest counts what it left out.
    if (filter.empty() && !fields_[kPlace].empty() && !defaults_.rules.contains("keep"))
      filter = "kept by status";
    append_rule("filter", filter, key_);
  }
  if (key_.size() > kLongestKey) {
    throw InputError(fmt::format("the record's rules take more than {} bytes", kLongestKey));
  }
  observation.key = key_.view();
}

}  // namespace puzzlelab

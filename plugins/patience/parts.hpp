// What the files of this folder take from each other.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/grade.hpp"
#include "core/state.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/records/record.hpp"
#include "games/patience/state.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "play/environment.hpp"
#include "plugins/cards/deals.hpp"
#include "render/terminal/view.hpp"

namespace puzzlelab::patience {

inline constexpr cards::Numbering kOwnNumbering = cards::Numbering::solvitaire;
inline constexpr std::string_view kCustomVariant = "custom";

struct Variant {
  std::string_view name;  // A preset's, or kCustomVariant.
  Rules rules;
  std::string line;  // The rules as text.
};

struct Deal {
  Variant variant;
  Position position;

  PatienceState state() const { return {variant.rules, position, variant.name}; }
};

// --variant and --rules.
OptionSpecs rule_options();
// That of the options if they give one, or else the entry's, or else Klondike. Throws UsageError
// for the options' faults and InputError for the entry's.
Variant variant_of(const Options& options, const Entry& entry = {});

// These throw InputError.
Position dealt(const Rules& rules, const cards::DrawnDeal& drawn);
Deal read_deal(const Entry& entry, const Options& options);
Deal deal_of(const Record& record);

// Sets `puzzle`, `variant` and `rules`.
void set_deal(Record& record, const Deal& deal);

inline const PatienceState& patience_state(const State& state) {
  return dynamic_cast<const PatienceState&>(state);
}

// For solve, generate and rate.
Job make_job(const JobSettings& settings);
Grade grade_of(double rating);

std::unique_ptr<Splitter> make_splitter(const Options& options);
std::vector<std::string_view> input_forms();

// A row of kTableColumns bytes for each card of the game. Those that a player cannot see are all 0,
// unless `shows_all`.
inline constexpr std::size_t kTableColumns = 3;
inline std::uint8_t zone_code(Zone zone) {
  return static_cast<std::uint8_t>(static_cast<int>(zone) + 1);
}
void write_card_table(const Rules& rules, const Position& position, bool shows_all,
                      std::span<std::uint8_t> out);
std::vector<ArrayRows> arrays(const Record& record);
extern const ArrayInput kArrayInput;

// Sentences for one who never saw the game.
std::string rules_in_words(const Rules& rules);
extern const Prose kProse;
std::unique_ptr<render::View> make_view();
extern const render::Drawer kDrawer;

// For `verify --answers`.
CheckedAnswer check_answer(const Record& record, std::string_view answer);

extern const EnvironmentSpec kEnvironment;
extern const TaskSpec kTasks;

}  // namespace puzzlelab::patience

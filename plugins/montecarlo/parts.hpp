// What the files of this folder take from each other.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/state.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "games/montecarlo/moves_text.hpp"
#include "games/montecarlo/state.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "play/environment.hpp"
#include "render/pages/layout.hpp"
#include "render/terminal/view.hpp"

namespace puzzlelab::montecarlo {

// The rule is that of --rule if it is given, or else the record's. Throws InputError.
Position read_position(const Entry& entry, const Options& options);
Position position_of(const Record& record);
inline const Position& position_in(const State& state) {
  return dynamic_cast<const MonteCarloState&>(state).position();
}
// Sets `puzzle` and `rule`.
void set_position(Record& record, const Position& position);

// For solve, generate and rate.
Job make_job(const JobSettings& settings);

std::string text_page(const Record& record);
std::unique_ptr<render::View> make_view();
extern const render::PageLayout kPageLayout;
extern const render::Drawer kDrawer;
extern const EnvironmentSpec kEnvironment;

// For `verify --answers`.
CheckedAnswer check_answer(const Record& record, std::string_view answer);
extern const TaskSpec kTasks;

}  // namespace puzzlelab::montecarlo

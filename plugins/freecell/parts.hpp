// What game.cpp takes from the other files of this folder.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "core/state.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/records/record.hpp"
#include "games/freecell/state.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "jobs/verbs.hpp"
#include "play/environment.hpp"
#include "plugins/freecell/board_entry.hpp"
#include "render/pages/layout.hpp"
#include "render/terminal/view.hpp"

namespace puzzlelab::freecell {

// Cuts a file into boards of `columns` columns, and deal numbers that stand one to a line.
std::unique_ptr<Splitter> board_splitter(int columns, std::string_view form);
std::vector<std::string_view> input_forms();

// Cuts fc-solve's output into its runs, and any other file into lists of moves: those that blank
// lines part, or one to a line after "ID:".
std::unique_ptr<Splitter> answer_splitter();
// Whether a line has a move in words, or a list of moves in prose.
bool holds_moves(std::string_view line);
CheckedAnswer check_answer(const Record& record, std::string_view answer);
extern const TaskSpec kTasks;

// For solve, generate and rate.
Job make_job(const JobSettings& settings);
// --short, --metric, --optimal and --notation.
OptionSpecs solution_options();
Budget default_budget(Verb verb, const Options& options);
Plan find_plan(const State& state, const Budget& budget);

// For each card, its place and the number of cards under it.
std::vector<std::uint8_t> places_of_cards(const Position& position);
Exports exports();
std::unique_ptr<render::View> make_view();
extern const render::PageLayout kPageLayout;
extern const render::Drawer kDrawer;
extern const EnvironmentSpec kEnvironment;

}  // namespace puzzlelab::freecell

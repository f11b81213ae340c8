// What the files of this folder take from each other.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "analysis/restarts/study.hpp"
#include "core/budget.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/state.hpp"
#include "jobs/export/export.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "play/environment.hpp"
#include "plugins/sudoku/puzzle.hpp"
#include "render/pages/layout.hpp"
#include "render/terminal/view.hpp"

namespace puzzlelab::sudoku {

struct Rating;

OptionSpecs solve_options();
Job solve_job(const JobSettings& settings);
OptionSpecs generate_options();
Job generate_job(const JobSettings& settings);
OptionSpec variant_option();
Job generate_variant_job(const JobSettings& settings);
std::uint64_t generator_version(const Options& options);
Job rate_job(const JobSettings& settings);
void set_difficulty(Record& record, const Rating& rating);

OptionSpecs restart_options();
TextMap method_terms();
RestartSubject restart_subject(const JobSettings& settings, Source* puzzles);

// Text for people. What is written for a generated puzzle reads back as it.
void append_text_line(const Record& record, TextBuffer& out);
std::string text_page(const Record& record);
// The `puzzle`, or for a variant its whole ISS text.
std::string puzzle_text(const Record& record);

Plan find_plan(const State& state, const Budget& budget);
std::optional<Hint> find_hint(const State& state, const std::string& move, const Budget& budget);

Exports exports();
void write_hrm_layout(ExportRun& run, const std::string& folder);
std::unique_ptr<render::View> make_view();
extern const render::PageLayout kPageLayout;
extern const EnvironmentSpec kEnvironment;
extern const render::Drawer kDrawer;

// For `verify --answers`.
CheckedAnswer check_answer(const Record& record, std::string_view answer);
extern const TaskSpec kTasks;

}  // namespace puzzlelab::sudoku

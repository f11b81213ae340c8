// What game.cpp takes from the other files of this folder.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/records/record.hpp"
#include "games/tiles/state.hpp"
#include "jobs/game.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/tasks/task_spec.hpp"
#include "play/environment.hpp"
#include "plugins/tiles/puzzle.hpp"
#include "render/pages/layout.hpp"
#include "render/terminal/view.hpp"

namespace puzzlelab::tiles {

Job solve_job(const JobSettings& settings);
Job generate_job(const JobSettings& settings);
Job rate_job(const JobSettings& settings);

void append_line(const Record& record, TextBuffer& out);
std::string page_of(const Record& record);
TextMap method_terms();
std::string rule_label(std::string_view rule, std::string_view text);

bool look_after_tables(std::string_view action, const JobSettings& settings, OutputFile& out);
OptionSpecs graph_options();
void write_graph(const Options& options, OutputFile& out);

Exports exports();
std::unique_ptr<render::View> make_view();
extern const render::PageLayout kPageLayout;
extern const render::Drawer kDrawer;
extern const EnvironmentSpec kEnvironment;

// For `verify --answers`.
CheckedAnswer check_answer(const Record& record, std::string_view answer);
extern const TaskSpec kTasks;

}  // namespace puzzlelab::tiles

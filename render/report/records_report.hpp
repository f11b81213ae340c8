// What `report` shows.
#pragma once

#include <string>

#include "analysis/report/accuracy_by_grade.hpp"
#include "analysis/report/group.hpp"
#include "analysis/report/report.hpp"
#include "render/report/document.hpp"

namespace puzzlelab::render {

// Each list of ids is cut after `most_ids`.
Document report_document(const Report& report, std::size_t most_ids);
std::string report_json(const Report& report);

// Parts of report_document().
void add_finding(const Report& report, Document& document);
void add_overview(const Report& report, Document& document);
void add_accuracy(const AccuracyByGrade& scored, Document& document);
// A group's label without the rules that all groups share.
std::string short_label(const Report& report, const Group& group);
// What the game says of a share under the group's rules, or nothing.
std::string caveat_of(const Group& group);

}  // namespace puzzlelab::render

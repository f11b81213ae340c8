// What `restarts` shows.
#pragma once

#include <string>
#include <vector>

#include "analysis/restarts/findings.hpp"
#include "analysis/restarts/study.hpp"
#include "analysis/statistics/inference.hpp"
#include "jobs/game.hpp"
#include "render/report/document.hpp"

namespace puzzlelab::render {

Document restart_document(const RestartFindings& findings);
std::string restart_json(const RestartFindings& findings);

Document trace_document(const Game& game, const RestartSubject& subject, const SearchMethod& method,
                        const TracedRun& traced);
std::string trace_json(const TracedRun& traced);

// Parts of restart_document().
void add_finding(const RestartFindings& findings, Document& document);
// Each word in the labels of these methods, of which there is at least one, with its meaning.
Facts method_terms(const Game& game, const std::vector<const SearchMethod*>& methods);
void add_method_study(const RestartFindings& findings, const MethodFindings& main,
                      Document& document);
void add_ranking(const RestartFindings& findings, Document& document);

// Knuth's estimate, with the subject's exponent: "6.604e21".
std::string solutions_text(double solutions, int exponent);
std::string p_value_text(const Fit& fit);

}  // namespace puzzlelab::render

// What `compare` shows.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/compare/comparison.hpp"
#include "render/report/document.hpp"

namespace puzzlelab::render {

Document comparison_document(const Comparison& comparison);
std::string comparison_json(const Comparison& comparison);

// Parts of comparison_document().
void add_finding(const Comparison& comparison, const std::vector<Totals>& totals,
                 Document& document);
// A run's options in words.
std::string run_meaning(const Comparison& comparison, std::size_t run);

// Downward Lab's `properties` file, a line at a time: one object for each configuration and puzzle.
void write_lab_properties(const Comparison& comparison,
                          const std::function<void(std::string_view)>& write);

}  // namespace puzzlelab::render

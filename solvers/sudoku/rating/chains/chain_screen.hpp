// Tells where the shortest forcing chains start, without following any one of them.
#pragma once

#include <array>
#include <vector>

#include "solvers/sudoku/rating/chains/links.hpp"

namespace puzzlelab::sudoku::ladder {

// A candidate's partner in each of its groups, or Links::count where it has none.
using PartnerTable = std::array<std::array<Candidate, 4>, kMostCandidates>;

void list_partners(const Links& links, PartnerTable& partners);

// The candidates that the shortest chains refute, in rising order; none if there is no chain.
// Unless `mixed`, a chain keeps to one digit.
std::vector<Candidate> find_soonest_refuted(const Links& links, const PartnerTable& partners,
                                            bool mixed);

}  // namespace puzzlelab::sudoku::ladder

// `split` with exact sizes, which must see the whole input before it can place a puzzle.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "jobs/command.hpp"
#include "jobs/curate/split.hpp"

namespace puzzlelab {

// The part of each entry, by its place less one; the number of parts for one that is left out. It
// reads the input once. Throws UsageError if that is a pipe, or has too few puzzles.
std::vector<std::uint8_t> exact_parts(const Command& command, std::span<const SplitPart> parts,
                                      Caller& caller);

}  // namespace puzzlelab

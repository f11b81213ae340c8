// `split`: cuts a set into parts that share no class. Unless the sizes are to be exact, a puzzle's
// part depends on its canonical form, the shares and the seed alone, so a set may grow and be split
// again.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "jobs/command.hpp"
#include "jobs/options.hpp"
#include "jobs/summary.hpp"

namespace puzzlelab {

Ending split_set(const Command& command, Caller& caller);

struct SplitPart {
  std::string name;
  double share = 0;          // Of what the counts leave.
  std::uint64_t count = 0;   // From --counts.
  std::uint64_t copies = 0;  // The most symmetric copies to add of each puzzle.
};

// Those of --parts or --counts. Throws UsageError.
std::vector<SplitPart> parse_parts(const Options& options);

// The random stream that belongs to a text.
Random stream_of_text(std::string_view text, std::uint64_t seed);

}  // namespace puzzlelab

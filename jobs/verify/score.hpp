// `verify --answers`: scores another program's answers.
#pragma once

#include <string_view>

#include "datasets/input/entry.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/command.hpp"
#include "jobs/game.hpp"

namespace puzzlelab {

// The tally counts each answer, and the puzzles that have none, which it also has under this name.
inline constexpr std::string_view kUnanswered = "unanswered";
Tally score_answers(const Command& command, const Game* game, Source& source, Format format,
                    OutputFile& out, Caller& caller);

}  // namespace puzzlelab

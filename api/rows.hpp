// Between the library's rows and the records inside.
#pragma once

#include <string_view>

#include "api/puzzlelab.hpp"
#include "datasets/records/record.hpp"
#include "jobs/command.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {

Row row_of(const Record& record);
// It points at the row's names.
Record record_of(const Row& row);

// Gives each field the type that the schema of the row's game, or else of `fallback`, has for it: a
// table's "4" and a data frame's 4.0 become the integer. A value that does not fit stays as it is.
void apply_schema(Row& row, const Game* fallback);

// Throws UsageError if it is empty.
std::string_view named(std::string_view game);
// A setting that is about files, their reading or their format; empty if there is none.
std::string_view option_of_files(const Command& command);
std::vector<Row> parse_with(const Command& command, std::string_view text);
// No label, answer, comment or record fits in such a text, so no reader has anything to take out.
bool is_bare_puzzle(std::string_view text);
// One puzzle in any form, as a record that a job reads as it would that text in a file. If the text
// is not one puzzle, it is all left as the `puzzle`, for the job to name the fault.
Row row_of_text(const Command& command, std::string_view text);
// Throws InputError unless there is just one.
Row only_puzzle(std::vector<Row> puzzles);

bool is_for_command_line(std::string_view option);
// A command with the library's settings as its options. Throws UsageError.
Command command_of(Verb verb, std::string_view game, const Settings& settings);

}  // namespace puzzlelab

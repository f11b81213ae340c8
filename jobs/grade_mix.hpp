// `generate --grade easy=0.5,hard=0.5`, for any game: puzzle i is puzzle i of the job for one of
// the grades, and the seed and i alone say which.
#pragma once

#include "jobs/job.hpp"
#include "jobs/options.hpp"

namespace puzzlelab {

bool mixes_grades(const Options& options);

// Throws UsageError.
Job grade_mix_job(const JobSettings& settings);

}  // namespace puzzlelab

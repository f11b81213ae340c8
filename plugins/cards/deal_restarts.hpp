// `restarts` for every card game: randomised depth-first search on the deals that can be won.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "analysis/restarts/experiment.hpp"
#include "analysis/restarts/study.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"

namespace puzzlelab::cards {

// What a study takes where no option says otherwise.
struct UsualStudy {
  std::uint64_t cutoff;
  std::uint64_t runs = 400;
  std::uint64_t work_per_run = 100'000;
};

OptionSpecs restart_options(const UsualStudy& usual);

// `keep` gets the record of each deal that the game's solver wins, and `make_search` then gives a
// search on those. Throws UsageError and InputError.
RestartSubject restart_subject(std::string_view game_title, const UsualStudy& usual,
                               const JobSettings& settings, Source& puzzles,
                               const std::function<void(const Record&)>& keep,
                               const SearchMaker& make_search);

// For a game whose win removes another number of cards than one deck.
void set_stages(RestartSubject& subject, int cards_in_all);

}  // namespace puzzlelab::cards

#include "play/supply.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"
#include "play/advisor.hpp"

namespace puzzlelab::play {
namespace {

std::unique_ptr<DirectJob> job_for(Verb verb, const JobSettings& outer) {
  const Game& game = outer.game;
  const Options options = game_options(game, verb, outer.options);
  JobSettings settings{game, verb, options, outer.monitor, outer.budget, 1, outer.seed};
  if (game.playing.solves_slowly) settings.fields = {"puzzle"};
  if (verb == Verb::rate) settings.fields = {"grade"};  // Which may be far quicker than a rating.
  if (verb != Verb::solve) {
    const Budget usual = game.default_budget(verb, options);
    settings.budget = {usual.max_nodes, usual.memory, 0, outer.budget.stop};
  }
  return std::make_unique<DirectJob>(settings);
}

}  // namespace

PuzzleSupply::PuzzleSupply(const JobSettings& settings, Source* source)
    : game_(settings.game),
      settings_(settings),
      source_(source != nullptr ? *source : places_),
      main_(job_for(source != nullptr ? Verb::solve : Verb::generate, settings)),
      batch_(std::make_unique<Batch>()) {
  const OptionSpecs for_any_puzzle = game_.options(Verb::play);
  for (const OptionSpec& spec : added_options(Verb::play, game_)) {
    if (source != nullptr && find_spec(for_any_puzzle, spec.name) == nullptr &&
        settings.options.given(spec.name)) {
      throw UsageError(fmt::format("--{} is for new puzzles, not for those given", spec.name));
    }
  }
  if (game_.playing.rates_quickly) rating_ = job_for(Verb::rate, settings);
}

Record PuzzleSupply::answer(Entry& entry) {
  Record given;
  open_entry(entry, given);
  admit(game_, settings_.options, entry);
  Record record = main_->answer(entry);
  if (!record.has("puzzle")) return record;
  if (given.has("grade")) record.set_text("grade", given.text("grade"));
  // The input's own solution may be the shortest, or the fruit of a long search.
  if (!entry.answer.empty() && wins(*game_.open(record), entry.answer)) {
    record.set_text("status", verdict_name(Verdict::solved));
    record.set_text("solution", entry.answer);
  }
  if (rating_ && !record.has("grade")) add_grade(record);
  return record;
}

void PuzzleSupply::add_grade(Record& record) {
  Entry entry;
  entry.point_at(record);
  try {
    const Record rated = rating_->answer(entry);
    if (rated.has("grade")) record.set_text("grade", rated.text("grade"));
  } catch (const InputError&) {
    // A size that the rater does not take is played without a grade.
  }
}

std::optional<Record> PuzzleSupply::next() {
  for (batch_->clear(); !settings_.is_stopped() && source_.fill(*batch_, 1); batch_->clear()) {
    for (Entry& entry : batch_->entries()) {
      try {
        Record record = answer(entry);
        if (settings_.is_stopped()) break;
        if (record.has("puzzle")) return record;
        throw RunError("found no such puzzle within the usual budget");
      } catch (const InputError& error) {
        if (&source_ == &places_) throw;
        had_faults_ = true;
        settings_.monitor.error(entry.locate(error));
      }
    }
  }
  return std::nullopt;
}

std::vector<Record> winnable_puzzles(PuzzleSupply& supply, std::uint64_t most,
                                     const JobSettings& settings) {
  std::vector<Record> records;
  while (records.size() < most) {
    std::optional<Record> record = supply.next();
    if (!record) break;
    const std::string_view noun = settings.game.noun;
    bool is_lost = record->text("status") == verdict_name(Verdict::unsolvable);

    if (!is_lost && !record->has("solution") && settings.game.playing.solves_slowly) {
      const Plan plan = find_plan(*record, *settings.game.open(*record), settings.budget);
      is_lost = plan.verdict == Verdict::unsolvable;
      if (plan.verdict == Verdict::solved) record->set_text("solution", joined(plan.moves));
    }
    if (is_lost || !record->has("solution")) {
      settings.monitor.error(fmt::format("{} {} is left out: {}", noun,
                                         printable(record->text("id")),
                                         is_lost ? "it cannot be won" : "no win was found"));
      continue;
    }
    records.push_back(std::move(*record));
    settings.monitor.progress({noun, records.size()});
  }
  return records;
}

}  // namespace puzzlelab::play

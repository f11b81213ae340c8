#include "jobs/direct_job.hpp"

#include "core/error.hpp"

namespace puzzlelab {

DirectJob::DirectJob(const JobSettings& settings)
    : options_(settings.options),
      settings_{settings.game,   settings.verb,     options_,      settings.monitor,
                settings.budget, settings.threads,  settings.seed, settings.stats,
                settings.fields, settings.estimator},
      job_(settings.game.make_job(settings_)) {}

Record DirectJob::answer(const Entry& entry) const {
  std::unique_lock lock(mutex_);
  if (idle_.empty()) idle_.push_back(job_.make_worker());
  Worker worker = std::move(idle_.back());
  idle_.pop_back();
  lock.unlock();

  Record answered;
  RecordSink sink(settings_, [&](const Entry&, Record& record) { std::swap(answered, record); });
  worker({&entry, 1}, sink);

  lock.lock();
  idle_.push_back(std::move(worker));
  if (sink.last_error) throw InputError(*sink.last_error);
  return answered;
}

Options game_options(const Game& game, Verb verb, const Options& given) {
  OptionSpecs specs = game.options(verb);
  std::erase_if(specs,
                [](const OptionSpec& spec) { return spec.name == "seed"; });  // The caller's own.
  Options options(specs);
  options.adopt(given);
  return options;
}

}  // namespace puzzlelab

#include "jobs/grade_mix.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

#include "core/random.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "jobs/game.hpp"
#include "jobs/ratings.hpp"
#include "jobs/shares.hpp"

namespace puzzlelab {
namespace {

// The grades take turns in a period that holds each in its exact share. The turns are shuffled ten
// at a time, so that every second puzzle, which is a shard, is mixed too.
class GradeMix {
 public:
  struct Part {
    Part(const JobSettings& mixed, std::string_view grade)
        : options(mixed.options), settings{mixed.game,    mixed.verb,   options,
                                           mixed.monitor, mixed.budget, mixed.threads,
                                           mixed.seed,    mixed.stats,  mixed.fields} {
      options.set("grade", std::string(grade));
    }

    Options options;
    JobSettings settings;
    Job job;
  };

  explicit GradeMix(const JobSettings& settings) : seed_(settings.seed) {
    constexpr double kWhole = 10'000;
    std::vector<Share> shares =
        parse_shares("grade", lowercase(settings.options.text("grade")), "easy=0.5,hard=0.5");
    std::ranges::sort(shares, {}, &Share::name);
    std::vector<std::uint64_t> weights;
    std::uint64_t divisor = 0;
    for (const auto& [name, share] : shares) {
      Part& part = parts.emplace_back(settings, name);
      wanted_grade(part.options);
      part.job = settings.game.generate(part.settings);
      weights.push_back(static_cast<std::uint64_t>(std::max(1.0, std::round(share * kWhole))));
      divisor = std::gcd(divisor, weights.back());
    }
    for (std::uint64_t& weight : weights) weight /= divisor;
    period_ = spread_evenly(weights);
  }

  std::size_t part_at(std::uint64_t place) const {
    constexpr std::size_t kShuffled = 10;
    constexpr std::uint64_t kOwnStreams = 0x6772616465;  // Apart from those of the puzzles.
    const std::size_t turn = (place - 1) % period_.size();
    const std::size_t offset = turn % kShuffled;
    const auto stretch = std::span(period_).subspan(turn - offset);
    std::vector<std::uint8_t> turns(std::min(kShuffled, stretch.size()));
    std::copy_n(stretch.begin(), turns.size(), turns.begin());
    Random(seed_ ^ kOwnStreams, place - offset).shuffle(turns);
    return turns[offset];
  }

  std::deque<Part> parts;

 private:
  std::uint64_t seed_;
  std::vector<std::uint8_t> period_;
};

// Each grade's worker gets its entries together, since some are quicker so.
void answer_mixed(const GradeMix& mix, std::vector<Worker>& workers, std::span<const Entry> entries,
                  RecordSink& sink) {
  std::vector<std::vector<Entry>> asked(workers.size());
  for (const Entry& entry : entries) asked[mix.part_at(entry.place)].push_back(entry);
  std::vector<std::deque<Record>> made(workers.size());
  for (std::size_t part = 0; part < workers.size(); ++part) {
    if (asked[part].empty()) continue;
    RecordSink own(mix.parts[part].settings, [&](const Entry&, Record& record) {
      std::swap(made[part].emplace_back(), record);
    });
    own.tally = sink.tally;
    workers[part](asked[part], own);
    if (own.last_error) sink.last_error = own.last_error;
  }
  for (const Entry& entry : entries) {
    std::deque<Record>& records = made[mix.part_at(entry.place)];
    std::swap(sink.start(entry), records.front());
    records.pop_front();
    sink.finish();
  }
}

}  // namespace

bool mixes_grades(const Options& options) {
  return options.text("grade").find_first_of("=,") != std::string_view::npos;
}

Job grade_mix_job(const JobSettings& settings) {
  const auto mix = std::make_shared<const GradeMix>(settings);
  Job job = mix->parts.front().job;
  for (const GradeMix::Part& part : mix->parts) job.chunk = std::min(job.chunk, part.job.chunk);
  job.make_worker = [mix]() -> Worker {
    std::vector<Worker> workers;
    for (const GradeMix::Part& part : mix->parts) workers.push_back(part.job.make_worker());
    return [mix, workers = std::move(workers)](std::span<const Entry> entries,
                                               RecordSink& sink) mutable {
      answer_mixed(*mix, workers, entries, sink);
    };
  };
  job.activity = [mix] {
    std::string activity;
    for (const GradeMix::Part& part : mix->parts) {
      if (activity.empty()) activity = part.job.activity();
    }
    return activity;
  };
  job.tables = [mix] {
    TextMap tables;
    for (const GradeMix::Part& part : mix->parts) tables.merge(part.job.tables());
    return tables;
  };
  return job;
}

}  // namespace puzzlelab

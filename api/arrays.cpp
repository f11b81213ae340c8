#include <fmt/format.h>
#include <tbb/task_arena.h>

#include <functional>
#include <numeric>

#include "api/puzzlelab.hpp"
#include "api/rows.hpp"
#include "core/isa.hpp"
#include "jobs/command.hpp"
#include "jobs/export/array_input.hpp"
#include "jobs/game.hpp"
#include "jobs/pipeline.hpp"

namespace puzzlelab {
namespace {

// One thread's share. A puzzle's `solutions` go into the chunk's lines, and so arrive in order.
class RowSolver {
 public:
  RowSolver(const JobSettings& settings, const Job& job, ArrayRow all, SolvedArrays& solved)
      : settings_(settings),
        input_(*settings.game.exports.array_input),
        all_(all),
        row_size_(all.values.size() / solved.status.size()),
        solved_(solved),
        worker_(job.make_worker()),
        sink_(settings, [this](const Entry& entry, Record& record) { take(entry, record); }) {}

  void process(std::span<Entry> entries, ChunkResult& result) {
    texts_.clear();
    ends_.clear();
    for (const Entry& entry : entries) {
      try {
        input_.append_puzzle(
            {all_.values.subspan((entry.place - 1) * row_size_, row_size_), all_.shape},
            settings_.options, texts_);
      } catch (const InputError& error) {
        refuse(entry, error);
      }
      ends_.push_back(texts_.size());
    }
    for (std::size_t index = 0, start = 0; index < entries.size(); start = ends_[index++]) {
      entries[index].kind = Entry::Kind::text;
      entries[index].text = texts_.view().substr(start, ends_[index] - start);
    }
    out_ = &result.lines;
    worker_(entries, sink_);
  }

 private:
  [[noreturn]] static void refuse(const Entry& entry, const InputError& error) {
    throw InputError(fmt::format("row {}: {}", entry.place - 1, error.what()));
  }

  void take(const Entry& entry, const Record& record) {
    if (sink_.last_error) refuse(entry, *sink_.last_error);
    const std::size_t index = entry.place - 1;
    const std::string_view status = record.text("status");
    solved_.status[index] = static_cast<std::int8_t>(status == "solved"       ? 1
                                                     : status == "unsolvable" ? 0
                                                                              : -1);
    if (input_.read_solution != nullptr) {
      const std::span row(reinterpret_cast<std::uint8_t*>(out_->extend(row_size_)), row_size_);
      return status == "solved" ? input_.read_solution(record.text("solution"), row)
                                : std::fill(row.begin(), row.end(), 0);
    }
    const ArrayRows moves = std::move(settings_.game.exports.arrays(record).at(1));
    out_->append({reinterpret_cast<const char*>(moves.values.data()), moves.values.size()});
    solved_.offsets[index + 1] =
        static_cast<std::int64_t>(moves.values.size() / size_of(moves.row_shape));
    if (index == 0) solved_.row_shape = moves.row_shape;
  }

  static std::size_t size_of(const std::vector<std::size_t>& shape) {
    return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
  }

  const JobSettings& settings_;
  const ArrayInput& input_;
  ArrayRow all_;
  std::size_t row_size_;
  SolvedArrays& solved_;
  Worker worker_;
  RecordSink sink_;
  TextBuffer texts_;
  std::vector<std::size_t> ends_;
  TextBuffer* out_ = nullptr;
};

}  // namespace

SolvedArrays solve_array(std::string_view game_name, std::span<const std::uint8_t> puzzles,
                         std::span<const std::size_t> shape, const Settings& settings,
                         std::atomic<bool>* cancel) {
  const Command command = command_of(Verb::solve, named(game_name), settings);
  const Game& game = *command.game;
  const ArrayInput* input = game.exports.array_input;
  if (input == nullptr)
    throw UsageError(fmt::format("{} cannot be solved from an array", game.name));
  if (const std::string_view name = option_of_files(command); !name.empty())
    throw UsageError(fmt::format("the setting {} is not for arrays", quote(name)));
  if (shape.size() < 2 || std::accumulate(shape.begin(), shape.end(), std::size_t{1},
                                          std::multiplies()) != puzzles.size())
    throw InputError("the array must have a row for each puzzle");
  active_isa();

  std::atomic<bool> own_stop = false;
  Caller caller(cancel != nullptr ? *cancel : own_stop);
  JobSettings job_setup = job_settings(command, game, caller);
  SolvedArrays solved;
  solved.status.assign(shape[0], -1);
  if (input->read_solution != nullptr) {
    job_setup.fields = {"status", "solution"};
    solved.row_shape.assign(shape.begin() + 1, shape.end());
    solved.solutions.reserve(puzzles.size());
  } else {
    solved.offsets.resize(shape[0] + 1);
  }
  const Job job = game.make_job(job_setup);
  const auto make_processor = [&] {
    return std::bind_front(
        &RowSolver::process,
        std::make_shared<RowSolver>(job_setup, job, ArrayRow{puzzles, shape.subspan(1)}, solved));
  };
  const auto deliver = [&](std::string_view bytes, const Tally& /*tally*/) {
    const auto* start = reinterpret_cast<const std::uint8_t*>(bytes.data());
    solved.solutions.insert(solved.solutions.end(), start, start + bytes.size());
  };
  CountingSource rows(shape[0]);
  run_pipeline({job_setup.threads, job.chunk, make_processor, deliver}, rows, caller.stop);
  std::partial_sum(solved.offsets.begin(), solved.offsets.end(), solved.offsets.begin());
  return solved;
}

}  // namespace puzzlelab

#include <fmt/format.h>
#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "games/sudoku/bulk_text.hpp"
#include "games/sudoku/text.hpp"
#include "games/sudoku/variants/rules.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "plugins/sudoku/parts.hpp"
#include "plugins/sudoku/puzzle.hpp"
#include "plugins/sudoku/variant.hpp"
#include "solvers/sudoku/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

// The lanes run dry at the end of each chunk, so it is long.
constexpr std::size_t kChunk = 512;

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

struct SolvePlan {
  explicit SolvePlan(const JobSettings& job)
      : settings(job),
        lists(job.options.given("all")),
        limit(lists && !job.options.given("limit") ? kAllSolutions : job.options.number("limit")),
        expects_classic(read_shape(job.options).value_or(kClassic) == kClassic &&
                        !job.options.given("constraints")),
        wants_puzzle(job.wants("puzzle")),
        wants_solution(job.wants("solution")),
        wants_bound(job.wants("solutions_is_bound")),
        wants_clues(job.wants("clues")) {}

  const JobSettings& settings;
  const bool lists;
  const std::uint64_t limit;
  const bool expects_classic;
  const bool wants_puzzle;
  const bool wants_solution;
  const bool wants_bound;
  const bool wants_clues;
  mutable tbb::enumerable_thread_specific<Solver> solvers;
};

// What is wrong with a grid that has no solution, as far as that is plain to see.
std::string reason_for(const Grid& puzzle, bool shape_was_assumed) {
  const std::optional<Clash> clash = find_clash(puzzle);
  std::string reason = clash ? describe(puzzle, *clash) : "";
  const Shape shape = puzzle.shape();
  if (shape_was_assumed && shape.box_rows < shape.box_columns &&
      (!clash || clash->unit >= 2 * shape.size())) {
    reason += fmt::format("{}the boxes were taken to be {}; for tall ones give --box {}",
                          clash ? "; " : "", box_name(shape),
                          box_name({shape.box_columns, shape.box_rows}));
  }
  return reason;
}

std::string reason_for(const Variant& variant) {
  if (const std::optional<Clash> clash = find_clash(variant.givens))
    return describe(variant.givens, *clash);
  const Rules rules(variant);
  const Rules::Entry* broken = rules.broken(variant.givens);
  return broken != nullptr ? rules.describe(*broken) + " cannot be met" : "";
}

// An entry that is not for the batch: a variant, or no puzzle at all.
struct Apart {
  const Entry* entry = nullptr;
  std::optional<InputError> error = {};
  Variant variant = {Grid()};
  Answer answer = {{}, Grid()};
  std::vector<std::uint8_t> all = {};
  double seconds = 0;
};

class BatchSolver {
 public:
  explicit BatchSolver(const SolvePlan& plan) : plan_(plan) {}

  void answer(std::span<const Entry> entries, RecordSink& sink) {
    const Clock::time_point start = Clock::now();
    read(entries);
    search();
    seconds_each_ = seconds_since(start) / entries.size();
    search_apart();
    auto task = tasks_.begin();
    auto apart = apart_.begin();
    for (const Entry& entry : entries) {
      if (apart != apart_.end() && apart->entry == &entry) {
        write_apart(*apart++, sink);
      } else {
        write(entry, *task++, nullptr, sink);
      }
    }
  }

 private:
  static bool has_more_than_cells(const Entry& entry) {
    return (entry.record != nullptr || !entry.defaults.empty()) &&
           !(entry.field("box").empty() && entry.field("constraints").empty() &&
             entry.field("ignored").empty() && rule_beside_puzzle(entry).empty());
  }

  // Nothing if the entry is set apart.
  [[gnu::noinline]] std::optional<Shape> read_other(const Entry& entry, std::uint8_t* cells) {
    try {
      Variant variant = read_variant(entry, plan_.settings.options);
      if (variant.is_plain() && variant.ignored.empty()) {
        std::ranges::copy(variant.givens.digits(), cells);
        return variant.shape();
      }
      apart_.push_back({.entry = &entry, .variant = std::move(variant)});
    } catch (const InputError& error) {
      apart_.push_back({&entry, error});
    }
    return std::nullopt;
  }

  void read(std::span<const Entry> entries) {
    tasks_.clear();
    apart_.clear();
    cells_.resize(std::max(cells_.size(), 2 * kMaxCells * entries.size()));
    lists_.assign(plan_.lists ? entries.size() : 0, {});
    std::uint8_t* free = cells_.data();
    for (const Entry& entry : entries) {
      Shape shape = kClassic;
      if (!plan_.expects_classic || has_more_than_cells(entry) ||
          !parse_classic(entry.text, free)) {
        const std::optional<Shape> other = read_other(entry, free);
        if (!other) continue;
        shape = *other;
      }
      Task& task = tasks_.emplace_back();
      task.shape = shape;
      task.puzzle = free;
      if (plan_.wants_solution) task.solution = free + shape.cells();
      if (plan_.lists) task.all = &lists_[tasks_.size() - 1];
      free += 2 * shape.cells();
    }
  }

  // Threads that have no chunk of their own help with the slow puzzles of this one.
  void search() {
    const Budget& budget = plan_.settings.budget;
    plan_.solvers.local().solve_quick_ones(tasks_, plan_.limit, budget);
    slow_.clear();
    for (Task& task : tasks_) {
      if (!task.done) slow_.push_back(&task);
    }
    tbb::parallel_for(std::size_t{0}, slow_.size(), [&](std::size_t index) {
      if (budget.stop != nullptr && *budget.stop) return;
      plan_.solvers.local().finish(*slow_[index], plan_.limit, budget);
    });
  }

  void search_apart() {
    const Budget& budget = plan_.settings.budget;
    tbb::parallel_for(std::size_t{0}, apart_.size(), [&](std::size_t index) {
      Apart& one = apart_[index];
      if (one.error || plan_.settings.is_stopped()) return;
      const Clock::time_point start = Clock::now();
      try {
        one.answer =
            solve_variant(one.variant, plan_.limit, budget, plan_.lists ? &one.all : nullptr);
      } catch (const InputError& error) {
        one.error = error;
      }
      one.seconds = seconds_since(start);
    });
  }

  [[gnu::noinline]] void write_apart(Apart& one, RecordSink& sink) const {
    if (one.error) return sink.reject(*one.entry, *one.error);
    if (!one.variant.ignored.empty()) sink.count("with drawings or prose that may hide a rule", 1);
    const Task task{one.variant.shape(), &one.variant.givens[0], &one.answer.solution[0], &one.all,
                    one.answer};
    write(*one.entry, task, &one, sink);
  }

  [[gnu::always_inline]] void write(const Entry& entry, const Task& task, const Apart* apart,
                                    RecordSink& sink) const {
    const Variant* const variant = apart != nullptr ? &apart->variant : nullptr;
    const std::size_t cells = task.shape.cells();
    const Count& count = task.count;
    const Verdict verdict = count.verdict();
    Record& record = sink.start(entry);
    if (variant != nullptr) {
      set_puzzle(record, *variant);
    } else {
      if (plan_.wants_puzzle) set_cells(record, "puzzle", {task.puzzle, cells});
      set_box(record, task.shape);
    }
    set_verdict(record, verdict, count.limit);
    if (verdict == Verdict::solved && plan_.wants_solution) {
      set_cells(record, "solution", {task.solution, cells});
    }
    if (verdict != Verdict::unknown || count.solutions > 0) {
      record.set_integer("solutions", count.solutions);
      const bool is_bound = verdict == Verdict::unknown || count.solutions == plan_.limit;
      if (plan_.wants_bound && count.solutions > 0 && (is_bound || count.solutions > 1)) {
        record.set_boolean("solutions_is_bound", is_bound);
      }
    }
    if (plan_.wants_clues) record.set_integer("clues", count_clues({task.puzzle, cells}));
    if (verdict == Verdict::unsolvable) {
      const bool assumed = rule_text("box", plan_.settings.options, entry).empty();
      const std::string reason = variant != nullptr
                                     ? reason_for(*variant)
                                     : reason_for(grid_of(task.shape, task.puzzle), assumed);
      if (!reason.empty()) record.set_text("reason", reason);
    }
    if (verdict == Verdict::solved && plan_.lists) write_list(*task.all, cells, record);
    if (plan_.settings.stats) {
      record.set_integer("nodes", count.nodes);
      record.set_real("seconds", seconds_each_ + (apart != nullptr ? apart->seconds : 0), 9);
    }
    if (count.solutions > 1) sink.count("with several solutions", 1);
    sink.finish();
  }

  static void write_list(std::span<const std::uint8_t> all, std::size_t cells, Record& record) {
    char* text = record.reserve_text("all_solutions", all.size() + all.size() / cells - 1);
    for (std::size_t start = 0; start < all.size(); start += cells, text += cells) {
      if (start > 0) *text++ = ' ';
      write_symbols(all.subspan(start, cells), text);
    }
  }

  const SolvePlan& plan_;
  std::vector<Task> tasks_;
  std::vector<Task*> slow_;
  std::vector<Apart> apart_;
  std::vector<std::uint8_t> cells_;
  std::vector<std::vector<std::uint8_t>> lists_;
  double seconds_each_ = 0;
};

}  // namespace

std::vector<OptionSpec> solve_options() {
  return {{"limit", "N", "2", "count solutions up to this many: 2 proves one unique, 0 counts all"},
          {"all", "", "", "list the solutions in all_solutions: every one, unless --limit is given",
           kAddsLines}};
}

Job solve_job(const JobSettings& settings) {
  constexpr std::uint64_t kLongestList = std::uint64_t{2} << 30;
  const auto plan = std::make_shared<const SolvePlan>(settings);
  if (plan->lists && settings.budget.memory > kLongestList) {
    throw UsageError("--all lists at most 2G of solutions for one puzzle: give less --memory");
  }
  Job job{[plan] {
            return std::bind_front(&BatchSolver::answer, std::make_shared<BatchSolver>(*plan));
          },
          kChunk};
  // Counting and listing can take long on every puzzle, and a list takes memory.
  if (plan->limit == kAllSolutions || plan->limit > 1000) job.chunk = plan->lists ? 1 : 32;
  if (plan->lists) job.with = {"all_solutions"};
  return job;
}

}  // namespace puzzlelab::sudoku

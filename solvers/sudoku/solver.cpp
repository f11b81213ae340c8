#include "solvers/sudoku/solver.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "solvers/sudoku/general/general_solver.hpp"
#include "solvers/sudoku/lanes/lane_search.hpp"

namespace puzzlelab::sudoku {
namespace {

// Starting again in the general engine throws away all that was counted, so it is a last resort.
constexpr std::uint32_t kSharedPatience = 200'000;
constexpr std::size_t kBytesWithoutLease = 4 << 20;

// One lane for each 9x9 task, for up to kLanePatience nodes.
class BatchFeed final : public LaneFeed {
 public:
  BatchFeed(std::span<Task> tasks, std::uint64_t limit, const Budget& budget)
      : next_(tasks.begin()), end_(tasks.end()), limit_(limit), budget_(budget) {}

  bool start(int lane, LaneOrder& order) override {
    while (next_ != end_ && next_->shape != kClassic) ++next_;
    if (next_ == end_) return false;
    Task& task = *next_++;
    tasks_[lane] = &task;
    task.count = {};
    task.done = true;
    order = {task.puzzle, task.solution, 0, 0};
    if (task.all != nullptr) {
      task.all->clear();
      if (order.solution == nullptr) order.solution = spare_;
    }
    return true;
  }

  bool found(int lane, LaneOrder& order, std::uint32_t nodes) override {
    Task& task = *tasks_[lane];
    task.count.nodes += nodes;
    if (task.all == nullptr) {
      order.solution = nullptr;
    } else {
      task.all->insert(task.all->end(), order.solution, order.solution + kClassicCells);
      order.solution = spare_;
      if (task.all->size() > budget_.memory) task.count.limit = Limit::memory;
    }
    if (++task.count.solutions == limit_ || task.count.limit != Limit::none) return false;
    task.done = task.count.nodes <= kLanePatience;
    return task.done && task.count.nodes <= budget_.max_nodes;
  }

  void finish(int lane, bool gave_up, std::uint32_t nodes) override {
    Task& task = *tasks_[lane];
    task.count.nodes += nodes;
    if (gave_up) task.done = false;
    if (task.count.nodes <= budget_.max_nodes) return;
    task.count.limit = Limit::nodes;
    task.done = true;
  }

 private:
  std::span<Task>::iterator next_;
  std::span<Task>::iterator end_;
  std::uint64_t limit_;
  const Budget& budget_;
  Task* tasks_[kLanes]{};
  std::uint8_t spare_[kClassicCells]{};
};

// Counts a task's solutions from none again. A first solution that is already known stays.
class Recount {
 public:
  Recount(Task& task, std::uint64_t limit, BudgetMeter& meter, std::optional<MemoryLease>& lease)
      : task_(task),
        limit_(limit),
        meter_(meter),
        lease_(lease),
        first_(task.count.solutions == 0 ? task.solution : nullptr) {
    task.count.solutions = 0;
    if (task.all != nullptr) task.all->clear();
  }

  bool wants_digits() const { return first_ != nullptr || task_.all != nullptr; }
  bool is_over() const {
    return (task_.count.solutions == limit_ && limit_ != kAllSolutions) ||
           meter_.limit() != Limit::none;
  }

  // Returns whether to look for another.
  bool add(const std::uint8_t* digits) {
    if (is_over()) return false;
    const int cells = task_.shape.cells();
    if (++task_.count.solutions == 1 && first_ != nullptr) std::copy_n(digits, cells, first_);
    if (task_.all != nullptr) {
      if (task_.all->size() > kBytesWithoutLease && !lease_) lease_.emplace(meter_.budget());
      task_.all->insert(task_.all->end(), digits, digits + cells);
      meter_.may_hold(task_.all->size());
    }
    return !is_over();
  }

 private:
  Task& task_;
  std::uint64_t limit_;
  BudgetMeter& meter_;
  std::optional<MemoryLease>& lease_;
  std::uint8_t* first_;
};

// All the lanes for one task.
class SharedFeed final : public LaneFeed {
 public:
  SharedFeed(const std::uint8_t* puzzle, Recount& recount, BudgetMeter& meter)
      : puzzle_(puzzle), recount_(recount), meter_(meter) {}

  bool start(int /*lane*/, LaneOrder& order) override {
    if (puzzle_ == nullptr) return false;
    order = {std::exchange(puzzle_, nullptr), recount_.wants_digits() ? digits_ : nullptr, 0, 0};
    return true;
  }

  bool found(int /*lane*/, LaneOrder& /*order*/, std::uint32_t nodes) override {
    return !recount_.is_over() && meter_.spend(nodes) && recount_.add(digits_);
  }

  void finish(int /*lane*/, bool gave_up, std::uint32_t nodes) override {
    if (recount_.is_over()) return;
    gave_up_ |= meter_.spend(nodes) && gave_up;
  }

  bool gave_up() const { return gave_up_; }

 private:
  const std::uint8_t* puzzle_;
  Recount& recount_;
  BudgetMeter& meter_;
  bool gave_up_ = false;
  std::uint8_t digits_[kClassicCells]{};
};

}  // namespace

struct Solver::Engines {
  explicit Engines(Isa isa) : lanes(isa) {}
  LaneSearch lanes;
  GeneralSolver general;
};

Solver::Solver(Isa isa, SolutionOrder order)
    : engines_(std::make_unique<Engines>(isa)), order_(order) {}
Solver::~Solver() = default;

Answer Solver::solve(const Grid& puzzle, std::uint64_t limit, const Budget& budget) {
  Grid solution(puzzle.shape());
  Task task{puzzle.shape(), puzzle.digits().data(), solution.digits().data()};
  solve({&task, 1}, limit, budget);
  return {task.count, solution};
}

void Solver::solve(std::span<Task> tasks, std::uint64_t limit, const Budget& budget) {
  solve_quick_ones(tasks, limit, budget);
  for (Task& task : tasks) finish(task, limit, budget);
}

void Solver::solve_quick_ones(std::span<Task> tasks, std::uint64_t limit, const Budget& budget) {
  BatchFeed feed(tasks, limit, budget);
  engines_->lanes.run(feed, std::min<std::uint64_t>(kLanePatience, budget.max_nodes),
                      order_ == SolutionOrder::fastest);
}

void Solver::finish(Task& task, std::uint64_t limit, const Budget& budget) {
  if (task.done) return;
  BudgetMeter meter(budget);
  meter.spend(task.count.nodes);
  std::optional<MemoryLease> lease;
  bool settled = false;
  if (task.shape == kClassic && task.count.solutions >= 2) {
    Recount recount(task, limit, meter, lease);
    SharedFeed feed(task.puzzle, recount, meter);
    engines_->lanes.run_shared(feed, kSharedPatience);
    settled = !feed.gave_up() || recount.is_over();
  }
  if (!settled) {
    Recount recount(task, limit, meter, lease);
    const Grid puzzle = grid_of(task.shape, task.puzzle);
    const auto add = [&](const Grid& found) { return recount.add(found.digits().data()); };
    if (order_ == SolutionOrder::fixed) {
      engines_->general.search_in_fixed_order(puzzle, meter, add);
    } else {
      engines_->general.search(puzzle, meter, add);
    }
  }
  task.count.nodes = meter.nodes();
  task.count.limit = meter.limit();
  task.done = true;
}

Grid grid_of(Shape shape, const std::uint8_t* digits) {
  Grid grid(shape);
  std::copy_n(digits, shape.cells(), grid.digits().begin());
  return grid;
}

}  // namespace puzzlelab::sudoku

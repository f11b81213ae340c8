// Counts a variant's solutions with a textbook SAT solver over its formula: two watched literals,
// first-UIP learning, saved phases, and decisions on the variable that was last in a conflict.
#include <algorithm>
#include <cstdlib>
#include <list>
#include <span>
#include <utility>
#include <vector>

#include "checkers/sudoku/plain_solver.hpp"
#include "core/error.hpp"
#include "games/sudoku/variants/formula.hpp"

namespace puzzlelab::sudoku {
namespace {

class ClauseSearch {
 public:
  ClauseSearch(const Formula& formula, BudgetMeter& meter)
      : meter_(meter),
        variables_(formula.variables + 1),
        watches_(2 * variables_.size()),
        values_(2 * variables_.size()) {
    for (int variable = formula.variables; variable > 0; --variable) {
      variables_[variable].place = queue_.insert(queue_.end(), variable);
      variables_[variable].stamp = ++clock_;
    }
    unsure_ = std::prev(queue_.end());
    std::vector<int> clause;
    for (const int literal : formula.literals) {
      literal == 0 ? add(std::exchange(clause, {})) : clause.push_back(literal);
    }
  }

  bool holds(int literal) const { return values_[slot(literal)] > 0; }

  // It drops the model in hand.
  void add(std::vector<int> clause) {
    undo_to(0);
    if (std::ranges::any_of(clause, [this](int literal) { return holds(literal); })) return;
    std::erase_if(clause, [this](int literal) { return holds(-literal); });
    std::ranges::sort(clause);
    clause.erase(std::unique(clause.begin(), clause.end()), clause.end());
    if (clause.empty()) is_refuted_ = true;
    if (clause.size() == 1) assign(clause[0], kNone);
    if (clause.size() > 1) store(clause);
  }

  // False if there is none, or if the budget ran out.
  bool find_model() {
    for (std::uint64_t conflicts = 0; !is_refuted_;) {
      const int conflict = propagate();
      if (!meter_.spend(1 + std::exchange(visits_, 0) / 64) || !meter_.may_hold(8 * store_.size()))
        return false;
      if (conflict == kNone) {
        while (unsure_ != queue_.begin() && values_[slot(*unsure_)] != 0) --unsure_;
        if (values_[slot(*unsure_)] != 0) return true;
        levels_.push_back(trail_.size());
        assign(variables_[*unsure_].phase ? *unsure_ : -*unsure_, kNone);
      } else if (levels_.empty()) {
        is_refuted_ = true;
      } else {
        learn(conflict);
        if (++conflicts % 64 == 0) undo_to(0);
        if (conflicts % 2048 == 0) forget();
      }
    }
    return false;
  }

 private:
  static constexpr int kNone = -1;

  struct Variable {
    std::size_t level = 0;
    int reason = kNone;
    bool phase = false;
    bool seen = false;
    std::uint64_t stamp = 0;  // It rises along the queue.
    std::list<int>::iterator place;
  };
  struct Watch {
    int clause;
    int other;  // If this literal holds, so does the clause.
  };

  static std::size_t slot(int literal) {
    return 2 * static_cast<std::size_t>(std::abs(literal)) + (literal < 0 ? 1 : 0);
  }
  Variable& of(int literal) { return variables_[std::abs(literal)]; }
  std::span<int> literals(int clause) {
    return {&store_[clause + 1], static_cast<std::size_t>(store_[clause])};
  }

  int store(std::span<const int> clause) {
    const auto start = static_cast<int>(store_.size());
    store_.push_back(static_cast<int>(clause.size()));
    store_.insert(store_.end(), clause.begin(), clause.end());
    watches_[slot(clause[0])].push_back({start, clause[1]});
    watches_[slot(clause[1])].push_back({start, clause[0]});
    return start;
  }

  // Drops the half of the learnt clauses that spanned the most levels. None may be a reason.
  void forget() {
    std::ranges::sort(learnt_);
    std::vector<bool> is_dropped(store_.size());
    for (const std::size_t kept = learnt_.size() / 2;
         learnt_.size() > kept && learnt_.back().first > 3; learnt_.pop_back()) {
      is_dropped[learnt_.back().second] = true;
    }
    const std::vector<int> old = std::exchange(store_, {});
    for (std::vector<Watch>& watches : watches_) watches.clear();
    std::vector<int> moved_to(old.size());
    for (auto at = old.begin(); at != old.end(); at += *at + 1) {
      if (!is_dropped[at - old.begin()]) moved_to[at - old.begin()] = store({at + 1, at + 1 + *at});
    }
    for (auto& [span, start] : learnt_) start = moved_to[start];
  }

  void assign(int literal, int reason) {
    values_[slot(literal)] = 1;
    values_[slot(-literal)] = -1;
    Variable& variable = of(literal);
    variable.level = levels_.size();
    variable.reason = reason;
    variable.phase = literal > 0;
    trail_.push_back(literal);
  }

  void undo_to(std::size_t level) {
    if (levels_.size() <= level) return;
    for (; trail_.size() > levels_[level]; trail_.pop_back()) {
      const int literal = trail_.back();
      values_[slot(literal)] = values_[slot(-literal)] = 0;
      if (of(literal).stamp > of(*unsure_).stamp) unsure_ = of(literal).place;
    }
    levels_.resize(level);
    propagated_ = trail_.size();
  }

  // Gives a clause that fails, if any. A reason has its implied literal first.
  int propagate() {
    int conflict = kNone;
    while (conflict == kNone && propagated_ < trail_.size()) {
      const int failed = -trail_[propagated_++];
      std::vector<Watch>& watches = watches_[slot(failed)];
      visits_ += watches.size();
      std::erase_if(watches, [&](const Watch& watch) {
        if (conflict != kNone || holds(watch.other)) return false;
        const std::span<int> clause = literals(watch.clause);
        if (clause[0] == failed) std::swap(clause[0], clause[1]);
        if (holds(clause[0])) return false;
        const auto open = std::find_if(clause.begin() + 2, clause.end(),
                                       [&](int literal) { return !holds(-literal); });
        if (open != clause.end()) {
          std::swap(clause[1], *open);
          watches_[slot(clause[1])].push_back({watch.clause, clause[0]});
          return true;
        }
        holds(-clause[0]) ? void(conflict = watch.clause) : assign(clause[0], watch.clause);
        return false;
      });
    }
    return conflict;
  }

  void learn(int conflict) {
    std::vector<int> learnt{0};
    std::vector<int> met;
    std::size_t place = trail_.size();
    for (int open = 0, clause = conflict;; clause = of(trail_[place]).reason) {
      for (const int literal : literals(clause)) {
        Variable& variable = of(literal);
        if (variable.seen || variable.level == 0) continue;
        variable.seen = true;
        met.push_back(literal);
        variable.level == levels_.size() ? void(++open) : learnt.push_back(literal);
      }
      while (!of(trail_[--place]).seen) {
      }
      if (--open == 0) break;
    }
    const auto follows = [this](int literal) {
      return of(literal).reason != kNone &&
             std::ranges::all_of(literals(of(literal).reason), [this](int cause) {
               return of(cause).seen || of(cause).level == 0;
             });
    };
    learnt.erase(std::remove_if(learnt.begin() + 1, learnt.end(), follows), learnt.end());
    learnt[0] = -trail_[place];
    std::stable_sort(learnt.begin(), learnt.end(),
                     [this](int a, int b) { return of(a).level > of(b).level; });

    std::ranges::sort(met, {}, [this](int literal) { return of(literal).stamp; });
    for (const int literal : met) {
      of(literal).seen = false;
      of(literal).stamp = ++clock_;
      queue_.splice(queue_.end(), queue_, of(literal).place);
    }
    unsure_ = std::prev(queue_.end());
    int span = 1;
    for (std::size_t i = 1; i < learnt.size(); ++i)
      span += of(learnt[i]).level != of(learnt[i - 1]).level ? 1 : 0;
    if (learnt.size() > 1) learnt_.emplace_back(span, static_cast<int>(store_.size()));
    undo_to(learnt.size() > 1 ? of(learnt[1]).level : 0);
    assign(learnt[0], learnt.size() > 1 ? store(learnt) : kNone);
  }

  BudgetMeter& meter_;
  std::vector<Variable> variables_;
  std::vector<std::vector<Watch>> watches_;
  std::vector<signed char> values_;
  std::vector<int> store_;                   // Each clause's length, and then its literals.
  std::vector<std::pair<int, int>> learnt_;  // The levels that each spanned, and its start.
  std::vector<int> trail_;
  std::vector<std::size_t> levels_;  // Where each starts in the trail.
  std::size_t propagated_ = 0;
  std::list<int> queue_;
  std::list<int>::iterator unsure_;  // All variables after it have values.
  std::uint64_t clock_ = 0;
  std::uint64_t visits_ = 0;
  bool is_refuted_ = false;
};

}  // namespace

Answer solve_plainly(const Variant& variant, std::uint64_t limit, const Budget& budget) {
  if (variant.constraints.empty()) return solve_plainly(variant.givens, limit, budget);
  Answer answer;
  Formula formula;
  try {
    formula = formula_of(variant);
  } catch (const InputError&) {
    answer.limit = Limit::memory;
    return answer;
  }
  BudgetMeter meter(budget);
  ClauseSearch search(formula, meter);
  const int size = variant.size();
  while ((limit == kAllSolutions || answer.solutions < limit) && search.find_model()) {
    Grid grid(variant.shape());
    std::vector<int> another;
    for (int variable = 1; variable <= size * size * size; ++variable) {
      if (!search.holds(variable)) continue;
      grid[(variable - 1) / size] = static_cast<std::uint8_t>((variable - 1) % size + 1);
      another.push_back(-variable);
    }
    if (++answer.solutions == 1) answer.solution = grid;
    search.add(std::move(another));
  }
  answer.nodes = meter.nodes();
  answer.limit = meter.limit();
  return answer;
}

}  // namespace puzzlelab::sudoku

// The literals that hold so far in a Formula and in the clauses learnt from it, and why each does.
//
// A step makes one literal hold, by choice or by force, and with it all that the literal rules out
// through its groups at any remove. That is one list, made on first use. Only steps have causes:
// any other literal is put down to the step that set it, so learnt clauses are short.
//
// Mispredicted branches are what propagation costs, so it goes in rounds of long, straight loops.
// A group is one word, its tally: the count and the sum of its literals that are not false. When
// the count falls to 1, the sum is the literal that must hold.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "solvers/sudoku/segments/formula.hpp"

namespace puzzlelab::sudoku::segments {

// A group, or a learnt clause.
struct Cause {
  enum Kind : std::uint8_t { none, group, clause };
  Kind kind = none;
  std::uint32_t index = 0;
};

class Trail {
 public:
  struct Step {
    Lit literal;
    std::uint16_t level;
    Cause cause;
  };

  void reset(const Formula& formula);

  bool holds(Lit literal) const { return !unset_[literal]; }
  bool is_open(Lit literal) const { return !holds(literal) && !holds(opposite(literal)); }
  // A byte for each literal, and a vector more: 0 if it holds, and else 1.
  const std::uint8_t* unset() const { return unset_.data(); }
  bool is_complete() const { return size_ == step_of_.size(); }
  int level() const { return static_cast<int>(levels_.size()); }
  std::span<const Step> steps() const { return {steps_.data(), step_count_}; }
  // The decision that opens a level, from 1.
  int first_step(int level) const { return levels_[level - 1].step; }
  // The step that set the literal's variable.
  int step_of(Lit literal) const { return step_of_[variable_of(literal)]; }

  void decide(Lit literal);
  // For a literal that is open.
  void assign(Lit literal, Cause cause = {});
  void undo_to(int level);

  // Draws every consequence. Returns the group or the clause that is false, or a cause of none.
  Cause propagate();
  // All are false, but for the one that they forced.
  std::span<const Lit> literals_of(Cause cause) const {
    if (cause.kind == Cause::group) return formula_->group(static_cast<int>(cause.index));
    const Lit* clause = &clauses_[cause.index];
    return {clause + kHeader, clause[kSize]};
  }
  // The steps since the last call.
  std::uint64_t take_nodes() { return std::exchange(nodes_, 0); }

  // Stores a clause and makes its first literal hold. All the others are false, the second latest.
  // Its glue is how many levels it spans; one of 2 or less is never forgotten.
  void learn(std::span<const Lit> literals, int glue);
  void note_use(Cause clause) { clauses_[clause.index + kUsed] = 1; }
  // Drops the less useful half of the clauses.
  void forget();
  // By fixed sizes, so that a memory budget ends at the same point on every platform.
  std::uint64_t clause_bytes() const { return 4 * clauses_.size() + 32 * clause_count_; }

 private:
  // A clause is these words and then its literals, of which the first two are watched.
  enum Header { kSize, kGlue, kUsed, kHeader };

  struct Level {
    int step;
    std::uint32_t size;
  };
  struct Span {
    std::uint32_t start, end;
  };
  struct Watch {
    std::uint32_t clause;
    Lit blocker;
  };

  void list_implied(Lit literal);
  std::span<const std::uint16_t> tally_entries();
  Cause force(std::span<const std::uint16_t> groups);
  Cause visit_clauses(Lit falsified);
  void watch(std::uint32_t clause);

  const Formula* formula_ = nullptr;
  // By literal. Places that it does not need name a spare tally.
  std::vector<std::array<std::uint16_t, 4>> groups_of_;
  std::vector<Span> lists_;  // By literal: its part of `implied_`, padded to a multiple of four.
  std::vector<Lit> implied_;
  std::uint32_t implied_size_ = 0;
  std::vector<std::uint16_t> last_lists_;  // By variable: the number of the last list that has it.
  std::uint16_t list_count_ = 0;
  std::vector<std::uint32_t> tallies_;
  std::vector<std::uint16_t> short_groups_;
  std::vector<Lit> watched_;  // False literals whose clauses are to be visited.
  std::size_t watched_count_ = 0;

  std::vector<std::uint8_t> unset_;
  std::vector<std::uint16_t> step_of_;
  std::vector<std::uint32_t> entries_;  // A literal that holds, and above it its step.
  std::size_t size_ = 0;
  std::size_t tallied_ = 0;
  std::size_t fixed_ = 0;  // The entries of level 0 that new lists leave out.
  std::vector<Step> steps_;
  std::size_t step_count_ = 0;
  std::vector<Level> levels_;
  std::uint64_t nodes_ = 0;

  std::vector<Lit> clauses_;
  std::uint64_t clause_count_ = 0;
  std::vector<std::vector<Watch>> watches_;
  std::vector<std::uint8_t> has_watches_;
};

}  // namespace puzzlelab::sudoku::segments

#include "solvers/sudoku/segments/lesson.hpp"

#include <algorithm>
#include <bit>

namespace puzzlelab::sudoku::segments {
namespace {

constexpr int kDeepestImplication = 30;

}  // namespace

void Lesson::reset(const Formula& formula) {
  traced_.assign(formula.variables() / 64 + 1, 0);
  findings_.resize(formula.variables());
  spans_.assign(formula.variables() + 1, false);
}

void Lesson::draw(Cause conflict, Trail& trail, Branching& branching) {
  const std::span<const Trail::Step> steps = trail.steps();
  const int last = trace(conflict, trail, branching);
  const int first = trail.first_step(1);
  std::fill_n(findings_.begin(), first, implied);
  std::fill_n(findings_.begin() + first, last - first, unseen);
  clause_.clear();
  glue_ = 1;
  level_ = 0;
  // Earliest first, since a step can only follow from earlier ones.
  for (int word = first / 64; word <= last / 64; ++word) {
    for (std::uint64_t bits = traced_[word]; bits != 0; bits &= bits - 1) {
      const int index = 64 * word + std::countr_zero(bits);
      if (index < first || index >= last) continue;
      const Trail::Step& step = steps[index];
      findings_[index] = implied;
      branching.bump(step.literal);
      if (spans_[step.level] && is_implied(index, trail, 0)) continue;
      clause_.push_back(opposite(step.literal));
      glue_ += !std::exchange(spans_[step.level], true);
      level_ = step.level;
    }
  }
  clause_.push_back(opposite(steps[last].literal));
  std::reverse(clause_.begin(), clause_.end());
  std::fill_n(traced_.begin(), steps.size() / 64 + 1, 0);
  std::fill_n(spans_.begin(), trail.level(), false);
}

// Returns the step of the last level that is left.
int Lesson::trace(Cause cause, Trail& trail, Branching& branching) {
  const std::span<const Trail::Step> steps = trail.steps();
  const int decision = trail.first_step(trail.level());
  for (int step = static_cast<int>(steps.size());; cause = steps[step].cause) {
    if (cause.kind == Cause::clause) trail.note_use(cause);
    for (const Lit literal : trail.literals_of(cause)) {
      const unsigned source = trail.step_of(literal);
      traced_[source / 64] |= std::uint64_t{1} << source % 64;
      branching.bump(literal);
    }
    step = traced_before(step);
    branching.bump(steps[step].literal);
    if (traced_before(step) < decision) return step;
  }
}

// -1 if there is none.
int Lesson::traced_before(unsigned step) const {
  unsigned word = step / 64;
  std::uint64_t bits = traced_[word] & ((std::uint64_t{1} << step % 64) - 1);
  while (bits == 0) {
    if (word == 0) return -1;
    bits = traced_[--word];
  }
  return static_cast<int>(64 * word) + 63 - std::countl_zero(bits);
}

// Whether the earlier steps of the clause force this one.
bool Lesson::is_implied(int step, const Trail& trail, int depth) {
  const Cause cause = trail.steps()[step].cause;
  if (cause.kind == Cause::none || depth == kDeepestImplication) return false;
  for (const Lit literal : trail.literals_of(cause)) {
    const int source = trail.step_of(literal);
    if (source == step) continue;
    if (findings_[source] == unseen) {
      const bool follows =
          spans_[trail.steps()[source].level] && is_implied(source, trail, depth + 1);
      findings_[source] = follows ? implied : needed;
    }
    if (findings_[source] == needed) return false;
  }
  return true;
}

}  // namespace puzzlelab::sudoku::segments

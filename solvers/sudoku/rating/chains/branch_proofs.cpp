// The proofs that a branch holds: their sizes, their cells and their words.

#include <algorithm>

#include "core/budget.hpp"
#include "solvers/sudoku/rating/chains/branch.hpp"

namespace puzzlelab::sudoku::ladder {

Goals Branch::ending() const {
  if (clash_ >= 0) return {{is_true(clash_), is_false(clash_)}, 2};
  Goals nearest;
  int least = kLongest;
  for (int group = 0; group < links_->groups(); ++group) {
    const unsigned slots = start_ != nullptr ? start_->slots[group] : links_->slots[group];
    const auto removal = [&](int slot) { return is_false(links_->members[group][slot]); };
    int size = 0;
    for (const int slot : bits_of(slots)) {
      size += holds(removal(slot)) ? least_proof_size(removal(slot)) : kLongest;
      if (size >= least) break;
    }
    if (size == 0 || size >= least) continue;
    least = size;
    nearest = {.group = group};
    for (const int slot : bits_of(slots)) nearest.facts[nearest.count++] = removal(slot);
  }
  return nearest;
}

template <class Visit>
void Branch::for_each_premise(Fact fact, Visit visit) {
  const Reason reason = reasons_[fact];
  const auto rule = static_cast<Rule>(reason.rule);
  if (rule == Rule::rival) {
    visit(reason.source);
  } else if (rule == Rule::last_in_group) {
    for (const int slot : bits_of(links_->slots[reason.source])) {
      const Candidate member = links_->members[reason.source][slot];
      if (member != subject_of(fact)) visit(is_false(member));
    }
  } else if (rule != Rule::assumed) {
    const int first = rule == Rule::pattern ? reason.source : proved_inner(fact).premises;
    for (int index = 1; index <= premises_[first]; ++index) visit(premises_[first + index]);
  }
}

template <class Visit>
void Branch::walk(const Goals& goals, Visit visit) {
  Facts seen;
  reset(seen);
  const auto enter = [&](const auto& self, Fact fact) -> void {
    if (!insert(seen, fact)) return;
    for_each_premise(fact, [&](Fact premise) { self(self, premise); });
    visit(fact);
  };
  for (const Fact goal : goals) enter(enter, goal);
}

Branch& Branch::inner_branch(Fact fact) const {
  const Inner& inner = inners_[reasons_[fact].source];
  BudgetMeter unlimited({});
  return grow_inner(inner.stall, inner.kind, subject_of(fact), unlimited);
}

// Its premises are the removals of this branch that the inner one relies on.
const Branch::Inner& Branch::proved_inner(Fact fact) {
  Inner& inner = inners_[reasons_[fact].source];
  if (inner.size != 0) return inner;
  Branch& branch = inner_branch(fact);
  const Goals goals = branch.ending();
  inner.size = branch.proof_size(goals);
  // The two sides of a plain chain's clash join at one candidate.
  if (branch.inference_ == Inference::links && branch.clash_ >= 0) --inner.size;
  inner.premises = static_cast<int>(premises_.size());
  premises_.push_back(0);
  const auto rely_on = [&](Fact premise) {
    if (has(branch.start_->facts, premise)) premises_.push_back(premise);
  };
  branch.walk(goals, [&](Fact step) { branch.for_each_premise(step, rely_on); });
  if (branch.clash_ < 0) {
    for (const int slot : bits_of(links_->slots[goals.group]))
      rely_on(is_false(links_->members[goals.group][slot]));
  }
  premises_[inner.premises] = static_cast<Fact>(premises_.size() - inner.premises - 1);
  return inner;
}

struct Branch::Count {
  int most;
  int size;
  Facts seen;    // In the proof of this goal.
  Facts inners;  // In that of any.
};

void Branch::count(Fact fact, Count& so_far) {
  if (so_far.size > so_far.most || !insert(so_far.seen, fact)) return;
  ++so_far.size;
  if (static_cast<Rule>(reasons_[fact].rule) == Rule::inner && insert(so_far.inners, fact)) {
    so_far.size += proved_inner(fact).size;
  }
  for_each_premise(fact, [&](Fact premise) { count(premise, so_far); });
}

int Branch::proof_size(const Goals& goals, int most) {
  Count so_far;
  so_far.most = most;
  so_far.size = 0;
  if (!inners_.empty()) reset(so_far.inners);
  for (const Fact goal : goals) {
    reset(so_far.seen);
    count(goal, so_far);
  }
  const int size = std::min(so_far.size, kLongest);
  if (goals.count == 1 && size > least_proof_size(goals.facts[0]))
    reasons_[goals.facts[0]].least = size;
  return size;
}

WideCells Branch::proof_cells(const Goals& goals) {
  WideCells cells = 0;
  walk(goals, [&](Fact fact) {
    cells |= cell_bit<kLarge>(links_->nodes[subject_of(fact)].cell);
    if (static_cast<Rule>(reasons_[fact].rule) != Rule::inner) return;
    Branch& inner = inner_branch(fact);
    cells |= inner.proof_cells(inner.ending());
  });
  return cells;
}

// Plain removals by a digit just placed do, unless they are the goal.
bool Branch::goes_without_saying(Fact fact, const Goals& goals) const {
  return static_cast<Rule>(reasons_[fact].rule) == Rule::rival &&
         std::find(goals.begin(), goals.end(), fact) == goals.end();
}

void Branch::add_named(const Goals& goals, Removals<kLarge>& named) {
  walk(goals, [&](Fact fact) {
    if (goes_without_saying(fact, goals)) return;
    const Links::Node& node = links_->nodes[subject_of(fact)];
    named.cells[node.digit] |= cell_bit<kLarge>(node.cell);
    if (static_cast<Rule>(reasons_[fact].rule) != Rule::inner) return;
    Branch& inner = inner_branch(fact);
    inner.add_named(inner.ending(), named);
  });
}

std::string Branch::proof_words(const Goals& goals) {
  std::string text;
  int said = 0;
  walk(goals, [&](Fact fact) {
    if (goes_without_saying(fact, goals)) return;
    const auto rule = static_cast<Rule>(reasons_[fact].rule);
    text += said == 0 ? "if " : said == 1 ? ", then " : ", ";
    text += links_->words(fact);
    ++said;
    if (rule == Rule::pattern) text += " (by locked candidates, a pair or an X-wing)";
    if (rule == Rule::inner) text += " [" + inner_branch(fact).refutation_words() + "]";
    if (rule != Rule::last_in_group) return;
    const int unit = reasons_[fact].source / links_->side - links_->side;
    text += unit < 0 ? " (last digit)" : " (last place in " + unit_words(links_->side, unit) + ")";
  });
  return said == 1 ? text + ", that is so already" : text;
}

std::string Branch::refutation_words() {
  const Goals goals = ending();
  return proof_words(goals) + (clash_ >= 0
                                   ? ", a contradiction"
                                   : ", which leaves no " + links_->group_words(goals.group));
}

void Branch::refute(Technique technique, Deduction& found) {
  const Goals goals = ending();
  conclude(*links_, assumption_ ^ 1, technique, proof_size(goals),
           found.wants_reason ? proof_cells(goals) : 0, found);
  found.explain([&] { return refutation_words(); });
}

void conclude(const Links& links, Fact fact, Technique technique, int facts, WideCells pattern,
              Deduction& found) {
  const Links::Node& node = links.nodes[subject_of(fact)];
  if (affirms(fact)) {
    found.set_placement(technique, node.cell, node.digit, pattern);
  } else {
    Removals<kLarge> removals;
    removals.cells[node.digit] = cell_bit<kLarge>(node.cell);
    found.set_removals(technique, removals, pattern);
  }
  found.rating += length_surcharge(facts);
}

}  // namespace puzzlelab::sudoku::ladder

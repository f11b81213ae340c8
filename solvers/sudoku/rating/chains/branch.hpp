// All that follows from one assumption, with the reason for each fact. Nishio, multiple, dynamic
// and nested chains are all made of branches, and differ in the rules by which a branch grows.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "solvers/sudoku/rating/chains/finders.hpp"

namespace puzzlelab::sudoku::ladder {

enum class Inference : std::uint8_t {
  links,      // Rivals and partners as the position has them.
  one_digit,  // Hidden singles of one digit, counting what the branch itself has removed.
  singles,    // All singles, likewise.
  patterns,   // And, when those run out, locked candidates, pairs and X-wings.
  nested,     // The same, and it can be deepened.
};

// The facts that a proof arrives at.
struct Goals {
  std::array<Fact, kLarge> facts{};
  int count = 0;
  int group = -1;  // The one that they empty, if any.

  const Fact* begin() const { return facts.data(); }
  const Fact* end() const { return facts.data() + count; }
};

class Branch {
 public:
  using Facts = std::array<std::uint64_t, 2 * kMostCandidates / 64>;
  static constexpr int kLongest = 8191;  // No proof counts as longer.

  // Nearest consequences first, up to the first contradiction. The links must outlive its use.
  void grow(const Links& links, Inference inference, Fact assumption) {
    grow(links, inference, assumption, nullptr);
  }
  // Removes all that an inner search refutes where it stands, and grows on. False if that is
  // nothing.
  bool deepen(Forcing kind, BudgetMeter& meter);

  const Facts& facts() const { return facts_; }
  bool holds(Fact fact) const { return has(facts_, fact); }
  // The candidate that it found both true and false, or -1.
  int clash() const { return clash_; }
  // The two sides of that clash. Without one, the members of the nearest group that it emptied.
  Goals ending() const;

  // How many facts the proofs of the goals have, each with its assumption, and the inner chains
  // that they use. It stops counting somewhere above `most`. And a quick lower bound.
  int proof_size(const Goals& goals, int most = kLongest);
  int least_proof_size(Fact fact) const { return reasons_[fact].least; }

  // The cells of the proof of these facts, and the proof in words: "if ..., then ...".
  WideCells proof_cells(const Goals& goals);
  std::string proof_words(const Goals& goals);
  // Adds the candidates that those words name.
  void add_named(const Goals& goals, Removals<kLarge>& named);

  // Fills `found` with the step that denies its assumption.
  void refute(Technique technique, Deduction& found);

 private:
  enum class Rule : std::uint8_t { assumed, rival, last_in_group, pattern, inner };
  struct Reason {
    // By rule: the true rival's fact, the group, a place in premises_, or one in inners_.
    std::uint16_t source;
    std::uint16_t rule : 3;
    std::uint16_t least : 13;  // Its distance from the assumption, until its proof is counted.
  };
  // Where a nested branch stood when its own rules ran out. Inner branches start from there.
  struct Stall {
    std::array<Mask, 4 * kSmall * kSmall> slots;
    std::array<std::uint64_t, 2 * kSmall * kSmall * kSmall / 64 + 1> facts;
    int least;  // Of the proof of a fact that needs the inner search before it.
  };
  // The refutation of a candidate at a stall. Few are ever used, so it is worked out on demand.
  struct Inner {
    int stall;
    Forcing kind;
    int size = 0;
    int premises = 0;  // A place in premises_.
  };
  struct Count;

  template <class Set>
  static bool has(const Set& facts, Fact fact) {
    return (facts[fact / 64] >> (fact % 64) & 1) != 0;
  }
  // False if it was there.
  static bool insert(Facts& facts, Fact fact) {
    if (has(facts, fact)) return false;
    facts[fact / 64] |= std::uint64_t{1} << (fact % 64);
    return true;
  }
  int fact_words() const { return (links_->count + 31) / 32; }
  // Makes it the facts that the branch started with.
  void reset(Facts& facts) const;

  void grow(const Links& links, Inference inference, Fact assumption, const Stall* start);
  void spread(int least);
  bool add(Fact fact, Rule rule, int source, int depth);
  bool spread_true(Fact fact);
  bool spread_false(Fact fact);

  bool add_patterns();
  void add_locked(int base_kind, int cover_kind);
  void add_pairs(int base_kind, int cover_kind);
  void add_pattern(std::span<const int> bases, std::span<const int> covers, int cover_kind);

  Branch& grow_inner(int stall, Forcing kind, Candidate candidate, BudgetMeter& meter) const;
  Branch& inner_branch(Fact fact) const;
  const Inner& proved_inner(Fact fact);
  std::string refutation_words();
  bool goes_without_saying(Fact fact, const Goals& goals) const;

  template <class Visit>
  void for_each_premise(Fact fact, Visit visit);
  void count(Fact fact, Count& so_far);
  // Calls visit(fact) for each fact of the proofs, premises first.
  template <class Visit>
  void walk(const Goals& goals, Visit visit);

  const Links* links_ = nullptr;
  const Stall* start_ = nullptr;  // Of an inner branch.
  Inference inference_ = Inference::links;
  Fact assumption_ = 0;
  int clash_ = -1;
  std::vector<Reason> reasons_;  // By fact.
  std::vector<Fact> premises_;  // For each pattern or inner chain: a count, and then so many facts.
  std::vector<Stall> stalls_;
  std::vector<Inner> inners_;

  // What only growing needs.
  struct Growth {
    std::array<Mask, kMostGroups> slots;  // Of the members that are not yet known to be false.
    std::array<std::array<Fact, kMostCandidates>, 2> queues;  // True facts, and false ones.
    std::array<int, 2> sizes{};
  };
  Growth* growth_ = nullptr;
  Facts facts_;
};

// Fills `found` with a conclusion that branches have proved in so many facts.
void conclude(const Links& links, Fact fact, Technique technique, int facts, WideCells pattern,
              Deduction& found);

}  // namespace puzzlelab::sudoku::ladder

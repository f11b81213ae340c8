// Cyclic best-first search. Positions wait in one queue for each level of progress, and the search
// takes the best of each level in turn, from the least advanced to the most. So it acts as a beam
// that widens without end: a large dead end that looks good holds up only its own levels. Nothing
// is dropped and every position is kept whole, so a search that runs dry has proved a loss.
//
// A Domain has a trivially copyable State and a Step, and key(), is_won(), is_lost(), list_steps(),
// play() and rate(). States with equal keys are won or lost together.
#pragma once

#include <algorithm>
#include <cstdint>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "solvers/patience/general/frontier.hpp"

namespace puzzlelab::patience::general {

struct Rating {
  int level = 0;  // 0 to 127; it falls as the game goes on.
  int cost = 0;
  std::uint64_t kind = 0;  // A hash that is the same for positions that differ in details only.
};

// What the search adds to a position's cost.
struct Order {
  int per_step = 0;
  int per_repeat = 0;  // For each doubling of the positions of its kind.
  int doubt = 0;       // When it waits a second time, for the steps that seldom help.
};

template <class Domain>
class Search {
 public:
  using State = typename Domain::State;
  using Step = typename Domain::Step;

  Search(Domain& domain, Frontier& frontier, Order order)
      : domain_(domain), frontier_(frontier), order_(order) {}

  // Where the verdict is `solved`, `win` has the steps.
  Verdict run(const State& start, BudgetMeter& meter, std::vector<Step>& win) {
    if (domain_.is_won(start)) return Verdict::solved;
    const Frontier::Use use(frontier_, sizeof(Node), meter);
    children_.assign(1, {{start, {}, 0, 0, false}, domain_.key(start).hash()});
    if (!keep_children()) return Verdict::unknown;
    while (const std::optional<Frontier::Entry> entry = frontier_.pop()) {
      if (!meter.spend()) return Verdict::unknown;
      if (const Node* const won = expand(*entry)) {
        for (const Node* at = won; at->depth > 0; at = &node(at->parent)) win.push_back(at->step);
        std::reverse(win.begin(), win.end());
        return Verdict::solved;
      }
      if (!keep_children()) return Verdict::unknown;
    }
    return Verdict::unsolvable;
  }

 private:
  static constexpr int kDeepest = 500;

  struct Node {
    State state;
    Step step;
    std::uint32_t parent;
    std::uint16_t depth;  // It stops counting at kDeepest.
    bool resumed;         // Only its doubtful steps are left.
  };

  struct Child {
    Node node;
    std::uint64_t hash;
  };

  Node& node(std::uint32_t index) const { return *static_cast<Node*>(frontier_.node(index)); }

  // Makes all children before any is looked up, so that their cache misses overlap.
  const Node* expand(Frontier::Entry entry) {
    Node& parent = node(entry.index);
    children_.clear();
    if (!parent.resumed && domain_.is_lost(parent.state)) return nullptr;
    steps_.clear();
    const bool has_others = domain_.list_steps(parent.state, parent.resumed, steps_);
    if (has_others && !std::exchange(parent.resumed, true)) {
      frontier_.push({entry.index, entry.level, entry.cost + order_.doubt});
    }
    const auto depth = static_cast<std::uint16_t>(std::min(parent.depth + 1, kDeepest));
    for (const Step step : steps_) {
      Child& child =
          children_.emplace_back(Child{{parent.state, step, entry.index, depth, false}, 0});
      domain_.play(child.node.state, step);
      if (domain_.is_won(child.node.state)) return &child.node;
      child.hash = domain_.key(child.node.state).hash();
      frontier_.prefetch(child.hash);
    }
    return nullptr;
  }

  bool keep_children() {
    if (!frontier_.make_room(children_.size())) return false;
    for (const Child& child : children_) {
      const State& state = child.node.state;
      void* const place = frontier_.insert(child.hash, [&](std::uint32_t other) {
        return domain_.key(node(other).state) == domain_.key(state);
      });
      if (place == nullptr) continue;
      new (place) Node(child.node);
      const Rating rating = domain_.rate(state);
      const int cost = rating.cost + order_.per_step * child.node.depth +
                       order_.per_repeat * frontier_.repeats(rating.kind);
      frontier_.push({frontier_.newest(), rating.level, cost});
    }
    return true;
  }

  Domain& domain_;
  Frontier& frontier_;
  const Order order_;
  std::vector<Step> steps_;
  std::vector<Child> children_;
};

}  // namespace puzzlelab::patience::general

#include "solvers/patience/klondike/planner.hpp"

#include <algorithm>

#include "solvers/patience/klondike/search.hpp"

namespace puzzlelab::patience::klondike {
namespace {

constexpr std::size_t kBoards = 1000;
constexpr std::size_t kPlans = 5;
constexpr int kGuesses = 32;
constexpr std::uint64_t kNodesOfAGuess = 200;
constexpr int kWorthOfAWin = 24;
constexpr int kMargin = 200;  // How far behind the best a plan may be at first.

// Breadth-first search through the steps that show no new card.
class Planner {
 public:
  Planner(const Start& start, const Weights& weights, std::size_t count)
      : layout_(start.layout), weights_(weights), count_(count) {
    nodes_.reserve(256);
    nodes_.push_back({start.board, 0, 0, {}});
  }

  std::vector<Plan> run(std::size_t boards) {
    constexpr std::size_t kLonger = 16;  // Before it gives up.
    for (; at_ < nodes_.size() && at_ < (plans_.empty() ? kLonger * boards : boards); ++at_)
      expand();
    return std::move(plans_);
  }

 private:
  struct Node {
    Board board;
    Cards declined;  // Heads that could have moved earlier, and shown their card sooner.
    std::size_t parent;
    Step step;
  };

  void offer(const Board& board, Step step, int pile) {
    const int worth = Patterns(layout_, board, pile).sum(weights_);
    if (plans_.size() == count_) {
      if (worth <= plans_.back().worth) return;
      plans_.pop_back();
    }
    Plan plan{{step}, board, pile, worth};
    for (std::size_t at = at_; at != 0; at = nodes_[at].parent)
      plan.steps.push_back(nodes_[at].step);
    std::reverse(plan.steps.begin(), plan.steps.end());
    const auto worse = [&](const Plan& other) { return other.worth < worth; };
    plans_.insert(std::find_if(plans_.begin(), plans_.end(), worse), std::move(plan));
  }

  void take(const Node& node, Step::Kind kind, int card, int place = 0) {
    const Step step{kind, static_cast<std::uint8_t>(card), static_cast<std::uint8_t>(place), 0};
    Board board = node.board;
    board.move(layout_, step);
    if (Board::uncovers(step)) {
      const int pile = layout_.place[card];
      if (board.depth(pile) > 1) return offer(board, step, pile);
      board.turn_up(layout_, pile);
    }
    if (seen_.mark(board.key, board.reach(layout_) | 1U << 31) != 0) {
      nodes_.push_back({board, node.declined, at_, step});
    }
  }

  void expand() {
    Node node = nodes_[at_];
    const Board& board = node.board;
    const Openings open(board);
    const Cards next = next_home(board.home);
    const Cards ready = next & open.free & (board.heads | board.loose);
    const Cards safe = board.safe(layout_.worries);
    if (Cards forced = ready & safe; forced != 0) {
      const int card = take_lowest(forced);
      return take(node, has(board.heads, card) ? Step::head_home : Step::loose_home, card);
    }
    const Cards declined = node.declined;
    node.declined = 0;
    for (Cards set = board.heads & open.lands; set != 0;) {
      const int card = take_lowest(set);
      if (board.depth(layout_.place[card]) > 1) node.declined |= only(card);
    }
    for (Cards set = board.heads & open.lands & ~declined; set != 0;) {
      take(node, Step::head_across, take_lowest(set));
    }
    for (Cards set = ready; set != 0;) {
      const int card = take_lowest(set);
      take(node, has(board.heads, card) ? Step::head_home : Step::loose_home, card);
    }
    for (Cards places = board.reach(layout_); places != 0;) {
      const int place = take_lowest(places);
      const int card = board.stock[place];
      if (has(next, card)) take(node, Step::stock_home, card, place);
      if (has(open.lands & ~(next & safe), card)) take(node, Step::stock_down, card, place);
    }
    for (Cards set = layout_.worries ? top_home(board.home) & open.lands & ~safe : 0; set != 0;) {
      take(node, Step::worry, take_lowest(set));
    }
  }

  const Layout& layout_;
  const Weights& weights_;
  std::size_t count_;
  BudgetMeter meter_{Budget{}};
  SeenTable seen_{meter_};
  std::vector<Node> nodes_;
  std::size_t at_ = 0;
  std::vector<Plan> plans_;
};

// The layout with the cards that have not been seen dealt at random.
Layout guess_layout(const Start& start, Random& random) {
  const Board& board = start.board;
  std::vector<std::uint8_t> unseen;
  for (Cards set = board.unseen(); set != 0;)
    unseen.push_back(static_cast<std::uint8_t>(take_lowest(set)));
  random.shuffle(unseen);
  Layout layout = start.layout;
  for (std::uint8_t pile = 0; pile < kMostPiles; ++pile) {
    for (int at = 0; at + 1 < board.depth(pile); ++at) {
      layout.piles[pile][at] = unseen.back();
      layout.place[unseen.back()] = pile;
      unseen.pop_back();
    }
  }
  return layout;
}

bool wins_soon(const Layout& layout, const Plan& plan) {
  Start start{layout, plan.board};
  start.board.turn_up(layout, plan.pile);
  BudgetMeter meter({});
  SeenTable seen(meter);
  std::vector<Step> steps;
  return search(start, {.game = Game::narrow, .nodes = kNodesOfAGuess}, seen, meter, steps) ==
         Verdict::solved;
}

}  // namespace

std::vector<Plan> best_plans(const Start& start, const Weights& weights, std::size_t count,
                             std::size_t boards) {
  return Planner(start, weights, count).run(boards);
}

Plan careful_plan(const Start& start, const Weights& weights, Random& random) {
  std::vector<Plan> plans = best_plans(start, weights, kPlans, kBoards);
  if (plans.empty()) return {};
  // Each guess that a plan wins adds to its worth. Plans that fall too far behind drop out.
  for (int guess = 0; guess <= kGuesses; ++guess) {
    const int least = plans[0].worth - kMargin * (kGuesses - guess) / kGuesses;
    std::erase_if(plans, [&](const Plan& plan) { return plan.worth < least; });
    if (plans.size() == 1 || guess == kGuesses) break;
    const Layout layout = guess_layout(start, random);
    for (Plan& plan : plans) plan.worth += wins_soon(layout, plan) ? kWorthOfAWin : 0;
    std::ranges::stable_sort(plans, std::greater{}, &Plan::worth);
  }
  return plans[0];
}

}  // namespace puzzlelab::patience::klondike

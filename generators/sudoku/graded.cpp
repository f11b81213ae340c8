#include "generators/sudoku/graded.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_set>

#include "core/error.hpp"
#include "core/grade.hpp"
#include "solvers/sudoku/rating/resistance.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr std::size_t kBatch = 8;        // Grids that are carved together.
constexpr int kBatchesPerRound = 8;      // Of fresh puzzles, before each climb.
constexpr std::size_t kNeighbours = 16;  // Rated for each move of a climb.

constexpr int kSharedRounds = 32;  // In which each open search of a call gets one fresh puzzle.

constexpr std::size_t kPool = 2000;  // Puzzles that an ascent may go on from.
constexpr int kIdleMoves = 120;      // After which a first ascent ends; later ones get more.
// An exchange never adds a clue, and a puzzle with few has few neighbours: each is worth
// resistance.
constexpr int kWorthOfClue = 25;
constexpr std::uint64_t kNodesOfResistance = 400;

// What rating a puzzle counts for in the budget's nodes: roughly its time.
std::uint64_t nodes_for(const Rating& rating) {
  if (rating.tenths >= info_of(Technique::dynamic_chains).least) return 25'000;
  return rating.tenths >= info_of(Technique::x_cycle).least ? 5000 : 1000;
}

// Of a puzzle that may well rate 9.5: 450 on 9x9, and otherwise in step with the candidates.
int promising_resistance(Shape shape) { return 450 * shape.cells() * shape.size() / 729; }

Recipe without_floor(Recipe recipe) {
  recipe.fewest_clues = 0;
  return recipe;
}

const Recipe& checked(const Recipe& recipe, const Target& target) {
  if (const auto obstacle = recipe.find_obstacle()) throw UsageError(*obstacle);
  if (const auto obstacle = target.find_obstacle(recipe)) throw UsageError(*obstacle);
  return recipe;
}

std::uint64_t hash_of(const Grid& puzzle) {
  std::uint64_t hash = 0;
  for (const int digit : puzzle.digits()) hash = hash * 0x9e3779b97f4a7c15 + digit;
  return hash;
}

}  // namespace

class GradedGenerator::Search {
 public:
  Search(GradedGenerator& tools, Random& random, const Budget& budget)
      : tools_(tools),
        target_(tools.target_),
        reach_(target_.reach()),
        ceiling_(target_.is_open() && !target_.technique ? kNoCeiling : reach_.most),
        ascends_(target_.is_for_ascent(tools.recipe_)),
        is_large_(tools.recipe_.shape.size() > 9),
        random_(random),
        meter_(budget) {}

  bool going() const {
    return !found_ && made_.limit == Limit::none && meter_.limit() == Limit::none;
  }
  Random fork() { return Random(random_.next()); }

  void offer(const Generated& fresh) {
    if (!going() || !meter_.spend(fresh.nodes)) return;
    static_cast<Generated&>(made_) = fresh;
    if (going()) consider(fresh.puzzle);
  }

  Graded finish() {
    for (int round = 0; going(); ++round) {
      nearest_ = Nearest();
      for (int batch = 0; batch < kBatchesPerRound && going(); ++batch) try_fresh();
      if (ascends_) {
        ascend(kIdleMoves * (round + 1));
      } else if (!is_large_) {
        climb(round + (reach_.least >= kGradeScale.back() ? 10 : 2));
      }
    }
    // A climb does without nested chains, and may end on a puzzle that needs them.
    if (found_ && made_.rating.is_bound && !target_.technique && !is_large_) {
      made_.rating = rate(made_.puzzle, {.budget = rating_budget()});
      made_.limit = made_.rating.limit;
    }
    made_.nodes = meter_.nodes();
    if (found_) {
      made_.solution = tools_.exchange_.solution_of(made_.puzzle);
    } else if (made_.limit == Limit::none) {
      made_.limit = meter_.limit();
    }
    return made_;
  }

 private:
  struct Nearest {
    Grid puzzle;
    int distance = 1 << 30;
  };

  void try_fresh() {
    std::vector<Random> streams;
    const std::size_t count = tools_.recipe_.is_rare() || is_large_ ? 1 : kBatch;
    while (streams.size() < count) streams.push_back(fork());
    std::vector<Generated> fresh(count);
    tools_.fresh_.make(streams, fresh, meter_.budget());
    for (const Generated& one : fresh) offer(one);
  }

  // Ends after `patience` moves in a row that come no nearer.
  void climb(int patience) {
    seen_.clear();
    for (int idle = 0; idle < patience && going(); ++idle) {
      const int before = nearest_.distance;
      seen_.insert(hash_of(nearest_.puzzle));
      if (!try_neighbours(nearest_.puzzle, kNeighbours)) return;
      if (nearest_.distance < before) idle = -1;
    }
  }

  // Ends after `patience` moves in a row that find no more resistance.
  void ascend(int patience) {
    for (int idle = 0; idle < patience && !pool_.empty() && going(); ++idle) {
      const int before = most_resistance_;
      const auto best = pool_.extract(std::prev(pool_.end()));
      least_resistance_ = (best.key() - kWorthOfClue * best.mapped().clues()) * 4 / 5;
      try_neighbours(best.mapped(), SIZE_MAX);
      if (most_resistance_ > before) idle = -1;
    }
    pool_.clear();
    seen_.clear();
    considered_.clear();
    rated_scores_.clear();
    too_hard_.clear();
    most_resistance_ = least_resistance_ = 0;
  }

  // False if there is none that is new.
  bool try_neighbours(Grid puzzle, std::size_t most) {
    std::vector<Grid> neighbours = tools_.exchange_.neighbours(puzzle, meter_);
    std::vector<Carving> carvings;
    while (!neighbours.empty() && carvings.size() < most) {
      std::swap(neighbours[random_.below(neighbours.size())], neighbours.back());
      if (seen_.insert(hash_of(neighbours.back())).second) {
        tools_.carver_.plan(carvings.emplace_back(Carving{neighbours.back(), {}}), random_);
      }
      neighbours.pop_back();
    }
    if (carvings.empty()) return false;
    std::vector<Carving*> open(carvings.size());
    std::transform(carvings.begin(), carvings.end(), open.begin(), [](Carving& c) { return &c; });
    tools_.carver_.carve(open);
    for (const Carving& carving : carvings) {
      if (going() && meter_.spend(carving.nodes)) consider(carving.puzzle);
    }
    return true;
  }

  // An ascent rates each puzzle that sets a record, and others near it while that is cheap. Those
  // of one score are mostly one position once their singles are placed, so the first stands for
  // all.
  void consider(const Grid& puzzle) {
    if (!ascends_) return static_cast<void>(try_puzzle(puzzle));
    if (!considered_.insert(hash_of(puzzle)).second) return;
    const int score = resistance(puzzle, least_resistance_);
    meter_.spend(kNodesOfResistance);
    if (score < least_resistance_) return;
    const bool is_near = 10 * score > 9 * most_resistance_ && 3 * rating_nodes_ < meter_.nodes();
    if (score >= promising_resistance(puzzle.shape()) && (score > most_resistance_ || is_near) &&
        rated_scores_.insert(score).second) {
      const std::uint64_t before = meter_.nodes();
      const bool is_too_hard = try_puzzle(puzzle).tenths > reach_.most;
      rating_nodes_ += meter_.nodes() - before;
      if (is_too_hard) too_hard_.insert(score);
    }
    if (too_hard_.contains(score)) return;
    most_resistance_ = std::max(most_resistance_, score);
    pool_.emplace(score + kWorthOfClue * puzzle.clues(), puzzle);
    if (pool_.size() > kPool) pool_.erase(pool_.begin());
  }

  // The search's own meter counts the nodes.
  Budget rating_budget() const {
    return {.timeout = meter_.budget().timeout, .stop = meter_.budget().stop};
  }

  Rating rated(const Grid& puzzle) {
    const bool nests = ascends_ && target_.technique != Technique::beyond_ladder;
    const Rating rating = rate(puzzle, {ceiling_, nests, rating_budget()});
    ++made_.tries;
    if (rating.limit != Limit::none) made_.limit = rating.limit;
    meter_.spend(nodes_for(rating) + 4 * rating.nodes);
    return rating;
  }

  // Takes a puzzle from which no clue can go.
  Rating try_puzzle(const Grid& puzzle) {
    const Rating rating = rated(puzzle);
    const bool fits = target_.admits(rating);
    if (fits && tools_.recipe_.allows(puzzle.clues())) {
      keep(puzzle, rating, true);
      return rating;
    }
    // No minimal puzzle gets by without hidden singles.
    const bool may_ease = is_large_ ? rating.tenths > reach_.most
                                    : reach_.most < info_of(Technique::hidden_single).least;
    if (fits || may_ease) pad(puzzle, rating);
    const int distance = distance_of(rating);
    if (distance <= nearest_.distance) nearest_ = {puzzle, distance};
    return rating;
  }

  // A puzzle that took a wanted step and only later proved too hard is nearer than any other, and
  // the more so the further it got.
  int distance_of(const Rating& rating) const {
    constexpr int kTenth = 100;
    if (rating.tenths <= reach_.most) {
      if (target_.technique && rating.uses(*target_.technique)) return 0;
      const int below =
          target_.technique ? reach_.most - rating.tenths : reach_.distance(rating.tenths);
      // At the top, where a tenth is a long way, many hard steps are a sign of a harder neighbour.
      return kTenth * (1 + below) - kTenth / 5 * rating.dynamic_steps;
    }
    const bool used = target_.technique ? rating.uses(*target_.technique)
                                        : rating.highest_finished >= reach_.least;
    return used ? rating.cells_left : 2 * kTenth;
  }

  // Adds clues that leave the puzzle no easier than wanted, towards a random count of the range.
  void pad(Grid puzzle, Rating rating) {
    const Recipe& recipe = tools_.recipe_;
    const int most = std::min(recipe.most_clues, puzzle.shape().cells());
    const int wanted =
        recipe.fewest_clues == 0
            ? 0
            : recipe.fewest_clues + static_cast<int>(random_.below(most - recipe.fewest_clues + 1));
    const Grid solution = tools_.exchange_.solution_of(puzzle);
    std::vector<Orbit> orbits = tools_.carver_.orbits();
    random_.shuffle(orbits);
    for (const Orbit& orbit : orbits) {
      if ((target_.admits(rating) && puzzle.clues() >= wanted) || made_.limit != Limit::none) break;
      if (puzzle[orbit.members[0]] != 0 || puzzle.clues() + orbit.size > most) continue;
      Grid fuller = puzzle;
      for (const int cell : orbit.cells()) fuller[cell] = solution[cell];
      const Rating next = rated(fuller);
      if (!target_.admits(next) && (target_.admits(rating) || next.tenths < reach_.least)) continue;
      puzzle = fuller;
      rating = next;
    }
    if (target_.admits(rating) && recipe.allows(puzzle.clues())) keep(puzzle, rating, false);
  }

  void keep(const Grid& puzzle, const Rating& rating, bool irreducible) {
    found_ = true;
    made_.puzzle = puzzle;
    made_.rating = rating;
    made_.irreducible = irreducible;
  }

  GradedGenerator& tools_;
  const Target& target_;
  const RatingRange reach_;
  const int ceiling_;
  const bool ascends_;
  const bool is_large_;
  Random& random_;
  BudgetMeter meter_;
  Graded made_;
  bool found_ = false;
  Nearest nearest_;
  std::unordered_set<std::uint64_t> seen_;        // On this climb.
  std::multimap<int, Grid> pool_;                 // Of an ascent, by resistance and clues.
  std::unordered_set<std::uint64_t> considered_;  // As they are once carved.
  std::unordered_set<int> rated_scores_;
  std::unordered_set<int> too_hard_;  // Those of them that rated above the target.
  int most_resistance_ = 0;
  int least_resistance_ = 0;        // Of a neighbour that is worth keeping.
  std::uint64_t rating_nodes_ = 0;  // What its ratings have cost.
};

GradedGenerator::GradedGenerator(const Recipe& recipe, const Target& target,
                                 std::unique_ptr<Filler> filler)
    : recipe_(checked(recipe, target)),
      target_(target),
      fresh_(without_floor(recipe), std::move(filler)),
      carver_(recipe.shape, recipe.symmetry),
      exchange_(recipe.shape, recipe.symmetry) {}

std::vector<Graded> GradedGenerator::make(std::span<Random> streams, const Budget& budget) {
  std::deque<Search> searches;
  std::vector<Search*> open;
  for (Random& stream : streams) open.push_back(&searches.emplace_back(*this, stream, budget));
  const int rounds = target_.is_common(recipe_) ? kSharedRounds : 0;
  for (int round = 0; round < rounds && !open.empty(); ++round) {
    std::vector<Random> forks;
    forks.reserve(open.size());
    for (Search* search : open) forks.push_back(search->fork());
    std::vector<Generated> fresh(open.size());
    fresh_.make(forks, fresh, budget);
    for (std::size_t index = 0; index < open.size(); ++index) open[index]->offer(fresh[index]);
    std::erase_if(open, [](const Search* search) { return !search->going(); });
  }
  std::vector<Graded> made;
  made.reserve(searches.size());
  for (Search& search : searches) made.push_back(search.finish());
  return made;
}

}  // namespace puzzlelab::sudoku

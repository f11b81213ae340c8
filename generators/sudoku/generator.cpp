#include "generators/sudoku/generator.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_set>

#include "core/error.hpp"

namespace puzzlelab::sudoku {
namespace {

constexpr int kFreshGrids = 40;

// The puzzles that an exchange may start from, fewest clues first.
class Frontier {
 public:
  explicit Frontier(Shape shape) : shape_(shape) {}

  // False if the puzzle was noted before. Forgetting only costs time, and bounds the memory.
  bool note(const Grid& puzzle) {
    if (seen_.size() == kMostSeen) seen_.clear();
    std::uint64_t hash = 0;
    for (const int digit : puzzle.digits()) hash = hash * 0x9e3779b97f4a7c15 + digit;
    return seen_.insert(hash).second;
  }

  void add(const Grid& puzzle) {
    std::vector<std::uint8_t>& level = by_clues_[puzzle.clues()];
    if (level.size() > kMostBytesOfALevel) level.resize(level.size() - shape_.cells());
    level.insert(level.end(), puzzle.digits().begin(), puzzle.digits().end());
  }

  bool empty() const { return by_clues_.empty(); }

  Grid take(Random& random) {
    std::vector<std::uint8_t>& level = by_clues_.begin()->second;
    const std::size_t cells = shape_.cells();
    std::uint8_t* chosen = &level[random.below(level.size() / cells) * cells];
    const Grid puzzle = grid_of(shape_, chosen);
    std::copy_n(level.end() - shape_.cells(), cells, chosen);
    level.resize(level.size() - cells);
    if (level.empty()) by_clues_.erase(by_clues_.begin());
    return puzzle;
  }

 private:
  static constexpr std::size_t kMostSeen = 200'000;
  static constexpr std::size_t kMostBytesOfALevel = 1 << 20;

  Shape shape_;
  std::unordered_set<std::uint64_t> seen_;
  std::map<int, std::vector<std::uint8_t>> by_clues_;
};

}  // namespace

Generator::Generator(const Recipe& recipe, std::unique_ptr<Filler> filler)
    : recipe_(recipe),
      filler_(filler ? std::move(filler) : make_filler(recipe.shape)),
      carver_(recipe.shape, recipe.symmetry) {
  if (const auto obstacle = recipe.find_obstacle()) throw UsageError(*obstacle);
}

Generated Generator::make(Random& random, const Budget& budget) {
  Generated made;
  make({&random, 1}, {&made, 1}, budget);
  return made;
}

void Generator::make(std::span<Random> streams, std::span<Generated> made, const Budget& budget) {
  carvings_.resize(std::max(carvings_.size(), made.size()));
  std::vector<Carving*> open;
  for (std::size_t index = 0; index < made.size(); ++index) {
    made[index].nodes = 0;
    open.push_back(&carvings_[index]);
  }
  const auto index_of = [this](const Carving* carving) { return carving - carvings_.data(); };
  const int rounds = recipe_.is_rare() || recipe_.shape.size() > 9 ? 1 : kFreshGrids;
  for (int round = 0; round < rounds && !open.empty(); ++round) {
    for (Carving* carving : open) {
      begin_with_best(*carving, made[index_of(carving)], streams[index_of(carving)], budget);
    }
    carver_.carve(open, budget);
    std::erase_if(open, [&](Carving* carving) {
      Generated& one = made[index_of(carving)];
      one.nodes = carving->nodes;
      one.limit = carving->limit;
      return one.limit != Limit::none ||
             accept(*carving, one.solution, one, streams[index_of(carving)]);
    });
  }
  for (const Carving* carving : open) {
    made[index_of(carving)].puzzle = carving->puzzle;
    pursue(made[index_of(carving)], streams[index_of(carving)], budget);
  }
}

void Generator::begin(Carving& carving, Generated& made, Random& random) {
  const FilledGrid filled = filler_->fill(random);
  made.solution = carving.puzzle = filled.grid;
  made.restarts = filled.restarts;
  made.backtracks = filled.backtracks;
  carving.floor = recipe_.fewest_clues;
  carving.enough = recipe_.most_clues;
  carving.nodes = made.nodes;
  carving.limit = Limit::none;
  carver_.plan(carving, random);
}

// At 25x25 one search can cost as much as hundreds of grids carved by singles, and those end
// within a spread of twenty clues. So it starts from the first that needs no search, or the best.
void Generator::begin_with_best(Carving& carving, Generated& made, Random& random,
                                const Budget& budget) {
  begin(carving, made, random);
  const int cells = recipe_.shape.cells();
  if (is_carved_to_the_end(recipe_.shape) || recipe_.most_clues >= cells) return;
  BudgetMeter meter(budget);
  Carving rival = carving;
  Generated rival_made = made;
  int fewest = cells + 1;
  for (int grid = 0; grid < kFreshGrids && fewest > recipe_.most_clues; ++grid) {
    if (grid > 0) begin(rival, rival_made, random);
    Carving trial{rival.puzzle, rival.orbits, recipe_.most_clues + 1, cells};
    carver_.carve(std::array{&trial});
    if (!meter.spend(trial.nodes)) break;
    if (trial.puzzle.clues() >= fewest) continue;
    fewest = trial.puzzle.clues();
    carving = rival;
    made = rival_made;
  }
  carving.nodes = meter.nodes();
  carving.limit = meter.limit();
}

// Takes the end of a carving, or if that has too few clues, any stage on the way that fits.
bool Generator::accept(Carving& carving, const Grid& before, Generated& made,
                       Random& random) const {
  int clues = carving.puzzle.clues();
  const bool end_fits = recipe_.allows(clues);
  made.irreducible = end_fits && is_carved_to_the_end(recipe_.shape);
  std::uint64_t fitting = end_fits ? 1 : 0;
  std::size_t chosen = carving.orbits.size();
  for (std::size_t stage = chosen; stage > 0 && !end_fits; --stage) {
    clues += carver_.orbits()[carving.orbits[stage - 1]].size;
    if (recipe_.allows(clues) && random.below(++fitting) == 0) chosen = stage - 1;
  }
  if (fitting == 0) return false;
  made.puzzle = carving.puzzle;
  for (const int orbit : std::span(carving.orbits).subspan(chosen)) {
    for (const int cell : carver_.orbits()[orbit].cells()) made.puzzle[cell] = before[cell];
  }
  return true;
}

void Generator::pursue(Generated& made, Random& random, const Budget& budget) {
  if (!exchange_) exchange_ = std::make_unique<ClueExchange>(recipe_.shape, recipe_.symmetry);
  BudgetMeter meter(budget);
  Frontier frontier(recipe_.shape);
  if (made.puzzle.clues() > recipe_.most_clues) frontier.add(made.puzzle);
  std::vector<Carving> carvings(recipe_.shape == kClassic ? 16 : 1);
  std::vector<Carving*> open;
  std::vector<Grid> starts;
  for (meter.spend(made.nodes); meter.limit() == Limit::none;) {
    starts.clear();
    if (frontier.empty()) {
      begin(carvings.front(), made, random);
      starts.push_back(made.solution);
    } else {
      const Grid puzzle = frontier.take(random);
      if (on_exchange) on_exchange(puzzle.clues());
      const std::vector<Grid> neighbours = exchange_->neighbours(puzzle, meter);
      std::vector<std::size_t> order(neighbours.size());
      std::iota(order.begin(), order.end(), 0);
      random.shuffle(order);
      for (const std::size_t index : order) {
        if (starts.size() < carvings.size() && frontier.note(neighbours[index])) {
          starts.push_back(neighbours[index]);
        }
      }
    }

    open.clear();
    for (const Grid& start : starts) {
      Carving& carving =
          carvings[open.size()] = {start, {}, recipe_.fewest_clues, recipe_.most_clues};
      carver_.plan(carving, random);
      open.push_back(&carving);
    }
    carver_.carve(open, budget);
    // One node at least, so that a budget also ends a search that singles alone keep busy.
    for (std::size_t index = 0; index < open.size() && meter.spend(open[index]->nodes + 1);
         ++index) {
      Carving& carving = *open[index];
      if (carving.limit != Limit::none) {
        made.limit = carving.limit;
        return;
      }
      if (accept(carving, starts[index], made, random)) {
        made.solution = exchange_->solution_of(made.puzzle);
        made.nodes = meter.nodes();
        return;
      }
      if (carving.puzzle.clues() > recipe_.most_clues) frontier.add(carving.puzzle);
    }
  }
  made.nodes = meter.nodes();
  made.limit = meter.limit();
}

}  // namespace puzzlelab::sudoku

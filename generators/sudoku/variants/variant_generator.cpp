#include "generators/sudoku/variants/variant_generator.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "generators/sudoku/variants/marks.hpp"
#include "generators/sudoku/variants/regions.hpp"
#include "solvers/sudoku/variants/lowering.hpp"
#include "solvers/sudoku/variants/search.hpp"

namespace puzzlelab::sudoku {

using variants::Digits;

class VariantGenerator::Work {
 public:
  explicit Work(const VariantRecipe& recipe)
      : recipe_(recipe),
        size_(recipe.size),
        orbits_(orbits_of(usual_boxes(size_), recipe.symmetry)) {}

  GeneratedVariant make(Random& random, const Budget& budget, bool carves) {
    random_ = &random;
    meter_.emplace(budget);
    made_ = GeneratedVariant();
    for (int tries = 0; tries < kGrids && meter_->nodes() < kNodesBeforeNextGrid; ++tries) {
      if ((made_.verdict = fill_grid()) != Verdict::solved) break;
      if (!draw(carves) || (carves && !carve())) made_.verdict = Verdict::unknown;
      if (made_.verdict == Verdict::solved || made_.limit != Limit::none) break;
    }
    made_.nodes = meter_->nodes();
    if (made_.limit != Limit::none) made_.verdict = Verdict::unknown;
    if (made_.verdict == Verdict::unknown && made_.limit == Limit::none) made_.limit = Limit::nodes;
    return made_;
  }

 private:
  static constexpr int kGrids = 300;
  static constexpr int kMostBends = 40;
  static constexpr std::uint64_t kNodesBeforeNextGrid = 1'000'000;
  static constexpr std::uint64_t kFillNodes = 1'000'000;
  static constexpr std::uint64_t kRefillNodes = 2'000;

  // Small grids are nearly always made minimal, and large ones stay quick to solve.
  std::uint64_t proof_nodes() const { return size_ <= 9 ? 10'000 : 1'000; }

  void load(const Variant& variant) {
    network_.load(size_, variants::lower(variant));
    search_.reset(network_);
  }

  // Searches within `start_`. False if that was cut short.
  bool search(std::uint64_t most_nodes, const variants::Search::Visit& visit,
              const variants::Search::Pick& pick = {}) {
    // A short search never looks at the flag.
    if (meter_->budget().stop != nullptr && *meter_->budget().stop) made_.limit = Limit::stopped;
    if (made_.limit != Limit::none) return false;
    Budget part = meter_->budget();
    part.max_nodes = most_nodes;
    BudgetMeter meter(part);
    search_.run(start_, meter, visit, pick);
    if (!meter_->spend(meter.nodes())) made_.limit = meter_->limit();
    if (meter.limit() == Limit::timeout || meter.limit() == Limit::stopped)
      made_.limit = meter.limit();
    return meter.limit() == Limit::none;
  }

  // Looks for one solution, and leaves it in `found_`.
  Verdict find(std::uint64_t most_nodes, const variants::Search::Pick& pick) {
    Verdict verdict = Verdict::unsolvable;
    const auto keep = [&](const Digits* solution) {
      found_.assign(solution, solution + size_ * size_);
      verdict = Verdict::solved;
      return false;
    };
    return search(most_nodes, keep, pick) ? verdict : Verdict::unknown;
  }

  // Random searches with growing cut-offs, since a bad start can take very long to refute.
  Verdict fill(std::uint64_t most_nodes) {
    load(made_.puzzle);
    start_ = network_.first_frame();
    const auto any_digit = [&](int, Digits open) {
      for (auto skip = random_->below(std::popcount(open)); skip > 0; --skip) open &= open - 1;
      return variants::only(variants::lowest(open));
    };
    // Where the digits are mere names, fixing a row loses nothing and makes a refusal provable.
    if (!recipe_.kinds.has(Kind::nonconsecutive)) {
      for (int cell = 0; cell < size_; ++cell) start_[cell] = variants::only(cell);
      random_->shuffle(std::span(start_).first(size_));
    }
    Verdict verdict = Verdict::unknown;
    for (std::uint64_t cutoff = 2 * size_ * size_; verdict == Verdict::unknown && most_nodes > 0;
         cutoff += cutoff / 3) {
      cutoff = std::min(cutoff, most_nodes);
      most_nodes -= cutoff;
      verdict = find(cutoff, any_digit);
    }
    if (verdict != Verdict::solved) return verdict;
    made_.solution = Grid(made_.puzzle.shape());
    for (int cell = 0; cell < size_ * size_; ++cell) {
      made_.solution[cell] = static_cast<std::uint8_t>(variants::lowest(found_[cell]) + 1);
    }
    return verdict;
  }

  Variant empty_grid(Shape shape) const {
    Variant variant{Grid(shape)};
    if (recipe_.kinds.has(Kind::diagonal)) {
      variant.constraints = {diagonal_constraint(size_, 1), diagonal_constraint(size_, -1)};
    }
    for (const auto& [kind, rule] : {std::pair{Kind::antiknight, Rule::anti_knight},
                                     {Kind::antiking, Rule::anti_king},
                                     {Kind::nonconsecutive, Rule::anti_consecutive}}) {
      if (recipe_.kinds.has(kind)) variant.constraints.push_back({rule});
    }
    return variant;
  }

  Verdict fill_grid() {
    const bool is_jigsaw = recipe_.kinds.has(Kind::jigsaw);
    made_.puzzle = empty_grid(usual_boxes(size_));
    Verdict verdict = fill(kFillNodes);
    if (is_jigsaw && verdict == Verdict::unsolvable) {
      made_.puzzle = empty_grid(without_boxes(size_));
      verdict = fill(kFillNodes);
    }
    if (is_jigsaw && verdict == Verdict::solved) bend_boxes();
    return verdict;
  }

  // Most layouts drawn blindly have no solution, and these always have one. Filling the grid again
  // frees the digits from the boxes, and opens new trades.
  void bend_boxes() {
    const Shape start = made_.puzzle.shape();
    std::vector<int> regions(size_ * size_);
    for (int cell = 0; cell < size_ * size_; ++cell) regions[cell] = start.box_of(cell);
    for (int round = 0; round < kMostBends && !has_left_boxes(regions, start); ++round) {
      if (round > 0) fill(kRefillNodes);
      bend_regions(regions, start, made_.solution, *random_);
      made_.puzzle = empty_grid(without_boxes(size_));
      // In the order of their first cells.
      std::vector<std::size_t> place(size_, kMaxCells);
      std::vector<Constraint>& constraints = made_.puzzle.constraints;
      for (int cell = 0; cell < size_ * size_; ++cell) {
        place[regions[cell]] = std::min(place[regions[cell]], constraints.size());
        if (place[regions[cell]] == constraints.size()) constraints.push_back({Rule::jigsaw});
        constraints[place[regions[cell]]].cells.push_back(cell);
      }
    }
    const Grid filled = std::exchange(made_.solution, Grid(without_boxes(size_)));
    std::ranges::copy(filled.digits(), made_.solution.digits().begin());
  }

  Digits solved(int cell) const { return variants::only(made_.solution[cell] - 1); }

  // Other solutions are mostly near the known one.
  Verdict find_other() {
    return find(proof_nodes(), [&](int cell, Digits open) {
      return (open & solved(cell)) != 0 ? solved(cell) : variants::only(variants::highest(open));
    });
  }

  bool draw(bool carves) {
    needs_givens_ = true;
    if (recipe_.kinds.is_only_mark(Kind::killer)) return draw_cages(carves);
    for (int tries = 0; tries < 10; ++tries) {
      if (draw_marks(recipe_.kinds, made_.solution, *random_, made_.puzzle)) return true;
    }
    return false;
  }

  // A classic killer has no givens, so its cages are redrawn where a second solution differs.
  bool draw_cages(bool repairs) {
    const Variant bare = made_.puzzle;
    Cages cages(made_.solution, *random_);
    for (int tries = 0;; ++tries) {
      cages.add_to(made_.puzzle = bare);
      if (!repairs || tries == 8 * size_) return true;
      load(made_.puzzle);
      start_ = network_.first_frame();
      std::vector<int> spots;  // Each other solution differs in one of these.
      int others = 0;
      const bool ended = search(proof_nodes(), [&](const Digits* other) {
        const auto differs = [&](int cell) { return other[cell] != solved(cell); };
        if (std::ranges::none_of(spots, differs)) {
          const std::vector<int> cells = shuffled_cells(size_, *random_);
          const auto spot = std::ranges::find_if(cells, differs);
          if (spot != cells.end()) spots.push_back(*spot);
        }
        return ++others < size_;
      });
      if (spots.empty()) {
        needs_givens_ = !ended;
        return true;
      }
      for (const int cell : spots) cages.redraw_around(cell);
    }
  }

  // Whether the orbit's cells can differ from the solution, given only the other givens.
  Verdict find_other_in(const Orbit& orbit, const Grid& givens) {
    for (const int banned : orbit.cells()) {
      start_ = network_.first_frame();
      for (int cell = 0; cell < size_ * size_; ++cell) {
        if (givens[cell] != 0) start_[cell] = solved(cell);
      }
      start_[banned] &= ~solved(banned);
      if (const Verdict verdict = find_other(); verdict != Verdict::unsolvable) return verdict;
    }
    return Verdict::unsolvable;
  }

  bool carve() {
    if (needs_givens_) load(made_.puzzle);
    Grid& givens = made_.puzzle.givens = made_.solution;
    std::vector<Orbit> orbits = orbits_;
    random_->shuffle(orbits);
    made_.irreducible = true;
    int clues = size_ * size_;
    for (const Orbit& orbit : orbits) {
      for (const int cell : orbit.cells()) givens[cell] = 0;
      Verdict other = Verdict::unknown;
      if (clues - orbit.size >= recipe_.fewest_clues) {
        other = needs_givens_ ? find_other_in(orbit, givens) : Verdict::unsolvable;
      }
      if (other == Verdict::unsolvable) {
        clues -= orbit.size;
        continue;
      }
      if (other == Verdict::unknown) made_.irreducible = false;
      for (const int cell : orbit.cells()) givens[cell] = made_.solution[cell];
    }
    // A parity mark under a given says nothing, but they do not all go.
    const auto is_idle = [&](const Constraint& c) {
      return c.rule == Rule::given && givens[c.cells[0]] != 0;
    };
    const auto is_useful = [&](const Constraint& c) {
      return c.rule == Rule::given && !is_idle(c);
    };
    if (std::ranges::any_of(made_.puzzle.constraints, is_useful)) {
      std::erase_if(made_.puzzle.constraints, is_idle);
    }
    return clues <= recipe_.most_clues;
  }

  const VariantRecipe recipe_;
  const int size_;
  const std::vector<Orbit> orbits_;
  variants::Network network_;
  variants::Search search_;
  std::vector<Digits> start_;
  std::vector<Digits> found_;

  // Of the puzzle in hand.
  Random* random_ = nullptr;
  std::optional<BudgetMeter> meter_;
  GeneratedVariant made_;
  bool needs_givens_ = true;
};

VariantGenerator::VariantGenerator(const VariantRecipe& recipe)
    : work_(std::make_unique<Work>(recipe)) {}
VariantGenerator::~VariantGenerator() = default;

GeneratedVariant VariantGenerator::make(Random& random, const Budget& budget) {
  return work_->make(random, budget, true);
}

GeneratedVariant VariantGenerator::sketch(Random& random, const Budget& budget) {
  return work_->make(random, budget, false);
}

}  // namespace puzzlelab::sudoku

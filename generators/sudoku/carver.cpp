#include "generators/sudoku/carver.hpp"

#include <algorithm>
#include <utility>

#include "generators/sudoku/clue_masks.hpp"
#include "solvers/sudoku/general/general_solver.hpp"
#include "solvers/sudoku/lanes/lane_search.hpp"

namespace puzzlelab::sudoku {
namespace {

// One carving in progress. It runs until it needs a search, so that many can share the lanes.
class ClueRemover {
 public:
  ClueRemover(Shape shape, std::span<const Orbit> orbits) : orbits_(orbits), masks_(shape) {}

  Carving* carving() const { return carving_; }
  Ban ban() const { return {orbit().members[lifted_ - 1], digits_[lifted_ - 1]}; }

  void start(Carving& carving) {
    carving_ = &carving;
    masks_.assign(carving.puzzle);
    clues_ = carving.puzzle.clues();
    tried_ = 0;
    removed_ = 0;
    lifted_ = 0;
  }

  // Lifts clues up to one that only a search can judge: is there a solution under ban()? False if
  // the carving is over.
  bool advance() {
    while (tried_ < carving_->orbits.size() && clues_ >= carving_->floor &&
           carving_->limit == Limit::none) {
      if (lifted_ == orbit().size) {
        clues_ -= lifted_;
        lifted_ = 0;
        carving_->orbits[removed_++] = carving_->orbits[tried_++];
        continue;
      }
      const int cell = orbit().members[lifted_];
      const int digit = digits_[lifted_++] = std::exchange(carving_->puzzle[cell], 0);
      masks_.toggle(cell, digit);
      if (!masks_.forces(cell, digit)) return true;
    }
    std::exchange(carving_, nullptr)->orbits.resize(removed_);
    return false;
  }

  void put_back() {
    while (lifted_ > 0) {
      const int cell = orbit().members[--lifted_];
      carving_->puzzle[cell] = digits_[lifted_];
      masks_.toggle(cell, digits_[lifted_]);
    }
    ++tried_;
  }

 private:
  const Orbit& orbit() const { return orbits_[carving_->orbits[tried_]]; }

  std::span<const Orbit> orbits_;
  ClueMasks masks_;
  Carving* carving_ = nullptr;
  int clues_ = 0;
  std::size_t tried_ = 0;
  std::size_t removed_ = 0;
  int lifted_ = 0;  // The cells of the current orbit that are out.
  std::array<std::uint8_t, 4> digits_{};
};

}  // namespace

class Carver::Feed final : public LaneFeed {
 public:
  Feed(Shape shape, std::span<const Orbit> orbits)
      : shape_(shape), removers_(kLanes, ClueRemover(shape, orbits)) {}

  void carve(std::span<Carving* const> carvings, const Budget& budget) {
    waiting_ = carvings;
    budget_ = budget;
    if (shape_ == kClassic) return lanes_.run(*this);
    for (Carving* carving : carvings) {
      BudgetMeter meter(budget);
      meter.spend(carving->nodes);
      if (is_carved_to_the_end(shape_)) {
        carve_by_search(*carving, meter);
      } else {
        carve_in_two_passes(*carving, meter);
      }
    }
  }

  bool start(int lane, LaneOrder& order) override {
    ClueRemover& remover = removers_[lane];
    while (remover.carving() == nullptr || !remover.advance()) {
      if (waiting_.empty()) return false;
      remover.start(*waiting_.front());
      waiting_ = waiting_.subspan(1);
    }
    order = {remover.carving()->puzzle.digits().data(), nullptr, remover.ban().cell,
             remover.ban().digit};
    found_[lane] = false;
    return true;
  }

  bool found(int lane, LaneOrder& /*order*/, std::uint32_t nodes) override {
    removers_[lane].carving()->nodes += nodes;
    found_[lane] = true;
    return false;
  }

  void finish(int lane, bool gave_up, std::uint32_t nodes) override {
    ClueRemover& remover = removers_[lane];
    Carving& carving = *remover.carving();
    carving.nodes += nodes;
    if (gave_up) {
      BudgetMeter meter(budget_);
      meter.spend(carving.nodes);
      return ask_general_engine(remover, meter);
    }
    if (carving.nodes > budget_.max_nodes) carving.limit = Limit::nodes;
    if (found_[lane] || carving.limit != Limit::none) remover.put_back();
  }

 private:
  void carve_by_search(Carving& carving, BudgetMeter& meter) {
    ClueRemover& remover = removers_.front();
    for (remover.start(carving); remover.advance();) ask_general_engine(remover, meter);
  }

  void carve_by_singles(Carving& carving, BudgetMeter& meter) {
    ClueRemover& remover = removers_.front();
    for (remover.start(carving); remover.advance();) {
      const bool may_have_another = singles_.settle(carving.puzzle, remover.ban());
      meter.spend(singles_.nodes());
      conclude(remover, meter, may_have_another);
    }
  }

  void carve_in_two_passes(Carving& carving, BudgetMeter& meter) {
    std::vector<std::uint16_t> kept = carving.orbits;
    carve_by_singles(carving, meter);
    const std::vector<std::uint16_t> gone = std::move(carving.orbits);
    std::erase_if(kept, [&](int orbit) { return std::ranges::find(gone, orbit) != gone.end(); });
    carving.orbits = std::move(kept);
    const int floor = std::exchange(carving.floor, std::max(carving.floor, carving.enough + 1));
    carve_by_search(carving, meter);
    carving.floor = floor;
    carving.orbits.insert(carving.orbits.begin(), gone.begin(), gone.end());
  }

  static void conclude(ClueRemover& remover, const BudgetMeter& meter, bool is_needed) {
    Carving& carving = *remover.carving();
    carving.nodes = meter.nodes();
    carving.limit = meter.limit();
    if (is_needed || carving.limit != Limit::none) remover.put_back();
  }

  void ask_general_engine(ClueRemover& remover, BudgetMeter& meter) {
    bool found = false;
    const auto note = [&](const Grid& /*solution*/) {
      found = true;
      return false;
    };
    // Up to 9x9 the search for a rating steers by these nodes, so they must stay as they are.
    if (shape_.size() <= 9) {
      general_.search_in_fixed_order(remover.carving()->puzzle, meter, note, remover.ban());
    } else {
      general_.search(remover.carving()->puzzle, meter, note, remover.ban());
    }
    conclude(remover, meter, found);
  }

  Shape shape_;
  std::vector<ClueRemover> removers_;
  std::array<bool, kLanes> found_{};
  std::span<Carving* const> waiting_;
  Budget budget_;
  LaneSearch lanes_;
  GeneralSolver general_;
  segments::Singles singles_;
};

Carver::Carver(Shape shape, ClueSymmetry symmetry)
    : orbits_(orbits_of(shape, symmetry)), feed_(std::make_unique<Feed>(shape, orbits_)) {}

Carver::~Carver() = default;

void Carver::plan(Carving& carving, Random& random) const {
  carving.orbits.clear();
  for (std::size_t index = 0; index < orbits_.size(); ++index) {
    const auto cells = orbits_[index].cells();
    if (std::all_of(cells.begin(), cells.end(), [&](int cell) { return carving.puzzle[cell]; })) {
      carving.orbits.push_back(static_cast<std::uint16_t>(index));
    }
  }
  random.shuffle(carving.orbits);
}

void Carver::carve(std::span<Carving* const> carvings, const Budget& budget) {
  feed_->carve(carvings, budget);
}

}  // namespace puzzlelab::sudoku

#include "solvers/sudoku/variants/solver.hpp"

#include <algorithm>

#include "solvers/sudoku/variants/lowering.hpp"
#include "solvers/sudoku/variants/search.hpp"

namespace puzzlelab::sudoku {

using variants::Digits;

struct VariantSolver::Engine {
  variants::Network network;
  variants::Search search;
};

VariantSolver::VariantSolver() : engine_(std::make_unique<Engine>()) {}
VariantSolver::~VariantSolver() = default;

Answer VariantSolver::solve(const Variant& variant, std::uint64_t limit, const Budget& budget,
                            std::vector<std::uint8_t>* all) {
  variants::Network& network = engine_->network;
  BudgetMeter meter(budget);
  network.load(variant.size(), variants::lower(variant));
  Answer answer{{}, Grid(variant.shape())};
  engine_->search.reset(network);
  engine_->search.run(network.first_frame(), meter, [&](const Digits* solution) {
    for (int cell = 0; cell < network.cells() && (answer.solutions == 0 || all != nullptr);
         ++cell) {
      const auto digit = static_cast<std::uint8_t>(variants::lowest(solution[cell]) + 1);
      if (answer.solutions == 0) answer.solution[cell] = digit;
      if (all != nullptr) all->push_back(digit);
    }
    return ++answer.solutions != limit;
  });
  answer.nodes = meter.nodes();
  answer.limit = meter.limit();
  return answer;
}

Effort VariantSolver::measure(const Variant& variant, const Budget& budget) {
  variants::Network& network = engine_->network;
  BudgetMeter meter(budget);
  network.load(variant.size(), variants::lower(variant), &meter);
  std::vector<Digits> frame = network.first_frame();
  std::vector<Digits> trial;
  Effort effort;
  while (network.propagate(frame.data()) &&
         !std::all_of(frame.begin(), frame.begin() + network.cells(), variants::is_single)) {
    std::vector<Digits> next = frame;
    // What a trial places without a contradiction would itself lead to none.
    std::vector<Digits> harmless(network.cells());
    for (int cell = 0; cell < network.cells(); ++cell) {
      if (variants::is_single(frame[cell])) continue;
      for (unsigned left = frame[cell]; (left &= ~harmless[cell]) != 0; left &= left - 1) {
        if (!meter.spend()) return {0, 0, meter.limit()};
        const Digits digit = variants::only(variants::lowest(left));
        trial = frame;
        trial[cell] = digit;
        if (!network.propagate(trial.data())) {
          next[cell] &= ~digit;
          continue;
        }
        for (int other = 0; other < network.cells(); ++other) {
          if (other != cell && variants::is_single(trial[other])) harmless[other] |= trial[other];
        }
      }
    }
    if (meter.limit() != Limit::none) break;
    if (next == frame) return {2, effort.rounds};
    frame = next;
    effort = {1, effort.rounds + 1};
  }
  return meter.limit() == Limit::none ? effort : Effort{0, 0, meter.limit()};
}

}  // namespace puzzlelab::sudoku

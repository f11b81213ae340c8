#include "solvers/patience/klondike/solver.hpp"

#include <array>

#include "solvers/patience/klondike/search.hpp"

namespace puzzlelab::patience {
namespace {

using klondike::Game;
using klondike::Pass;

// Looks for a win and for a proof of loss by turns, the cheapest ways first.
constexpr std::array kKlondikePasses{
    Pass{.game = Game::exact, .nodes = 500},
    Pass{.game = Game::spare_home},
    Pass{.game = Game::exact, .nodes = 2'000, .judged = true},
    Pass{.game = Game::spare_home, .nodes = 30'000, .kept = 6},
    Pass{.game = Game::narrow, .noise = 1, .width = 8, .judged = true},
    Pass{.game = Game::spare_stock, .nodes = 30'000},
    Pass{.game = Game::exact, .nodes = 10'000, .noise = 2, .judged = true},
    Pass{.game = Game::narrow, .noise = 3, .width = 32, .judged = true},
    Pass{.game = Game::spare_home, .nodes = 100'000, .kept = 12},
    Pass{.game = Game::spare_stock, .nodes = 100'000, .kept = 6},
    Pass{.game = Game::exact, .nodes = 50'000, .noise = 4, .judged = true},
    Pass{.game = Game::narrow, .noise = 5, .width = 128, .judged = true},
    Pass{.game = Game::spare_stock, .nodes = 200'000, .kept = 12},
    Pass{.game = Game::exact, .judged = true},
};

}  // namespace

bool is_klondike(const Rules& rules) {
  return rules.max_rank == cards::kRanks && !rules.two_decks &&
         rules.piles <= klondike::kMostPiles && rules.build == Build::red_black &&
         rules.spaces == Spaces::kings && rules.splits_runs() &&
         rules.run_policy() == Build::red_black && rules.foundations && rules.base == 1 &&
         !rules.whole_suits && rules.cells == 0 && rules.reserve == 0 &&
         rules.deal_to == DealTo::waste && rules.redeal;
}

bool has_klondike(const Rules& rules, const Position& position) {
  if (!is_klondike(rules)) return false;
  for (int pile = 0; pile < rules.piles; ++pile) {
    const Pile& cards = position.tableau[pile];
    if (position.hidden[pile] >= klondike::kMostDepth) return false;
    for (std::size_t at = position.hidden[pile] + 1U; at < cards.size(); ++at) {
      if (!lies_on(rules, position, Build::red_black, cards[at], cards[at - 1])) return false;
    }
  }
  return position.stock.size() + position.waste.size() <= klondike::kMostStock;
}

Result solve_klondike(const Rules& rules, const Position& position, const Budget& budget) {
  const klondike::Start start = klondike::start_of(rules, position);
  BudgetMeter meter(budget);
  SeenTable seen(meter);
  std::vector<klondike::Step> steps;
  Result result;
  for (const Pass& pass : kKlondikePasses) {
    if (pass.kept > 0 && rules.draw == 1) continue;  // Every card is at hand anyway.
    const Verdict verdict = search(start, pass, seen, meter, steps);
    if ((verdict == Verdict::solved && pass.game <= Game::exact) ||
        (verdict == Verdict::unsolvable && pass.game >= Game::exact)) {
      result.verdict = verdict;
    }
    if (result.verdict != Verdict::unknown || meter.limit() != Limit::none) break;
  }
  if (result.verdict == Verdict::unknown) result.limit = meter.limit();
  result.nodes = meter.nodes();
  Position played = position;
  for (const klondike::Step step : steps) spell_out(rules, played, step, result.solution);
  return result;
}

}  // namespace puzzlelab::patience

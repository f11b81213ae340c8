// Decides positions of any patience game. It sees the face-down cards.
#pragma once

#include <cstdint>
#include <memory>

#include "core/budget.hpp"
#include "games/patience/result.hpp"

namespace puzzlelab::patience {

enum class Engine : std::uint8_t {
  best,  // A tuned solver where the rules and the position have one, else the general one.
  general,
};

// One thread's solver for one game. A result depends on the arguments of solve() alone.
class Solver {
 public:
  explicit Solver(const Rules& rules, Engine engine = Engine::best);
  ~Solver();

  // Takes any position of the game, won or not.
  Result solve(const Position& position, const Budget& budget);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace puzzlelab::patience

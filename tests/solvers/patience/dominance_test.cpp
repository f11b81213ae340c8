// The general solver against the plain rules, on small games of random rules. The plain rules list
// the positions of a deal and which can be won, and the solver is asked about those where one wrong
// move loses.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "games/patience/deal.hpp"
#include "games/patience/rules_text.hpp"
#include "play/environment.hpp"
#include "solvers/patience/solver.hpp"
#include "tests/solvers/patience/wins.hpp"

namespace puzzlelab::patience {
namespace {

class PlainGraph {
 public:
  PlainGraph(const Rules& rules, const Position& start, std::size_t most) {
    find(start);
    std::vector<Move> moves;
    Position next;
    // Depth first, so that a graph that is cut short still holds the ends of games.
    while (!waiting_.empty() && positions.size() < most) {
      const std::size_t at = waiting_.back();
      waiting_.pop_back();
      legal_moves(rules, positions[at], moves);
      for (const Move move : moves) {
        next = positions[at];
        apply(rules, next, move);
        const std::size_t found = find(next);
        earlier_[found].push_back(at);
      }
    }
    std::vector<std::size_t> wins;
    for (std::size_t at = 0; at < positions.size(); ++at) {
      if (is_won(rules, positions[at])) wins.push_back(at);
    }
    won = leading_to(wins);
    open = leading_to(waiting_);
  }

  // Lost positions one move from a won one, and those won ones; the start in any case.
  std::vector<std::size_t> critical() const {
    std::vector<std::size_t> found{0};
    for (std::size_t at = 0; at < positions.size(); ++at) {
      for (const std::size_t before : earlier_[at]) {
        if (won[before] && !won[at]) found.insert(found.end(), {before, before, before, at});
      }
    }
    return found;
  }

  std::vector<Position> positions;
  std::vector<bool> won;
  std::vector<bool> open;  // It leads to a position whose moves were not tried.

 private:
  std::size_t find(const Position& position) {
    std::string key(position.hidden.begin(), position.hidden.end());
    key.append(position.home.begin(), position.home.end());
    const auto add = [&key](const Pile& pile) {
      for (const Card card : pile) key += static_cast<char>(card.index);
      key += '|';
    };
    std::for_each(position.tableau.begin(), position.tableau.end(), add);
    for (const Pile* pile :
         {&position.cells, &position.reserve, &position.stock, &position.waste, &position.row}) {
      add(*pile);
    }
    if (!position.hole.empty()) key += static_cast<char>(position.hole.back().index);
    const auto [entry, is_new] = indices_.try_emplace(std::move(key), positions.size());
    if (is_new) {
      waiting_.push_back(positions.size());
      positions.push_back(position);
      earlier_.emplace_back();
    }
    return entry->second;
  }

  std::vector<bool> leading_to(std::vector<std::size_t> ends) const {
    std::vector<bool> leads(positions.size());
    while (!ends.empty()) {
      const std::size_t at = ends.back();
      ends.pop_back();
      if (leads[at]) continue;
      leads[at] = true;
      ends.insert(ends.end(), earlier_[at].begin(), earlier_[at].end());
    }
    return leads;
  }

  std::unordered_map<std::string, std::size_t> indices_;
  std::vector<std::vector<std::size_t>> earlier_;
  std::vector<std::size_t> waiting_;
};

int between(Random& random, int least, int most) {
  return least + static_cast<int>(random.below(most - least + 1));
}

bool one_in(Random& random, int count) { return random.below(count) == 0; }

template <class Enum>
Enum up_to(Random& random, Enum last) {
  return static_cast<Enum>(between(random, 0, static_cast<int>(last)));
}

Rules any_pile_rules(Random& random) {
  Rules rules;
  rules.two_decks = one_in(random, 5);
  rules.max_rank = rules.two_decks ? between(random, 2, 3) : between(random, 3, 6);
  rules.piles = between(random, 2, 5);
  rules.face_down = one_in(random, 2);
  rules.build = up_to(random, one_in(random, 6) ? Build::none : Build::same_suit);
  rules.spaces = up_to(random, Spaces::waste_then_stock);
  rules.runs = up_to(random, Runs::any_part_dominated);
  if (one_in(random, 4)) rules.run_build = up_to(random, Build::none);
  rules.base = one_in(random, 4) ? 0 : 1;
  rules.removable = one_in(random, 2);
  rules.cells = one_in(random, 4) ? between(random, 1, 2) : 0;
  rules.stock = one_in(random, 2) ? between(random, 1, 10) : 0;
  rules.deal_to = one_in(random, 3) ? DealTo::tableau : DealTo::waste;
  rules.draw = rules.deal_to == DealTo::waste ? between(random, 1, 3) : 1;
  rules.redeal = rules.deal_to == DealTo::waste && one_in(random, 2);
  rules.reserve = one_in(random, 2) ? between(random, 1, 4) : 0;
  rules.stacked = !one_in(random, 3);
  return rules;
}

using Change = std::function<void(Rules&, Random&)>;

Rules playable_rules(Random& random, const Change& change) {
  for (;;) {
    Rules rules = any_pile_rules(random);
    change(rules, random);
    try {
      require_playable(rules);
      return rules;
    } catch (const InputError&) {
      continue;
    }
  }
}

// With all thirteen ranks, the low ones start at home, so that the game is small and has kings.
Position small_deal(const Rules& rules, Random& random) {
  Pile pack = ordered_pack(rules);
  random.shuffle(pack);
  Position position = lay_out(rules, pack);
  if (rules.max_rank < cards::kRanks) return position;
  const int height = between(random, 8, 9);
  const auto is_home = [&](Card card) { return height_of(rules, position, card) < height; };
  std::fill_n(position.home.begin(), rules.foundation_count(), height);
  for (Pile& pile : position.tableau) std::erase_if(pile, is_home);
  std::erase_if(position.stock, is_home);
  if (rules.stacked) std::erase_if(position.reserve, is_home);
  for (Card& card : position.reserve) card = is_home(card) ? kNoCard : card;
  for (std::size_t at = 0; rules.face_down && at < position.tableau.size(); ++at) {
    position.hidden[at] = std::max<std::size_t>(position.tableau[at].size(), 1) - 1;
  }
  settle(rules, position);
  return position;
}

void expect_agreement(const Change& change) {
  // Each round of --gtest_repeat has other games.
  static std::unordered_map<const void*, std::uint64_t> rounds;
  const std::uint64_t seed = 19 + rounds[testing::UnitTest::GetInstance()->current_test_info()]++;
  std::array<int, 2> verdicts{};
  for (int game = 0; game < 150; ++game) {
    Random random(seed, game);
    const Rules rules = playable_rules(random, change);
    const PlainGraph graph(rules, small_deal(rules, random), 1000);
    const std::vector<std::size_t> critical = graph.critical();
    Solver solver(rules, Engine::general);
    for (std::size_t asked = 0; asked < std::min<std::size_t>(critical.size(), 60); ++asked) {
      const std::size_t at = critical[random.below(critical.size())];
      if (!graph.won[at] && graph.open[at]) continue;
      const Result result = solver.solve(graph.positions[at], {});
      ASSERT_EQ(result.verdict, graph.won[at] ? Verdict::solved : Verdict::unsolvable)
          << "game " << game << ", position " << at << ": " << to_string(rules);
      ASSERT_EQ(wins(rules, graph.positions[at], result.solution), graph.won[at])
          << "game " << game << ", position " << at << ": " << to_string(rules);
      ++verdicts[graph.won[at]];
    }
  }
  EXPECT_GT(std::min(verdicts[0], verdicts[1]), 30);
}

TEST(PatienceDominances, AnyRules) {
  expect_agreement([](Rules&, Random&) {});
}

TEST(PatienceDominances, SafeCardsInTwoColours) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.build = Build::red_black;
    rules.max_rank = rules.two_decks ? 3 : between(random, 4, 6);
  });
}

TEST(PatienceDominances, RunsThatShift) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.build = up_to(random, Build::red_black);
    rules.runs = Runs::any_part;
    rules.run_build.reset();
  });
}

TEST(PatienceDominances, RunsThatJoinAndDeadlocks) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.build = Build::same_suit;
    rules.spaces = one_in(random, 2) ? Spaces::any : Spaces::none;
    rules.piles += 2;
  });
}

TEST(PatienceDominances, CardsThatWaitUntilNeeded) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.stacked = one_in(random, 4);
    rules.stock = between(random, 0, 5);
    rules.deal_to = DealTo::waste;
    rules.draw = 1;
    rules.redeal = true;
    rules.piles = between(random, 2, 3);
  });
}

TEST(PatienceDominances, KingsToSpacesFromAnyBase) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.two_decks = false;
    rules.max_rank = cards::kRanks;
    rules.base = between(random, 1, 4);
    rules.spaces = Spaces::kings;
    rules.stock *= 3;
  });
}

TEST(PatienceDominances, SpacesThatRefill) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.spaces = static_cast<Spaces>(between(random, 3, 5));
  });
}

TEST(PatienceDominances, StockToThePiles) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.stock = between(random, 3, 10);
    rules.deal_to = DealTo::tableau;
  });
}

TEST(PatienceDominances, WholeSuits) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.whole_suits = true;
    rules.max_rank = rules.two_decks ? 2 : between(random, 2, 3);
  });
}

TEST(PatienceDominances, Hole) {
  expect_agreement([](Rules& rules, Random& random) {
    rules.foundations = false;
    rules.hole = true;
    rules.hole_base.reset();
    rules.hole_wraps = one_in(random, 2);
    if (one_in(random, 2)) rules.build = Build::none;
    if (one_in(random, 2)) rules.deal_to = DealTo::hole;
  });
}

TEST(PatienceDominances, Gaps) {
  expect_agreement([](Rules& rules, Random& random) {
    rules = {.max_rank = between(random, 2, 5), .two_decks = one_in(random, 6), .piles = 0};
    rules.foundations = false;
    rules.rows = cards::kSuits * rules.decks();
    rules.direction = up_to(random, Direction::both);
    rules.row_build = one_in(random, 2) ? Build::same_suit : up_to(random, Build::red_black);
    rules.fixed_suit = one_in(random, 2);
  });
}

TEST(PatienceDominances, Accordion) {
  expect_agreement([](Rules& rules, Random& random) {
    rules = {.max_rank = between(random, 2, 6), .two_decks = one_in(random, 3), .piles = 0};
    rules.foundations = false;
    rules.accordion = between(random, 4, 12);
    rules.jumps_left = random.below(8) << 1;
    rules.jumps_right = random.below(4) << 1;
    rules.matches = random.below(8);
  });
}

}  // namespace
}  // namespace puzzlelab::patience

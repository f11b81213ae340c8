// Times the solver of Klondike, Black Hole or Golf beside a peer, deal by deal, in CPU time.
//
//   tuned_patience RULES FIRST_SEED COUNT MAX_NODES [PEER]
//
// PEER is a shell command, in which {seed} is Solvitaire's seed and {board} the deal as
// black-hole-solve reads it. A line of its output must start with one of the words below.
//
//   tuned_patience golf 1 100 100000000 "echo '{board}' | black-hole-solve --game golf"
#include <fmt/format.h>
#include <sys/resource.h>

#include <array>
#include <cstdio>
#include <string>

#include "games/patience/deal.hpp"
#include "games/patience/rules_text.hpp"
#include "solvers/patience/black_hole/solver.hpp"
#include "solvers/patience/golf/solver.hpp"
#include "solvers/patience/klondike/solver.hpp"

namespace {

using namespace puzzlelab;
using namespace puzzlelab::patience;

struct Tally {
  std::array<int, 3> verdicts{};
  double milliseconds = 0;

  template <class Solve>
  Verdict count(int whose, Solve solve) {
    const auto used = [whose] {
      rusage usage{};
      getrusage(whose, &usage);
      return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
             1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    };
    milliseconds -= used();
    const Verdict verdict = solve();
    milliseconds += used();
    ++verdicts.at(static_cast<std::size_t>(verdict));
    return verdict;
  }

  void print(const char* name, int deals) const {
    fmt::print("{}: {} won, {} lost, {} open, {:.2f} ms a deal\n", name, verdicts[0], verdicts[1],
               verdicts[2], milliseconds / deals);
  }
};

std::string board_text(const Position& deal) {
  const auto line = [](const Pile& cards) {
    std::string text;
    for (const Card card : cards) text += (text.empty() ? "" : " ") + to_string(card);
    return text + '\n';
  };
  std::string text;
  if (!deal.stock.empty()) text = "Talon: " + line({deal.stock.rbegin(), deal.stock.rend()});
  text += "Foundations: " + line(deal.hole);
  for (const Pile& pile : deal.tableau) text += line(pile);
  return text;
}

Verdict ask_peer(const std::string& command) {
  Verdict verdict = Verdict::unknown;
  std::FILE* output = popen(command.c_str(), "r");  // NOLINT(cert-env33-c): the user's own.
  if (output == nullptr) return verdict;
  for (std::array<char, 256> buffer{};
       std::fgets(buffer.data(), buffer.size(), output) != nullptr;) {
    const std::string_view line = buffer.data();
    for (const char* word : {"solved", "Solved", "Solvable"}) {
      if (line.starts_with(word)) verdict = Verdict::solved;
    }
    for (const char* word : {"unsolvable", "Unsolved", "Impossible"}) {
      if (line.starts_with(word)) verdict = Verdict::unsolvable;
    }
  }
  pclose(output);
  return verdict;
}

}  // namespace

int main(int count, char** arguments) {
  if (count < 5) {
    fmt::print(stderr, "usage: tuned_patience RULES FIRST_SEED COUNT MAX_NODES [PEER]\n");
    return 2;
  }
  const Rules rules = parse_rules(arguments[1]);
  const int first = std::stoi(arguments[2]);
  const int deals = std::stoi(arguments[3]);
  const Budget budget{.max_nodes = std::stoull(arguments[4])};
  Tally ours;
  Tally peer;
  int contradictions = 0;
  for (int seed = first; seed < first + deals; ++seed) {
    const Position deal = solvitaire_deal(rules, seed);
    const auto solve = has_klondike(rules, deal)     ? solve_klondike
                       : has_black_hole(rules, deal) ? solve_black_hole
                       : has_golf(rules, deal)       ? solve_golf
                                                     : nullptr;
    if (solve == nullptr) {
      fmt::print(stderr, "these rules have no tuned solver\n");
      return 2;
    }
    const Verdict our = ours.count(RUSAGE_SELF, [&] { return solve(rules, deal, budget).verdict; });
    if (count == 5) continue;
    const std::string command = fmt::format(fmt::runtime(arguments[5]), fmt::arg("seed", seed),
                                            fmt::arg("board", board_text(deal)));
    const Verdict their = peer.count(RUSAGE_CHILDREN, [&] { return ask_peer(command); });
    if (our != their && our != Verdict::unknown && their != Verdict::unknown) {
      fmt::print("seed {}: the peer contradicts our `{}`\n", seed, verdict_name(our));
      ++contradictions;
    }
  }
  ours.print("puzzlelab", deals);
  if (count > 5) peer.print("peer", deals);
  return contradictions == 0 ? 0 : 1;
}

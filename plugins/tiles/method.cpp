#include "plugins/tiles/method.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/tiles/text.hpp"
#include "plugins/tiles/puzzle.hpp"
#include "solvers/tiles/partition.hpp"

namespace puzzlelab::tiles {
namespace {

// In the order of the enumerations, with weighted A* behind.
constexpr std::array<std::string_view, 17> kAlgorithms{
    "auto",          "ida", "parallel-ida", "astar", "parallel-astar", "bfs", "beam", "greedy",
    "ees",           "dps", "xdp",          "xup",   "anytime",        "bts", "nbs",  "bae",
    "weighted-astar"};
constexpr std::array<std::string_view, 8> kHeuristics{
    "auto",      "manhattan", "linear-conflict", "walking-distance",
    "pdb-5-5-5", "pdb-6-6-3", "pdb-7-8",         "pdb-6-6-6-6"};

// One spelling for "IDA*", "ida" and "idastar"; for "7-8", "pdb78" and "pdb-7-8"; and so on.
std::string plain_name(std::string_view name) {
  constexpr std::pair<std::string_view, std::string_view> kSynonyms[] = {
      {"hda", "parallela"}, {"wa", "weighteda"},      {"breadthfirst", "bfs"},
      {"md", "manhattan"},  {"lc", "linearconflict"}, {"wd", "walkingdistance"},
      {"ibex", "bts"},      {"gbfs", "greedy"},       {"awa", "anytime"},
  };
  std::string plain = lowercase(name);
  std::erase_if(plain, [](char c) { return !is_letter(c) && !is_digit(c); });
  if (plain.starts_with("pdb")) plain.erase(0, 3);
  if (plain.ends_with("star")) plain.resize(plain.size() - 4);
  for (const auto& [other, usual] : kSynonyms) {
    if (plain == other) return std::string(usual);
  }
  return plain;
}

std::size_t choose(const Options& options, std::string_view option,
                   std::span<const std::string_view> names) {
  if (!options.given(option)) return 0;
  const std::string typed = plain_name(options.text(option));
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (plain_name(names[place]) == typed) return place;
  }
  return options.choice(option, names);
}

bool is_among(Algorithm algorithm, std::initializer_list<Algorithm> some) {
  return std::ranges::count(some, algorithm) > 0;
}

// The goal that a drawing is for, as far as the options tell. The input may bring its own.
Board drawn_goal(const std::string& drawing, const Options& options) {
  const std::vector<std::string_view> rows = split(drawing, '/');
  const auto side = [](std::size_t length) {
    return static_cast<int>(std::clamp<std::size_t>(length, kShortestSide, kLongestSide));
  };
  const Size size = given_size(options).value_or(Size{side(rows.size()), side(rows[0].size())});
  if (options.given("goal")) return parse_goal(options.text("goal"), size);
  Board goal = blank_first_goal(size);
  const std::size_t dot = drawing.find('.');
  const std::size_t cell = dot - dot / (size.columns + 1);
  if (cell < goal.tiles.size()) std::swap(goal.tiles[0], goal.tiles[cell]);
  return goal;
}

void read_patterns(const Options& options, Method& method) {
  method.mirror = !options.given("no-mirror");
  method.zero_aware = !options.given("no-zero-aware");
  const bool has_no_tables =
      method.heuristic != Heuristic::automatic && method.heuristic < Heuristic::patterns_555;
  if (has_no_tables && !(method.mirror && method.zero_aware)) {
    throw UsageError("--no-mirror and --no-zero-aware are for pattern databases");
  }
  if (!options.given("partition")) return;
  if (method.heuristic != Heuristic::automatic)
    throw UsageError("--partition rules out --heuristic");
  for (const std::string_view each : split(options.text("partition"), '\n')) {
    method.partitions.emplace_back(each);
  }
  check_board_options(options);
  check_partitions(method, drawn_goal(method.partitions[0], options));
}

}  // namespace

std::vector<OptionSpec> method_options() {
  return {
      {"optimal", "", "", "a shortest solution on boards of over 16 cells too; may take hours"},
      {"algorithm", "NAME", "auto", list_choices(kAlgorithms)},
      {"heuristic", "NAME", "auto", list_choices(kHeuristics)},
      {"weight", "W", "",
       "allow W times the least cost (default: 1; 2 for weighted-astar, ees, dps, xdp, xup and "
       "anytime)"},
      {"cost", "NAME", "unit",
       "a move costs 1 (unit), the tile's number (heavy), its inverse or its sqrt"},
      {"reopen", "yes|no", "",
       "whether astar, greedy, xdp and xup expand a board again that they reach more cheaply "
       "(default: yes; no for greedy)"},
      {"beam-width", "N", std::to_string(Method{}.beam_width), "boards in each layer of a beam"},
      {"batch", "N", "",
       "for a heuristic that a program supplies: boards to expand for each call (default: 100)"},
      {"effort", "N", "",
       "of the quick solver, from 1 to 9; each step doubles the time (default: 3)"},
      {"partition", "DRAWING...", "",
       "a pattern database drawn on the goal, as in bccc/bbaa/bbaa/baa. with a dot for the blank; "
       "if repeated, the greatest of their sums"},
      {"no-mirror", "", "", "a pattern database does not look up the mirror image"},
      {"no-zero-aware", "", "", "a pattern database ignores the blank, and takes a byte an entry"},
  };
}

Method read_method(const Options& options) {
  using enum Algorithm;
  Method method;
  const std::size_t algorithm = choose(options, "algorithm", kAlgorithms);
  const bool weighted = algorithm + 1 == kAlgorithms.size();
  method.algorithm = weighted ? Algorithm::astar : static_cast<Algorithm>(algorithm);
  method.heuristic = static_cast<Heuristic>(choose(options, "heuristic", kHeuristics));
  method.optimal = options.given("optimal");
  const bool trades = weighted || is_among(method.algorithm, {ees, dps, xdp, xup, anytime});
  method.weight = options.given("weight") ? options.real("weight", 1, 100) : trades ? 2 : 1;
  if (options.given("cost")) method.cost = CostModel(options.choice("cost", kCostModelNames));
  method.reopen = options.given("reopen") ? options.choice("reopen", {"no", "yes"}) == 1
                                          : method.algorithm != greedy;
  const std::string name = "--algorithm " + std::string(kAlgorithms[algorithm]);
  if (options.given("beam-width")) {
    if (method.algorithm != beam) throw UsageError("--beam-width needs --algorithm beam");
    method.beam_width = options.number("beam-width", 1, 100'000'000);
  }
  if (options.given("weight") && is_among(method.algorithm, {beam, greedy, bts, nbs, bae})) {
    throw UsageError(method.algorithm == beam ? "--weight cannot bound a beam search"
                                              : name + " takes no --weight");
  }
  if (method.optimal &&
      (is_among(method.algorithm, {beam, greedy, anytime}) || method.weight > 1)) {
    throw UsageError(
        "--optimal rules out a beam search, a greedy or anytime one, and a weight above 1");
  }
  if (method.optimal && method.algorithm == breadth_first && method.cost != CostModel::unit) {
    throw UsageError(
        "--algorithm bfs finds the fewest moves, so under a --cost it is not --optimal");
  }
  if (options.given("reopen") && !is_among(method.algorithm, {astar, greedy, xdp, xup})) {
    throw UsageError("--reopen needs --algorithm astar, weighted-astar, greedy, xdp or xup");
  }
  read_patterns(options, method);
  const bool has_tables = method.heuristic == Heuristic::automatic
                              ? !leaves_heuristic_open(method)
                              : method.heuristic > Heuristic::linear_conflict;
  if (is_bidirectional(method.algorithm) && has_tables) {
    throw UsageError(
        name + " takes --heuristic manhattan or linear-conflict: no table leads to the start");
  }
  if (options.given("effort")) {
    if (method.optimal || method.algorithm != Algorithm::automatic || method.weight > 1) {
      throw UsageError(
          "--effort is for the quick solver, so it rules out --optimal, --algorithm and --weight");
    }
    method.effort = static_cast<int>(options.number("effort", 1, kMostEffort));
  }
  return method;
}

std::size_t read_batch(const Options& options, const Method& method, bool has_estimator) {
  using enum Algorithm;
  if (!has_estimator) {
    if (options.given("batch"))
      throw UsageError("--batch needs a heuristic that a program supplies");
    return 0;
  }
  if (!is_among(method.algorithm, {automatic, astar, beam, greedy, xdp, xup, anytime, dps, ees})) {
    throw UsageError(
        "your own heuristic needs --algorithm astar, weighted-astar, beam, greedy, xdp, xup, "
        "anytime, dps or ees");
  }
  if (method.optimal)
    throw UsageError("your own heuristic proves nothing, so it rules out --optimal");
  if (!leaves_heuristic_open(method) || options.given("effort")) {
    throw UsageError("your own heuristic rules out ours, their switches and --effort");
  }
  if (!options.given("batch")) return 100;
  if (is_among(method.algorithm, {beam, dps, ees})) {
    throw UsageError("beam rates a layer at a time, and dps and ees a board's moves: no --batch");
  }
  return options.number("batch", 1, 1'000'000);
}

void check_partitions(const Method& method, const Board& goal) {
  try {
    if (!method.partitions.empty()) drawn_collection(method.partitions, goal);
  } catch (const InputError& error) {
    throw UsageError(std::string("--partition: ") + error.what());
  }
}

}  // namespace puzzlelab::tiles

#include "core/text.hpp"
#include "plugins/tiles/parts.hpp"

namespace puzzlelab::tiles {

TextMap method_terms() {
  return {
      {"algorithm auto",
       "the tuned IDA* (iterative deepening), or on large boards the quick solver"},
      {"algorithm ida", "IDA*, depth-first passes under a rising bound"},
      {"algorithm parallel-ida",
       "IDA*, depth-first passes under a rising bound, on several threads"},
      {"algorithm astar", "A*, which expands the board with the least cost plus estimate"},
      {"algorithm parallel-astar", "A* on several threads"},
      {"algorithm weighted-astar", "A* with its estimate multiplied by the weight"},
      {"algorithm anytime", "weighted A* that goes on to better solutions"},
      {"algorithm bfs", "breadth-first search, with no estimate"},
      {"algorithm beam", "beam search, which keeps only the best boards of each depth"},
      {"algorithm greedy", "greedy search, which expands the board with the least estimate"},
      {"algorithm ees", "explicit estimation search, which seeks few moves within the weight"},
      {"algorithm dps",
       "dynamic potential search, which expands the board likeliest to end within the weight"},
      {"algorithm xdp", "convex downward parabola, a weighted A* that is greedier near the goal"},
      {"algorithm xup", "convex upward parabola, a weighted A* that is greedier near the start"},
      {"algorithm bts", "budgeted tree search, an IDA* that needs few passes whatever the costs"},
      {"algorithm nbs", "near-optimal bidirectional search, from both ends"},
      {"algorithm bae", "BAE*, an A* from both ends that allows for the estimate's error"},
      {"heuristic auto", "a pattern database up to 25 cells, and linear conflict beyond"},
      {"heuristic manhattan", "an estimate that sums each tile's distance from its goal"},
      {"heuristic linear-conflict",
       "the tiles' distances, and two moves for each that must make way in its line"},
      {"heuristic walking-distance",
       "the exact moves that bring all tiles to their rows, plus those for columns"},
      {"heuristic pdb-5-5-5", "a pattern database, the exact moves of groups of 5, 5 and 5 tiles"},
      {"heuristic pdb-6-6-3", "a pattern database, the exact moves of groups of 6, 6 and 3 tiles"},
      {"heuristic pdb-7-8", "a pattern database, the exact moves of groups of 7 and 8 tiles"},
      {"heuristic pdb-6-6-6-6", "a pattern database, the exact moves of four groups of 6 tiles"},
  };
}

}  // namespace puzzlelab::tiles

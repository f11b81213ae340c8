// Nishio: an assumption about one digit leaves that digit no place in some unit.
#pragma once

#include <array>

#include "solvers/sudoku/rating/chains/branch.hpp"
#include "solvers/sudoku/rating/deduction.hpp"

namespace puzzlelab::sudoku::ladder {

// The cells of all the ways to lay out one digit. No way refutes the assumptions that it fulfils,
// so few are left to follow. A large grid has too many ways to list.
template <int N>
struct Ways {
  Cells<N> in_some = 0;
  Cells<N> in_all = ~Cells<N>{0};

  void extend(const Layout<N>& layout, unsigned blocks, Cells<N> open, Cells<N> taken) {
    if (blocks == 0) {
      in_some |= taken;
      in_all &= taken;
      return;
    }
    for (const int cell : cells_of(open & layout.unit_cells[lowest(blocks)])) {
      extend(layout, blocks & (blocks - 1), open & ~layout.peers[cell], taken | cell_bit<N>(cell));
    }
  }
};

template <int N>
bool find_nishio(const Marks<N>& marks, Deduction& found) {
  std::array<Ways<N>, N> ways_of;
  for (int digit = 0; digit < N && N == kSmall; ++digit) {
    unsigned blocks = 0;
    for (int block = 0; block < N; ++block) blocks |= (marks.missing[block] >> digit & 1U) << block;
    ways_of[digit].extend(marks.layout, blocks, marks.cells[digit], 0);
  }
  const Links& links = Links::of(marks);
  Branch branch;
  int best = 0;
  for (int assumption = 0; assumption < 2 * links.count; ++assumption) {
    const Links::Node& node = links.nodes[subject_of(assumption)];
    const Ways<N>& ways = ways_of[node.digit];
    if (((affirms(assumption) ? ways.in_some : ~ways.in_all) & cell_bit<N>(node.cell)) != 0)
      continue;
    branch.grow(links, Inference::one_digit, assumption);
    if (branch.clash() < 0) continue;
    const int size = branch.proof_size(branch.ending());
    if (best != 0 && size >= best) continue;
    best = size;
    branch.refute(Technique::nishio, found);
  }
  return best != 0;
}

}  // namespace puzzlelab::sudoku::ladder

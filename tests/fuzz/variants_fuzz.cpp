// Any bytes as a variant in each form. What is read must be written, read again and drawn.

#include <cstdint>
#include <cstdlib>

#include "core/error.hpp"
#include "games/sudoku/variants/diagram.hpp"
#include "games/sudoku/variants/forms.hpp"
#include "games/sudoku/variants/iss.hpp"
#include "games/sudoku/variants/rules.hpp"
#include "games/sudoku/variants/symmetry.hpp"
#include "solvers/sudoku/variants/solver.hpp"

namespace puzzlelab::sudoku {
namespace {

void use_variant(const Variant& variant) {
  const Answer answer = VariantSolver().solve(variant, 1, {.max_nodes = 100, .memory = 1 << 24});
  if (answer.solutions > 0 && find_fault(variant, answer.solution)) std::abort();
  if (canonical_text(read_iss(iss_text(variant))) != canonical_text(variant)) std::abort();
  to_picture(variant, variant.givens);
  read_link(sudokupad_link(variant));
}

}  // namespace
}  // namespace puzzlelab::sudoku

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlelab::sudoku;
  for (const auto read : {read_variant_text, read_fpuzzles, read_link, read_solo}) {
    try {
      use_variant(read({reinterpret_cast<const char*>(data), size}));
    } catch (const puzzlelab::InputError&) {
    }
  }
  return 0;
}

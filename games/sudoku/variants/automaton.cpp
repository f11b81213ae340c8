// ISS's code for an automaton is Base64 of bytes that hold these numbers, each highest bit first:
// the layout (2 bits), the bits of a state less 1 (4), the symbols less 1 (4), the number of first
// states, the number of accepting states that follow them, and a mask of the first states that
// accept. The moves of each state follow, until the bytes end.
#include <algorithm>
#include <bit>

#include "games/sudoku/variants/base64.hpp"
#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

std::shared_ptr<const Automaton> Automaton::decode(std::string_view code) {
  auto automaton = std::make_shared<Automaton>();
  automaton->code = code;
  if (code.empty()) return automaton;
  Base64Bits bits(code, kUrlBase64, "the NFA's code");
  const auto read = [&bits](int width) {
    int number = 0;
    while (width-- > 0) number = number * 2 + bits.next();
    return number;
  };
  const std::size_t end = code.size() * 6 / 8 * 8;
  const int layout = read(2);
  if (layout > 1) throw InputError("the NFA's code has an unknown layout");
  const int state_bits = read(4) + 1;
  const int symbols = read(4) + 1;
  const int starts = automaton->starts = read(state_bits);
  std::vector<bool>& accepts = automaton->accepts;
  accepts.assign(starts + read(state_bits), true);
  for (int state = starts; state-- > 0;) accepts[state] = bits.next() == 1;

  // Layout 0 gives a state's number of moves, then the symbol and target of each. Layout 1 gives a
  // mask of symbols, then their targets.
  const int head_bits = layout == 0 ? read(4) : symbols;
  const auto symbol_bits = static_cast<int>(std::bit_width(static_cast<unsigned>(symbols - 1)));
  std::size_t states = accepts.size();
  for (int from = 0; head_bits > 0 && bits.used() + head_bits <= end; ++from) {
    const int head = read(head_bits);
    for (int i = 0; i < (layout == 0 ? head : symbols); ++i) {
      if (layout == 1 && (head >> i & 1) == 0) continue;
      const int digit = (layout == 0 ? read(symbol_bits) : i) + 1;
      const int to = read(state_bits);
      if (from >> state_bits != 0) throw InputError("the NFA's code goes on after its last state");
      automaton->moves.push_back({from, digit, to});
      states = std::max<std::size_t>(states, std::max(from, to) + 1);
    }
  }
  if (bits.used() > end ||
      read(static_cast<int>(std::min<std::size_t>(end - bits.used(), 24))) != 0) {
    throw InputError("the NFA's code is cut short or damaged");
  }
  accepts.resize(states);
  return automaton;
}

}  // namespace puzzlelab::sudoku

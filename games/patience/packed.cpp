// The bytes are the base and the foundations' heights, and then each list of cards after its
// length. A pile's list is followed by its count of face-down cards.
#include "games/patience/packed.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace puzzlelab::patience {
namespace {

constexpr std::size_t kMostBytes = 16 + kMaxCards + 4 * kMaxPiles;

class Packer {
 public:
  Packer(const Rules* rules, const Position& position) : sorts_(rules != nullptr) {
    *end_++ = static_cast<std::uint8_t>(position.base);
    std::uint8_t* home = end_;
    end_ = std::copy(position.home.begin(), position.home.end(), end_);
    for (int suit = 0; sorts_ && suit < cards::kSuits; ++suit) {
      if (home[suit] < home[suit + cards::kSuits])
        std::swap(home[suit], home[suit + cards::kSuits]);
    }
    add_piles(position, sorts_ && piles_are_alike(*rules, position));
    std::uint8_t* cells = add(position.cells);
    sort_from(cells, end_);
    std::uint8_t* reserve = add(position.reserve);
    if (sorts_ && !rules->stacked) sort_from(reserve, end_);
    add(position.stock);
    add(position.waste);
    std::uint8_t* hole = add(position.hole);
    if (hole != end_) sort_from(hole, end_ - 1);
    std::uint8_t* rows = add(position.row);
    if (sorts_ && rules->rows > 0 && !rules->fixed_suit) sort_rows(rows, rules->max_rank);
  }

  void write(std::string& bytes) const {
    bytes.assign(reinterpret_cast<const char*>(bytes_.data()), end_ - bytes_.data());
  }

 private:
  // Gives the place of the first card.
  std::uint8_t* add(const Pile& pile) {
    // Bytes may alias anything, so writing them through end_ would load it again for each.
    std::uint8_t* const first = end_ + 1;
    std::uint8_t* next = first;
    first[-1] = static_cast<std::uint8_t>(pile.size());
    for (const Card card : pile) *next++ = card.index;
    end_ = next;
    return first;
  }

  void sort_from(std::uint8_t* first, std::uint8_t* last) const {
    if (sorts_) std::sort(first, last);
  }

  void sort_rows(std::uint8_t* first, int width) const {
    for (std::uint8_t* row = first; row < end_; row += width) {
      for (std::uint8_t* later = row + width; later < end_; later += width) {
        if (std::memcmp(later, row, width) < 0) std::swap_ranges(row, row + width, later);
      }
    }
  }

  void add_piles(const Position& position, bool in_order) {
    // A pile's size, its first card and its number. With one deck the first two decide.
    std::array<std::uint32_t, kMaxPiles> order;
    std::uint32_t* last = order.data();
    for (const Pile& pile : position.tableau) {
      const std::uint32_t number = last - order.data();
      *last++ = pile.size() << 16 | (pile.empty() ? 0 : pile[0].index << 8) | number;
    }
    const auto comes_first = [&](std::uint32_t a, std::uint32_t b) {
      if ((a ^ b) > 0xff) return a < b;
      const Pile& one = position.tableau[a & 0xff];
      const Pile& other = position.tableau[b & 0xff];
      const auto [in_one, in_other] = std::mismatch(one.begin(), one.end(), other.begin());
      return in_one != one.end() ? in_one->index < in_other->index
                                 : position.hidden[a & 0xff] < position.hidden[b & 0xff];
    };
    if (in_order) std::sort(order.data(), last, comes_first);
    for (const std::uint32_t* pile = order.data(); pile != last; ++pile) {
      add(position.tableau[*pile & 0xff]);
      *end_++ = position.hidden[*pile & 0xff];
    }
  }

  bool sorts_;
  std::array<std::uint8_t, kMostBytes> bytes_{};
  std::uint8_t* end_ = bytes_.data();
};

}  // namespace

bool piles_are_alike(const Rules& rules, const Position& position) {
  return rules.deal_to != DealTo::tableau || position.stock.empty();
}

void pack(const Position& position, std::string& bytes) { Packer(nullptr, position).write(bytes); }

void pack_sorted(const Rules& rules, const Position& position, std::string& bytes) {
  Packer(&rules, position).write(bytes);
}

void unpack(std::string_view bytes, Position& position) {
  std::size_t at = 0;
  const auto read = [&] { return static_cast<std::uint8_t>(bytes[at++]); };
  const auto read_pile = [&](Pile& pile) {
    pile.resize(read());
    for (Card& card : pile) card.index = read();
  };
  position.base = read();
  for (std::uint8_t& height : position.home) height = read();
  for (std::size_t pile = 0; pile < position.tableau.size(); ++pile) {
    read_pile(position.tableau[pile]);
    position.hidden[pile] = read();
  }
  for (Pile* pile : {&position.cells, &position.reserve, &position.stock, &position.waste,
                     &position.hole, &position.row}) {
    read_pile(*pile);
  }
}

}  // namespace puzzlelab::patience

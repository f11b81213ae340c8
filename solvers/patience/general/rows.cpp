// Gaps and Accordion, whose positions are one row of cards, a byte each.

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <utility>
#include <vector>

#include "core/budget.hpp"
#include "core/random.hpp"
#include "solvers/patience/general/general.hpp"
#include "solvers/patience/general/search.hpp"

namespace puzzlelab::patience::general {
namespace {

constexpr std::uint8_t kGap = 63;

struct Row {
  std::array<std::uint8_t, kMaxCards> faces;  // Gaps beyond the end.
  int size;

  std::uint64_t hash() const {
    std::uint64_t sum = 0;
    for (int at = 0; at < size; at += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, &faces[at], sizeof word);
      sum = mix64(sum + word);
    }
    return sum;
  }

  friend bool operator==(const Row&, const Row&) = default;
};

class Rows {
 public:
  using State = Row;
  struct Step {
    std::uint8_t from;
    std::uint8_t to;
  };

  explicit Rows(const Tables& tables) : tables_(tables), rules_(tables.rules) {
    for (int face = 0; face < 4 * rules_.max_rank; ++face) {
      const auto bit = only<Faces>(face);
      const auto where = [this](Match match, Faces faces) {
        return (rules_.matches & match) != 0 ? faces : 0;
      };
      after_[face] = fitting(rules_.row_build, bit << 4) & tables.all;
      before_[face] = fitting(rules_.row_build, bit >> 4);
      matches_[face] = where(kAnySuit, tables.all) | where(kSameSuit, kFirstSuit << face % 4) |
                       where(kSameRank, kLowest << face / 4 * 4) |
                       where(kRedBlack, fitting(Build::red_black, kFirstSuit << face % 4));
    }
  }

  static const Row& key(const Row& row) { return row; }
  bool is_won(const Row& row) const { return cards_left(row) == 0; }

  // Accordion: a pile only ever covers one that it matches, so matches must link all top cards.
  bool is_lost(const Row& row) const {
    if (rules_.rows > 0) return false;
    Faces unlinked = 0;
    for (int at = 0; at < row.size; ++at) unlinked |= only<Faces>(row.faces[at]);
    for (Faces linked = only<Faces>(take_first(unlinked)); linked != 0;) {
      const Faces found = matches_[take_first(linked)] & unlinked;
      linked |= found;
      unlinked ^= found;
    }
    return unlinked != 0;
  }

  bool list_steps(const Row& row, bool /*doubtful*/, std::vector<Step>& steps) const {
    const auto add_if = [&](Faces takes, int from, int to) {
      if (from < 0 || from >= row.size || !has(takes, row.faces[from])) return;
      steps.push_back({static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to)});
    };
    for (int to = 0; to < row.size; ++to) {
      const Faces takes = row.faces[to] == kGap ? gap_takes(row, to) : 0;
      for (int from = 0; takes != 0 && from < row.size; ++from) add_if(takes, from, to);
      if (rules_.rows > 0) continue;
      for (std::uint64_t jumps = rules_.jumps_left; jumps != 0;) {
        add_if(matches_[row.faces[to]], to + static_cast<int>(take_first(jumps)), to);
      }
      for (std::uint64_t jumps = rules_.jumps_right; jumps != 0;) {
        add_if(matches_[row.faces[to]], to - static_cast<int>(take_first(jumps)), to);
      }
    }
    return false;
  }

  void play(Row& row, Step step) const {
    row.faces[step.to] = std::exchange(row.faces[step.from], kGap);
    if (rules_.rows > 0) return;
    std::memmove(&row.faces[step.from], &row.faces[step.from] + 1, --row.size - step.from);
    row.faces[row.size] = kGap;
  }

  Rating rate(const Row& row) const { return rules_.rows > 0 ? rate_gaps(row) : rate_piles(row); }

 private:
  // The faces of this height with which the row of this place may begin or end.
  Faces ends(int place, int height) const {
    const int suit = kSolvitaireSuits[place / rules_.max_rank % cards::kSuits];
    return rules_.fixed_suit ? only<Faces>(tables_.face(Card::of(height + 1, suit)))
                             : kLowest << 4 * height;
  }

  Faces gap_takes(const Row& row, int gap) const {
    const int column = gap % rules_.max_rank;
    Faces takes = 0;
    if (rules_.direction != Direction::right) {
      takes |= column == 0 ? ends(gap, 1) : after_[row.faces[gap - 1]];
    }
    if (rules_.direction != Direction::left) {
      takes |= column == rules_.max_rank - 1 ? ends(gap, column) : before_[row.faces[gap + 1]];
    }
    return takes;
  }

  int cards_in_order(const Row& row, int first) const {
    int count = 0;
    for (Faces next = ends(first, 1); count < rules_.max_rank - 1; ++count) {
      if (!has(next, row.faces[first + count])) break;
      next = after_[row.faces[first + count]];
    }
    return count;
  }

  int cards_left(const Row& row) const {
    if (rules_.rows == 0) return row.size - 1;
    int left = row.size - rules_.rows;
    for (int first = 0; first < row.size; first += rules_.max_rank) {
      left -= std::max(rules_.direction != Direction::right ? cards_in_order(row, first) : 0,
                       rules_.direction != Direction::left ? cards_in_order(row, first + 1) : 0);
    }
    return left;
  }

  // Gaps that take nothing are bad, and so are cards far from their columns.
  Rating rate_gaps(const Row& row) const {
    const int left = cards_left(row);
    int cost = 0;
    std::uint64_t kind = 0;
    for (int first = 0; first < row.size; first += rules_.max_rank) {
      kind = mix64(kind + cards_in_order(row, first));
      for (int column = 0; column < rules_.max_rank; ++column) {
        const int face = row.faces[first + column];
        if (face == kGap) {
          cost += gap_takes(row, first + column) == 0 ? 60 : 0;
        } else {
          cost += 2 * std::abs(face / 4 - 1 - column);
          cost += column > 0 && has(after_[row.faces[first + column - 1]], face) ? 0 : 8;
        }
      }
    }
    return {left, 4 * cost, kind};
  }

  // The end is easy where all cards match each other, above all those that can sweep up the rest
  // from the right.
  Rating rate_piles(const Row& row) const {
    Faces left = 0;
    int cost = 0;
    for (int at = row.size - 1; at >= 0; --at) {
      cost += size_of(left & ~matches_[row.faces[at]]);
      left |= only<Faces>(row.faces[at]);
    }
    return {row.size, cost * 256 / row.size, mix64(left)};
  }

  const Tables& tables_;
  const Rules& rules_;
  std::array<Faces, 64> after_{};
  std::array<Faces, 64> before_{};
  std::array<Faces, 64> matches_{};
};

}  // namespace

Verdict search_rows(const Tables& tables, const Task& task) {
  Row row{{}, 0};
  row.faces.fill(kGap);
  for (const Card card : task.position.row) {
    row.faces[row.size++] = card == kNoCard ? kGap : tables.face(card);
  }
  Rows rows(tables);
  std::vector<Rows::Step> steps;
  const Order order{0, 32, 0};
  const Verdict verdict = Search(rows, task.frontier, order).run(row, task.meter, steps);
  for (const Rows::Step step : steps) {
    task.win.push_back({{Zone::row, step.from}, {Zone::row, step.to}});
  }
  return verdict;
}

}  // namespace puzzlelab::patience::general

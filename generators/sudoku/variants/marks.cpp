#include "generators/sudoku/variants/marks.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "generators/sudoku/variants/regions.hpp"

namespace puzzlelab::sudoku {
namespace {

class Setter {
 public:
  Setter(Kinds kinds, const Grid& solution, Random& random, std::vector<Constraint>& marks)
      : kinds_(kinds),
        solution_(solution),
        random_(random),
        marks_(marks),
        size_(solution.shape().size()),
        taken_(size_ * size_),
        crossed_(4 * size_ * size_) {
    for (int row = 1; row < size_ && kinds.has(Kind::diagonal); ++row) {
      crossed_[midpoint(row * size_ + row, (row - 1) * size_ + row - 1)] = true;
      crossed_[midpoint((row + 1) * size_ - row - 1, row * size_ - row)] = true;
    }
  }

  bool draw() {
    return draw_figures() && (!kinds_.has(Kind::xv) || draw_dots(Kind::xv)) &&
           (!kinds_.has(Kind::kropki) || draw_dots(Kind::kropki)) &&
           (!kinds_.has(Kind::evenodd) || draw_parities()) &&
           (!kinds_.has(Kind::sandwich) || draw_sandwiches());
  }

 private:
  using Line = std::vector<int>;

  int between(int low, int high) { return low + static_cast<int>(random_.below(high - low + 1)); }

  // The side or corner between two neighbours, on a grid twice as fine.
  int midpoint(int a, int b) const {
    return (a / size_ + b / size_) * 2 * size_ + a % size_ + b % size_;
  }

  // Cages and lines take turns until they cover two thirds of the grid or find no room.
  bool draw_figures() {
    std::vector<Kind> active;
    for (const Kind kind :
         {Kind::arrow, Kind::renban, Kind::whispers, Kind::thermo, Kind::killer}) {
      if (kinds_.has(kind)) active.push_back(kind);
    }
    if (!std::ranges::all_of(active, [&](Kind kind) { return draw_figure(kind); })) return false;
    const int others = kinds_.marks() - static_cast<int>(active.size());
    const int enough = size_ * size_ * 2 / (3 + others);
    for (std::size_t turn = 0;
         !active.empty() && std::count(taken_.begin(), taken_.end(), true) < enough;) {
      turn %= active.size();
      if (draw_figure(active[turn])) {
        ++turn;
      } else {
        active.erase(active.begin() + static_cast<std::ptrdiff_t>(turn));
      }
    }
    return true;
  }

  bool draw_figure(Kind kind) {
    constexpr int kShortest = 3;
    const int longest = kind == Kind::arrow    ? size_ / 4 + 3
                        : kind == Kind::renban ? size_ / 2 + 1
                                               : size_ * 2 / 3 + 1;
    const std::vector<int> starts = shuffled_cells(size_, random_);
    for (int length = between((kShortest + longest) / 2, longest); length >= kShortest; --length) {
      for (const int start : starts) {
        if (taken_[start]) continue;
        Line cells =
            kind == Kind::killer ? grow_cage(start, taken_, solution_, random_) : Line{start};
        steps_left_ = 200;
        if (kind == Kind::killer ? cells.size() == 1 : !extend(kind, cells, length)) continue;
        for (const int cell : cells) taken_[cell] = true;
        marks_.push_back(figure(kind, std::move(cells)));
        return true;
      }
    }
    return false;
  }

  Constraint figure(Kind kind, Line cells) const {
    if (kind == Kind::killer) return cage_of(std::move(cells), solution_);
    if (kind == Kind::arrow) return {Rule::arrow, std::move(cells), 1};
    if (kind == Kind::whispers) return {Rule::whisper, std::move(cells), whisper_gap()};
    return {kind == Kind::thermo ? Rule::thermo : Rule::renban, std::move(cells)};
  }

  int whisper_gap() const { return (size_ + 1) / 2; }

  // Depth-first, with steps across a side before those across a corner.
  bool extend(Kind kind, Line& line, int length) {
    if (std::ssize(line) == length) return true;
    if (--steps_left_ < 0) return false;
    std::array<std::pair<int, int>, 8> steps{
        {{-1, 0}, {0, -1}, {0, 1}, {1, 0}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    random_.shuffle(std::span(steps).first(4));
    random_.shuffle(std::span(steps).last(4));
    const int last = line.back();
    const int before = line[line.size() < 2 ? 0 : line.size() - 2];
    for (const auto& [down, right] : steps) {
      const int row = last / size_ + down;
      const int column = last % size_ + right;
      const int cell = row * size_ + column;
      const int onward =
          down * (last / size_ - before / size_) + right * (last % size_ - before % size_);
      if (std::min(row, column) < 0 || std::max(row, column) >= size_ || onward < 0 ||
          taken_[cell] || crossed_[midpoint(last, cell)] || std::ranges::count(line, cell) != 0) {
        continue;
      }
      line.push_back(cell);
      crossed_[midpoint(last, cell)] = true;
      if (may_become(kind, line, length) && extend(kind, line, length)) return true;
      crossed_[midpoint(last, cell)] = false;
      line.pop_back();
    }
    return false;
  }

  bool may_become(Kind kind, const Line& line, int length) const {
    const int rise = solution_[line.back()] - solution_[line[line.size() - 2]];
    if (kind == Kind::thermo) return rise > 0;
    if (kind == Kind::whispers) return std::abs(rise) >= whisper_gap();
    int total = 0;
    DigitSet digits = 0;
    for (const int cell : line) {
      total += solution_[cell];
      digits |= digit_bit(solution_[cell]);
    }
    const int owed = 2 * solution_[line[0]] - total;
    if (kind == Kind::arrow) return std::ssize(line) == length ? owed == 0 : owed > 0;
    return std::popcount(digits) == std::ssize(line) &&
           digits >> std::countr_zero(digits) >> length == 0;
  }

  std::optional<Rule> dot_between(Kind kind, int a, int b) const {
    if (kind == Kind::xv) {
      return a + b == 10 ? Rule::x : a + b == 5 ? Rule::v : std::optional<Rule>();
    }
    if (a == 2 * b || b == 2 * a) return Rule::black_dot;
    return std::abs(a - b) == 1 ? Rule::white_dot : std::optional<Rule>();
  }

  // Alone, every dot is drawn and a missing one is a clue too, as in the classic puzzles.
  bool draw_dots(Kind kind) {
    const std::size_t before = marks_.size();
    for (int cell = 0; cell < size_ * size_; ++cell) {
      for (const int other : {cell + 1, cell + size_}) {
        if (other >= size_ * size_ || !are_side_neighbours(size_, cell, other)) continue;
        const std::optional<Rule> dot = dot_between(kind, solution_[cell], solution_[other]);
        if (!dot || crossed_[midpoint(cell, other)] || !is_drawn(kind == Kind::xv ? 2 : 1))
          continue;
        crossed_[midpoint(cell, other)] = true;
        marks_.push_back({*dot, {cell, other}});
      }
    }
    if (marks_.size() == before) return false;
    if (kinds_.marks() == 1)
      marks_.push_back({kind == Kind::xv ? Rule::strict_xv : Rule::strict_kropki});
    return true;
  }

  // The more kinds there are, the fewer marks of each.
  bool is_drawn(int chances = 1) { return between(1, kinds_.marks()) <= chances; }

  bool draw_parities() {
    constexpr int kOddDigits = 0x5555;
    const std::size_t before = marks_.size();
    for (int cell = 0; cell < size_ * size_; ++cell) {
      if (taken_[cell] || between(0, 1) == 0 || !is_drawn()) continue;
      const int digits = solution_[cell] % 2 == 1 ? kOddDigits : kOddDigits << 1;
      marks_.push_back({Rule::given, {cell}, digits & ((1 << size_) - 1)});
    }
    return marks_.size() > before;
  }

  bool draw_sandwiches() {
    const std::size_t before = marks_.size();
    for (int unit = 0; unit < 2 * size_; ++unit) {
      if (!is_drawn()) continue;
      Constraint& sandwich = marks_.emplace_back(Constraint{Rule::sandwich});
      bool inside = false;
      for (int place = 0; place < size_; ++place) {
        const int cell = sandwich.cells.emplace_back(solution_.shape().cell_of(unit, place));
        const bool is_end = solution_[cell] == 1 || solution_[cell] == size_;
        inside = inside != is_end;
        if (inside && !is_end) sandwich.number += solution_[cell];
      }
    }
    return marks_.size() > before;
  }

  const Kinds kinds_;
  const Grid& solution_;
  Random& random_;
  std::vector<Constraint>& marks_;
  const int size_;
  std::vector<bool> taken_;    // By cell.
  std::vector<bool> crossed_;  // By midpoint.
  int steps_left_ = 0;
};

}  // namespace

bool draw_marks(Kinds kinds, const Grid& solution, Random& random, Variant& variant) {
  std::vector<Constraint> marks;
  if (!Setter(kinds, solution, random, marks).draw()) return false;
  std::stable_sort(marks.begin(), marks.end(),
                   [](const Constraint& a, const Constraint& b) { return a.rule < b.rule; });
  variant.constraints.insert(variant.constraints.end(), marks.begin(), marks.end());
  return true;
}

}  // namespace puzzlelab::sudoku

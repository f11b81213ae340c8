// What each constraint means, written out plainly. No solver shares this code.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/sudoku/variants/variant.hpp"

namespace puzzlelab::sudoku {

// The constraints of a variant, with the rules of the whole grid spelt out cell by cell.
class Rules {
 public:
  explicit Rules(const Variant& variant);

  struct Entry {
    Constraint constraint;
    std::string_view name;  // Of the rule that it comes from.
  };
  // They have no rule before Rule::given and no region_sum_line. Rows, columns and boxes are not
  // among them.
  const std::vector<Entry>& entries() const { return entries_; }

  // The first entry, or the first on a cell, that no way of filling the empty cells can mend, as
  // far as is plain to see. For a full grid that is exact.
  const Entry* broken(const Grid& grid) const;
  const Entry* broken_at(const Grid& grid, int cell) const;

  // "the Cage rule at r1c1, r1c2".
  std::string describe(const Entry& entry) const;

 private:
  void add(const Constraint& constraint, std::string_view name);
  void add_global(const Variant& variant, Rule rule);

  Shape shape_;
  std::vector<Entry> entries_;
  std::vector<std::vector<int>> entries_at_;
};

// Why `answer` is not a solution, or nothing if it is one.
std::optional<std::string> find_fault(const Variant& variant, const Grid& answer);

}  // namespace puzzlelab::sudoku

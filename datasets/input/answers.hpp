// Another program's answers, to be paired with our puzzles.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "datasets/input/entry.hpp"
#include "datasets/input/splitter.hpp"

namespace puzzlelab {

// An answer with a label or a heading belongs to the puzzle of that id, and one without to the
// puzzle in the same place. A job's only puzzle, if no label names it, gets the file's only answer,
// or else the whole of a file of text. Answers with the same label are samples for one puzzle.
class Answers {
 public:
  struct Answer {
    std::string text;
    std::string label;
    std::string where;  // "FILE:LINE".
    bool may_go_by_place = false;
    mutable std::atomic<bool> paired = false;
  };

  // Reads the whole file, in any form of answer_forms.hpp. Throws UsageError if it is damaged or
  // holds no answer.
  Answers(const std::string& path, std::unique_ptr<Splitter> own);

  using Samples = std::vector<const Answer*>;
  // Marks them as paired. Any thread may call.
  Samples pair_with(const Entry& entry) const;

  const std::deque<Answer>& all() const { return answers_; }

 private:
  void add(const Piece& piece, const std::string& where, bool is_text);

  Answer whole_text_;
  std::deque<Answer> answers_;
  std::vector<Samples> by_place_;
  std::uint64_t last_line_ = 0;
  std::unordered_map<std::string, Samples> by_label_;
};

}  // namespace puzzlelab

#include "datasets/input/answers.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/answer_forms.hpp"
#include "datasets/input/answer_part.hpp"
#include "datasets/io/byte_source.hpp"
#include "datasets/io/line_reader.hpp"

namespace puzzlelab {
namespace {

// What stands before a colon in "Answer: ..." or "The moves are: ..." need not be an id.
bool is_lead_in(std::string_view label) {
  const std::vector<std::string_view> parts = words(label, " *");
  return parts.size() > 2 ||
         (!parts.empty() &&
          Phrase(parts.back()).take({"answer", "solution", "moves", "prediction"}));
}

}  // namespace

Answers::Answers(const std::string& path, std::unique_ptr<Splitter> own) {
  std::string where = printable(path);
  try {
    InputFile file(path, nullptr);
    LineReader from_file(file);
    std::unique_ptr<Splitter> splitter = answer_records(from_file);
    const bool is_text = splitter == nullptr;
    if (is_text) {
      splitter = own ? std::move(own) : answer_lines();
      while (const auto line = from_file.next()) whole_text_.text.append(*line).append("\n");
      whole_text_.where = where;
    }
    LineReader from_text(whole_text_.text);
    for (Piece piece; splitter->next(is_text ? from_text : from_file, piece); piece = {}) {
      where = fmt::format("{}:{}", printable(path), piece.line);
      add(piece, where, is_text);
    }
    where = printable(path);
    if (!from_file.fault().empty()) throw InputError(from_file.fault());
    if (answers_.empty()) throw InputError("the file holds no answer");
  } catch (const InputError& error) {
    throw UsageError(fmt::format("{}: {}", where, error.what()));
  }
}

void Answers::add(const Piece& piece, const std::string& where, bool is_text) {
  if (!piece.fault.empty()) throw InputError(std::string(piece.fault));
  Answer& answer = answers_.emplace_back();
  answer.text = piece.text;
  answer.label = piece.label;
  answer.where = where;
  const std::string_view number = is_text ? id_in_heading(answer.label) : "";
  const bool is_prose = is_text && number.empty() && is_lead_in(answer.label);
  // A record with a list of samples has one place.
  if (std::exchange(last_line_, piece.line) != piece.line || is_text) by_place_.emplace_back();
  by_place_.back().push_back(&answer);
  // Headings may only count the answers.
  answer.may_go_by_place =
      answer.label.empty() || is_prose || parse_unsigned(number) == by_place_.size();
  if (answer.label.empty() || (is_prose && by_label_.contains(answer.label))) return;
  by_label_[answer.label].push_back(&answer);
  if (!number.empty()) by_label_[std::string(number)].push_back(&answer);
}

Answers::Samples Answers::pair_with(const Entry& entry) const {
  Samples samples;
  if (const auto found = by_label_.find(entry.id()); found != by_label_.end()) {
    samples = found->second;
  } else if (entry.alone && by_place_.size() == 1) {
    samples = by_place_.front();
  } else if (entry.alone && !whole_text_.text.empty()) {
    for (const Answer& line : answers_) line.paired = true;
    return {&whole_text_};
  } else if (entry.place <= by_place_.size() &&
             by_place_[entry.place - 1].front()->may_go_by_place) {
    samples = by_place_[entry.place - 1];
  }
  for (const Answer* answer : samples) answer->paired = true;
  return samples;
}

}  // namespace puzzlelab

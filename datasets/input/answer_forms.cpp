#include "datasets/input/answer_forms.hpp"

#include <simdjson.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/records/csv.hpp"
#include "datasets/records/json.hpp"
#include "datasets/records/record.hpp"

namespace puzzlelab {
namespace {

constexpr std::size_t kMostLinesBeforeAnswers = 20;
// The first that a record has is its answer. The plurals hold lists of samples.
constexpr std::string_view kAnswerFields[] = {"prediction",  "answer",     "solution",   "moves",
                                              "response",    "completion", "reply",      "output",
                                              "predictions", "responses",  "completions"};
constexpr std::size_t kFirstPlural = 8;

bool is_filler(std::string_view line) {
  line = trim(line);
  return line.empty() || line == "[" || line == "]" || line == "#" || line.starts_with("# ") ||
         line.starts_with("//");
}

// A null is an empty reply.
std::vector<std::string> parse_json_strings(std::string_view text) {
  simdjson::dom::parser parser;
  simdjson::dom::array list;
  bool is_list = parser.parse(text.data(), text.size()).get(list) == simdjson::SUCCESS;
  std::vector<std::string> all;
  if (is_list) {
    for (const simdjson::dom::element item : list) {
      is_list = is_list && (item.is_string() || item.is_null());
      all.emplace_back(item.is_string() ? item.get_string().value_unsafe() : "");
    }
  }
  if (!is_list) throw InputError("the samples are not a JSON list of strings");
  return all;
}

class LineAnswers final : public Splitter {
 public:
  bool next(LineReader& lines, Piece& piece) override {
    const auto is_heading = [](std::string_view line) { return !id_in_heading(line).empty(); };
    while (const std::optional<std::string_view> line = lines.next()) {
      piece.line = lines.line_number();
      if (is_heading(*line)) {
        heading_ = trim(*line);
        text_ = lines_below_heading(lines, is_heading);
        if (trim(text_).empty()) continue;
        piece.label = heading_;
        piece.text = trim(text_);
        return true;
      }
      if (is_filler(*line)) continue;
      const std::size_t mark = line->find_first_of(":\t");
      if (mark != std::string_view::npos) piece.label = trim(line->substr(0, mark));
      piece.text = trim(line->substr(mark + 1));
      return true;
    }
    return false;
  }

 private:
  std::string heading_;
  std::string text_;
};

class RecordAnswers final : public Splitter {
 public:
  explicit RecordAnswers(std::optional<CsvLayout> table) : table_(std::move(table)) {}

  bool next(LineReader& lines, Piece& piece) override {
    if (given_ < samples_.size()) {
      piece = first_;
      piece.text = samples_[given_++];
      return true;
    }
    while (const std::optional<std::string_view> line = lines.next()) {
      if (is_filler(*line) || (table_ && table_->is_filler(*line))) continue;
      piece.line = lines.line_number();
      try {
        read(*line, piece);
      } catch (const InputError& error) {
        fault_ = error.what();
        piece.fault = fault_;
      }
      return true;
    }
    return false;
  }

 private:
  void read(std::string_view line, Piece& piece) {
    if (table_) {
      table_->parse(line, record_);
    } else {
      line = trim(line);
      parse_json_record(line.substr(0, line.size() - (line.ends_with(',') ? 1 : 0)), record_);
    }
    for (const std::string_view name : {"id", "puzzle_id", "deal"}) {
      if (piece.label.empty()) piece.label = record_.text(name);
    }
    // Beside a question and a reply, even an empty one, `answer` is the task's own.
    const auto has_column = [&](std::string_view name) {
      return table_ ? std::ranges::count(table_->names(), name) > 0
                    : line.find('"' + std::string(name) + "\":") != std::string_view::npos;
    };
    const auto is_reply = [&](std::string_view name) {
      return name != "answer" && name != "solution" && name != "moves" && has_column(name);
    };
    const bool is_task =
        (has_column("question") || has_column("prompt") || has_column("metadata")) &&
        std::ranges::any_of(kAnswerFields, is_reply);
    if (!is_task && record_.text("metadata").find("\"source_dataset\"") != std::string_view::npos)
      refuse_unknown_reply();
    for (std::size_t index = 0; index < std::size(kAnswerFields) && piece.text.empty(); ++index) {
      if (is_task && !is_reply(kAnswerFields[index])) continue;
      piece.text = record_.text(kAnswerFields[index]);
      if (index >= kFirstPlural && !piece.text.empty()) return read_samples(piece);
    }
  }

  // Or else the task's own answer would be scored in its place, and always be right.
  void refuse_unknown_reply() const {
    constexpr std::string_view kOwn[] = {"id", "question", "prompt", "answer", "metadata"};
    for (std::size_t index = 0; index < record_.size(); ++index) {
      const std::string_view name = record_.field(index).name;
      if (std::ranges::count(kOwn, name) > 0) continue;
      throw InputError("this task has " + quote(name) +
                       " but no reply: name that field 'response'");
    }
  }

  void read_samples(Piece& piece) {
    samples_ = parse_json_strings(piece.text);
    if (samples_.empty()) samples_.emplace_back();
    piece.text = samples_.front();
    first_ = piece;
    given_ = 1;
  }

  std::optional<CsvLayout> table_;
  Record record_;
  std::string fault_;
  std::vector<std::string> samples_;
  std::size_t given_ = 0;
  Piece first_;
};

}  // namespace

std::unique_ptr<Splitter> answer_records(LineReader& lines) {
  for (std::size_t ahead = 0; ahead < kMostLinesBeforeAnswers; ++ahead) {
    const std::optional<std::string_view> line = lines.peek(ahead);
    if (!line) break;
    if (is_filler(*line)) continue;
    const bool is_json = trim(*line).starts_with('{');
    std::optional<CsvLayout> table;
    if (!is_json) table = CsvLayout::with_any_of(*line, kAnswerFields);
    if (!is_json && !table) continue;
    for (std::size_t skip = ahead + (table ? 1 : 0); skip > 0; --skip) lines.next();
    return std::make_unique<RecordAnswers>(std::move(table));
  }
  return nullptr;
}

std::unique_ptr<Splitter> answer_lines() { return std::make_unique<LineAnswers>(); }

std::string_view id_in_heading(std::string_view line) {
  constexpr std::size_t kLongestHeading = 80;
  constexpr std::size_t kMostWords = 5;
  constexpr std::string_view kNouns[] = {"puzzle", "board",  "grid",    "game",
                                         "deal",   "sudoku", "problem", "freecell"};
  if (line.size() > kLongestHeading) return {};
  line = trim(line);
  if (line.starts_with('#') && parse_unsigned(line.substr(1))) return line.substr(1);
  const std::vector<std::string_view> parts = words(line, " \t#*:=-[]\"");
  if (parts.size() < 2 || parts.size() > kMostWords || !parse_unsigned(parts.back())) return {};
  const bool is_heading = std::ranges::count(kNouns, lowercase(parts[parts.size() - 2])) > 0;
  return is_heading ? parts.back() : std::string_view();
}

std::string lines_below_heading(LineReader& lines, bool (*is_heading)(std::string_view line)) {
  std::string text;
  for (auto line = lines.peek(); line && !is_heading(*line); line = lines.peek()) {
    if (!is_filler(*line)) text.append(*line);
    text += '\n';
    lines.next();
  }
  return text;
}

}  // namespace puzzlelab

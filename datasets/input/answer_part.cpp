#include "datasets/input/answer_part.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/text.hpp"
#include "datasets/input/scanner.hpp"

namespace puzzlelab {
namespace {

constexpr bool is_in_word(char c) { return is_letter(c) || is_digit(c); }

std::string_view after_spaces(std::string_view text) {
  return text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
}

// Models write typographic hyphens and spaces, and line ends as JSON or HTML has them.
std::string plain_text(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> kSpellings[] = {
      {"\u2010", "-"}, {"\u2011", "-"}, {"\u2012", "-"}, {"\u2212", "-"},
      {"\u00a0", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\\newline", "\n"},
      {"\\n", "\n"},   {"<br>", "\n"},  {"<br/>", "\n"}, {"<br />", "\n"}};
  std::string plain;
  while (!text.empty()) {
    std::pair spelling{text.substr(0, 1), text.substr(0, 1)};
    if (!is_in_word(text[0]) && text[0] != ' ') {
      const auto* found = std::ranges::find_if(
          kSpellings, [&](const auto& each) { return text.starts_with(each.first); });
      if (found != std::end(kSpellings)) spelling = *found;
    }
    plain += spelling.second;
    text.remove_prefix(spelling.first.size());
  }
  return plain;
}

// Whether tags that hold this text are only spoken of, as in "between `<answer>` and `</answer>`".
bool is_mere_mention(std::string_view held) {
  const std::vector<std::string_view> all = words(held, " \t\r\n`'\"*.,/");
  return all.empty() || (all.size() == 1 && (all[0] == "and" || all[0] == "…"));
}

// A stretch is moves with only separators between them, within one sentence of one line. Those that
// count make a part as long as no word stands between them.
class PartFinder {
 public:
  explicit PartFinder(const AnswerShape& shape) : shape_(shape) {}

  AnswerPart find(std::string_view text) {
    Phrase phrase(text);
    while (!(phrase.rest = after_spaces(phrase.rest)).empty()) {
      if (take_item_number(phrase) || take_moves(phrase)) continue;
      phrase.word().empty() ? take_mark(phrase) : take_prose(phrase);
    }
    end_stretch(true);
    end_part();
    if (found_.parts == 0 && !passed_over_.empty() && shape_.fewest == 1) return {passed_over_, 1};
    return found_;
  }

 private:
  static constexpr std::size_t kLongStretch = 5;

  // What a stretch comes after. A clause starts after a colon, a full stop, "is" or "are".
  enum class Start { line, clause, prose };

  struct Stretch {
    std::string moves;
    std::size_t count = 0;
    bool is_number = false;
  };

  // "3.", "Step 3:" or "R3:" at the start of a line, or in its turn within one.
  bool take_item_number(Phrase& phrase) {
    Phrase after = phrase;
    after.take({"step", "move", "row"});
    std::string_view label = after.take_word();
    if (starts_with_ignoring_case(label, "r") && after.rest.starts_with(':'))
      label.remove_prefix(1);
    const std::optional<std::uint64_t> number = parse_unsigned(label);
    if (!number || *number > 9999) return false;
    // A table of moves may count its rows; in a grid that number would be a cell.
    const bool counts_row = shape_.fewest == 1 && stretch_.count == 0 && start_ == Start::line &&
                            *number == item_ + 1 && after.take({"|"});
    if (!counts_row && !after.take({".", ")", ":"})) return false;
    if (after.rest.empty() || (after.rest[0] != ' ' && after.rest[0] != '*')) return false;
    const bool starts_line = stretch_.count == 0 && start_ == Start::line;
    const bool is_in_turn = item_ > 0 ? *number == item_ + 1 : *number == 1 && stretch_.count == 0;
    if (!starts_line && !is_in_turn) return false;
    end_stretch(true);
    if (*number == 1) end_part();
    item_ = *number;
    start_ = Start::line;
    is_in_item_ = true;
    phrase = after;
    return true;
  }

  bool take_moves(Phrase& phrase) {
    Phrase after = phrase;
    std::string moves;
    const std::size_t count = shape_.take(after, moves);
    if (count == 0) return false;
    const std::string_view written = phrase.rest.substr(0, phrase.rest.size() - after.rest.size());
    stretch_.is_number = stretch_.count == 0 && std::ranges::all_of(written, is_digit);
    stretch_.moves.append(moves).append(" ");
    stretch_.count += count;
    phrase = after;
    return true;
  }

  void take_prose(Phrase& phrase) {
    if (phrase.take({"and then", "and finally", "then", "next", "finally", "move", "hline"}))
      return;
    const bool is_list = stretch_.count >= kLongStretch - 1 || start_ != Start::prose;
    if (is_list && phrase.take({"and"})) {
      if (parse_unsigned(phrase.word())) end_stretch(true);
      return;
    }
    const bool is_verb = phrase.take({"is", "are"});
    if (!is_verb) phrase.take_word();
    if (phrase.rest.starts_with('\'') || phrase.rest.starts_with("’")) {
      Phrase ending(phrase.rest.substr(phrase.rest[0] == '\'' ? 1 : 3));
      if (ending.take({"d", "ll"})) phrase = ending;
    }
    end_stretch(false);
    end_part();
    // Not so "that is right".
    const std::string_view next = phrase.word();
    start_ =
        is_verb && (next.empty() || to_upper(next[0]) == next[0]) ? Start::clause : Start::prose;
  }

  // Any mark that is not named here only parts moves.
  void take_mark(Phrase& phrase) {
    if (phrase.take({"->", "=>", "==="})) {
      while (phrase.rest.starts_with('=')) phrase.rest.remove_prefix(1);
      return;
    }
    const bool is_fence = phrase.take({"```"});
    const char mark = is_fence ? '\n' : phrase.rest[0];
    if (!is_fence) phrase.rest.remove_prefix(1);
    if (std::string_view("\n<>{}.!?(").find(mark) != std::string_view::npos) {
      end_stretch(true);
      const bool ends_line = std::string_view("\n>{").find(mark) != std::string_view::npos;
      start_ = ends_line ? Start::line : mark == '(' ? Start::prose : Start::clause;
      if (mark == '(' && is_in_item_)  // A remark on an item.
        phrase.rest.remove_prefix(std::min(phrase.rest.size(), phrase.rest.find_first_of(")\n")));
      if (ends_line) is_in_item_ = false;
      if (is_fence) end_part();
    } else if (mark == ':' || mark == '=') {
      // Not so a legend: "U: up", "U = up".
      const bool is_legend = mark == '=' || stretch_.count > 0;
      end_stretch(false);
      end_part();
      start_ = is_legend ? Start::prose : Start::clause;
    }
  }

  void end_stretch(bool ends_clause) {
    const Stretch stretch = std::exchange(stretch_, {});
    if (stretch.count == 0) return;
    const bool is_set_apart =
        stretch.is_number ? start_ == Start::line : start_ != Start::prose || stretch.count > 1;
    if (stretch.count >= kLongStretch || (ends_clause && is_set_apart)) {
      part_.moves += stretch.moves;
      part_.count += stretch.count;
    } else if (stretch.count > 1 && !stretch.is_number) {
      passed_over_ = stretch.moves;
    }
  }

  void end_part() {
    if (part_.count >= shape_.fewest) found_ = {std::move(part_.moves), found_.parts + 1};
    if (part_.count > 0) item_ = 0;
    part_ = {};
  }

  const AnswerShape& shape_;
  Stretch stretch_;
  Start start_ = Start::line;
  std::uint64_t item_ = 0;
  bool is_in_item_ = false;
  Stretch part_;
  std::string passed_over_;
  AnswerPart found_;
};

}  // namespace

std::string_view Phrase::word() const {
  const std::string_view text = after_spaces(rest);
  return {text.begin(), std::ranges::find_if_not(text, is_in_word)};
}

std::string_view Phrase::take_word() {
  const std::string_view taken = word();
  rest = after_spaces(rest).substr(taken.size());
  return taken;
}

bool Phrase::take(std::initializer_list<std::string_view> choices) {
  const std::string_view text = after_spaces(rest);
  for (const std::string_view choice : choices) {
    if (!starts_with_ignoring_case(text, choice)) continue;
    const std::string_view after = text.substr(choice.size());
    if (!after.empty() && is_in_word(after[0]) && is_in_word(choice.back())) continue;
    rest = after;
    return true;
  }
  return false;
}

FinalAnswer final_answer(std::string_view reply) {
  constexpr std::string_view kOpen = "<answer>";
  constexpr std::string_view kClose = "</answer>";
  constexpr std::string_view kThought = "</think>";
  constexpr std::size_t kNone = std::string_view::npos;
  const std::string lowered =
      lowercase(reply);  // Tags are sought here, and answers cut from `reply`.
  const std::string_view tags = lowered;
  std::size_t start = 0;
  if (const std::size_t end = tags.rfind(kThought);
      end != kNone && !trim(reply.substr(end + kThought.size())).empty())
    start = end + kThought.size();
  FinalAnswer found{{}, 0};
  for (std::size_t from = start, closed = 0; (closed = tags.find(kClose, from)) != kNone;) {
    const std::string_view before = reply.substr(from, closed - from);
    const std::size_t opened = tags.substr(from, closed - from).rfind(kOpen);
    from = closed + kClose.size();
    if (opened == kNone) continue;
    const std::string_view held = trim(before.substr(opened + kOpen.size()));
    if (is_mere_mention(held)) {
      start = from + (reply.substr(from).starts_with('.') ? 1 : 0);
    } else if (found.guesses == 0 || held != found.text) {
      found = {held, found.guesses + 1};
    }
  }
  if (found.guesses > 0) return found;
  // A stop sequence takes the closing tag away.
  for (std::size_t from = start; (from = tags.find(kOpen, from)) != kNone;) {
    from += kOpen.size();
    Phrase after(reply.substr(from));
    after.take({"`", "\"", "'"});
    if (!after.take({"tags", "tag"})) found = {reply.substr(from), found.guesses + 1};
  }
  if (found.guesses == 0) return {reply.substr(start)};
  return {trim(found.text), found.guesses};
}

AnswerPart last_answer_part(std::string_view text, const AnswerShape& shape) {
  return PartFinder(shape).find(plain_text(text));
}

}  // namespace puzzlelab

#include "jobs/verify/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "core/claims.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/answers.hpp"
#include "datasets/records/record.hpp"
#include "jobs/each_entry.hpp"
#include "jobs/options.hpp"
#include "jobs/pipeline.hpp"
#include "jobs/summary.hpp"
#include "jobs/tasks/accuracy.hpp"
#include "jobs/tasks/judge.hpp"
#include "jobs/verify/verifier.hpp"

namespace puzzlelab {
namespace {

// Under a cost model, `optimal` says nothing of the length.
bool says_shortest(const auto& fields) {
  return fields.boolean("optimal") == true && fields.text("cost_model").empty();
}

// A valid answer may in turn refute the record.
void hold_against_record(const Record& record, const CheckedAnswer& answer) {
  if (record.text("status") == "unsolvable")
    throw InputError("it wins, so the record is wrong to say unsolvable");
  if (answer.length && says_shortest(record) &&
      *answer.length < record.integer("length").value_or(0)) {
    throw InputError("it is shorter, so the record is wrong to say optimal");
  }
}

Judgement judge_against_record(const Game& game, const Entry& entry, const Record& puzzle,
                               const Answers::Answer& answer) {
  Judgement judged = judge(game, puzzle, answer.text);
  try {
    if (judged.checked.is_given && entry.record != nullptr)
      hold_against_record(*entry.record, judged.checked);
  } catch (const InputError& fault) {
    judged.error = fault.what();
  }
  if (!judged.error.empty()) judged.error = answer.where + ": " + judged.error;
  return judged;
}

Record score_of(const Entry& entry, const Claims& own, const Judgement& judged) {
  const CheckedAnswer& checked = judged.checked;
  Record score;
  score.set_text("id", entry.id());
  score.set_boolean("answered", checked.is_given || !judged.error.empty());
  score.set_boolean("valid", checked.is_given && judged.error.empty());
  if (!judged.error.empty()) score.set_text("error", judged.error);
  if (judged.error.empty() && checked.length) {
    score.set_integer("length", *checked.length);
    if (const std::optional<std::uint64_t> shortest = own.integer("length");
        shortest && says_shortest(own)) {
      score.set_integer("shortest", *shortest);
      score.set_integer("excess", *checked.length - *shortest);
    }
  }
  score.set_real("score", judged.score, 4);
  return score;
}

// A record for each sample, or one for none. Each also has what `report` needs of the puzzle.
std::vector<Record> scores_of(const Game& game, const Entry& entry, const Options& options,
                              const Claims& own, const Answers::Samples& samples) {
  Record puzzle;
  std::vector<Record> scores;
  if (outcome_of(own) == Outcome::wrong) {
    const InputError fault("the puzzle's own record: " + reason_of(own));
    scores.push_back(score_of(entry, own, {.error = entry.locate(fault)}));
  } else {
    puzzle = puzzle_to_judge(game, entry, options);
    for (const Answers::Answer* answer : samples)
      scores.push_back(score_of(entry, own, judge_against_record(game, entry, puzzle, *answer)));
    if (samples.empty()) scores.push_back(score_of(entry, own, {}));
  }
  const auto valid = static_cast<std::uint64_t>(std::ranges::count_if(
      scores, [](const Record& score) { return score.text("valid") == "true"; }));
  std::uint64_t sample = 0;
  for (Record& score : scores) {
    score.set_integer("sample", ++sample);
    score.set_integer("samples", samples.size());
    score.set_integer("valid_samples", valid);
    score.set_text("game", game.name);
    if (!entry.field("grade").empty()) score.set_text("grade", entry.field("grade"));
    if (puzzle.has("puzzle")) score.set_text("puzzle", puzzle.text("puzzle"));
    for (const std::string_view rule : game.schema.rules()) {
      if (puzzle.has(rule))
        score.set(game.schema.typed(rule, puzzle.text(rule), false), puzzle.text(rule));
    }
  }
  return scores;
}

std::string in_words(const Record& score) {
  if (score.text("answered") == "false") return "no answer";
  if (score.text("valid") == "false") {
    const double credit = parse_real(score.text("score")).value_or(0);
    return fmt::format("wrong  {}{}", score.text("error"),
                       credit > 0 ? fmt::format(" (score {:g})", credit) : "");
  }
  std::string text = "valid";
  if (const auto length = score.integer("length")) text += "  " + count_of(*length, "move");
  if (const auto excess = score.integer("excess")) {
    text += fmt::format(", excess {} over the shortest", *excess);
  }
  return text;
}

void count_and_write(const Record& score, const RecordWriter* writer, ChunkResult& result) {
  const std::string_view id = score.text("id");
  if (score.has("error")) {
    result.tally.add(Outcome::wrong, id);
  } else {
    result.tally.add(score.text("valid") == "true" ? Outcome::confirmed : Outcome::unchecked);
  }
  if (score.text("answered") == "false") result.tally.count(kUnanswered, 1);
  if (writer != nullptr) return writer->append(score, result.lines);
  const std::string sample =
      score.integer("samples") > 1 ? fmt::format(", sample {}", score.text("sample")) : "";
  result.lines.append(printable(fmt::format("{}{}  {}", id, sample, in_words(score))) + '\n');
}

std::vector<std::string> score_columns(const Game* game) {
  std::vector<std::string> columns{
      "id",    "answered", "valid",   "error",         "length", "shortest", "excess",
      "score", "sample",   "samples", "valid_samples", "game",   "grade",    "puzzle"};
  for (const Game* each : all_games()) {
    if (game != nullptr && each != game) continue;
    for (const std::string_view rule : each->schema.rules()) add_column(columns, rule);
  }
  return columns;
}

void tell_of_passes(const Accuracy& accuracy, Caller& caller) {
  if (accuracy.tasks() < 2 && accuracy.answers() < 2) return;
  std::vector<std::string> figures;
  for (const std::uint64_t k : accuracy.usual_ks()) {
    figures.push_back(fmt::format(
        "pass@{} {:.4g} %", k, 100 * accuracy.passed(k) / static_cast<double>(accuracy.tasks())));
  }
  caller.note(fmt::format("Of {}: {}; mean score {:.4g}", count_of(accuracy.tasks(), "puzzle"),
                          joined(figures, ", "), accuracy.mean_score()));
}

}  // namespace

Tally score_answers(const Command& command, const Game* game, Source& source, Format format,
                    OutputFile& out, Caller& caller) {
  const Options& options = command.options;
  const bool has_own_form = game != nullptr && game->answer_splitter != nullptr;
  const Answers answers(std::string(options.text("answers")),
                        has_own_form ? game->answer_splitter() : nullptr);
  const Verifier verifier(command, caller);
  const RecordWriter writer(format, score_columns(game), false);
  out.write(writer.header());

  Accuracy accuracy;
  std::mutex mutex;
  const auto step = [&](Entry& entry, ChunkResult& result) {
    if (entry.record != nullptr && !holds_a_puzzle(*entry.record))
      return result.tally.add(Outcome::unchecked);
    const Game& its_game = game_of(entry, game);
    admit(its_game, options, entry);
    const Answers::Samples samples = answers.pair_with(entry);
    const std::vector<Record> scores =
        scores_of(its_game, entry, options, verifier.check(its_game, entry), samples);
    for (const Record& score : scores)
      count_and_write(score, format == Format::text ? nullptr : &writer, result);
    const std::lock_guard lock(mutex);
    accuracy.add_task(samples.size(), scores.front().integer("valid_samples").value_or(0));
    for (const Record& score : scores) {
      if (!samples.empty()) accuracy.add_score(parse_real(score.text("score")).value_or(0));
    }
  };
  const auto write = [&](std::string_view lines) { out.write(lines); };
  Tally tally =
      stream_entries(source, {step, write, "record", 4, &out}, thread_count(options), caller);
  for (const Answers::Answer& answer : answers.all()) {
    if (!answer.paired && !caller.stop)
      count_invalid(answer.where + ": no puzzle belongs to this answer", tally, caller);
  }
  out.flush();
  tell_of_passes(accuracy, caller);
  return tally;
}

}  // namespace puzzlelab

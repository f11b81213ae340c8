// Any bytes as a file of answers for every game, and as the value of an option that is a list.

#include <cstdint>

#include "core/error.hpp"
#include "datasets/input/answer_forms.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/io/line_reader.hpp"
#include "jobs/curate/split.hpp"
#include "jobs/game.hpp"
#include "jobs/options.hpp"
#include "jobs/tasks/judge.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {
namespace {

void read_answers(const Game& game, std::string_view bytes) {
  const Options options(game.options(Verb::verify));

  Entry entry;
  entry.text = game.name == "sudoku" ? "12..3..........3" : game.name == "tiles" ? "1 2/0 3" : "1";
  LineReader lines(bytes);
  std::unique_ptr<Splitter> answers = answer_records(lines);
  if (!answers) answers = game.answer_splitter != nullptr ? game.answer_splitter() : answer_lines();
  for (Piece answer; answers->next(lines, answer); answer = {}) {
    judge(game, puzzle_to_judge(game, entry, options), answer.text);
  }
}

void read_deals(const Game& game, std::string_view bytes) {
  Options options;
  options.set("deals", std::string(bytes));
  if (const std::unique_ptr<Source> source = game.numbered_input(options)) source->skip(1000);
}

template <class Read>
void allowing_refusal(Read read) {
  try {
    read();
  } catch (const InputError&) {
  } catch (const UsageError&) {
  }
}

}  // namespace
}  // namespace puzzlelab

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace puzzlelab;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  for (const Game* game : all_games()) {
    allowing_refusal([&] { read_answers(*game, bytes); });
    allowing_refusal([&] { read_deals(*game, bytes); });
  }
  for (const char* name : {"parts", "counts"}) {
    Options options;
    options.set(name, std::string(bytes));
    allowing_refusal([&] { parse_parts(options); });
  }
  return 0;
}

#include "play/starts.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "jobs/job.hpp"
#include "jobs/verbs.hpp"
#include "play/text_episode.hpp"

namespace puzzlelab::play {
namespace {

constexpr std::size_t kTextSamples = 8;

// Null if the puzzle is to be played through its State.
std::unique_ptr<Episode> own_episode(const Game& game, const Record& record) {
  game.require(Verb::play);
  return game.environment != nullptr ? game.environment->start(record) : nullptr;
}

}  // namespace

Starts::Starts(const Game& game, const Options& options, Interruption interruption)
    : game_(game), interruption_(std::move(interruption)) {
  game.require(Verb::generate);
  const Options own = game_options(game, Verb::generate, options);
  for (const OptionSpec& spec : options.specs()) {
    if (options.given(spec.name) && !own.given(spec.name))
      throw UsageError(fmt::format("an environment takes no {}", quote(spec.name)));
  }
  JobSettings settings{game, Verb::generate, own, silent_,
                       game.default_budget(Verb::generate, own)};
  settings.budget.stop = interruption_.stop;
  settings.fields = {"puzzle"};
  generator_ = std::make_unique<DirectJob>(settings);
  puzzles_.push_back(puzzle(0));
  find_spaces();
}

Starts::Starts(const Game& game, std::span<const Record> puzzles) : game_(game) {
  if (puzzles.empty()) throw UsageError("the list of puzzles is empty");
  for (const Record& given : puzzles) puzzles_.push_back(with_puzzle(given, given.text("puzzle")));
  find_spaces();
  for (const Record& record : puzzles_) open(record);
}

void Starts::find_spaces() {
  const std::unique_ptr<Episode> first = own_episode(game_, puzzles_[0]);
  is_text_ = first == nullptr;
  while (is_text_ && generator_ && puzzles_.size() < kTextSamples) {
    puzzles_.push_back(puzzle(puzzles_.size()));
  }
  spaces_ = is_text_ ? text_spaces(game_, puzzles_) : first->spaces();
}

Record Starts::puzzle(std::uint64_t key) const {
  if (!generator_) {
    const Record& given = puzzles_[key % puzzles_.size()];
    return with_puzzle(given, given.text("puzzle"));
  }
  // One job serves every seed, as the key picks a place in its endless output.
  Entry entry;
  entry.kind = Entry::Kind::numbered;
  entry.place = 1 + key % (std::uint64_t{1} << 53);
  Record record = generator_->answer(entry);
  while (generator_->settings().is_stopped()) {
    interruption_.answer();
    record = generator_->answer(entry);
  }
  if (!record.has("puzzle")) throw RunError("found no such puzzle within the usual budget");
  return record;
}

std::shared_ptr<const Start> Starts::open(const Record& record) const {
  std::unique_ptr<Episode> episode =
      is_text_ ? text_episode(game_, record, spaces_) : own_episode(game_, record);
  if (!episode || episode->spaces() != spaces_) {
    throw InputError(fmt::format(
        "{} has another size or other rules than this environment, so its actions would differ",
        quote(record.text("puzzle"))));
  }
  return std::make_shared<Start>(
      Start{with_puzzle(record, record.text("puzzle")), std::move(episode)});
}

Record Starts::with_puzzle(const Record& record, std::string_view puzzle) const {
  Record made;
  made.set_text("game", game_.name);
  made.set_text("puzzle", puzzle);
  for (const std::string_view rule : game_.schema.rules()) {
    const std::size_t index = record.find(rule);
    if (index < record.size()) made.set({rule, record.field(index).type}, record.value(index));
  }
  return made;
}

Observation observe(const Game& game, const Record& record) {
  const std::unique_ptr<Episode> episode = own_episode(game, record);
  if (!episode) {
    const std::string picture = game.open(record)->picture();
    return {{picture.size()}, {picture.begin(), picture.end()}};
  }
  const Spaces spaces = episode->spaces();
  Observation seen{spaces.shape, std::vector<std::uint8_t>(spaces.bytes())};
  episode->observe(seen.values);
  return seen;
}

}  // namespace puzzlelab::play

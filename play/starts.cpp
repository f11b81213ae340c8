#include "play/starts.hpp"

#include <fmt/format.h>

#include <functional>
#include <numeric>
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

Starts::Starts(const Game& game, const Options& options, Monitor& monitor) : game_(game) {
  game.require(Verb::generate);
  const Options own = game_options(game, Verb::generate, options);
  JobSettings settings{game, Verb::generate, own, monitor,
                       game.default_budget(Verb::generate, own)};
  settings.fields = {"puzzle"};
  generator_ = std::make_unique<DirectJob>(settings);
  puzzles_.push_back(puzzle(0));
  find_spaces();
}

Starts::Starts(const Game& game, std::vector<Record> puzzles)
    : game_(game), puzzles_(std::move(puzzles)) {
  if (puzzles_.empty()) throw UsageError("the list of puzzles is empty");
  find_spaces();
  for (std::size_t index = 0; index < puzzles_.size(); ++index) draw(index);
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
  generator_->settings().monitor.progress({game_.noun});
  Record record = generator_->answer(entry);
  if (!record.has("puzzle")) throw RunError("found no such puzzle within the usual budget");
  return record;
}

std::shared_ptr<const Start> Starts::open(Record record) const {
  std::unique_ptr<Episode> episode =
      is_text_ ? text_episode(game_, record, spaces_) : own_episode(game_, record);
  if (!episode || episode->spaces() != spaces_) {
    throw InputError(fmt::format(
        "{} has another size or other rules than this environment, so its actions would differ",
        quote(record.text("puzzle"))));
  }
  return std::make_shared<Start>(Start{std::move(record), std::move(episode)});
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
  Observation seen{episode->spaces().shape, {}};
  seen.values.resize(
      std::accumulate(seen.shape.begin(), seen.shape.end(), std::size_t{1}, std::multiplies()));
  episode->observe(seen.values);
  return seen;
}

}  // namespace puzzlelab::play

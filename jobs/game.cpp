#include "jobs/game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "datasets/manifests/tally.hpp"
#include "jobs/grade_mix.hpp"

namespace puzzlelab {
namespace {

// Its `puzzle` is the opening, and not the position that its player sees.
void refuse_saved_game(const Record& record) {
  if (record.text("turn") == "0") return;
  throw InputError(
      fmt::format("this is a saved game at turn {}, not a puzzle: `play --load` goes on with it, "
                  "and gives hints",
                  printable(record.text("turn"))));
}

}  // namespace

bool Game::serves(Verb verb) const {
  switch (verb) {
    case Verb::solve:
    case Verb::compare:
      return solve != nullptr;
    case Verb::generate:
      return generate != nullptr;
    case Verb::rate:
      return rate != nullptr;
    case Verb::verify:
      return check != nullptr;
    case Verb::restarts:
      return restarts != nullptr;
    case Verb::graph:
      return graph != nullptr;
    case Verb::tables:
      return tables != nullptr;
    case Verb::play:
      return open != nullptr && solve != nullptr;
    case Verb::export_:
      return exports.arrays != nullptr || exports.problem != nullptr || playing.page != nullptr ||
             playing.drawer != nullptr || open != nullptr;
    case Verb::dedupe:
    case Verb::split:
      return classify != nullptr;
    default:
      return verb == Verb::report || verb == Verb::schema;
  }
}

void Game::require(Verb verb) const {
  if (!serves(verb))
    throw UsageError(fmt::format("'{}' does not apply to {}", spec_of(verb).name, name));
}

Job Game::make_job(const JobSettings& settings) const {
  require(settings.verb);
  if (settings.verb == Verb::generate && mixes_grades(settings.options))
    return grade_mix_job(settings);
  return (settings.verb == Verb::generate ? generate
          : settings.verb == Verb::rate   ? rate
                                          : solve)(settings);
}

std::string game_title(const Game& game) {
  return std::string(game.prose.name.empty() ? game.name : game.prose.name);
}

std::string term_meaning(const Game& game, std::string_view option, std::string_view value) {
  const auto found = game.prose.terms.find(fmt::format("{} {}", option, lowercase(value)));
  return found == game.prose.terms.end() ? "" : found->second;
}

const Game* find_game(std::string_view name) {
  for (const Game* game : all_games()) {
    if (equals_ignoring_case(name, game->name) ||
        (!name.empty() && equals_ignoring_case(name, game->alias)))
      return game;
  }
  return nullptr;
}

std::string unknown_game_message(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Game* game : all_games()) names.push_back(game->name);
  return fmt::format("the game is {}, not {}{}", list_choices(names), quote(name),
                     did_you_mean(name, names));
}

const Game& game_of(const Entry& entry, const Game* fallback) {
  const std::string_view name = entry.field("game");
  if (const Game* game = name.empty() ? fallback : find_game(name)) return *game;
  throw InputError(name.empty() ? "the record does not name its game: give --game"
                                : unknown_game_message(name));
}

void admit(const Game& game, const Options& options, Entry& entry) {
  const std::string_view name = entry.field("game");
  if (!name.empty() && name != game.name && find_game(name) != &game) {
    throw InputError(fmt::format("the record is of the game {}, not {}", quote(name), game.name));
  }
  if (entry.record != nullptr && entry.record->has("save_version"))
    refuse_saved_game(*entry.record);
  if (entry.defaults.size() < 2 || entry.text.empty()) return;

  // Its job had several sets of rules. The puzzle may fit only one, or the options may decide.
  const std::span<const Record> choices = entry.defaults;
  std::map<std::string, std::size_t> readings;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    entry.defaults = choices.subspan(index, 1);
    try {
      Record described;
      game.describe(entry, options, described);
      TextBuffer reading;
      described.pack(reading);
      readings.emplace(reading.view(), index);
    } catch (const InputError&) {  // These rules do not fit.
    }
  }
  const auto is_given = [&](std::string_view rule) { return options.given(rule); };
  const bool are_all_listed =
      choices.size() <= Tally::kMostRuleSets || std::ranges::all_of(game.schema.rules(), is_given);
  if (readings.size() > 1 || !are_all_listed) {
    throw InputError(
        "the record leaves out its rules, and the job that wrote it had several: give them as "
        "options, or write it again with its rule fields");
  }
  if (!readings.empty()) entry.defaults = choices.subspan(readings.begin()->second, 1);
}

}  // namespace puzzlelab

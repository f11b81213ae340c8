// A game is a table of what it offers. Whatever it leaves empty is refused in a sentence. Any
// thread may call its functions, and those that take a puzzle or a record throw InputError.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.hpp"
#include "core/claims.hpp"
#include "core/grade.hpp"
#include "core/random.hpp"
#include "core/state.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/input/splitter.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {

struct ArrayInput;
struct EnvironmentSpec;
class ExportRun;
class OutputFile;
struct RestartStudy;
struct TaskSpec;

namespace render {
struct Drawer;
struct PageLayout;
class View;
}  // namespace render

// Arguments after "puzzlelab VERB GAME", for --help.
struct Example {
  Verb verb;
  std::string_view arguments;
};

struct PuzzleClass {
  std::string canonical;  // One text form of `puzzle` for the whole class.
  std::string rules;      // Differs where equal layouts are different games.
};

// What is known of another program's answer that is not wrong.
struct CheckedAnswer {
  bool is_given = true;                      // Or else it says that its author gave up.
  std::optional<std::uint64_t> length = {};  // If it is made of moves.
};

// Text for people, never asked of an `invalid` record.
struct Prose {
  // One line without its end, for one puzzle of many; by default id, status, length and moves.
  void (*line)(const Record&, TextBuffer& out) = nullptr;
  // Whole lines, for a puzzle on its own; by default its picture and its line.
  std::string (*page)(const Record&) = nullptr;
  // For `rate`: a few words on what the rating rests on; what names the puzzle, if not its id; and
  // any whole lines that follow.
  std::string (*evidence)(const Record&) = nullptr;
  std::string (*title)(const Record&) = nullptr;
  std::string (*details)(const Record&) = nullptr;
  // For `report`: a rule, if not as "NAME VALUE"; and the `size` that a puzzle's or a solution's
  // text shows, if no rule does.
  std::string (*rule)(std::string_view name, std::string_view value) = nullptr;
  std::string (*size)(std::string_view text) = nullptr;
  // A sentence that whoever reads a share under these rules must know, or nothing.
  std::string (*caveat)(const TextMap& rules) = nullptr;
  // The game as a sentence names it, if not by its `name`: "Monte Carlo".
  std::string_view name = {};
  // A clause for each method that a report may name, by option and value: "player greedy".
  TextMap terms = {};
  // What stands for a rule's value in a report's groups, if each puzzle has a value of its own.
  std::string (*kind_of_rule)(std::string_view name, std::string_view value) = nullptr;
};

struct Plan {
  Verdict verdict = Verdict::unknown;
  Moves moves = {};
};

struct Hint {
  std::string move;  // Empty if there is none to suggest.
  std::string words;
};

// Beyond Game::open, which is all that play by lines needs.
struct Playing {
  std::string_view notation = "as in a record's solution";
  // A win for hints to follow, if not that of `solve`. It makes each automatic move as soon as it
  // can, so that it holds with and without them.
  Plan (*plan)(const State&, const Budget&) = nullptr;
  // A better hint than the plan's next `move`, which is empty where the position is lost.
  std::optional<Hint> (*hint)(const State&, const std::string& move, const Budget&) = nullptr;
  bool solves_slowly = false;  // Its jobs are asked for the puzzle alone.
  bool rates_quickly = false;  // Every puzzle gets its grade.
  std::unique_ptr<render::View> (*view)() = nullptr;
  const render::PageLayout* page = nullptr;
  const render::Drawer* drawer = nullptr;
};

// One puzzle's share of a NumPy array of bytes.
struct ArrayRows {
  std::string_view name;
  std::string_view meaning;
  std::vector<std::size_t> row_shape;
  std::vector<std::uint8_t> values;
  bool is_one_row = true;  // Or else any number of rows: the moves of a solution.
};

struct Exports {
  // `puzzles` and `solutions` first.
  std::vector<ArrayRows> (*arrays)(const Record&) = nullptr;
  // Writes `--layout hrm` into a folder, which ends in '/'.
  void (*hrm_layout)(ExportRun&, const std::string& folder) = nullptr;
  // A form that has a file for each puzzle, such as "cnf"; what all such files share, if anything;
  // and one of them. `name` is of letters, digits, '-' and '_'.
  std::string_view problem_form = {};
  std::string_view domain = {};
  std::string (*problem)(const Record&, std::string_view name, const Options&) = nullptr;
  // A form that has a line for each puzzle, such as "fpuzzles"; and one of them, without its end.
  std::string_view line_form = {};
  std::string (*line)(const Record&) = nullptr;
  // The way back from a row of `puzzles`.
  const ArrayInput* array_input = nullptr;
};

struct Game {
  std::string_view name;
  std::string_view alias = {};       // Another name on the command line.
  std::string_view noun = "puzzle";  // What the summary counts.
  std::string_view summary;          // One line for --help.
  Schema schema;

  // Its own options for a verb, beside those that the verb has for every game.
  OptionSpecs (*options)(Verb) = [](Verb) { return OptionSpecs(); };
  std::vector<Example> examples = {};
  // The nodes and memory of one puzzle where the user sets none.
  Budget (*default_budget)(Verb, const Options&) = [](Verb, const Options&) {
    return Budget{.max_nodes = 100'000'000, .memory = 1 << 30};
  };

  // Cuts a file that does not hold records into puzzles; by default one a line.
  std::unique_ptr<Splitter> (*splitter)(const Options&) = [](const Options&) {
    return line_splitter();
  };
  // Puzzles that the options name in place of files, or null.
  std::unique_ptr<Source> (*numbered_input)(const Options&) = [](const Options&) {
    return std::unique_ptr<Source>();
  };
  // Sets `puzzle` in its text form, and the rule fields. Every game has it. The functions below
  // that take a record need one with these.
  void (*describe)(const Entry&, const Options&, Record&);
  std::unique_ptr<State> (*open)(const Record&) = nullptr;

  // Each throws UsageError if the options are wrong. A record of `rate` has a `grade`, or else
  // `unrated` to say why not.
  Job (*solve)(const JobSettings&) = nullptr;
  Job (*generate)(const JobSettings&) = nullptr;
  Job (*rate)(const JobSettings&) = nullptr;
  Grade (*grade_of)(double rating) = nullptr;  // If the rating alone decides.

  // Hands the entry's puzzle and claims to checkers/. The entry has a record, or else comes from
  // another program's file, with any solution in `answer`.
  void (*check)(const Entry&, const Options&, Claims&) = nullptr;
  // For `verify --answers`: cuts another program's output into answers, if not one a line, with the
  // puzzle's id as the label; and checks one, if not as our `solution`. A wrong one is an
  // InputError.
  std::unique_ptr<Splitter> (*answer_splitter)() = nullptr;
  CheckedAnswer (*check_answer)(const Record&, std::string_view answer) = nullptr;
  // Words of its `filter`, each with the field and value that it stands for: "solutions 1".
  TextMap filter_words = {};

  // Which puzzles are the same in all but looks; and a random one of the class, in place of
  // `puzzle` and of any `solution`.
  PuzzleClass (*classify)(const Record&) = nullptr;
  void (*transform)(Record&, Random&) = nullptr;

  Prose prose = {};
  Playing playing = {};
  Exports exports = {};
  const RestartStudy* restarts = nullptr;
  // Without these two, a learner and a language model get what can be made of `open`.
  const EnvironmentSpec* environment = nullptr;
  const TaskSpec* tasks = nullptr;
  // `tables build|list|check`: false if a table is damaged or could not be stored.
  bool (*tables)(std::string_view action, const JobSettings&, OutputFile& out) = nullptr;
  // `graph`: the whole state graph of a small puzzle.
  void (*graph)(const Options&, OutputFile& out) = nullptr;
  // The oldest version that gives the same puzzles as these options of `generate`. Without it, 1.
  std::uint64_t (*generator_version)(const Options&) = nullptr;

  bool serves(Verb verb) const;
  // Both throw UsageError for a verb that it does not serve.
  void require(Verb verb) const;
  Job make_job(const JobSettings& settings) const;
};

// Those of plugins/list.inc. This is the one name that a higher layer defines for the lower ones.
std::span<const Game* const> all_games();

// The game as a sentence names it.
std::string game_title(const Game& game);
// What Prose::terms says of an option's value, or nothing.
std::string term_meaning(const Game& game, std::string_view option, std::string_view value);

// By name or alias, in either letter case; null if there is none.
const Game* find_game(std::string_view name);
// "the game is a, b or c, not 'x'; did you mean ...".
std::string unknown_game_message(std::string_view name);

// The game that the entry or its manifest names, or else `fallback`. Throws InputError if none.
const Game& game_of(const Entry& entry, const Game* fallback);

// Makes an open entry ready for the game. Throws InputError if it is of another game, or if its
// record leaves out rules that its manifest cannot supply.
void admit(const Game& game, const Options& options, Entry& entry);

}  // namespace puzzlelab

#include "jobs/verbs.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "datasets/manifests/manifest.hpp"
#include "jobs/game.hpp"

namespace puzzlelab {
namespace {

const OptionSpec kForce{"force", "", "", "replace the file if it exists"};
const OptionSpec kGame{"game", "NAME", "", "the game of input that does not name it"};
const OptionSpec kAllowPartial{"allow-partial", "", "",
                               "take an unfinished or cut file as input, as far as it goes"};

OptionSpecs file_options() {
  return {{"out", "FILE", "", "write there, not to standard output; .gz and .zst compress"},
          kForce};
}

OptionSpecs job_options() {
  const OptionSpecs own{
      {"resume", "", "", "carry on the job in --out where it stopped, or start it"},
      {"shard", "I/N", "", "only every Nth puzzle, as part I (from 0) of N; merge joins the parts"},
      {"format", "NAME", "",
       "text, jsonl or csv (default: text, or by the extension .txt, .jsonl or .csv)"},
      {"fields", "A,B,C", "", "only these fields; as text, separated by tabs"},
      {"keep", "STATUS", "",
       "write only records of these statuses, such as unsolvable,unknown; the manifest counts all"},
      {"stats", "", "", "add nodes and seconds, which may differ from run to run"},
  };
  return join({file_options(), own, budget_options()});
}

OptionSpecs curation_options(const std::string& usual_format) {
  return {kGame,
          {"format", "NAME", "",
           "text (the puzzles alone), jsonl or csv (default: " + usual_format + ")"},
          {"fields", "A,B,C", "", "only these fields; canonical is one"},
          kAllowPartial};
}

// For a verb that ends in a report, and may keep a record of each `recorded`.
OptionSpecs report_options(std::string_view recorded) {
  OptionSpecs specs = file_options();
  specs.push_back(
      {"format", "NAME", "",
       fmt::format("text, json or html{} (default: text, or by the extension)",
                   recorded.empty() ? "" : "; or jsonl or csv, for the records alone")});
  if (recorded.empty()) return specs;
  specs.push_back(
      {"records", "FILE", "",
       fmt::format("keep a record of each {}, as does --out FILE.jsonl or .csv", recorded)});
  return specs;
}

VerbSpec solve_verb() {
  const OptionSpec retry{"retry", "FILE", "",
                         "keep the decided records of an earlier run, and search its unknown ones"};
  return {Verb::solve,
          "solve",
          "GAME [FILE...]",
          "answer each puzzle of the input, in input order",
          join({job_options(), {retry, kAllowPartial}}),
          {"--retry first.jsonl --max-nodes 500M --memory 8G --out second.jsonl"}};
}

VerbSpec generate_verb() {
  const OptionSpecs own{
      {"count", "N", "1", "how many puzzles; a smaller count gives the start of a larger one"},
      {"seed", "S", "",
       "the same seed gives the same puzzles (default: one is picked and printed)"},
      {"generator-version", "N", std::to_string(kGeneratorVersion),
       "make the puzzles that an earlier release made from the seed"},
  };
  return {Verb::generate, "generate", "GAME", "make puzzles, each with its answer",
          join({own, job_options()})};
}

VerbSpec rate_verb() {
  return {Verb::rate, "rate", "GAME [FILE...]", "add a difficulty to each puzzle",
          join({job_options(), {kAllowPartial}})};
}

VerbSpec verify_verb() {
  const OptionSpecs own{
      {"deep", "", "",
       "also prove unsolvable, unique and optimal claims again with plain solvers, and repeat "
       "ratings"},
      {"answers", "FILE", "",
       "score the solutions or replies that another program wrote there, with pass@k for several "
       "to an id"},
      {"format", "NAME", "", "text, or jsonl or csv for a record of each check or score"},
      kGame,
      kAllowPartial};
  return {Verb::verify,
          "verify",
          "[FILE...]",
          "check each manifest, and each claim of every record, through the plain rules",
          join({own, file_options(), budget_options()}),
          {"results.jsonl.zst", "--deep results.csv"}};
}

VerbSpec report_verb() {
  const OptionSpecs own{
      {"ids", "N", "",
       "list so many lost and open puzzles of each group (default: 100; in JSON 1,000)"},
      {"by-file", "", "", "keep the files apart, even where game and rules are the same"},
      {"game", "NAME", "", "the game of records that name none"},
  };
  return {Verb::report,
          "report",
          "[FILE...]",
          "sum up records: what can be won, with intervals, distributions and plots",
          join({report_options(""), own, {kAllowPartial}}),
          {"results.jsonl", "part-*.jsonl.zst --out report.html"}};
}

VerbSpec restarts_verb() {
  const OptionSpecs own{
      {"attempts", "N", "", "how many attempts (default: enough for a few seconds)"},
      {"runs", "N", "", "or how many runs, each of the attempts that one success takes"},
      {"seed", "S", "1", "the same seed gives the same statistics on any thread count"},
      {"compare", "", "", "rank all the methods that the other options leave open"},
      {"trace", "", "", "show one attempt step by step, up to its dead end"},
  };
  return {Verb::restarts, "restarts", "GAME [FILE...]",
          "measure a randomised search, and what restarting it saves",
          join({own, report_options("attempt"), {kAllowPartial}})};
}

VerbSpec compare_verb() {
  const OptionSpecs own{
      {"run", "NAME=OPTIONS...", "",
       "a way to solve, with options of solve for it alone; give it once for each, the baseline "
       "first"},
      {"properties", "FILE", "", "also write the results as Downward Lab's properties file"},
  };
  return {Verb::compare, "compare", "GAME [FILE...]",
          "run several engines or heuristics on the same puzzles",
          join({own, report_options("run on each puzzle"), budget_options(), {kAllowPartial}})};
}

VerbSpec play_verb() {
  return {Verb::play,
          "play",
          "GAME [FILE...]",
          "play in the terminal, with the solver at hand",
          {{"seed", "S", "", "the puzzles of `generate --seed S` (default: one is picked)"},
           {"load", "FILE", "", "go on with a saved game"},
           {"plain", "", "", "no full screen: read moves and commands by the line"},
           {"timeout", "SECONDS", "10", "time for the search behind a hint; 0 for no limit"},
           kAllowPartial},
          {"--load game.save"}};
}

VerbSpec export_verb() {
  const OptionSpecs own{
      {"as", "FORM", "",
       "page, sheet, pdf, svg, prompts, npy, cnf, pddl or fpuzzles, as far as the game has them"},
      {"layout", "NAME", "plain",
       "of npy: plain, or hrm for the loaders of HRM and TinyRecursiveModels"},
      {"out-dir", "DIR", "", "the folder for a form of several files"},
      {"count", "N", "",
       "puzzles on a page or sheet, or new prompts (default: all of the input, or a usual number)"},
      {"seed", "S", "",
       "with no input: the puzzles of `generate --seed S` (default: one is picked)"},
      {"title", "TEXT", "", "the heading of a page or sheet (default: the game's name)"},
      kAllowPartial};
  return {Verb::export_, "export", "GAME [FILE...]",
          "write puzzles for a browser, a printer or another tool",
          join({own, file_options(), budget_options()})};
}

VerbSpec merge_verb() {
  const OptionSpec resume{"resume", "", "",
                          "leave a finished merge of this job alone, and redo an unfinished one"};
  return {Verb::merge,
          "merge",
          "FILE...|FOLDER",
          "join a job's shards into the records of the unsharded run",
          join({file_options(), {resume}}),
          {"part-*.jsonl --out all.jsonl.zst"}};
}

VerbSpec dedupe_verb() {
  const OptionSpecs own{
      {"against", "FILE...", "", "also drop the puzzles that this set holds; may be repeated"},
      {"list", "", "", "write the repeats, or with --against the leaks, in place of the rest"},
  };
  return {Verb::dedupe,
          "dedupe",
          "[GAME] [FILE...]",
          "drop puzzles that equal an earlier one under the game's symmetries",
          join({own, file_options(), curation_options("text, or by the extension")}),
          {"made.jsonl --out distinct.jsonl", "test.jsonl --against train.jsonl --list"}};
}

VerbSpec split_verb() {
  const OptionSpecs own{
      {"parts", "LIST", "train=0.9,test=0.1", "the name and the expected share of each part"},
      {"exact", "", "", "give each part its share exactly, and not only on average"},
      {"counts", "LIST", "", "in place of --parts, exact sizes, such as train=rest,test=200"},
      {"by", "A,B", "",
       "an exact split with the same mix of these fields, such as grade, in each part"},
      {"out-dir", "DIR", "", "the folder for train.jsonl and the others"},
      {"force", "", "", "replace files that exist"},
      {"augment", "K", "0", "follow each puzzle with up to K symmetric copies"},
      {"augment-only", "PART", "", "add copies to this part alone"},
      {"seed", "S", "0", "another seed gives another split"},
  };
  return {Verb::split,
          "split",
          "[GAME] [FILE...]",
          "cut a set into parts that share no puzzle, even under symmetry",
          join({own, curation_options("jsonl")}),
          {"made.jsonl --parts train=0.9,test=0.1 --augment 10 --out-dir parts",
           "made.jsonl --counts train=rest,test=200 --by grade --out-dir parts"}};
}

VerbSpec submit_verb() {
  const OptionSpecs own{
      {"shards", "N", "", "how many tasks; each has --threads CPUs, or else one"},
      {"out", "FILE", "", "the merged records; shards and logs go to FILE.shards/"},
      {"force", "", "", "replace a file or shards that are damaged or of another job"},
      {"partition", "NAME", "", "Slurm's partition"},
      {"time", "LIMIT", "", "Slurm's time limit for each task, such as 4:00:00"},
      {"memory", "SIZE", "", "memory for each task, such as 4G"},
      {"account", "NAME", "", "Slurm's account"},
      {"qos", "NAME", "", "Slurm's quality of service"},
      {"max-running", "N", "", "tasks of an array that may run at once (default: any)"},
      {"array-limit", "N", "", "tasks in one array (default: what the cluster allows)"},
      {"wait", "", "", "return when the merge has ended, with the job's exit status"},
      {"dry-run", "", "", "print the scripts, and submit nothing"},
  };
  return {
      Verb::submit,
      "submit",
      "--shards N --out FILE -- VERB GAME ...",
      "run a job on Slurm, as an array of shards and a merge",
      own,
      {"--shards 100 --time 4:00:00 --out big.jsonl.zst -- generate GAME --count 1e9 --seed 1"}};
}

// Those that new puzzles are made by, for the verbs that make them for people.
OptionSpecs shaping_options(const Game& game) {
  OptionSpecs specs = game.serves(Verb::generate) ? game.options(Verb::generate) : OptionSpecs();
  std::erase_if(specs, [](const OptionSpec& spec) { return (spec.traits & kShapesPuzzles) == 0; });
  return specs;
}

}  // namespace

std::span<const VerbSpec> all_verbs() {
  // In the order of Verb.
  static const std::vector<VerbSpec> verbs{
      solve_verb(),
      generate_verb(),
      rate_verb(),
      verify_verb(),
      report_verb(),
      restarts_verb(),
      compare_verb(),
      {Verb::graph, "graph", "GAME", "describe or export a small puzzle's whole state graph",
       file_options()},
      play_verb(),
      export_verb(),
      merge_verb(),
      dedupe_verb(),
      split_verb(),
      submit_verb(),
      {Verb::tables,
       "tables",
       "build|list|check [GAME]",
       "look after the tables in PUZZLELAB_CACHE, or else the XDG cache folder",
       {},
       {"list", "check"},
       1},
      {Verb::schema, "schema", "GAME", "list the fields of a game's records",
       join({{{"format", "NAME", "text", "text, json or markdown"}}, file_options()})}};
  return verbs;
}

const VerbSpec& spec_of(Verb verb) { return all_verbs()[static_cast<std::size_t>(verb)]; }

const VerbSpec* find_verb(std::string_view name) {
  for (const VerbSpec& verb : all_verbs()) {
    if (equals_ignoring_case(name, verb.name)) return &verb;
  }
  return nullptr;
}

OptionSpecs general_options() {
  return {
      {"threads", "N", "", "how many threads (default: the cores that this process may use)"},
      {"quiet", "", "", "no progress bar and no closing summary"},
      {"config", "FILE", "", "read options from lines such as 'threads = 4'"},
      {"help", "", "", "show this help"},
      {"version", "", "", "show the release"},
  };
}

OptionSpecs budget_options() {
  return {
      {"max-nodes", "N", "", "search nodes for one puzzle"},
      {"memory", "SIZE", "", "memory for one puzzle"},
      {"timeout", "SECONDS", "", "time for one puzzle; results then vary (default: no limit)"},
      {"total-memory", "SIZE", "",
       "for the whole job: hard puzzles wait their turn, and no result changes (default: 80 % of "
       "what the process may use)"},
  };
}

OptionSpecs added_options(Verb verb, const Game& game) {
  if (verb == Verb::report || verb == Verb::schema) return {};  // They read no puzzle.
  if (verb == Verb::compare) return game.options(Verb::solve);
  if (verb != Verb::play && verb != Verb::export_) return game.options(verb);
  OptionSpecs specs = join({game.options(verb), shaping_options(game)});
  if (verb == Verb::play || game.playing.drawer == nullptr) return specs;
  return join({specs,
               {{"per-page", "N", "4", "puzzles on each side of a sheet: 1, 2, 4 or 6"},
                {"paper", "NAME", "a4", "the trim size of a sheet: a4, a5, letter, 6x9 or 8.5x11"},
                {"inside-margin", "LENGTH", "",
                 "at the spine, such as 20mm or 0.8in (default: 0.75in in a PDF, and else 0.5in "
                 "like the others)"},
                {"chapters", "KIND", "", "grade or none (default: grade in a PDF, and else none)"},
                {"no-answers", "", "", "leave out the answer pages of a sheet"}}});
}

OptionSpecs options_of(Verb verb, const Game* game) {
  OptionSpecs specs = join({general_options(), spec_of(verb).options});
  for (const Game* each : all_games()) {
    if ((game == nullptr || each == game) && each->serves(verb))
      add_options(specs, added_options(verb, *each));
  }
  return specs;
}

}  // namespace puzzlelab

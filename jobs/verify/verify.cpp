#include "jobs/verify/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/claims.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/io/output_file.hpp"
#include "datasets/manifests/manifest.hpp"
#include "datasets/manifests/stored_records.hpp"
#include "datasets/manifests/tally.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/each_entry.hpp"
#include "jobs/game.hpp"
#include "jobs/input.hpp"
#include "jobs/options.hpp"
#include "jobs/pipeline.hpp"
#include "jobs/verify/score.hpp"
#include "jobs/verify/verifier.hpp"

namespace puzzlelab {
namespace {

using Finding = Claims::Finding;
constexpr std::array kFindings{Finding::confirmed, Finding::repeated, Finding::unchecked,
                               Finding::undecided, Finding::refuted};

// Not so an empty shard, a text for people, or records without their puzzles.
bool can_be_replayed(const Manifest& manifest) {
  if (manifest.written() == 0 && manifest.complete) return false;
  return manifest.option("fields").empty() ? manifest.option("format") != "text"
                                           : manifest.writes("puzzle");
}

bool matches_manifest(const std::string& path, const Manifest& manifest, const Options& options,
                      Caller& caller) {
  const std::string fault = fault_of(path, manifest);
  if (fault.empty()) {
    caller.note(fmt::format(
        "{} matches its manifest{}{}", printable(path),
        can_be_replayed(manifest) ? "" : ", but has no records with a `puzzle` to replay",
        manifest.input_damaged ? "; its job could not read all its input" : ""));
    return true;
  }
  const bool is_allowed = options.given("allow-partial") && !why_partial(path, manifest).empty();
  const std::string message = fmt::format("{}: {}", printable(path), fault);
  is_allowed ? caller.note("Warning: " + message) : caller.error(message);
  return is_allowed;
}

// Leaves in the command the files that may hold puzzles to read. One without a manifest passes.
ExitStatus check_manifests(Command& command, Caller& caller) {
  ExitStatus status = kAnswered;
  for (const std::string& path : std::exchange(command.words, {})) {
    std::optional<Manifest> manifest;
    try {
      manifest = read_manifest(path);
    } catch (const InputError& error) {
      caller.error(error.what());
      if (status == kAnswered) status = kBadUsageOrInput;
      continue;
    }
    if (manifest && !matches_manifest(path, *manifest, command.options, caller)) status = kFailed;
    const bool is_audited = command.options.given("answers") || command.game != nullptr;
    if (!manifest || can_be_replayed(*manifest) || is_audited) command.words.push_back(path);
  }
  return status;
}

// For input that is not made of records, and for the form of answers: the game that the command or
// a file names, or else the first that has a form of answers.
const Game* game_to_read(const Command& command) {
  if (command.game != nullptr) return command.game;
  for (const std::string& path : command.words) {
    if (const Game* game = game_in_file(path)) return game;
  }
  for (const Game* game : all_games()) {
    const bool has_input = !command.words.empty() || game->numbered_input(command.options);
    if (command.options.given("answers") && game->answer_splitter != nullptr && has_input)
      return game;
  }
  return nullptr;
}

Record record_of(const Entry& entry, const Claims& claims) {
  const Outcome outcome = outcome_of(claims);
  Record record;
  record.set_text("id", entry.id());
  record.set_text("outcome", outcome == Outcome::unknown ? "undecided" : outcome_word(outcome));
  for (const Finding finding : kFindings) {
    std::vector<std::string> names;
    for (const Claims::Claim& claim : claims.all()) {
      if (claim.finding == finding) names.emplace_back(claim.name);
    }
    if (!names.empty()) record.set_text(finding_name(finding), joined(names));
  }
  if (const std::string reason = reason_of(claims); !reason.empty())
    record.set_text("error", reason);
  return record;
}

// As text, a line for each puzzle that is wrong or undecided.
Tally check_claims(const Command& command, Source& source, Format format, OutputFile& out,
                   Caller& caller) {
  const Verifier verifier(command, caller);
  const RecordWriter writer(
      format,
      {"id", "outcome", "confirmed", "repeated", "unchecked", "undecided", "refuted", "error"},
      false);
  out.write(writer.header());
  const auto step = [&](Entry& entry, ChunkResult& result) {
    Claims claims(false, {});
    if (entry.record == nullptr || holds_a_puzzle(*entry.record)) {
      const Game& game = game_of(entry, command.game);
      admit(game, command.options, entry);
      claims = verifier.check(game, entry);
    }
    std::string counted;
    for (const Claims::Claim& claim : claims.all()) {
      if (claim.finding == Finding::no_claim) continue;
      result.tally.count(counted.assign(claim.name).append(" ").append(finding_name(claim.finding)),
                         1);
    }
    const Outcome outcome = outcome_of(claims);
    const bool is_named = outcome == Outcome::wrong || outcome == Outcome::unknown;
    is_named ? result.tally.add(outcome, entry.id()) : result.tally.add(outcome);
    if (format != Format::text) return writer.append(record_of(entry, claims), result.lines);
    if (!is_named) return;
    const InputError line(
        fmt::format("id {}: {}{}", entry.id(),
                    outcome == Outcome::wrong ? "" : "undecided: ", reason_of(claims)));
    result.lines.append(printable(entry.locate(line)) + '\n');
  };
  const auto write = [&](std::string_view lines) { out.write(lines); };
  return stream_entries(source, {step, write, "record", 4, &out}, thread_count(command.options),
                        caller);
}

void tell_of_claims(const Tally& tally, bool deep, Caller& caller) {
  constexpr std::array<std::string_view, kFindings.size()> kHeadings{
      "proved by plain code", "only repeated by the rater", "not checked", "undecided", "refuted"};
  for (std::size_t kind = 0; kind < kFindings.size(); ++kind) {
    std::vector<std::string> counts;
    for (const auto& [what, count] : tally.others()) {
      const std::vector<std::string_view> parts = split(what, ' ');
      if (parts.back() == finding_name(kFindings.at(kind)))
        counts.push_back(fmt::format("{} ({})", parts.front(), with_commas(count)));
    }
    if (counts.empty()) continue;
    const bool advises = kFindings.at(kind) == Finding::unchecked && !deep;
    caller.note(fmt::format("Claims {}: {}{}", kHeadings.at(kind), joined(counts, ", "),
                            advises ? "; --deep checks more" : ""));
  }
}

}  // namespace

Ending verify_files(const Command& given, Caller& caller) {
  Command command = given;
  const Options& options = command.options;
  const ExitStatus of_manifests = check_manifests(command, caller);
  if (command.words.empty() && !given.words.empty()) return {of_manifests};

  const bool scores = options.given("answers");
  const bool is_named = options.given("format") || (caller.wants_records && !options.given("out"));
  const Format format = is_named ? output_format(options, caller)
                        : scores ? format_of(options.text("out")).value_or(Format::text)
                                 : Format::text;
  const Game* game = game_to_read(command);
  Input input(command.words, options, caller, {game, scores, false});
  std::vector<std::string> inputs = given.words;
  inputs.insert(inputs.end(), input.paths().begin(), input.paths().end());
  inputs.emplace_back(options.text("answers"));
  const std::unique_ptr<OutputFile> out = open_output(options, caller, inputs);

  const Tally tally = scores ? score_answers(command, game, input.source(), format, *out, caller)
                             : check_claims(command, input.source(), format, *out, caller);
  caller.stop ? out->finish() : out->close();
  sum_up(tally, "record", caller);
  tell_of_claims(tally, options.given("deep"), caller);
  const bool lacks_answers = std::ranges::any_of(
      tally.others(), [](const auto& counted) { return counted.first == kUnanswered; });
  const ExitStatus status = lacks_answers ? kFailed : exit_status_of(tally, input.had_faults());
  return {of_manifests == kAnswered || status == kFailed ? status : of_manifests, tally};
}

}  // namespace puzzlelab

#include "jobs/verify/verifier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/budget.hpp"
#include "core/error.hpp"
#include "core/grade.hpp"
#include "core/text.hpp"
#include "datasets/records/schema.hpp"
#include "datasets/records/writer.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"

namespace puzzlelab {
namespace {

using Finding = Claims::Finding;

// Whether the field, as a Record or the Claims have it, is only a bound.
template <class Fields>
bool is_bound(const Fields& fields, std::string_view name) {
  return fields.boolean(fmt::format("{}_is_bound", name)).value_or(false);
}

Claims claims_of(const Game& game, const Entry& entry, const JobSettings& settings) {
  Claims claims(settings.options.given("deep"), settings.budget);
  const std::string_view job = entry.field("job");
  claims.is_abridged = !entry.field("fields").empty() || job == "dedupe" || job == "split";
  if (entry.record == nullptr) {
    if (!entry.answer.empty()) claims.add("solution", entry.answer);
    return claims;
  }
  const Record& record = *entry.record;
  // Another program's `rating` is on a scale of its own.
  const bool is_our_rating =
      record.has("rating_is_bound") || record.has("status") || job == "rate" || job == "generate";
  for (std::size_t index = 0; index < record.size(); ++index) {
    const FieldSpec* field = game.schema.find(record.field(index).name);
    if (field == nullptr) continue;
    bool is_claim = field->is(kClaim) && (is_our_rating || !field->is(kOfRating));
    // That a win is not known to be optimal, say, claims nothing.
    if (is_claim && field->type == ValueType::boolean && field->name != "won")
      is_claim = record.boolean(field->name).value_or(false);
    claims.add(field->name, record.value(index), is_claim ? Finding::unchecked : Finding::no_claim);
  }
  if (record.text("status") == "unknown") claims.dismiss("status");
  // Release 0.1.0 passed a filter on unmarked, even under other rules.
  const bool may_be_stale = entry.field("release") == "0.1.0" && job != "generate";
  const std::string_view filter = record.text("filter");
  if (may_be_stale || filter.ends_with(kUnderOtherRules) || filter.starts_with("kept "))
    claims.dismiss("filter");
  return claims;
}

void check_canonical(const Game& game, const Entry& entry, const Options& options, Claims& claims) {
  Record described;
  game.describe(entry, options, described);
  const std::string canonical = game.classify(described).canonical;
  if (canonical == claims.text("canonical")) return claims.confirm("canonical");
  claims.refute("canonical", "the canonical form is " + canonical);
}

// A rater may see a symmetric copy a little otherwise, and the copy has its original's rating.
bool is_copy(const Claims& claims) { return claims.text("id").find('~') != std::string_view::npos; }

// What needs no rater, and so holds for a bound and a copy too.
void check_grade(const Game& game, Claims& claims) {
  if (claims.finding("rating") == Finding::no_claim) return;
  const std::optional<double> rating = parse_real(claims.text("rating"));
  if (!rating || *rating < 0 || *rating > 1e6)
    return claims.refute("rating", quote(claims.text("rating")) + " is no rating");
  if (game.grade_of == nullptr || claims.finding("grade") == Finding::no_claim) return;
  const std::string_view grade = grade_name(game.grade_of(*rating));
  if (!is_same_value(claims.text("grade"), grade))
    claims.refute("grade", fmt::format("grade is {} at that rating, not {}", grade,
                                       printable(claims.text("grade"))));
}

// Whether two JSON lists differ only in keys that the objects of the second have at their ends, as
// those of a later release may.
bool is_abridged(std::string_view brief, std::string_view full) {
  std::size_t at = 0;
  for (const char c : brief) {
    if (c == '}' && at < full.size() && full[at] == ',') at = full.find('}', at);
    if (at >= full.size() || full[at++] != c) return false;
  }
  return at == full.size();
}

void compare_ratings(const Game& game, const Record& rated, Claims& claims) {
  if (rated.text("status") == "unknown") {
    const std::string reason =
        fmt::format("--{} ran out before it was rated again", rated.text("limit"));
    return claims.settle(claims.has("rating") ? "rating" : "grade", Finding::undecided, reason);
  }
  const double claimed = parse_real(claims.text("rating")).value_or(0);
  const double found = parse_real(rated.text("rating")).value_or(0);
  // Two lower bounds may differ, and so may all that follows from them or from a bound that is met.
  const bool may_differ = claimed < found ? is_bound(claims, "rating")
                          : claimed > found
                              ? is_bound(rated, "rating")
                              : is_bound(claims, "rating") != is_bound(rated, "rating");
  for (const FieldSpec& field : game.schema.all()) {
    if (!field.is(kOfRating) || !claims.is_open(field.name)) continue;
    const std::string_view value = rated.text(field.name);
    if (is_same_value(claims.text(field.name), value) ||
        (field.type == ValueType::list && is_abridged(claims.text(field.name), value))) {
      claims.settle(field.name, Finding::repeated);
    } else if (!may_differ && !is_copy(claims) && field.type != ValueType::list &&
               (field.name == "rating" ||
                !(is_bound(claims, field.name) || is_bound(rated, field.name)))) {
      claims.refute(field.name,
                    fmt::format("{} is {}, not {}", field.name, value.empty() ? "absent" : value,
                                printable(claims.text(field.name))));
    }
  }
}

// A filter is a list of terms such as "grade hard", "length 30-34" and "rating 3.0 to 4.4", each
// with its field first.
std::vector<std::pair<std::string, std::string>> terms_of(const Game& game,
                                                          std::string_view filter) {
  std::vector<std::pair<std::string, std::string>> terms;
  for (const std::string_view written : split(filter, ',')) {
    std::string term(trim(written));
    if (term.starts_with("kept ")) continue;  // Of an earlier job's status.

    if (game.filter_words.contains(term)) term = game.filter_words.at(term);
    if (term == "solved" || term == "unsolvable") term.insert(0, "status ");
    const std::size_t space = std::min(term.find(' '), term.size());
    terms.emplace_back(term.substr(0, space), trim(std::string_view(term).substr(space)));
  }
  return terms;
}

bool meets(std::string_view value, std::string_view wanted) {
  const std::vector<std::string_view> ends = words(wanted, " -");
  const std::optional<double> number = parse_real(value);
  if (ends.empty() || !number || !parse_real(ends.front())) return is_same_value(value, wanted);
  return number >= parse_real(ends.front()) && number <= parse_real(ends.back());
}

// A term is as sure as the claim that meets it.
void check_filter(const Game& game, const Record& rated, Claims& claims) {
  Finding weakest = Finding::confirmed;
  for (const auto& [name, wanted] : terms_of(game, claims.text("filter"))) {
    const bool is_claimed = claims.finding(name) != Finding::no_claim;
    const bool is_rating = game.schema.has_role(name, kOfRating);
    const std::string_view value = is_claimed                      ? claims.text(name)
                                   : is_rating && !is_copy(claims) ? rated.text(name)
                                                                   : "";
    const bool is_met = meets(value, wanted);
    const bool is_exact = name == "length" ? claims.finding("optimal") != Finding::no_claim &&
                                                 claims.text("cost_model").empty()
                                           : is_rating || !is_bound(claims, name) || !is_met;
    if (value.empty() || !is_exact) {
      weakest = Finding::unchecked;
    } else if (!is_met) {
      return claims.refute(
          "filter", fmt::format("the filter is {}, but {} is {}", quote(claims.text("filter")),
                                name, printable(value)));
    } else {
      const Finding finding =
          !is_claimed ? Finding::repeated : claims.finding(name == "length" ? "optimal" : name);
      weakest = std::min(weakest, finding > Finding::confirmed ? Finding::unchecked : finding);
    }
  }
  claims.settle("filter", weakest);
}

bool needs_rating(const Game& game, const Claims& claims) {
  const auto is_rating = [&](std::string_view name) {
    return game.schema.has_role(name, kOfRating);
  };
  for (const Claims::Claim& claim : claims.all()) {
    if (claim.finding == Finding::unchecked && is_rating(claim.name)) return true;
  }
  return claims.is_open("filter") &&
         std::ranges::any_of(terms_of(game, claims.text("filter")),
                             [&](const auto& term) { return is_rating(term.first); });
}

}  // namespace

Verifier::Verifier(const Command& command, Caller& caller) : command_(command) {
  for (const Game* game : all_games())
    settings_.emplace(game, job_settings(command, *game, caller));
}

Claims Verifier::check(const Game& game, const Entry& entry) const {
  if (game.check == nullptr)
    throw InputError(fmt::format("'verify' does not apply to {}", game.name));
  Claims claims = claims_of(game, entry, settings_.at(&game));
  game.check(entry, command_.options, claims);
  if (claims.is_open("canonical") && game.classify != nullptr)
    check_canonical(game, entry, command_.options, claims);
  Record rated;
  if (claims.deep() && game.rate != nullptr && claims.first(Finding::refuted) == nullptr &&
      needs_rating(game, claims)) {
    rated = rate_again(game, entry, claims);
    compare_ratings(game, rated, claims);
  }
  check_grade(game, claims);
  if (claims.is_open("filter")) check_filter(game, rated, claims);
  return claims;
}

Record Verifier::rate_again(const Game& game, const Entry& entry, const Claims& claims) const {
  const JobSettings& own = settings_.at(&game);
  Options options = game_options(game, Verb::rate, command_.options);
  // Where a rating is a shortest length, only such a search repeats it.
  if (find_spec(options.specs(), "optimal") != nullptr && claims.boolean("optimal") == true)
    options.set("optimal");
  Budget budget = game.default_budget(Verb::rate, options);
  if (command_.options.given("max-nodes")) budget.max_nodes = own.budget.max_nodes;
  JobSettings settings{game,
                       Verb::rate,
                       options,
                       own.monitor,
                       {budget.max_nodes, std::max(budget.memory, own.budget.memory),
                        own.budget.timeout, own.budget.stop, own.budget.pool}};
  for (const FieldSpec& field : game.schema.all()) {
    if (field.is(kOfRating) && (field.writers != kOnRequest || claims.has(field.name)))
      settings.fields.emplace_back(field.name);
  }
  std::unique_lock lock(mutex_);
  const std::string kind =
      fmt::format("{} {} {}", game.name, options.given("optimal"), joined(settings.fields));
  const DirectJob& rater = raters_.try_emplace(kind, settings).first->second;
  lock.unlock();
  return rater.answer(entry);
}

Outcome outcome_of(const Claims& claims) {
  if (claims.first(Finding::refuted) != nullptr) return Outcome::wrong;
  if (claims.first(Finding::undecided) != nullptr) return Outcome::unknown;
  if (claims.first(Finding::confirmed) == nullptr && claims.first(Finding::repeated) == nullptr)
    return Outcome::unchecked;
  return claims.first(Finding::unchecked) != nullptr ? Outcome::partly_checked : Outcome::confirmed;
}

std::string reason_of(const Claims& claims) {
  std::vector<std::string> reasons;
  const Finding worst =
      claims.first(Finding::refuted) != nullptr ? Finding::refuted : Finding::undecided;
  for (const Claims::Claim& claim : claims.all()) {
    if (claim.finding == worst) add_column(reasons, claim.reason);
  }
  return joined(reasons, "; ");
}

bool holds_a_puzzle(const Record& record) {
  const std::string_view status = record.text("status");
  // A generator that gave up has no puzzle to show.
  if (status == "invalid" || (status == "unknown" && !record.has("puzzle"))) return false;
  if (!status.empty() && status != "solved" && status != "unsolvable" && status != "unknown") {
    throw InputError(fmt::format("{} is not a status", quote(status)));
  }
  if (!record.has("puzzle")) throw InputError("the record has no field 'puzzle'");
  return true;
}

std::string_view finding_name(Finding finding) {
  constexpr std::array<std::string_view, 6> kNames{"",          "unchecked", "repeated",
                                                   "confirmed", "undecided", "refuted"};
  return kNames.at(static_cast<std::size_t>(finding));
}

}  // namespace puzzlelab

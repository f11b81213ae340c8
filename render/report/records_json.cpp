#include "analysis/report/accuracy_by_grade.hpp"
#include "analysis/report/group.hpp"
#include "analysis/report/observation.hpp"
#include "analysis/report/report.hpp"
#include "analysis/statistics/distribution.hpp"
#include "datasets/manifests/tally.hpp"
#include "jobs/tasks/accuracy.hpp"
#include "render/report/figures.hpp"
#include "render/report/json_object.hpp"
#include "render/report/records_report.hpp"

namespace puzzlelab::render {
namespace {

void add_counts(const Group& group, JsonObject& object) {
  object.add("total", group.total())
      .add("solved", group.wins())
      .add("unsolvable", group.count(Outcome::unsolvable))
      .add("unknown", group.count(Outcome::unknown))
      .add("invalid", group.count(Outcome::invalid));
  if (group.is_played())
    object.add("won", group.count(Outcome::won)).add("lost", group.count(Outcome::lost));
  object.add("filtered", !group.rule("filter").empty())
      .add("share", group.share())
      .add("interval", group.interval())
      .add(group.is_played() ? "lost_ids" : "unsolvable_ids", group.lost_ids())
      .add("unknown_ids", group.open_ids());
}

JsonObject distributions_of(const Group& group) {
  JsonObject object;
  for (std::size_t index = 0; index < all_measures().size(); ++index) {
    const Distribution& values = group.measure(index);
    if (values.count() == 0) continue;
    object.add(all_measures()[index].field,
               quantity_json({"", values, all_measures()[index].scale}, values.mean()));
  }
  for (std::size_t index = 0; index < all_categories().size(); ++index) {
    const Group::Counts counts = group.category(index);
    JsonObject values;
    for (const auto& [value, count] : counts) values.add(value, count);
    if (!counts.empty()) object.add(all_categories()[index], values);
  }
  return object;
}

JsonObject accuracy_json(const Accuracy& accuracy, const std::vector<std::uint64_t>& ks) {
  std::vector<JsonObject> passes;
  for (const std::uint64_t k : ks) {
    const PassRate rate = pass_rate(accuracy, k);
    passes.emplace_back().add("k", k).add("share", rate.share).add("interval", rate.interval);
  }
  const PassRate rate = pass_rate(accuracy);
  return JsonObject()
      .add("puzzles", accuracy.tasks())
      .add("unanswered", accuracy.unanswered())
      .add("answers", accuracy.answers())
      .add("accuracy", rate.share)
      .add("interval", rate.interval)
      .add("mean_score", accuracy.mean_score())
      .add("pass_at", passes);
}

void add_accuracy(const AccuracyByGrade& scored, JsonObject& object) {
  const std::vector<std::uint64_t> ks = scored.all().usual_ks();
  JsonObject grades;
  for (const auto& [grade, accuracy] : scored.grades())
    grades.add(grade, accuracy_json(*accuracy, ks));
  object.add("overall", accuracy_json(scored.all(), ks)).add("by_grade", grades);
}

void add_hardest(const Group& group, JsonObject& object) {
  const std::optional<std::size_t> by = group.hardness_measure();
  if (!by) return;
  std::vector<JsonObject> list;
  for (const Group::Hard& hard : group.hardest(*by)) {
    JsonObject& entry =
        list.emplace_back().add("id", hard.id).add("status", outcome_word(hard.outcome));
    for (std::size_t index = 0; index < all_measures().size(); ++index) {
      if (hard.measures[index] == Observation::kAbsent) continue;
      entry.add(all_measures()[index].field,
                value_json(hard.measures[index], all_measures()[index].scale));
    }
  }
  object.add("hardest_by", all_measures()[*by].field).add("hardest", list);
}

}  // namespace

std::string report_json(const Report& report) {
  std::vector<JsonObject> groups;
  for (const Group& group : report.groups) {
    JsonObject& object = groups.emplace_back();
    for (const Group::Rule& rule : group.rules()) {
      const bool is_name = rule.name == "file" || rule.name == "run" || rule.name == "player";
      object.add(rule.name, is_name ? Json(rule.value) : setting_json(rule.value));
    }
    add_counts(group, object);
    if (group.is_scored()) add_accuracy(group.scored(), object);
    object.add("distributions", distributions_of(group));
    add_hardest(group, object);
    std::vector<std::string> files;
    std::vector<std::string> commands;
    for (const std::size_t file : group.files()) {
      files.push_back(report.files[file].name);
      if (!report.files[file].command.empty()) commands.push_back(report.files[file].command);
    }
    object.add("files", files).add("commands", commands);
  }
  std::vector<JsonObject> files;
  for (const Report::File& file : report.files) {
    JsonObject& object = files.emplace_back().add("name", file.name).add("records", file.records);
    if (!file.command.empty()) object.add("command", file.command).add("release", file.release);
  }
  return json_text(summary_json()
                       .add("groups", groups)
                       .add("files", files)
                       .add("damaged_lines", report.damaged_lines)
                       .add("problems", report.problems)) +
         "\n";
}

}  // namespace puzzlelab::render

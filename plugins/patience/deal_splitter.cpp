// Cuts a file into deals: numbers, lines of cards, and Solvitaire's objects however they are spread
// over lines, alone or in an array.

#include <optional>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "datasets/input/scanner.hpp"
#include "datasets/input/splitter.hpp"
#include "games/patience/solvitaire_json.hpp"
#include "jobs/options.hpp"
#include "plugins/cards/deal_list.hpp"
#include "plugins/cards/prose.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

constexpr std::size_t kMostObjectsInALine = 100'000;
constexpr std::string_view kBetweenObjects = " \t[],";

// A whole object counts as one.
struct DealLine {
  std::string_view form;
  Found found;
  std::uint64_t number = 0;
};

class DealSplitter final : public Scanner<DealSplitter, DealLine> {
 public:
  explicit DealSplitter(std::string_view form) : Scanner(form) {}

 private:
  friend Scanner;

  void scan(std::optional<std::string_view> raw) {
    // No deal holds an object, so one that lacks its end stops at the next.
    if (depth_ > 0 && (!raw || trim(*raw).starts_with('{'))) end_object();
    if (!raw) return;
    const std::size_t start = raw->find_first_not_of(kBetweenObjects);
    if (depth_ > 0 || (start != std::string_view::npos && (*raw)[start] == '{'))
      return scan_objects(*raw);
    if (raw->size() > kLongestText)
      return note("line", {.fault = "the line is longer than any deal"});
    cards::refuse_text_for_people(*raw);
    const std::string_view text = cards::without_comment(*raw);
    const cards::LineSurvey survey = cards::survey_line(text);
    if (Reading number = list_.scan(*raw, survey, survey.is_mostly_cards()))
      return note("deals", *std::move(number));
    if (std::string id = survey.cards == 0 ? cards::id_in_title(*raw) : ""; !id.empty()) {
      heading_ = std::move(id);
    } else if (text.find_first_not_of(kBetweenObjects) != std::string_view::npos) {
      note("line", survey.cards > 0 ? Found{1, std::string(text)}
                                    : Found{.fault = quote(text) + " is not a deal"});
    }
  }

  void scan_objects(std::string_view line) {
    bool is_in_string = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
      const char next = line[at];
      if (depth_ == 0 && kBetweenObjects.find(next) != std::string_view::npos) continue;
      if (depth_ == 0 && next != '{') {
        if (!cards::without_comment(line.substr(at)).empty())
          note("json", {.fault = quote(line.substr(at)) + " stands after a deal"});
        return;
      }
      if (window_.size() > kMostObjectsInALine) throw InputError("a line may hold 100,000 deals");
      if (depth_ == 0) object_line_ = lines_->line_number();
      if (object_.size() <= kLongestText) object_ += next;
      if (next == '"' && !line.substr(0, at).ends_with('\\')) is_in_string = !is_in_string;
      if (is_in_string) continue;
      if (next == '{') ++depth_;
      if (next == '}' && --depth_ == 0) end_object();
    }
    if (depth_ > 0 && object_.size() <= kLongestText) object_ += '\n';
  }

  void end_object() {
    Found found{1, std::exchange(object_, {})};
    if (std::exchange(depth_, 0) > 0) found.fault = "the JSON object that starts here does not end";
    found.line = object_line_;
    note("json", std::move(found));
  }

  void note(std::string_view form, Found found) {
    if (std::string id = std::exchange(heading_, {}); found.label.empty())
      found.label = std::move(id);
    add({form, std::move(found)});
  }

  Reading in_form(std::string_view form, std::size_t first) const {
    return window_[first].form == form ? Reading(window_[first].found) : std::nullopt;
  }
  Reading deals(std::size_t first) { return in_form("deals", first); }
  Reading line(std::size_t first) { return in_form("line", first); }
  Reading json(std::size_t first) { return in_form("json", first); }

  static constexpr Form kForms[] = {{"deals", &DealSplitter::deals},
                                    {"line", &DealSplitter::line},
                                    {"json", &DealSplitter::json}};

  static Reading between_puzzles() { return std::nullopt; }
  static void taken(Found& /*found*/) {}

  cards::DealList list_;
  std::string heading_;  // The number in the title above the deal.
  std::string object_;
  std::uint64_t object_line_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

std::unique_ptr<Splitter> make_splitter(const Options& options) {
  return std::make_unique<DealSplitter>(options.text("input-form"));
}

std::vector<std::string_view> input_forms() { return DealSplitter::form_names(); }

}  // namespace puzzlelab::patience

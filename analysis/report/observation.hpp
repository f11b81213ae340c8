// The little that a report needs of one record. Any thread makes observations; they are packed
// into the pipeline's text, and counted in order.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/report/accuracy_by_grade.hpp"
#include "analysis/report/field_picker.hpp"
#include "analysis/report/record_rules.hpp"
#include "core/text.hpp"
#include "core/text_buffer.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/manifests/tally.hpp"
#include "jobs/game.hpp"

namespace puzzlelab {

// A numeric field whose distribution is reported. It is held as a whole number, times `scale`.
struct Measure {
  std::string_view field;
  double scale;
};
// Those of all games.
const std::vector<Measure>& all_measures();
using Measures = std::vector<std::uint64_t>;
// The first few of them say how hard a puzzle is, the best first.
inline constexpr std::size_t kHardnessMeasures = 3;

// Fields whose values are counted. The first is `grade`.
const std::vector<std::string_view>& all_categories();

struct Observation {
  static constexpr std::uint64_t kAbsent = UINT64_MAX;

  Outcome outcome = Outcome::invalid;
  bool is_unplaced = false;  // It cannot tell its rules: it is invalid, or a generator gave up.
  Measures measures = Measures(all_measures().size());
  std::optional<ScoredAnswer> scored;  // For a record of `verify --answers`.

  std::string_view key;     // Lines "name=value": the game first, and then the group's rules.
  std::string_view id;      // "line 12" if it has none.
  std::string_view damage;  // If the line is no record: where and why.
  std::vector<std::string_view> categories = std::vector<std::string_view>(all_categories().size());

  // Becomes the one at the front of what Observer::observe() wrote, and drops it there.
  void take(std::string_view& packed);
};

// What a file's manifest says for the records that leave it out.
struct FileDefaults {
  std::string game;
  std::string filter;
  TextMap rules;
};

// For one thread and one file.
class Observer {
 public:
  explicit Observer(const FileDefaults& defaults);

  void observe(const Entry& entry, TextBuffer& out);

 private:
  const Game& find_its_game();
  void read_key(Observation& observation);

  const FileDefaults& defaults_;
  FieldPicker fields_;
  std::map<const Game*, RecordRules> rules_;
  Observation observation_;
  TextBuffer key_;
  const Game* game_ = nullptr;  // That of the last record.
};

}  // namespace puzzlelab

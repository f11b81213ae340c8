// `solve`, `generate` and `rate` for every card game.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "core/budget.hpp"
#include "core/grade.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/cards/deck.hpp"
#include "jobs/job.hpp"
#include "jobs/options.hpp"
#include "jobs/verbs.hpp"
#include "plugins/cards/deals.hpp"

namespace puzzlelab::cards {

struct Trial {
  Verdict verdict;
  std::uint64_t nodes;
};

// One thread's solver of a card game. It holds one deal at a time, and the last search of it.
class DealSolver {
 public:
  static constexpr int kUnrated = 1'000'000;

  virtual ~DealSolver() = default;

  // Throws InputError.
  virtual void read(const Entry& entry) = 0;
  // The cards to shuffle for a deal; by default one deck.
  virtual std::vector<Card> pack() const;
  virtual void deal(const DrawnDeal& drawn) = 0;
  virtual Trial search(const Budget& budget) = 0;
  // Sets the puzzle, its rules and its answer.
  virtual void write(Record& record) = 0;

  // Sets what can be said of the difficulty of a deal that is won or lost.
  virtual void rate(Verdict verdict, Record& record) = 0;
  // How far the rating of a deal that is won lies from those of the grade: 0 if within them, and
  // then write_rating() sets it. Otherwise an estimate will do, or kUnrated.
  virtual int distance(Grade grade, const Budget& budget) = 0;
  virtual void write_rating(Record& record) = 0;
};

// Throws UsageError if the options are wrong.
using MakeSolver = std::unique_ptr<DealSolver> (*)(const JobSettings&);

// The job of the settings' verb. `chunk` is for deals that are not rated.
Job deal_job(const JobSettings& settings, MakeSolver make_solver, std::size_t chunk = 1,
             Numbering own = Numbering::ms);

// The options that a card game has for a verb, around its `own`.
OptionSpecs card_options(Verb verb, const OptionSpecs& own, Numbering numbering = Numbering::ms);

}  // namespace puzzlelab::cards

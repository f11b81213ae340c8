// The rules of a patience game as data: all that Solvitaire's rule files can say.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/cards/card.hpp"

namespace puzzlelab::patience {

using cards::Card;

inline constexpr int kMaxCards = 2 * cards::kDeckSize;
inline constexpr int kMaxPiles = kMaxCards;  // Of the tableau; also the most cells.

// Which card may lie on one that is a rank higher.
enum class Build : std::uint8_t { any_suit, red_black, same_suit, none };

// What an empty pile takes. Under the last three it is refilled at once, while that can be done.
enum class Spaces : std::uint8_t {
  any,
  kings,  // Rank 13, whatever the base and the highest rank.
  none,
  reserve_then_any,
  reserve_then_waste,
  waste_then_stock,  // Any card when both are gone.
};

// What may move from one pile to another.
enum class Runs : std::uint8_t {
  none,  // Single cards.
  any_part,
  whole_pile,  // Only a pile that is one run.
  maximal,     // Only the whole of the run on top.
  // The game of any_part. The rules vouch that a solver need split a run only where the card
  // uncovered can go home.
  any_part_dominated,
};

enum class StartsHome : std::uint8_t { none, one, all };
enum class DealTo : std::uint8_t { waste, tableau, hole };
enum class Direction : std::uint8_t { left, right, both };

// The bits of Rules::matches.
enum Match : std::uint8_t { kSameSuit = 1, kSameRank = 2, kRedBlack = 4, kAnySuit = 8 };

struct Rules {
  int max_rank = cards::kRanks;
  bool two_decks = false;

  int piles = 8;
  bool diagonal = false;
  bool face_down = false;         // All but the top card of each pile are dealt face down.
  Build build = Build::any_suit;  // With `none` no card is played to the tableau, nor to a space.
  Spaces spaces = Spaces::any;
  Runs runs = Runs::none;
  std::optional<Build> run_build = {};  // What makes a run, if not `build`. A run lands by `build`.

  bool foundations = true;
  StartsHome starts_home = StartsHome::none;
  int base = 1;            // The lowest rank; 0 if the deal decides. See Position::base.
  bool removable = false;  // Cards may come back from the foundations, to a pile or a cell.
  bool whole_suits = false;

  bool hole = false;
  std::optional<Card> hole_base = Card::of(1, 3);  // None if the deal decides.
  bool hole_wraps = true;                          // The highest rank and the ace are neighbours.

  int cells = 0;
  int filled_cells = 0;

  int stock = 0;
  DealTo deal_to = DealTo::waste;
  int draw = 1;
  bool redeal = false;

  int reserve = 0;
  bool stacked = false;

  int rows = 0;  // Gaps: four a deck, each of max_rank places.
  Direction direction = Direction::left;
  Build row_build = Build::same_suit;
  bool fixed_suit = false;  // Rows are for clubs, hearts, spades, diamonds: see kSolvitaireSuits.

  int accordion = 0;
  std::uint64_t jumps_left = 0;  // Bit d: a pile may jump d places.
  std::uint64_t jumps_right = 0;
  std::uint8_t matches = 0;  // One of these must hold between the two top cards.

  int decks() const { return two_decks ? 2 : 1; }
  int card_count() const { return cards::kSuits * max_rank * decks(); }
  int foundation_count() const { return foundations ? cards::kSuits * decks() : 0; }
  Build run_policy() const { return run_build.value_or(build); }
  bool splits_runs() const { return runs == Runs::any_part || runs == Runs::any_part_dominated; }

  friend bool operator==(const Rules&, const Rules&) = default;
};

// Solvitaire's order of suits, as places in cards::kSuitLetters.
inline constexpr std::array<int, cards::kSuits> kSolvitaireSuits{0, 2, 3, 1};

// Throws InputError, which names the keys, if no game has these rules. Everything else that takes
// Rules counts on this check.
void require_playable(const Rules& rules);

}  // namespace puzzlelab::patience

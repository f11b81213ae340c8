// Numbered deals, for every card game: --deals and --numbering.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/claims.hpp"
#include "datasets/input/entry.hpp"
#include "datasets/records/record.hpp"
#include "datasets/records/schema.hpp"
#include "games/cards/deck.hpp"
#include "jobs/options.hpp"

namespace puzzlelab::cards {

// A game has `ms` or `solvitaire` as its own, and the other two as well.
enum class Numbering { ms, pysol, shuffle, solvitaire };

using DealNumber = __uint128_t;

std::string deal_text(DealNumber number);
std::string_view numbering_name(Numbering numbering);
std::string numbering_words(Numbering own);  // For --help.
DealNumber last_deal(Numbering numbering);

struct DrawnDeal {
  Numbering numbering = Numbering::shuffle;
  DealNumber number = 0;
  std::vector<Card> cards = {};  // Unless the number decides them.

  // Not for Solvitaire's numbers, whose shuffle depends on the game.
  Deck deck() const;
  // Sets `id` to any number; and `deal` under the game's own numbering, or else `numbering`.
  void name_in(Record& record) const;
};

// --deals and --numbering, for the verbs that read puzzles.
std::vector<OptionSpec> deal_options(Numbering own = Numbering::ms);
// The fields that name a generated deal.
inline constexpr FieldSpec kDealField{"deal", ValueType::integer, kClaim | kOneLayout, kByGenerate,
                                      "Microsoft's number of a generated deal"};
inline constexpr FieldSpec kNumberingField{
    "numbering", ValueType::string, kClaim, kByGenerate,
    "in place of `deal`: `pysol`, with the number as `id`, or `shuffle`"};

// Settles those two, and the `id` where a manifest says that it is a deal's number.
void check_deal_number(const Entry& entry, const std::function<bool(const Deck&)>& is_its_deck,
                       Claims& claims);
void check_deal_number(const Entry& entry, Numbering own,
                       const std::function<bool(const DrawnDeal&)>& is_its_deal, Claims& claims);

// The game's own where none is given.
Numbering numbering_of(const Options& options, Numbering own = Numbering::ms);

// The entries of --deals, each `numbered` with its number as the label; null without the option.
std::unique_ptr<Source> numbered_deals(const Options& options);
std::unique_ptr<Source> numbered_deals(const Options& options, Numbering own);

// The number in a title such as "Deal 617" or "Game #617"; empty for any other line.
std::string_view number_in_heading(std::string_view line);

// Such as "1-5", which only --deals takes. In a file it is a slip, and no title.
bool is_deal_range(std::string_view text);

// Throws InputError if the numbering has no such deal.
Deck numbered_deck(std::string_view number, Numbering numbering);

// Nothing for an entry that is not a number.
std::optional<DrawnDeal> numbered_deal(const Entry& entry, Numbering numbering);
std::optional<Deck> numbered_deck(const Entry& entry, Numbering numbering);
// The number must be from 1 to last_deal().
Deck numbered_deck(DealNumber number, Numbering numbering);

}  // namespace puzzlelab::cards

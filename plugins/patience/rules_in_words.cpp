#include <fmt/format.h>

#include <array>
#include <string>
#include <vector>

#include "core/text.hpp"
#include "play/environment.hpp"
#include "plugins/patience/parts.hpp"

namespace puzzlelab::patience {
namespace {

std::string_view suit_words(Build policy) {
  constexpr std::array<std::string_view, 3> kWords{"any suit", "the other colour", "the same suit"};
  return kWords.at(static_cast<std::size_t>(policy));
}

std::string gaps_in_words(const Rules& rules) {
  std::string text = fmt::format(
      "Put each row in order from the two up, each card of {} as its neighbour. A move puts any "
      "card into a gap that takes it.",
      rules.row_build == Build::any_suit ? "the same or another suit"
                                         : suit_words(rules.row_build));
  if (rules.direction != Direction::right)
    text += " A gap takes the card that follows its left neighbour, or at the left end a two.";
  if (rules.direction != Direction::left)
    text +=
        " A gap takes the card that comes before its right neighbour, or at the right end one of "
        "the highest rank.";
  if (rules.direction != Direction::both)
    text += fmt::format(" The gaps must end up on the {}.",
                        rules.direction == Direction::left ? "right" : "left");
  return text + (rules.fixed_suit
                     ? " From the top, the rows are for clubs, hearts, spades and diamonds."
                     : "");
}

std::string accordion_in_words(const Rules& rules) {
  std::vector<std::string> jumps;
  for (int far = 1; far < 64; ++far) {
    if ((rules.jumps_left >> far & 1) != 0) jumps.push_back(fmt::format("{} to its left", far));
    if ((rules.jumps_right >> far & 1) != 0) jumps.push_back(fmt::format("{} to its right", far));
  }
  constexpr std::array<std::string_view, 4> kMatches{"the same suit", "the same rank",
                                                     "different colours", "any suits"};
  std::vector<std::string_view> matches;
  for (std::size_t bit = 0; bit < kMatches.size(); ++bit) {
    if ((rules.matches >> bit & 1) != 0) matches.push_back(kMatches[bit]);
  }
  return fmt::format(
      "Leave one card. A card may cover the one that is {}, if the two are of {}. The row then "
      "closes up, and its places are numbered anew.",
      joined(jumps, " or "), list_choices(matches));
}

std::string goal_in_words(const Rules& rules) {
  if (rules.hole) {
    return fmt::format(
        "Move every card to the hole, which takes a card of any suit that is one rank above or "
        "below its top card. The highest rank and the ace are {}neighbours.",
        rules.hole_wraps ? "" : "not ");
  }
  std::string text = fmt::format(
      "Move every card to the foundations, each of which is built up in one suit from the {}.",
      rules.base == 1 ? "ace" : "base rank");
  if (rules.base != 1)
    text += " The base is the lowest rank everywhere, and the ace follows the highest card.";
  if (rules.whole_suits)
    text += " Only a whole suit goes there, as one run from the end of a pile.";
  return text + (rules.removable ? " The top card of a foundation may be played again."
                                 : " Cards there stay there.");
}

std::string runs_in_words(const Rules& rules) {
  const bool has_runs = rules.runs != Runs::none && rules.run_policy() != Build::none;
  if (!has_runs)
    return rules.runs == Runs::whole_pile
               ? " A card moves to another pile only if it is alone in its own."
               : " Cards move one at a time.";
  return fmt::format(
      " A run is face-up cards at the end of a pile, each one rank below the one before and of {}; "
      "it goes where its first card may. {}",
      suit_words(rules.run_policy()),
      rules.runs == Runs::whole_pile ? "Between piles, only a whole pile that is one run may move."
      : rules.runs == Runs::maximal  ? "Between piles, only the longest run may move."
                                     : "A run of any length may move to another pile.");
}

std::string piles_in_words(const Rules& rules) {
  constexpr std::array<std::string_view, 6> kSpaces{
      "takes any card",
      "takes only a king",
      "stays empty",
      "is refilled at once from the reserve, and when that is gone takes any card",
      "is refilled at once from the reserve, and when that is gone takes only the waste's top card",
      "is refilled at once from the waste or else the stock, and when both are gone takes any "
      "card"};
  std::string text = " The last card of each pile may be played.";
  if (rules.face_down) text += " A face-down card turns up when it is uncovered.";
  const std::string_view spaces = kSpaces.at(static_cast<std::size_t>(rules.spaces));
  if (rules.build == Build::none) {
    text += " No card may be played to a pile.";
    return rules.spaces < Spaces::reserve_then_any
               ? text
               : fmt::format("{} An empty pile {}.", text, spaces.substr(0, spaces.find(',')));
  }
  return fmt::format(
      "{} A pile takes a card that is one rank below its last card and of {}.{} An empty pile {}.",
      text, suit_words(rules.build), runs_in_words(rules), spaces);
}

std::string stock_in_words(const Rules& rules) {
  if (rules.deal_to == DealTo::hole)
    return " To deal, at any time, is to put the stock's next card on the hole, whatever its rank.";
  if (rules.deal_to == DealTo::tableau)
    return " To deal, at any time, is to put a card from the stock on each pile in order, empty "
           "ones too, while the stock lasts.";
  return fmt::format(
      " To deal is to move {} from the stock to the waste{}. The waste's top card may be played. "
      "{}",
      count_of(rules.draw, "card"), rules.draw > 1 ? ", one by one, or as many as are left" : "",
      rules.redeal ? "When the stock is empty, dealing turns the waste over to be the stock again, "
                     "and draws nothing."
                   : "The stock is gone through once.");
}

}  // namespace

std::string rules_in_words(const Rules& rules) {
  std::string text = rules.rows > 0        ? gaps_in_words(rules)
                     : rules.accordion > 0 ? accordion_in_words(rules)
                                           : goal_in_words(rules);
  if (rules.max_rank < cards::kRanks)
    text += fmt::format(" The highest rank is {}.", cards::kRankLetters[rules.max_rank - 1]);
  if (rules.two_decks) text += " There are two of each card.";
  if (rules.piles > 0) text += piles_in_words(rules);
  if (rules.cells > 0) text += " An empty cell takes any one card, which may be played from there.";
  if (rules.reserve > 0)
    text += rules.stacked ? " The reserve's top card may be played."
                          : " Any card of the reserve may be played.";
  return rules.stock > 0 ? text + stock_in_words(rules) : text;
}

}  // namespace puzzlelab::patience

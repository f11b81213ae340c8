#include "games/patience/position_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/patience/solvitaire_json.hpp"
#include "games/patience/written_position.hpp"

namespace puzzlelab::patience {
namespace {

// The first `hidden` cards get a lower-case suit, or are masked.
std::string cards_text(std::span<const Card> pile, std::size_t hidden = 0, bool masks = false) {
  std::string text;
  for (std::size_t at = 0; at < pile.size(); ++at) {
    if (at > 0) text += ' ';
    text += pile[at] == kNoCard ? "." : at < hidden && masks ? "##" : to_string(pile[at]);
    if (at < hidden) text.back() = to_lower(text.back());
  }
  return text.empty() ? "." : text;
}

Pile home_tops(const Rules& rules, const Position& position) {
  Pile tops;
  for (int suit = 0; suit < cards::kSuits; ++suit) {
    const int twin = position.home[suit] < position.home[suit + cards::kSuits] ? cards::kSuits : 0;
    for (const int home : {suit + twin, suit + cards::kSuits - twin}) {
      if (position.home[home] > 0) tops.push_back(home_card(rules, position, home));
    }
  }
  return tops;
}

std::span<const Card> gaps_row(const Rules& rules, const Position& position, std::size_t row) {
  return std::span(position.row).subspan(row * rules.max_rank, rules.max_rank);
}

Pile* section_named(std::string_view name, WrittenPosition& written) {
  if (name == "home") return &*written.home;
  if (name == "stock") return &written.stock;
  if (name == "waste") return &written.waste;
  if (name == "reserve") return &written.reserve;
  if (name == "cells") return &written.cells;
  return name == "hole" ? &written.hole : nullptr;
}

void read_piles(const Rules& rules, std::string_view text, WrittenPosition& written) {
  if (trim(text).empty()) return;
  for (const std::string_view pile : split(text, '/')) {
    written.add_pile();
    if (trim(pile) == ".") continue;
    for (const std::string_view word : words(pile)) written.add_to_pile(rules, word);
  }
}

Position parse_line(const Rules& rules, std::string_view text) {
  WrittenPosition written;
  written.home.emplace();
  written.home_has_tops = true;
  const std::vector<std::string_view> all = words(text);
  auto word = std::find_if(all.begin(), all.end(), [&](std::string_view name) {
    return name == "base" || section_named(name, written) != nullptr;
  });
  read_piles(rules, word == all.end() ? text : text.substr(0, word->data() - text.data()), written);
  for (Pile* section = nullptr; word != all.end(); ++word) {
    if (*word == "base") {
      std::string_view rank = ++word == all.end() ? "" : *word;
      written.base = cards::take_rank(rank);
      if (!written.base || !rank.empty()) throw InputError("a rank must follow 'base'");
      section = nullptr;
    } else if (Pile* next = section_named(*word, written)) {
      if (!next->empty()) throw InputError(quote(*word) + " stands twice");
      section = next;
    } else if (section == nullptr) {
      throw InputError(quote(*word) + " stands after the base");
    } else {
      section->push_back(written_card(*word));
    }
  }
  return position_from(rules, std::move(written));
}

std::string numbered_places(std::string_view prefix, const Pile& places) {
  constexpr std::size_t kInALine = 10;
  std::string text;
  for (std::size_t at = 0; at < places.size(); ++at) {
    text += fmt::format("{:>4}:{:2}", fmt::format("{}{}", prefix, at + 1),
                        cards_text({&places[at], 1}));
    if (at % kInALine == kInALine - 1 || at + 1 == places.size()) text += '\n';
  }
  return text;
}

std::string gaps_picture(const Rules& rules, const Position& position) {
  std::string text = " ";
  for (int column = 1; column <= rules.max_rank; ++column) text += fmt::format("{:>3}", column);
  for (int row = 0; row < rules.rows; ++row) {
    text += {'\n', static_cast<char>('a' + row)};
    for (const Card card : gaps_row(rules, position, row))
      text += fmt::format("{:>3}", cards_text({&card, 1}));
  }
  return text + '\n';
}

}  // namespace

std::string position_text(const Rules& rules, const Position& position) {
  std::vector<std::string> piles;
  piles.reserve(rules.piles + rules.rows);
  for (int pile = 0; pile < rules.piles; ++pile)
    piles.push_back(cards_text(position.tableau[pile], position.hidden[pile]));
  for (int row = 0; row < rules.rows; ++row)
    piles.push_back(cards_text(gaps_row(rules, position, row)));
  std::string text = rules.accordion > 0 ? cards_text(position.row) : joined(piles, "/");
  const auto add = [&](std::string_view name, std::span<const Card> pile) {
    while (!pile.empty() && pile.back() == kNoCard) pile = pile.first(pile.size() - 1);
    if (!pile.empty())
      text += fmt::format("{}{} {}", text.empty() ? "" : " ", name, cards_text(pile));
  };
  add("cells", position.cells);
  add("reserve", position.reserve);
  add("stock", position.stock);
  add("waste", position.waste);
  add("hole", position.hole);
  add("home", home_tops(rules, position));
  if (rules.base == 0) text += fmt::format(" base {}", cards::kRankLetters[position.base - 1]);
  return text;
}

Position parse_position(const Rules& rules, std::string_view text) {
  if (text.size() > kLongestText)
    throw InputError("the text is longer than any deal: the limit is 64 KiB");
  return trim(text).starts_with('{') ? parse_deal_json(rules, text) : parse_line(rules, text);
}

std::string picture(const Rules& rules, const Position& position, bool shows_all) {
  if (rules.rows > 0) return gaps_picture(rules, position);
  if (rules.accordion > 0) return numbered_places("", position.row);
  std::string text;
  const auto add = [&](std::string_view name, std::string_view cards) {
    text += fmt::format("{:>9}: {}\n", name, cards);
  };
  if (rules.foundations) add("home f", cards_text(home_tops(rules, position)));
  if (rules.base != 1) add("base", cards::kRankLetters.substr(position.base - 1, 1));
  if (rules.hole) add("hole h", to_string(position.hole.back()));
  if (rules.stock > 0)
    add("stock", shows_all ? cards_text(position.stock) : count_of(position.stock.size(), "card"));
  if (rules.stock > 0 && rules.deal_to == DealTo::waste) add("waste w", cards_text(position.waste));
  if (rules.stacked && rules.reserve > 0) {
    add("reserve r",
        cards_text(position.reserve, shows_all ? 0 : position.reserve.size() - 1, true));
  } else {
    text += numbered_places("r", position.reserve);
  }
  text += numbered_places("c", position.cells);
  for (int pile = 0; pile < rules.piles; ++pile) {
    add(std::to_string(pile + 1),
        cards_text(position.tableau[pile], position.hidden[pile], !shows_all));
  }
  return text;
}

}  // namespace puzzlelab::patience

#include "plugins/cards/deals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/text.hpp"
#include "games/cards/pysol_deck.hpp"

namespace puzzlelab::cards {
namespace {

DealNumber parse_deal(std::string_view text, Numbering numbering) {
  if (numbering == Numbering::shuffle) {
    throw InputError("--numbering shuffle has no deal numbers: it is for generate");
  }
  text = trim(text);
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.empty() || !std::all_of(text.begin(), text.end(), is_digit)) {
    throw InputError(fmt::format("{} is not a deal number", quote(text)));
  }
  const DealNumber last = last_deal(numbering);
  DealNumber number = 0;
  for (const char digit : text) number = std::min(number * 10 + (digit - '0'), last + 1);
  const DealNumber first = numbering == Numbering::solvitaire ? 0 : 1;
  if (number >= first && number <= last) return number;
  throw InputError(fmt::format("there is no deal {}: they run from {} to {}", quote(text),
                               deal_text(first), deal_text(last)));
}

struct DealRange {
  DealNumber first;
  DealNumber last;
};

DealRange parse_range(std::string_view text, Numbering numbering) {
  const std::size_t dash = text.find('-', 1);
  const DealNumber first = parse_deal(text.substr(0, dash), numbering);
  if (dash == std::string_view::npos) return {first, first};
  const DealNumber last = parse_deal(text.substr(dash + 1), numbering);
  if (first <= last) return {first, last};
  throw InputError(fmt::format("the range {} runs backward: write {}-{}", quote(text),
                               deal_text(last), deal_text(first)));
}

class DealSource final : public Source {
 public:
  DealSource(std::string_view list, Numbering numbering) {
    DealNumber count = 0;
    for (const std::string_view text : words(list, ",\n")) {
      if (trim(text).size() == 3 && trim(text).front() == '0') {
        throw InputError(fmt::format("commas separate deals: write {} without them", quote(list)));
      }
      const DealRange& range = ranges_.emplace_back(parse_range(trim(text), numbering));
      count += range.last - range.first + 1;
    }
    if (ranges_.empty()) throw InputError("it names no deal");
    if (count > INT64_MAX) throw InputError("one job takes fewer than 2^63 deals");
    count_ = static_cast<std::uint64_t>(count);
  }

  bool fill(Batch& batch, std::size_t most) override {
    const std::uint64_t before = given_;
    while (current_ < ranges_.size() && given_ - before < most) {
      DealRange& range = ranges_[current_];
      Entry& entry = batch.add();
      entry.kind = Entry::Kind::numbered;
      entry.alone = count_ == 1;
      entry.place = ++given_;
      entry.label = batch.keep(deal_text(range.first));
      if (range.first++ == range.last) ++current_;
    }
    return given_ > before;
  }

  std::uint64_t skip(std::uint64_t count) override {
    const std::uint64_t before = given_;
    while (current_ < ranges_.size() && given_ - before < count) {
      DealRange& range = ranges_[current_];
      const DealNumber step =
          std::min<DealNumber>(count - (given_ - before), range.last - range.first + 1);
      given_ += static_cast<std::uint64_t>(step);
      range.first += step;
      if (range.first > range.last) ++current_;
    }
    return given_ - before;
  }

  std::uint64_t expected_count() const override { return count_; }

 private:
  std::vector<DealRange> ranges_;
  std::size_t current_ = 0;
  std::uint64_t count_ = 0;
  std::uint64_t given_ = 0;
};

}  // namespace

std::string deal_text(DealNumber number) {
  if (number <= UINT64_MAX) return std::to_string(static_cast<std::uint64_t>(number));
  return deal_text(number / 10) + static_cast<char>('0' + number % 10);
}

DealNumber last_deal(Numbering numbering) {
  if (numbering == Numbering::solvitaire) return UINT32_MAX;
  return numbering == Numbering::pysol ? kLastPysolDeal : kLastMicrosoftDeal;
}

Deck DrawnDeal::deck() const {
  if (cards.empty()) return numbered_deck(number, numbering);
  Deck whole;
  std::copy_n(cards.begin(), whole.size(), whole.begin());
  return whole;
}

void DrawnDeal::name_in(Record& record) const {
  const bool is_own = numbering == Numbering::ms || numbering == Numbering::solvitaire;
  if (!is_own) record.set_text("numbering", numbering_name(numbering));
  if (numbering == Numbering::shuffle) return;
  record.set_text("id", deal_text(number));
  if (is_own) record.set_integer("deal", static_cast<std::uint64_t>(number));
}

std::string_view numbering_name(Numbering numbering) {
  constexpr std::array<std::string_view, 4> kNames{"ms", "pysol", "shuffle", "solvitaire"};
  return kNames.at(static_cast<std::size_t>(numbering));
}

std::string numbering_words(Numbering own) {
  return own == Numbering::ms ? "ms (Microsoft's)" : "solvitaire (its seeds)";
}

std::vector<OptionSpec> deal_options(Numbering own) {
  return {{"deals", "LIST", "", "numbered deals as input, such as 1-32000,617", kPicksInput},
          {"numbering", "NAME", std::string(numbering_name(own)),
           "whose deal numbers: " + numbering_words(own) + " or pysol (PySolFC's)", kPicksInput}};
}

void check_deal_number(const Entry& entry, const std::function<bool(const Deck&)>& is_its_deck,
                       Claims& claims) {
  check_deal_number(
      entry, Numbering::ms, [&](const DrawnDeal& deal) { return is_its_deck(deal.deck()); },
      claims);
}

void check_deal_number(const Entry& entry, Numbering own,
                       const std::function<bool(const DrawnDeal&)>& is_its_deal, Claims& claims) {
  const std::string numbering = lowercase(entry.field("numbering"));
  const std::string_view id = claims.text("id");
  // A job of numbered deals names each by its number.
  const bool is_numbered = !numbering.empty() && numbering != "shuffle" && !id.empty() &&
                           std::ranges::all_of(id, is_digit);
  if (!claims.has("deal") && is_numbered) claims.add("deal", id);
  if (!claims.has("deal")) return claims.dismiss("numbering");
  const bool is_pysol = numbering.starts_with("pysol");
  try {
    const std::string number = is_pysol
                                   ? std::string(claims.text("deal"))
                                   : std::to_string(whole_number_in("deal", claims.text("deal")));
    const Numbering used = is_pysol ? Numbering::pysol : own;
    const bool is_as_released = own == Numbering::ms && number == deal_text(kFirstOwnPysolDeal) &&
                                is_its_deal({own, kFirstOwnPysolDeal});
    if (!is_as_released && !is_its_deal({used, parse_deal(number, used)})) {
      throw InputError(fmt::format("the puzzle is not deal {}", number));
    }
  } catch (const InputError& error) {
    return claims.refute("deal", error.what());
  }
  claims.confirm("deal");
  const bool is_own =
      numbering == numbering_name(own) || (own == Numbering::ms && numbering == "microsoft");
  if (is_pysol || is_own) return claims.confirm("numbering");
  if (!claims.has("numbering")) return;
  claims.refute("numbering", own == Numbering::ms ? "the deal has Microsoft's number"
                                                  : "the deal has Solvitaire's number");
}

std::optional<DrawnDeal> numbered_deal(const Entry& entry, Numbering numbering) {
  const std::string_view text = entry.kind == Entry::Kind::numbered ? entry.label : entry.text;
  if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  // A list of numbers that a job wrote has its numbering in the manifest.
  if (entry.field("numbering").starts_with("pysol")) numbering = Numbering::pysol;
  return DrawnDeal{numbering, parse_deal(text, numbering)};
}

std::optional<Deck> numbered_deck(const Entry& entry, Numbering numbering) {
  const std::optional<DrawnDeal> deal = numbered_deal(entry, numbering);
  return deal ? std::optional(deal->deck()) : std::nullopt;
}

Numbering numbering_of(const Options& options, Numbering own) {
  const std::string name = lowercase(options.text("numbering"));
  if (!options.given("numbering") || name.empty() || (name == "microsoft" && own == Numbering::ms))
    return own;
  if (name == "pysolfc") return Numbering::pysol;
  const std::size_t choice = options.choice("numbering", {numbering_name(own), "pysol", "shuffle"});
  return choice == 0 ? own : static_cast<Numbering>(choice);
}

std::unique_ptr<Source> numbered_deals(const Options& options) {
  return numbered_deals(options, Numbering::ms);
}

std::unique_ptr<Source> numbered_deals(const Options& options, Numbering own) {
  if (!options.given("deals")) return nullptr;
  try {
    return std::make_unique<DealSource>(options.text("deals"), numbering_of(options, own));
  } catch (const InputError& error) {
    throw UsageError(fmt::format("--deals: {}", error.what()));
  }
}

std::string_view number_in_heading(std::string_view line) {
  std::vector<std::string_view> parts = words(line, " \t#:;\"*=()[]");
  const auto is_at = [&](std::size_t place, std::initializer_list<std::string_view> names) {
    if (place >= parts.size()) return false;
    const std::string_view word = parts[place].substr(0, parts[place].find_first_of(".,"));
    return std::ranges::any_of(names, [&](auto name) { return equals_ignoring_case(word, name); });
  };
  if (parts.size() == 1) parts = words(parts[0], ",");
  for (std::size_t place = 0; place < std::min<std::size_t>(parts.size(), 6); ++place) {
    std::string_view number = parts[place].substr(0, parts[place].find_last_not_of(".,") + 1);
    if (number.empty() || !is_digit(number[0]) ||
        number.find_first_not_of("0123456789,") != number.npos)
      continue;
    const bool has_sign = number.data() != line.data() && *(number.data() - 1) == '#';
    const std::size_t name =
        place - (is_at(place - 1, {"no", "nr", "num", "number", "id"}) ? 2 : 1);
    const bool is_named = is_at(name, {"deal", "game"}) || (has_sign && parts.size() == 1) ||
                          ((has_sign || name + 2 == place || parts.size() == 2) &&
                           is_at(name, {"freecell", "carlo", "ms", "hand"}));
    if (is_named && !is_at(place + 1, {"cells", "cards", "columns", "moves"})) return number;
  }
  return {};
}

bool is_deal_range(std::string_view text) {
  const std::vector<std::string_view> ends = split(text, '-');
  return ends.size() == 2 && parse_unsigned(trim(ends[0])) && parse_unsigned(trim(ends[1]));
}

Deck numbered_deck(std::string_view number, Numbering numbering) {
  return numbered_deck(parse_deal(number, numbering), numbering);
}

Deck numbered_deck(DealNumber number, Numbering numbering) {
  return numbering == Numbering::pysol ? pysol_deck(number)
                                       : microsoft_deck(static_cast<std::uint64_t>(number));
}

}  // namespace puzzlelab::cards

// All chains grow at once, as one bit set of ruled-out candidates for each end of a strong link:
//
//   if_false[a] = the union of if_true[b] over the partners b of a
//   if_true[b]  = the rivals of b, and the union of if_false[a] over those rivals a
//
// Each round adds one strong link. A candidate that a rules out both when true (as its rival) and
// when false is refuted. A set spans a window of 256 candidates, which mostly is all of them.
#include "solvers/sudoku/rating/chains/chain_screen.hpp"

#include <algorithm>

namespace puzzlelab::sudoku::ladder {
namespace {

constexpr int kWords = 4;
constexpr int kWindow = 64 * kWords;

struct Bits {
  std::array<std::uint64_t, kWords> words;

  void operator|=(const Bits& other) {
    for (int word = 0; word < kWords; ++word) words[word] |= other.words[word];
  }
};

struct Soonest {
  int rounds = kMostCandidates;
  std::vector<Candidate> refuted;
};

void screen(const Links& links, const PartnerTable& partners, bool mixed, int first,
            Soonest& soonest) {
  const int first_kind = mixed ? 0 : 1;
  const auto rivals_of = [&](int end) {
    return mixed ? links.rivals(end) : links.rivals_in_units(end);
  };

  std::array<Candidate, kMostCandidates> ends;
  int end_count = 0;
  for (int candidate = 0; candidate < links.count; ++candidate) {
    bool is_end = false;
    for (int kind = first_kind; kind < 4; ++kind)
      is_end |= partners[candidate][kind] != links.count;
    ends[end_count] = candidate;
    end_count += is_end;
  }
  thread_local std::vector<Bits> sets;
  const std::size_t room = links.count + 1;
  if (sets.size() < 3 * room) sets.resize(3 * room);
  const std::span<Bits> rivals(sets.data(), room);
  const std::span<Bits> if_true(&sets[room], room);
  const std::span<Bits> if_false(&sets[2 * room], room);
  if_true[links.count] = {};
  std::fill_n(if_false.begin(), links.count, Bits{});
  for (const int end : std::span(ends).first(end_count)) {
    rivals[end] = {};
    for (const int rival : rivals_of(end)) {
      const auto index = static_cast<unsigned>(rival - first);
      if (index < kWindow) rivals[end].words[index / 64] |= 1ULL << (index % 64);
    }
  }
  for (const int end : std::span(ends).first(end_count)) if_true[end] = rivals[end];

  for (int round = 0; round <= soonest.rounds; ++round) {
    Bits refuted{};
    std::uint64_t growth = 0;
    for (const int end : std::span(ends).first(end_count)) {
      Bits ruled_out = if_true[mixed ? partners[end][0] : links.count];
      for (int kind = 1; kind < 4; ++kind) ruled_out |= if_true[partners[end][kind]];
      for (int word = 0; word < kWords; ++word) {
        growth |= ruled_out.words[word] ^ if_false[end].words[word];
        refuted.words[word] |= ruled_out.words[word] & rivals[end].words[word];
      }
      if_false[end] = ruled_out;
    }
    for (int word = 0; word < kWords; ++word) {
      for (const int index : Members<std::uint64_t>{refuted.words[word]}) {
        if (round < soonest.rounds) soonest = {round, {}};
        soonest.refuted.push_back(first + 64 * word + index);
      }
    }
    if (round == soonest.rounds || growth == 0) return;
    for (const int end : std::span(ends).first(end_count)) {
      Bits ruled_out = rivals[end];
      for (const int rival : rivals_of(end)) ruled_out |= if_false[rival];
      if_true[end] = ruled_out;
    }
  }
}

}  // namespace

void list_partners(const Links& links, PartnerTable& partners) {
  for (int candidate = 0; candidate < links.count; ++candidate) {
    partners[candidate].fill(links.count);
  }
  std::array<std::uint16_t, kMostGroups> pairs;
  int pair_count = 0;
  for (int group = 0; group < links.groups(); ++group) {
    pairs[pair_count] = group;
    pair_count += size_of(links.slots[group]) == 2;
  }
  int kind = 0;
  for (const int group : std::span(pairs).first(pair_count)) {
    const unsigned slots = links.slots[group];
    const Candidate first = links.members[group][lowest(slots)];
    const Candidate second = links.members[group][lowest(slots & (slots - 1))];
    while (group >= (kind + 1) * links.per_kind()) ++kind;
    partners[first][kind] = second;
    partners[second][kind] = first;
  }
}

std::vector<Candidate> find_soonest_refuted(const Links& links, const PartnerTable& partners,
                                            bool mixed) {
  Soonest soonest;
  for (int first = 0; first < links.count; first += kWindow)
    screen(links, partners, mixed, first, soonest);
  return std::move(soonest.refuted);
}

}  // namespace puzzlelab::sudoku::ladder

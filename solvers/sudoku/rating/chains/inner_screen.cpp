// Every open candidate is assumed at once, each in a lane of its own: one bit of a 256-bit word. A
// candidate has a word of the lanes in which it is true, and one of those in which it is false. A
// round makes the rivals of what has just become true false, and then the last member of each group
// true. A lane that empties a group is refuted. Plain chains use only the groups of two; multiple
// chains may end in any group; dynamic chains use all.
#include "solvers/sudoku/rating/chains/inner_screen.hpp"

#include <algorithm>
#include <array>

namespace puzzlelab::sudoku::ladder {
namespace {

struct Lanes {
  using Half = std::uint64_t __attribute__((vector_size(16)));
  static constexpr int kCount = 256;
  Half low;
  Half high;

  static Lanes only(int lane) {
    std::array<std::uint64_t, 4> words{};
    words[lane / 64] = 1ULL << (lane % 64);
    return std::bit_cast<Lanes>(words);
  }
  Lanes operator~() const { return {~low, ~high}; }
  Lanes operator&(const Lanes& other) const { return {low & other.low, high & other.high}; }
  Lanes operator|(const Lanes& other) const { return {low | other.low, high | other.high}; }
  void operator|=(const Lanes& other) { *this = *this | other; }
  bool any() const {
    const Half both = low | high;
    return (both[0] | both[1]) != 0;
  }
};

class InnerScreen {
 public:
  InnerScreen(const Links& links, std::span<const Mask> slots, Forcing kind)
      : links_(links), kind_(kind) {
    for (int group = 0; group < kGroups; ++group) {
      const int size = size_of(slots[group]);
      if (size < 2 || (size > 2 && kind == Forcing::nested_chains && group >= kCells)) continue;
      Group& listed = groups_[size][counts_[size]++];
      listed.number = group;
      int place = 0;
      for (const int slot : bits_of(slots[group]))
        listed.members[place++] = links.members[group][slot];
      if (group < kCells)
        open_.insert(open_.end(), listed.members.begin(), listed.members.begin() + size);
    }
    for (const Candidate candidate : open_) {
      bool is_forced = kind == Forcing::nested_dynamic;
      for (const int group : links.nodes[candidate].groups) is_forced |= size_of(slots[group]) == 2;
      forced_[forced_count_] = candidate;
      forced_count_ += static_cast<int>(is_forced);
    }
  }

  Screened run() {
    for (std::size_t first = 0; first < open_.size(); first += Lanes::kCount) {
      assume(std::span(open_).subspan(first,
                                      std::min<std::size_t>(Lanes::kCount, open_.size() - first)));
    }
    if (screened_.refuted.empty()) screened_.refuted = std::move(by_multiple_);
    if (open_.size() > Lanes::kCount) {
      std::stable_sort(screened_.refuted.begin(), screened_.refuted.end(),
                       [](Refuted a, Refuted b) { return a.hops < b.hops; });
    }
    return std::move(screened_);
  }

 private:
  static constexpr int kCells = kSmall * kSmall;
  static constexpr int kGroups = 4 * kCells;
  static constexpr int kCandidates = kSmall * kCells;

  struct Group {
    std::uint16_t number;
    std::array<Candidate, kSmall> members;
  };
  struct News {
    Lanes lanes;
    Candidate candidate;
  };

  template <class Visit>
  static void for_each_lane(const Lanes& lanes, std::span<const Candidate> assumed, Visit visit) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(lanes);
    for (int word = 0; word < 4; ++word) {
      for (const int index : Members<std::uint64_t>{words[word]}) visit(assumed[64 * word + index]);
    }
  }

  void assume(std::span<const Candidate> assumed) {
    std::fill_n(false_.begin(), links_.count, Lanes{});
    one_left_.fill(Lanes{});
    for (const Candidate candidate : open_) true_[candidate] = Lanes{};
    Lanes going{};
    int news = 0;
    for (const Candidate candidate : assumed) {
      true_[candidate] = Lanes::only(news);
      going |= true_[candidate];
      news_[news++] = {true_[candidate], candidate};
    }
    Lanes unlisted = going;
    for (int hops = 1; news > 0; ++hops) {
      for (const News& one : std::span(news_).first(news)) {
        const Lanes lanes = one.lanes;
        for (const Candidate rival : links_.rivals(one.candidate)) false_[rival] |= lanes;
      }
      Lanes emptied = count_false<2, 2, true>();
      if (kind_ == Forcing::nested_dynamic) emptied |= count_false<3, kSmall, true>();
      for_each_lane(emptied & going, assumed, [&](Candidate one) {
        screened_.refuted.push_back({one, hops});
      });
      going = going & ~emptied;
      if (kind_ == Forcing::nested_multiple && screened_.refuted.empty()) {
        emptied = count_false<3, kSmall, false>() & unlisted;
        for_each_lane(emptied, assumed, [&](Candidate one) {
          by_multiple_.push_back({one, hops});
        });
        unlisted = unlisted & ~emptied;
      }
      news = force(going);
    }
    if (kind_ != Forcing::nested_dynamic) return;
    for_each_lane(going, assumed, [&](Candidate one) { screened_.others.push_back(one); });
  }

  // The lanes that have emptied a group of these sizes.
  template <int kSize, int kLastSize, bool kForces>
  Lanes count_false() {
    Lanes emptied{};
    for (const Group& group : std::span(groups_[kSize]).first(counts_[kSize])) {
      Lanes none_left = false_[group.members[0]];
      Lanes one_left = ~Lanes{};
      for (int place = 1; place < kSize; ++place) {
        const Lanes& gone = false_[group.members[place]];
        one_left = (one_left & gone) | none_left;
        none_left = none_left & gone;
      }
      if (kForces) one_left_[group.number] = one_left;
      emptied |= none_left;
    }
    if constexpr (kSize < kLastSize) emptied |= count_false<kSize + 1, kLastSize, kForces>();
    return emptied;
  }

  // How many candidates have become true in some lane.
  int force(const Lanes& going) {
    int news = 0;
    for (const Candidate candidate : std::span(forced_).first(forced_count_)) {
      const auto& groups = links_.nodes[candidate].groups;
      const Lanes last =
          one_left_[groups[0]] | one_left_[groups[1]] | one_left_[groups[2]] | one_left_[groups[3]];
      const Lanes lanes = last & going & ~(false_[candidate] | true_[candidate]);
      true_[candidate] |= lanes;
      news_[news] = {lanes, candidate};
      news += static_cast<int>(lanes.any());
    }
    return news;
  }

  const Links& links_;
  const Forcing kind_;
  Screened screened_;
  std::vector<Refuted> by_multiple_;
  std::vector<Candidate> open_;
  int forced_count_ = 0;
  std::array<Candidate, kCandidates + 1> forced_;  // Those that a round can make true.
  std::array<int, kSmall + 1> counts_{};
  std::array<std::array<Group, kGroups>, kSmall + 1> groups_;  // By size, so that loops unroll.
  std::array<Lanes, kCandidates> true_;
  std::array<Lanes, kCandidates> false_;
  std::array<Lanes, kGroups> one_left_;  // Or none.
  std::array<News, kCandidates + 1> news_;
};

}  // namespace

Screened screen_inner(const Links& links, std::span<const Mask> slots, Forcing kind) {
  return InnerScreen(links, slots, kind).run();
}

}  // namespace puzzlelab::sudoku::ladder

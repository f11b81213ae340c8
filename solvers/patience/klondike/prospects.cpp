#include "solvers/patience/klondike/prospects.hpp"

namespace puzzlelab::patience::klondike {
namespace {

enum Where : std::uint8_t { kFaceDown, kHead, kLoose, kAtHome, kInReach, kOutOfReach };
constexpr int kPairs = 21;  // Of those, without order.

// Where each table of weights starts, and by what it is indexed.
constexpr int kRankPair = 0;
constexpr int kPairParents = kRankPair + 13 * kPairs;
constexpr int kDepthRank = kPairParents + kPairs * kPairs;
constexpr int kDepthParents = kDepthRank + 7 * 13;
constexpr int kDepthGap = kDepthParents + 7 * (kPairs + 2);
constexpr int kTurningHidden = kDepthGap + 7 * 12;
constexpr int kSpacesKings = kTurningHidden + 7 * 8;
constexpr int kHeightLag = kSpacesKings + 3 * 3 * 4;
constexpr int kCardSuccessor = kHeightLag + 14 * 5;
constexpr int kStockUse = kCardSuccessor + 3 * 6 * 6;
constexpr int kStockRank = kStockUse + 8 * 4 * 12;
constexpr int kStockPlayable = kStockRank + 8 * 13;
constexpr int kStockHidden = kStockPlayable + 9 * 6 * 2;
constexpr int kChances = kStockHidden + 25 * 8;
constexpr int kNeighbours = kChances + 8 * 12;
static_assert(kNeighbours + 3 * 8 * 8 == kPatterns);

}  // namespace

Patterns::Patterns(const Layout& layout, const Board& board, int turning) {
  for (Cards set = board.heads; set != 0;) where_[take_lowest(set)] = kHead;
  for (Cards set = board.loose; set != 0;) where_[take_lowest(set)] = kLoose;
  for (Cards set = board.home; set != 0;) where_[take_lowest(set)] = kAtHome;
  const std::uint32_t reach = board.reach(layout);
  for (int place = 0; place < board.stock_size; ++place) {
    where_[board.stock[place]] = has(reach, place) ? kInReach : kOutOfReach;
  }
  add_kinds();
  add_piles(layout, board, turning);
  add_stock(layout, board);
  for (int suit = 0; suit < cards::kSuits; ++suit) {
    const int height = board.height(suit);
    const int lag = height - std::min(board.height(suit ^ 1), board.height(suit ^ 3));
    add(kHeightLag + 5 * height + std::clamp(lag, 0, 4));
  }
}

void Patterns::add_kinds() {
  for (Cards set = kEveryKind; set != 0;) {
    const int kind = take_lowest(set);
    const int low = std::min(where_[kind], where_[kind + 32]);
    const int high = std::max(where_[kind], where_[kind + 32]);
    pair_[kind] = static_cast<std::uint8_t>(high * (high + 1) / 2 + low);
    add(kRankPair + kPairs * (kind & 15) + pair_[kind]);
    if (rank_of(kind) == 1) continue;
    add(kPairParents + kPairs * pair_[kind - 1] + pair_[kind]);
    for (const int card : {kind, kind + 32}) {
      add(kCardSuccessor + 36 * std::min((kind & 15) / 3, 2) + 6 * where_[(card ^ 16) - 1] +
          where_[card]);
    }
  }
}

// 0 to 11: how many cards must go home before this one, and how many of those are face down.
int Patterns::gap(const Board& board, int card) const {
  const int before = rank_of(card) - 1 - board.height(suit_of(card));
  int unseen = 0;
  for (int step = 0; step < before && unseen < 2; ++step) {
    card = (card ^ 16) - 1;
    unseen += where_[card] == kFaceDown ? 1 : 0;
  }
  return 4 * unseen + (unseen == 0 ? std::min(before, 3) : std::min(before / 2, 3));
}

void Patterns::add_piles(const Layout& layout, const Board& board, int turning) {
  const Openings open(board);
  int hidden = board.depth(turning) - 1;
  int movable = 0;
  for (Cards set = board.heads; set != 0;) {
    const int card = take_lowest(set);
    const int under = board.depth(layout.place[card]) - 1;
    const bool lands = has(open.lands, card);
    const int parents = rank_of(card) == cards::kRanks ? kPairs : pair_[(card & 31) + 1];
    hidden += under;
    movable += lands && under > 0 ? 1 : 0;
    add(kDepthRank + 13 * under + (card & 15));
    add(kDepthParents + (kPairs + 2) * under + (lands ? kPairs + 1 : parents));
    add(kDepthGap + 12 * under + gap(board, card));
  }
  const int stage = std::min(hidden / 3, 7);
  add(kTurningHidden + 8 * (board.depth(turning) - 1) + stage);
  add(kStockHidden + 8 * board.stock_size + stage);
  const int kings = Counts::of(board.loose).kings();
  const int waiting = Counts::of(board.heads).kings();
  add(kSpacesKings + 12 * std::min(board.headless - kings, 2) + 4 * std::min(waiting, 2) +
      std::min<int>(board.headless, 3));
  // The face-down cards that could be played if they came up.
  const int lucky = std::popcount(board.unseen() & (open.lands | next_home(board.home)));
  add(kChances + 12 * stage + 4 * std::min(movable, 2) + std::min(6 * lucky / hidden, 3));
}

void Patterns::add_stock(const Layout& layout, const Board& board) {
  const Openings open(board);
  const Cards next = next_home(board.home);
  const Cards wanted = cards_of(Counts::of(board.heads).parents().one);
  int playable = 0;
  int later = 0;
  int last_use = 0;
  for (int place = 0; place < board.stock_size; ++place) {
    const int card = board.stock[place];
    const bool reached = where_[card] == kInReach;
    const bool plays = has(open.lands | next, card);
    // The first cards are the hardest to reach; those after a playable one are easier.
    const int turn = place % layout.draw;
    const int seat = turn == layout.draw - 1 || place + 1 == board.stock_size ? 0
                     : reached                                                ? 1
                     : place < 2                                              ? 2 + place
                                 : 4 + std::min(turn, 1) + (playable > 0 ? 2 : 0);
    const int needed = has(wanted, card) ? 1 : 0;
    add(kStockUse + 48 * seat + 12 * (2 * needed + (has(open.lands, card) ? 1 : 0)) +
        gap(board, card));
    add(kStockRank + 13 * seat + (card & 15));
    const int use = 4 * needed + (plays ? 3 : std::min((card & 15) / 3, 2));
    if (place > 0) add(kNeighbours + 64 * std::min(turn, 2) + 8 * last_use + use);
    last_use = use;
    if (plays) ++(reached ? playable : later);
  }
  add(kStockPlayable + 12 * (board.stock_size / 3) + 2 * std::min(playable, 5) +
      std::min(later, 1));
}

}  // namespace puzzlelab::patience::klondike

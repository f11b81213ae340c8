// The key of a board leaves out how far the stock is turned. The table marks instead which stock
// cards have been offered there, and a board is searched again only for those that are new.
#include "solvers/patience/klondike/search.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/random.hpp"

namespace puzzlelab::patience::klondike {
namespace {

// The merits of steps.
constexpr int kUncovers = 90;
constexpr int kEmpties = 85;
constexpr int kSafeFromStock = 75;
constexpr int kWantedDown = 70;
constexpr int kLooseHome = 60;
constexpr int kHomeFromStock = 40;
constexpr int kWantedBack = 30;
constexpr int kOtherDown = 20;
constexpr int kNoise = 63;  // A mask for random bits.

template <bool kEasier>
class Search {
 public:
  // `judge`, if any, searches Game::spare_home with no stock kept.
  Search(const Start& start, const Pass& pass, SeenTable& seen, BudgetMeter& meter,
         Search<true>* judge = nullptr)
      : layout_(start.layout),
        pass_(pass),
        seen_(seen),
        meter_(meter),
        judge_(judge),
        random_(pass.noise),
        worries_(layout_.worries || pass.game == Game::spare_home) {
    if (pass.width > 0) visits_.resize(std::size_t{1} << kVisitBits);
    if (!kEasier) return;
    for (int place = pass.kept; place < start.board.stock_size; ++place) {
      late_ |= only(start.board.stock[place]);
    }
    if (pass.game == Game::spare_home) spare_home_ = ~Cards{0};
  }

  // In an easier game, the cards of `held` that have left the stock for the tableau are not spare.
  Verdict run(const Board& board, Cards held = 0) {
    Frame& first = frames_[0];
    first.board = board;
    if constexpr (kEasier) ease(first.board, held);
    depth_ = 0;
    enter(first, first.board.reach(layout_), 0);
    for (std::uint64_t nodes = 0; !won(frames_[depth_].board);) {
      if (frames_[depth_].left == 0) {
        if (depth_-- > 0) continue;
        return meter_.limit() == Limit::none ? Verdict::unsolvable : Verdict::unknown;
      }
      if (++nodes > pass_.nodes || !meter_.spend()) return Verdict::unknown;
      if (depth_ + 1 == frames_.size()) frames_.resize(2 * frames_.size());
      if (descend(frames_[depth_], frames_[depth_ + 1])) ++depth_;
    }
    return Verdict::solved;
  }

  // After a win.
  std::vector<Step> steps() const {
    std::vector<Step> line;
    for (std::size_t at = 0; at < depth_; ++at) line.push_back(frames_[at].steps[frames_[at].left]);
    return line;
  }

  // The judge's work. Its game has no cycles, so a board that it has met is lost unless it lay on
  // the way to a win.
  bool may_win(const Board& board, Cards held) {
    if (run(board, held) != Verdict::solved) return false;
    for (std::size_t at = 0; at < depth_; ++at) seen_.mark(frames_[at].board.key, kWon);
    return true;
  }

 private:
  static constexpr std::uint32_t kMet = 1U << 31;
  static constexpr std::uint32_t kWon = 1U << 30;
  static constexpr int kVisitBits = 14;

  struct Frame {
    Board board;
    std::uint32_t offered;  // Places in the stock.
    Cards lose_across;      // Heads whose step is known to lose.
    Cards lose_home;
    int left;
    // The best is last. Four go home; at most seven piles take one of two cards or four kings.
    std::array<Step, 4 + kMostPiles + kMostStock + 4> steps;
  };

  bool won(const Board& board) const {
    return kEasier ? (board.heads | board.stocked) == 0 || known_win_
                   : board.home == cards_of(kEveryKind);
  }

  std::uint64_t stock_bit(int card) const { return only(Board::kStockAt + layout_.place[card]); }

  // In the key, the bit of a late card now says that it is held, and the top bits that the game is
  // an easier one.
  void ease(Board& board, Cards held) {
    held &= board.loose & late_;
    reserve_ = late_ & ~held;
    board.stocked &= ~reserve_;
    board.loose &= ~reserve_;
    board.stock_size =
        pass_.kept == 0 ? 0 : static_cast<std::uint8_t>(std::popcount(board.stocked));
    board.waste_size = std::min(board.waste_size, board.stock_size);
    board.key = (board.key & (only(Board::kStockAt + pass_.kept) - 1)) | only(62);
    while (held != 0) board.key |= stock_bit(take_lowest(held));
  }

  Cards spare(const Board& board) const {
    return (reserve_ & ~board.home) | (board.home & spare_home_);
  }

  // Whether every loose card has a place, if spare cards are put down where they are needed.
  static bool stands(const Board& board, Cards spare) {
    const Counts heads = Counts::of(board.heads);
    const Counts loose = Counts::of(board.loose);
    Counts lying;
    lying.two = climb(loose.two, ~heads.one);
    lying.one = climb(loose.one | (lying.parents().two & ~heads.two), ~heads.one);
    return lying.parents().more_than(Counts::of(board.heads | board.loose | spare)) == 0 &&
           lying.kings() <= board.headless;
  }

  bool descend(Frame& from, Frame& to) {
    const Step step = from.steps[--from.left];
    Board& board = to.board = from.board;
    board.move(layout_, step);
    if constexpr (kEasier) {
      board.loose &= ~reserve_;
      const Cards gone = Board::goes_home(step) ? only(step.card) : 0;
      if (!stands(board, spare(board) & ~gone)) return false;
    }
    Cards judged = step.kind == Step::stock_down ? family_of(step.card) : 0;
    to.lose_across = from.lose_across;
    to.lose_home = from.lose_home;
    if (Board::uncovers(step)) {
      const Cards before = board.heads | board.loose;
      board.turn_up(layout_, layout_.place[step.card]);
      const Kinds shown = either_twin((board.heads | board.loose) & ~before);
      // A step that may use the new card or space could not have come first.
      to.lose_across &= ~cards_of(shown == 0 ? kKings : shown >> 1);
      to.lose_home &= ~cards_of(shown);
      // If the search comes back to `from`, this step has lost.
      (step.kind == Step::head_home ? from.lose_home : from.lose_across) |= only(step.card);
      judged = kFamilies[0] | kFamilies[1];
    }
    const bool drew = board.stocked != from.board.stocked;
    return enter(to, drew ? board.reach(layout_) : from.offered, judged);
  }

  // In an easier game, whether a card that is next can leave the tableau or the reserve.
  bool may_leave(const Board& board, int card) const {
    Board without = board;
    without.heads &= ~only(card);
    without.loose &= ~only(card);
    return stands(without, spare(board) & ~only(card));
  }

  // In an easier game, plays what is forced.
  void settle(Board& board) const {
    for (bool moved = true; moved;) {
      moved = false;
      const Cards safe = board.safe(worries_);
      Cards ready = next_home(board.home) &
                    (((board.loose | reserve_) & (safe | spare_home_)) | (board.heads & safe));
      while (ready != 0) {
        const int card = take_lowest(ready);
        if (!may_leave(board, card)) continue;
        const bool head = has(board.heads, card);
        board.move(layout_, {Step::loose_home, static_cast<std::uint8_t>(card), 0, 0});
        if (has(late_, card)) board.key &= ~stock_bit(card);
        if (head) board.turn_up(layout_, layout_.place[card]);
        moved = true;
      }
    }
  }

  // Lists the steps. False if there is nothing new, or if the judge condemns the board with one of
  // the `judged` families held.
  bool enter(Frame& frame, std::uint32_t offered, Cards judged) {
    Board& board = frame.board;
    frame.left = 0;
    frame.offered = offered;
    if constexpr (kEasier) settle(board);
    Openings open(board);
    const Cards next = next_home(board.home);
    const Cards safe = board.safe(worries_);
    if constexpr (kEasier) {
      // Wide guesses, which descend() checks.
      open.free = ~Cards{0};
      open.lands |= cards_of((either_twin(spare(board)) & ~kAces) >> 1);
    } else {
      // What is known of a step lasts only while the step stays legal.
      frame.lose_across &= open.lands;
      frame.lose_home &= next & open.free;
      if (force(frame, next & safe, open)) return true;
    }
    const std::uint32_t lacked = seen_.mark(board.key, offered | kMet);
    if constexpr (kEasier) {
      known_win_ = lacked == 0 && (seen_.marks(board.key) & kWon) != 0;
      if (known_win_ || won(board)) return true;
    }
    if (lacked == 0 || crowded(board)) return false;
    if (judge_ != nullptr && (lacked & kMet) != 0) {
      for (const Cards family : kFamilies) {
        if ((judged & family) == 0 || judge_->may_win(board, family)) continue;
        seen_.mark(board.key, ~0U);
        return false;
      }
    }
    frame.offered = lacked & ~kMet;
    list_steps(frame, next, safe, open);
    return true;
  }

  // Most boards differ only in the stock. A narrow pass takes few of those with one tableau.
  bool crowded(const Board& board) {
    if (pass_.width == 0 || board.heads == 0) return false;
    const std::uint64_t tableau = board.key & (only(Board::kHeightsAt) - 1);
    return ++visits_[(tableau * 0x9e3779b97f4a7c15) >> (64 - kVisitBits)] > pass_.width;
  }

  bool force(Frame& frame, Cards safe, const Openings& open) const {
    const Board& board = frame.board;
    Step step{};
    if (Cards ready = safe & open.free & (board.heads | board.loose); ready != 0) {
      step.card = static_cast<std::uint8_t>(take_lowest(ready));
      step.kind = has(board.heads, step.card) ? Step::head_home : Step::loose_home;
    } else if (layout_.draw == 1 && (safe & board.stocked) != 0) {
      while (!has(safe, board.stock[step.place])) ++step.place;
      step.card = board.stock[step.place];
      step.kind = Step::stock_home;
    } else {
      return false;
    }
    frame.steps[frame.left++] = step;
    return true;
  }

  void add(Frame& frame, Step::Kind kind, int card, int merit, int place = 0) {
    if (pass_.noise != 0) merit += static_cast<int>(random_.next() >> 32) & kNoise;
    if (!kEasier) seen_.prefetch(frame.board.key_after(layout_, kind, card));
    int at = frame.left++;
    for (; at > 0 && frame.steps[at - 1].merit > merit; --at) frame.steps[at] = frame.steps[at - 1];
    frame.steps[at] = {kind, static_cast<std::uint8_t>(card), static_cast<std::uint8_t>(place),
                       static_cast<std::uint8_t>(merit)};
  }

  void list_steps(Frame& frame, Cards next, Cards safe, const Openings& open) {
    const Board& board = frame.board;
    const bool narrow = pass_.game == Game::narrow;
    const Cards back = worries_ && spare_home_ == 0 ? top_home(board.home) & ~safe : 0;
    // The cards that would, with others of the stock, give a head its place.
    const Kinds ladder = either_twin(board.stocked | back);
    const Kinds stuck = either_twin(board.heads & ~open.lands) & ~kKings;
    const Cards wanted = cards_of(climb(stuck << 1 & ladder, ladder));

    Cards worried = back & (open.lands | reserve_) & (narrow ? wanted : ~Cards{0});
    while (worried != 0) {
      const int card = take_lowest(worried);
      add(frame, Step::worry, card, has(wanted, card) ? kWantedBack : 0);
    }
    Cards down = open.lands & (narrow && layout_.draw == 1 ? wanted : ~Cards{0});
    if (!kEasier) down &= ~(worries_ ? next : next & safe);  // As well by way of home.
    for (Cards places = places_of(frame, next | down); places != 0;) {
      const int place = take_lowest(places);
      const int card = board.stock[place];
      if (has(down, card)) {
        add(frame, Step::stock_down, card, has(wanted, card) ? kWantedDown : kOtherDown, place);
      }
      if (has(next, card)) {
        const int merit = has(safe, card) ? kSafeFromStock : kHomeFromStock;
        add(frame, Step::stock_home, card, merit, place);
      }
    }
    for (Cards set = next & open.free & (board.loose | reserve_) & ~spare_home_; set != 0;) {
      add(frame, Step::loose_home, take_lowest(set), kLooseHome);
    }
    Cards across = board.heads & open.lands;
    Cards home = board.heads & next & open.free;
    if constexpr (!kEasier) {
      across &= ~frame.lose_across;
      home &= ~frame.lose_home;
    }
    for (Cards set = across | home; set != 0;) {
      const int card = take_lowest(set);
      const int depth = board.depth(layout_.place[card]);
      if (has(across, card) && (kEasier || depth > 1 || king_waits(frame, open, back))) {
        add(frame, Step::head_across, card, depth > 1 ? kUncovers + 2 * depth : kEmpties);
      }
      if (has(home, card)) add(frame, Step::head_home, card, kUncovers + 2 * depth);
    }
  }

  // Until a king lacks a space, emptying a pile can wait.
  static bool king_waits(const Frame& frame, const Openings& open, Cards back) {
    constexpr Cards kKingCards = cards_of(kKings);
    if ((open.lands & kKingCards) != 0) return false;
    return ((frame.board.heads | back) & kKingCards) != 0 || places_of(frame, kKingCards) != 0;
  }

  // The offered places that hold one of these cards.
  static Cards places_of(const Frame& frame, Cards cards) {
    Cards found = 0;
    for (Cards places = (cards & frame.board.stocked) != 0 ? frame.offered : 0; places != 0;) {
      const int place = take_lowest(places);
      found |= (cards >> frame.board.stock[place] & 1) << place;
    }
    return found;
  }

  const Layout& layout_;
  const Pass& pass_;
  SeenTable& seen_;
  BudgetMeter& meter_;
  Search<true>* judge_;
  Random random_;
  bool worries_;
  bool known_win_ = false;
  std::size_t depth_ = 0;
  std::vector<std::uint32_t> visits_;
  Cards late_ = 0;        // The stock at the start, less the cards that are kept.
  Cards reserve_ = 0;     // Those of them that are spare.
  Cards spare_home_ = 0;  // Every card or none.
  std::vector<Frame> frames_ = std::vector<Frame>(64);
};

}  // namespace

Verdict search(const Start& start, const Pass& pass, SeenTable& seen, BudgetMeter& meter,
               std::vector<Step>& steps) {
  seen.clear();
  if (pass.game > Game::exact) return Search<true>(start, pass, seen, meter).run(start.board);
  constexpr Pass kJudging{.game = Game::spare_home};
  std::optional<Search<true>> judge;
  if (pass.judged) judge.emplace(start, kJudging, seen, meter);
  Search<false> search(start, pass, seen, meter, judge ? &*judge : nullptr);
  const Verdict verdict = search.run(start.board);
  if (verdict == Verdict::solved) steps = search.steps();
  return verdict;
}

}  // namespace puzzlelab::patience::klondike

// The games known by name, each as what sets it apart from a related one. Records name them, so a
// name never changes its rules. Where names share rules, the first is the one that is shown.
#include "games/patience/rules_text.hpp"

namespace puzzlelab::patience {

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all{
      // Open piles, built down in any suit.
      {"streets-and-alleys", "piles=8"},
      {"beleaguered-castle", "streets-and-alleys start-home=all"},
      {"stronghold", "streets-and-alleys cells=1"},
      {"siegecraft", "beleaguered-castle cells=1"},
      {"spanish-patience", "piles=13 removable"},
      {"alina", "spanish-patience cells=1 spaces=no-build"},
      {"flower-garden", "spanish-patience piles=6 reserve=16"},
      {"thirtysix", "piles=6 runs=yes stock=16"},
      {"thirty", "ranks=8 piles=5 runs=yes reserve=2"},
      {"chameleon", "piles=3 runs=yes stock=36 reserve=13 stacked"},
      // Open piles, built down in alternating colours.
      {"free-cell", "build=red-black cells=4"},
      {"free-cell-0-cell", "free-cell cells=0"},
      {"free-cell-1-cell", "free-cell cells=1"},
      {"free-cell-2-cell", "free-cell cells=2"},
      {"free-cell-3-cell", "free-cell cells=3"},
      {"free-cell-4-pile", "free-cell piles=4"},
      {"free-cell-5-pile", "free-cell piles=5"},
      {"free-cell-6-pile", "free-cell piles=6"},
      {"free-cell-7-pile", "free-cell piles=7"},
      {"fore-cell", "free-cell filled=4 spaces=kings"},
      {"american-canister", "free-cell-0-cell runs=yes"},
      {"british-canister", "free-cell-0-cell spaces=kings"},
      {"castles-of-spain", "spanish-patience build=red-black"},
      {"one-cell", "castles-of-spain start-home=all cells=1"},
      {"two-cell", "one-cell cells=2"},
      {"scotch-patience", "castles-of-spain piles=18 spaces=no-build"},
      {"somerset", "castles-of-spain piles=10 diagonal"},
      {"king-albert", "somerset piles=9 reserve=7"},
      {"raglan", "king-albert reserve=6 start-home=all"},
      {"duchess", "american-canister piles=4 start-home=all stock=36 reserve=12"},
      // Open piles, built down in suit.
      {"bakers-game", "free-cell build=same-suit"},
      {"fore-cell-same-suit", "fore-cell build=same-suit"},
      {"eight-off", "fore-cell-same-suit cells=8"},
      {"eight-off-any-card-spaces", "eight-off spaces=any"},
      {"seahaven-towers", "fore-cell-same-suit piles=10 filled=2"},
      {"fan", "scotch-patience build=same-suit spaces=kings"},
      {"delta-star", "beleaguered-castle piles=12 build=same-suit"},
      {"alpha-star", "delta-star runs=yes"},
      {"fortunes-favor", "delta-star stock=36 spaces=auto-waste-then-stock"},
      // Klondike and its kin.
      {"trigon",
       "piles=7 diagonal face-up=top build=same-suit spaces=kings runs=yes stock=24 redeal"},
      {"klondike-deal-1-arbitrary-built-moves", "trigon build=red-black removable"},
      {"klondike-arbitrary-built-moves", "klondike-deal-1-arbitrary-built-moves draw=3"},
      {"klondike", "klondike-arbitrary-built-moves runs=partial-if-card-above-buildable"},
      {"klondike-deal-1", "klondike draw=1"},
      {"klondike-partial-piles-restricted", "klondike"},
      {"klondike-deal-1-partial-piles-restricted", "klondike-deal-1"},
      {"klondike-reserve", "klondike-deal-1 runs=yes stock=0 redeal=false reserve=24"},
      {"northwest-territory", "klondike-deal-1 piles=8 stock=0 redeal=false reserve=16"},
      {"northwest-territory-partial-piles-restricted", "northwest-territory"},
      {"northwest-territory-arbitrary-built-moves", "northwest-territory runs=yes"},
      {"klondike-two-deck-9", "klondike-arbitrary-built-moves two-decks piles=9 stock=59"},
      {"ultra-klondike-2-deck", "klondike-two-deck-9 piles=12 stock=26"},
      {"gargantua-redeal", "klondike-two-deck-9 draw=1"},
      {"gargantua", "gargantua-redeal redeal=false"},
      {"east-haven", "american-canister piles=7 face-up=top removable stock=31 deal-to=tableau"},
      // Canfield: a reserve fills the spaces, and the deal decides the base.
      {"canfield-arbitrary-built-moves",
       "chameleon piles=4 build=red-black spaces=auto-reserve-then-any start-home=one base=random "
       "stock=34 draw=3 redeal"},
      {"canfield", "canfield-arbitrary-built-moves runs=partial-if-card-above-buildable"},
      {"canfield-partial-piles-restricted", "canfield"},
      {"canfield-auto-reserve-then-waste", "canfield spaces=auto-reserve-then-waste"},
      {"canfield-strict", "canfield-auto-reserve-then-waste runs=whole-pile"},
      {"american-toad",
       "canfield-strict two-decks piles=8 build=same-suit stock=75 draw=1 redeal=false reserve=20"},
      // Forty Thieves: two decks and one pass through the stock.
      {"forty-thieves", "two-decks piles=10 build=same-suit stock=64"},
      {"limited", "forty-thieves piles=12 stock=68"},
      {"lucas", "forty-thieves piles=13 start-home=all stock=61"},
      {"streets", "forty-thieves build=red-black"},
      {"maria", "streets piles=9 stock=68"},
      {"rank-and-file", "streets face-up=top runs=yes"},
      // Spider: runs are of one suit, and only whole suits go home.
      {"simple-simon", "piles=10 diagonal runs=yes run-build=same-suit whole-suits"},
      {"mrs-mop", "simple-simon two-decks piles=13 diagonal=false"},
      {"spiderette", "simple-simon piles=7 face-up=top stock=24 deal-to=tableau"},
      {"will-o-the-wisp", "spiderette diagonal=false face-up=all stock=31"},
      {"spider", "spiderette two-decks piles=10 diagonal=false stock=50"},
      // Other goals than foundations.
      {"black-hole", "piles=17 build=no-build foundations=false hole"},
      {"worm-hole", "black-hole cells=1"},
      {"golf", "black-hole piles=7 hole-base=random wrap=false stock=16 deal-to=hole"},
      {"gaps-one-deal", "piles=0 foundations=false rows=4"},
      {"gaps-basic-variant", "gaps-one-deal fixed-suit"},
      {"accordion", "piles=0 foundations=false fold=52 jumps=L1,L3 match=same-suit,same-rank"},
      {"late-binding-solitaire", "accordion fold=18"},
      {"accordion-knuth", "late-binding-solitaire"},
  };
  return all;
}

}  // namespace puzzlelab::patience

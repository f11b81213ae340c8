// Laying out a patience game.
#pragma once

#include <cstdint>

#include "games/cards/deck.hpp"
#include "games/patience/position.hpp"

namespace puzzlelab::patience {

// The game's cards in Solvitaire's order: by deck, then rank, then suit.
Pile ordered_pack(const Rules& rules);

// The empty piles, cells and foundations.
Position empty_position(const Rules& rules);

// Deals the whole pack from its end. The first card decides a random base.
Position lay_out(const Rules& rules, Pile pack);

// The deal of Solvitaire's `--random seed`.
Position solvitaire_deal(const Rules& rules, std::uint32_t seed);

// Whether PySolFC's way of dealing this game is known. If not, pysol_deal() throws InputError.
bool has_pysol_deal(const Rules& rules);
// `deck` is in PySolFC's dealing order.
Position pysol_deal(const Rules& rules, const cards::Deck& deck);

}  // namespace puzzlelab::patience

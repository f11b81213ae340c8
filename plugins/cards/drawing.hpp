// Cards in a drawing. Places are 1 apart across, and a row of whole cards is kRowHeight high.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "games/cards/card.hpp"
#include "render/drawing/drawing.hpp"

namespace puzzlelab::cards {

inline constexpr double kRowHeight = 1.4;

// Each grows the drawing to hold what it adds.

// An empty place, with its name, if there is no card.
void draw_place(render::Drawing& drawing, render::Point corner, std::optional<Card> card,
                const std::string& name = {});
// Face down, with the number of cards if there are several.
void draw_stock(render::Drawing& drawing, render::Point corner, std::size_t count);
// Spread downwards from its buried card.
void draw_column(render::Drawing& drawing, render::Point corner, std::span<const Card> column,
                 std::size_t face_down = 0);

}  // namespace puzzlelab::cards

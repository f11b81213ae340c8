// What a game's page needs. Its templates say what the numbers mean.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/state.hpp"

#include "render/template.hpp"

namespace puzzlelab::render {

struct PageLayout {
  std::string_view markup;
  std::string_view style;
  // What all deals under the same rules share. Throws InputError for a board too large for a page.
  TemplateData (*board)(const State& start);
  // The values of --d0, --d1...
  std::vector<int> (*deal)(const State& start);
  // A winning `solution` as the player of a page can follow it, in steps to be numbered.
  Moves (*solution)(const State& start, std::string_view moves);
  std::string_view keys;               // How to play by keyboard, in a sentence or two.
  std::string_view shared_style = {};  // Of a family of games; it comes before `style`.
};

}  // namespace puzzlelab::render

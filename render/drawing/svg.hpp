#pragma once

#include <string>
#include <string_view>

#include "render/drawing/drawing.hpp"

namespace puzzlelab::render {

// An <svg> element that is as many `unit`s large as the drawing. Its texts stay text.
std::string to_svg(const Drawing& drawing, std::string_view unit, std::string_view title);

// A whole file for a board, with a margin.
std::string svg_file(const Drawing& board, std::string_view title);

}  // namespace puzzlelab::render

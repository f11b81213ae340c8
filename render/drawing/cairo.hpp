// Drawings through Cairo. All of it throws RunError if the library is missing.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "render/drawing/drawing.hpp"

namespace puzzlelab::render {

// In points.
struct Page {
  Drawing drawing;
  std::string bookmark = {};
};

// Of `count` pages, each made when it is due. It embeds its fonts and has no date, so the same
// pages give the same bytes. Throws InputError for a character that the font lacks.
std::string to_pdf(std::size_t count, const std::function<Page(std::size_t)>& page,
                   const std::string& title);

// Rows of red, green and blue bytes: a white square with the drawing at its top.
std::vector<std::uint8_t> to_pixels(const Drawing& drawing, int side);

}  // namespace puzzlelab::render

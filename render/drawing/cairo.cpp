#include "render/drawing/cairo.hpp"

#include <cairo-pdf.h>
#include <dlfcn.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <numbers>

#include "core/error.hpp"
#include "core/text.hpp"

namespace puzzlelab::render {
namespace {

// Cairo brings twenty libraries, whose loading would double the time of every short run. So it is
// loaded when something is drawn.
void* cairo_function(const char* name) {
  static void* const library = dlopen("libcairo.so.2", RTLD_NOW);
  void* function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr) throw RunError("PDF and pictures need Cairo: install libcairo2");
  return function;
}

#define CAIRO(name)                                               \
  [] {                                                            \
    static void* const function = cairo_function("cairo_" #name); \
    return reinterpret_cast<decltype(&cairo_##name)>(function);   \
  }()

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

class Pen {
 public:
  explicit Pen(const Surface& surface) : owner_(CAIRO(create)(surface.get()), CAIRO(destroy)) {
    CAIRO(set_line_join)(pen_, CAIRO_LINE_JOIN_ROUND);
    // The machine's own settings for screens must not reach the output.
    cairo_font_options_t* options = CAIRO(font_options_create)();
    CAIRO(font_options_set_hint_style)(options, CAIRO_HINT_STYLE_NONE);
    CAIRO(font_options_set_hint_metrics)(options, CAIRO_HINT_METRICS_OFF);
    CAIRO(font_options_set_antialias)(options, CAIRO_ANTIALIAS_GRAY);
    CAIRO(set_font_options)(pen_, options);
    CAIRO(font_options_destroy)(options);
  }

  void draw_page(const Drawing& drawing) {
    for (const Element& element : drawing.elements)
      std::visit([this](const auto& each) { draw(each); }, element);
    CAIRO(show_page)(pen_);
    if (const cairo_status_t status = CAIRO(status)(pen_); status != CAIRO_STATUS_SUCCESS)
      throw RunError(fmt::format("Cairo cannot draw: {}", CAIRO(status_to_string)(status)));
  }

 private:
  void use(Rgb colour) {
    CAIRO(set_source_rgb)
    (pen_, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0, (colour & 255) / 255.0);
  }

  void paint_path(const Paint& paint) {
    if (paint.fill) {
      use(*paint.fill);
      CAIRO(fill_preserve)(pen_);
    }
    if (paint.stroke) {
      use(*paint.stroke);
      CAIRO(set_line_width)(pen_, paint.width);
      CAIRO(set_line_cap)(pen_, paint.dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
      CAIRO(set_dash)(pen_, &paint.dash, paint.dash > 0 ? 1 : 0, 0);
      CAIRO(stroke)(pen_);
    }
    CAIRO(new_path)(pen_);
  }

  void draw(const Polyline& line) {
    for (const Point point : line.points) CAIRO(line_to)(pen_, point.x, point.y);
    paint_path(line.paint);
  }

  void draw(const Box& box) {
    constexpr double kQuarter = std::numbers::pi / 2;
    for (int corner = 0; corner < 4; ++corner) {  // Clockwise from the bottom right.
      const double x = corner % 3 == 0 ? box.width - box.radius : box.radius;
      const double y = corner < 2 ? box.height - box.radius : box.radius;
      CAIRO(arc)
      (pen_, box.corner.x + x, box.corner.y + y, box.radius, corner * kQuarter,
       (corner + 1) * kQuarter);
    }
    CAIRO(close_path)(pen_);
    paint_path(box.paint);
  }

  void draw(const Text& text) {
    use(text.colour);
    CAIRO(select_font_face)
    (pen_, std::string(kFontFamily).c_str(), CAIRO_FONT_SLANT_NORMAL,
     text.is_bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    CAIRO(set_font_size)(pen_, text.size);
    if (std::ranges::any_of(text.text, [](char byte) { return (byte & 0x80) != 0; }))
      require_glyphs(text.text);
    cairo_text_extents_t extents{};
    CAIRO(text_extents)(pen_, text.text.c_str(), &extents);
    CAIRO(move_to)
    (pen_, text.at.x - extents.x_advance * static_cast<int>(text.align) / 2, text.baseline());
    CAIRO(show_text)(pen_, text.text.c_str());
    CAIRO(new_path)(pen_);
  }

  void require_glyphs(const std::string& text) {
    cairo_glyph_t* glyphs = nullptr;
    int count = 0;
    CAIRO(scaled_font_text_to_glyphs)
    (CAIRO(get_scaled_font)(pen_), 0, 0, text.c_str(), -1, &glyphs, &count, nullptr, nullptr,
     nullptr);
    const bool lacks_one = std::any_of(glyphs, glyphs + count,
                                       [](const cairo_glyph_t& glyph) { return glyph.index == 0; });
    CAIRO(glyph_free)(glyphs);
    if (!lacks_one) return;
    throw InputError(fmt::format("the font {} lacks a character of {}: write a sheet as .html",
                                 kFontFamily, quote(text)));
  }

  std::unique_ptr<cairo_t, void (*)(cairo_t*)> owner_;
  cairo_t* pen_ = owner_.get();
};

}  // namespace

std::string to_pdf(std::size_t count, const std::function<Page(std::size_t)>& page,
                   const std::string& title) {
  std::string pdf;
  const auto append = [](void* bytes, const unsigned char* more, unsigned size) {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(more), size);
    return CAIRO_STATUS_SUCCESS;
  };
  const Surface surface(CAIRO(pdf_surface_create_for_stream)(append, &pdf, 1, 1),
                        CAIRO(surface_destroy));
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
  CAIRO(pdf_surface_set_metadata)(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  for (std::size_t index = 0; index < count; ++index) {
    const auto [drawing, bookmark] = page(index);
    CAIRO(pdf_surface_set_size)(surface.get(), drawing.width, drawing.height);
    Pen(surface).draw_page(drawing);
    if (bookmark.empty()) continue;
    CAIRO(pdf_surface_add_outline)
    (surface.get(), CAIRO_PDF_OUTLINE_ROOT, bookmark.c_str(),
     fmt::format("page={}", index + 1).c_str(), cairo_pdf_outline_flags_t{});
  }
  CAIRO(surface_finish)(surface.get());
  if (CAIRO(surface_status)(surface.get()) != CAIRO_STATUS_SUCCESS)
    throw RunError("Cairo cannot finish the PDF");
  return pdf;
}

std::vector<std::uint8_t> to_pixels(const Drawing& drawing, int side) {
  const double scale = 0.96 * side / std::max({drawing.width, drawing.height, 1.0});
  Drawing square;
  square.add(Box{{}, 1.0 * side, 1.0 * side, 0, {kWhite}});
  square.place(drawing, {(side - scale * drawing.width) / 2, 0.02 * side}, scale);
  std::vector<std::uint32_t> words(static_cast<std::size_t>(side) * side);
  const Surface surface(
      CAIRO(image_surface_create_for_data)(reinterpret_cast<unsigned char*>(words.data()),
                                           CAIRO_FORMAT_RGB24, side, side, 4 * side),
      CAIRO(surface_destroy));
  Pen(surface).draw_page(square);
  CAIRO(surface_flush)(surface.get());
  std::vector<std::uint8_t> bytes(3 * words.size());
  for (std::size_t index = 0; index < bytes.size(); ++index)
    bytes[index] = static_cast<std::uint8_t>(words[index / 3] >> (16 - 8 * (index % 3)));
  return bytes;
}

#undef CAIRO

}  // namespace puzzlelab::render

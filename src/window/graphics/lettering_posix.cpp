#include <pango/pangocairo.h>
#include <algorithm>
#include <cstdint>
#include <memory>

#include "src/ui/fonts.hpp"
#include "src/window/graphics/lettering.hpp"

namespace crokinole {

Lettering system_lettering(const std::string& text, int height) {
  const std::unique_ptr<PangoContext, void (*)(void*)> context(
      pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref);
  const std::unique_ptr<PangoLayout, void (*)(void*)> layout(pango_layout_new(context.get()),
                                                             g_object_unref);
  const std::unique_ptr<PangoFontDescription, void (*)(PangoFontDescription*)> font(
      pango_font_description_from_string("Sans"), pango_font_description_free);
  pango_font_description_set_absolute_size(font.get(), PANGO_SCALE * height / kLineHeightInEms);
  pango_layout_set_font_description(layout.get(), font.get());
  pango_layout_set_text(layout.get(), text.c_str(), -1);
  Lettering lettering{{0, height}};
  pango_layout_get_pixel_size(layout.get(), &lettering.size.width, nullptr);
  const int width = lettering.size.width = std::clamp(lettering.size.width, 1, kLargestTexture);

  lettering.bytes.resize(4 * static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
  auto* const pixels = reinterpret_cast<unsigned char*>(lettering.bytes.data());
  const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
      cairo_image_surface_create_for_data(pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width),
      cairo_surface_destroy);
  const std::unique_ptr<cairo_t, void (*)(cairo_t*)> pen(cairo_create(surface.get()),
                                                         cairo_destroy);
  cairo_set_source_rgb(pen.get(), 1, 1, 1);
  cairo_move_to(
      pen.get(), 0,
      kBaseline * height - pango_units_to_double(pango_layout_get_baseline(layout.get())));
  pango_cairo_show_layout(pen.get(), layout.get());
  cairo_surface_flush(surface.get());

  // Cairo's pixels have blue first, and are multiplied by their opacity.
  for (unsigned char* pixel = pixels; pixel != pixels + lettering.bytes.size(); pixel += 4) {
    std::swap(pixel[0], pixel[2]);
    for (int part = 0; part < 3; ++part)
      pixel[part] = static_cast<unsigned char>(pixel[3] == 0 ? UINT8_MAX
                                                             : UINT8_MAX * pixel[part] / pixel[3]);
  }
  return lettering;
}

}  // namespace crokinole

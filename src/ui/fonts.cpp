#include "src/ui/fonts.hpp"

#include <imgui.h>

#include <array>
#include "assets/assets.hpp"

namespace crokinole {

namespace {

/// Latin with its accents, Greek, Cyrillic, punctuation and arrows, for the types that show names.
constexpr std::array<ImWchar, 19> kNameGlyphs{0x20,   0x17f,  0x1a0,  0x1b0,  0x218, 0x21b,  0x300,
                                              0x328,  0x386,  0x3ce,  0x400,  0x491, 0x1ea0, 0x1ef9,
                                              0x2013, 0x203a, 0x2190, 0x2193, 0};
/// For the game's own words alone.
constexpr std::array<ImWchar, 5> kPlainGlyphs{0x20, 0x17f, 0x2013, 0x2026, 0};

struct Face {
  Units height;
  bool bold;
  bool shows_names;
};

constexpr std::array<Face, 7> kFaces{{{15.5, true, false},
                                      {18, false, true},
                                      {20.5, false, true},
                                      {23, true, true},
                                      {29, true, true},
                                      {46, true, false},
                                      {92, true, false}}};

}  // namespace

Units type_height(Type type, double type_scale) {
  return std::max(15.0, kFaces[index_of(type)].height * type_scale);
}

bool prepare_fonts(double pixels_per_unit, double type_scale) {
  std::array<float, kFaces.size()> sizes{};
  for (std::size_t type = 0; type < kFaces.size(); ++type) {
    sizes[type] = static_cast<float>(std::max(
        4.0, std::round(type_height(static_cast<Type>(type), type_scale) * pixels_per_unit)));
  }
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (std::ranges::equal(atlas.ConfigData, sizes, {}, &ImFontConfig::SizePixels)) return false;
  // The first frame makes the first texture.
  const bool replacing = !atlas.Fonts.empty();
  atlas.Clear();
  for (std::size_t type = 0; type < kFaces.size(); ++type) {
    const Face& face = kFaces[type];
    ImFontConfig config;
    config.SizePixels = sizes[type];
    config.OversampleH = config.SizePixels < 28 ? 2 : 1;
    const std::string_view file = asset(face.bold ? "fonts/Bold" : "fonts/Medium");
    if (file.empty()) {
      atlas.AddFontDefault(&config);
      continue;
    }
    // The atlas only reads the bytes, though its signature does not say so.
    config.FontDataOwnedByAtlas = false;
    atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                               config.SizePixels, &config,
                               face.shows_names ? kNameGlyphs.data() : kPlainGlyphs.data());
  }
  ImGui::GetIO().FontDefault = &font_of(Type::small);
  return replacing;
}

ImFont& font_of(Type type) {
  return *ImGui::GetIO().Fonts->Fonts[static_cast<int>(type)];
}

}  // namespace crokinole

#include "src/ui/fonts.hpp"

#include <imgui.h>

#include <utf8.h>
#include <array>
#include "assets/assets.hpp"
#include "src/ui/graphics.hpp"

namespace crokinole {

namespace {

/// Latin with its accents, Greek, Cyrillic, punctuation and arrows, for the types that show names.
constexpr std::array<ImWchar, 19> kNameGlyphs{0x20,   0x17f,  0x1a0,  0x1b0,  0x218, 0x21b,  0x300,
                                              0x328,  0x386,  0x3ce,  0x400,  0x491, 0x1ea0, 0x1ef9,
                                              0x2013, 0x203a, 0x2190, 0x2193, 0};
/// For the game's own words alone.
constexpr std::array<ImWchar, 5> kPlainGlyphs{0x20, 0x17f, 0x2013, 0x2026, 0};

/// For the game's name, and a day's score.
constexpr std::array<ImWchar, 3> kAsciiGlyphs{0x20, 0x7e, 0};

struct Face {
  Units height;
  bool bold;
  const ImWchar* glyphs;
  /// With these limits, the atlas fits in kLargestTexture. Larger type is stretched.
  double most_pixels = 72;
};
constexpr std::array<Face, 7> kFaces{{{15.5, true, kPlainGlyphs.data()},
                                      {18, false, kNameGlyphs.data()},
                                      {20.5, false, kNameGlyphs.data()},
                                      {23, true, kNameGlyphs.data()},
                                      {29, true, kNameGlyphs.data()},
                                      {46, true, kPlainGlyphs.data(), 136},
                                      {92, true, kAsciiGlyphs.data(), 260}}};

}  // namespace

Units type_height(Type type, double type_scale, double enlargement) {
  // Type that is this large already is left as it is.
  constexpr Units kLargeEnough = 36;
  const Units usual = std::max(15.0, kFaces[index_of(type)].height * type_scale);
  return std::max(usual, std::min(usual * enlargement, kLargeEnough));
}

bool prepare_fonts(double pixels_per_unit, double type_scale, double enlargement) {
  std::array<float, kFaces.size()> sizes{};
  for (std::size_t type = 0; type < kFaces.size(); ++type) {
    const double pixels =
        type_height(static_cast<Type>(type), type_scale, enlargement) * pixels_per_unit;
    sizes[type] = static_cast<float>(std::clamp(std::round(pixels), 4.0, kFaces[type].most_pixels));
  }
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (std::ranges::equal(atlas.ConfigData, sizes, {}, &ImFontConfig::SizePixels)) return false;
  // The first frame makes the first texture.
  const bool replacing = !atlas.Fonts.empty();
  atlas.Clear();
  // By itself it would make a large one too narrow, and so too high.
  atlas.TexDesiredWidth = sizes[index_of(Type::body)] > 48 ? kLargestTexture : 0;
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
                               config.SizePixels, &config, face.glyphs);
  }
  ImGui::GetIO().FontDefault = &font_of(Type::small);
  return replacing;
}

TextRun first_run(std::string_view text, Type type) {
  if (!utf8::is_valid(text.begin(), text.end())) return {text};
  const auto has = [&font = font_of(type)](char32_t letter) {
    return letter <= ' ' || (letter <= IM_UNICODE_CODEPOINT_MAX &&
                             font.FindGlyphNoFallback(static_cast<ImWchar>(letter)) != nullptr);
  };
  const char* const end = text.data() + text.size();
  const char* next = text.data();
  const bool in_font = has(utf8::unchecked::next(next));
  const char* last = next;
  while (next < end) {
    const char32_t letter = utf8::unchecked::next(next);
    if (has(letter) == in_font) {
      last = next;
    } else if (letter != ' ') {
      break;
    }
  }
  return {{text.data(), last}, in_font};
}

ImFont& font_of(Type type) {
  return *ImGui::GetIO().Fonts->Fonts[static_cast<int>(type)];
}

}  // namespace crokinole

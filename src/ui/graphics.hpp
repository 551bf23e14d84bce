#pragma once

#include <string_view>
#include "src/scene/camera.hpp"
#include "src/scene/disc_sprite.hpp"
#include "src/scene/paints.hpp"
#include "src/scene/solid.hpp"
#include "src/scene/theme.hpp"

namespace crokinole {

struct PixelSize {
  int width = 0;
  int height = 0;

  [[nodiscard]] Vec2 as_vector() const { return {width, height}; }
  bool operator==(const PixelSize&) const = default;
};

class Canvas;

/// Dear ImGui's name for a texture.
using TextureId = unsigned;

/// Many phones allow no wider or higher one.
inline constexpr int kLargestTexture = 4096;

/// How far from the hole the board's picture reaches.
inline constexpr Millimetres kPictureReach = kBoardRadius + 40;
/// A disc's icon has a cell this many times its size.
inline constexpr double kIconReach = 1.15;

/// What turns a frame into pixels: a window's OpenGL, or nothing at all in a test. It has a Dear
/// ImGui context, whose lists hold the canvas's shapes and text.
class Graphics {
 public:
  Graphics() = default;
  Graphics(const Graphics&) = delete;
  Graphics& operator=(const Graphics&) = delete;
  virtual ~Graphics() = default;

  virtual void begin_frame() = 0;
  /// For a frame that must be laid out again.
  virtual void drop_frame() = 0;
  /// Returns whether the board was drawn coarsely, and needs another frame.
  virtual bool show_frame() = 0;
  /// Between frames, once Dear ImGui's atlas has other fonts.
  virtual void remake_fonts() = 0;

  /// Fills the window with the cloth and the empty board. It must be a frame's first drawing.
  virtual void backdrop(const Canvas& canvas, const Camera& camera, Finish finish) = 0;
  /// The pegs and the discs, with their shadows.
  virtual void pieces(const Canvas& canvas, const Camera& camera, const DiscSprites& discs,
                      const Paints& paints) = 0;
  /// Fills all of the canvas that is within its clip.
  virtual void clear(const Canvas& canvas, Colour colour) = 0;
  /// The empty board from above.
  virtual TextureId board_picture(Finish finish) = 0;
  /// For letters that the game's own fonts lack: how many times as wide as high a line of them is
  /// in the system's, and that line in white.
  virtual double lettering_width(std::string_view text) = 0;
  virtual TextureId lettering(std::string_view text) = 0;
  /// Discs from above: a column for each paint, and a row for each side's mark.
  virtual TextureId disc_icons() = 0;
};

}  // namespace crokinole

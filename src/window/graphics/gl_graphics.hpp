#pragma once

#include <array>
#include <map>
#include "src/platform/stopwatch.hpp"
#include "src/scene/quality.hpp"
#include "src/ui/canvas.hpp"
#include "src/window/graphics/board_model.hpp"
#include "src/window/graphics/gui.hpp"
#include "src/window/graphics/piece_model.hpp"

namespace crokinole {

/// Draws in OpenGL. The empty board is drawn once for each place of the camera.
class GlGraphics final : public Graphics {
 public:
  /// `surface` must outlive it.
  explicit GlGraphics(Surface& surface);

  void begin_frame() override;
  void drop_frame() override;
  bool show_frame() override;
  void remake_fonts() override;

  void backdrop(const Canvas& canvas, const Camera& camera, Finish finish) override;
  void pieces(const Canvas& canvas, const Camera& camera, const DiscSprites& discs,
              const Paints& paints) override;
  void clear(const Canvas& canvas, Colour colour) override;
  TextureId board_picture(Finish finish) override;
  double lettering_width(std::string_view text) override;
  TextureId lettering(std::string_view text) override;
  TextureId disc_icons() override { return icons_.texture(); }

  /// Without painting, a frame is laid out and works as usual, but is never shown.
  void set_painting(bool painting) { painting_ = painting; }
  [[nodiscard]] const Quality& quality() const { return quality_; }

 private:
  /// What a target was last painted with.
  struct Painted {
    Lens lens;
    Finish finish = Finish::maple;

    bool operator==(const Painted&) const = default;
  };

  Surface& surface_;
  bool painting_ = true;
  /// Since the frame began.
  Stopwatch clock_;
  Quality quality_;
  BoardModel board_;
  PieceModel pieces_;
  Target icons_;
  Target backdrop_;
  Painted backdrop_painted_;
  /// Of the window, when the backdrop was last copied to it.
  PixelSize pixels_;
  /// Each is painted when it is first wanted.
  std::array<std::optional<Target>, kFinishNames.size()> pictures_;
  std::map<std::string, double> lettering_widths_;
  std::map<std::string, Target> letterings_;
  /// Whether the camera moved in this frame, and in the one before.
  bool moved_ = false;
  bool moved_before_ = false;
};

}  // namespace crokinole

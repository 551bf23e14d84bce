#pragma once

#include <deque>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "src/scene/canvas_scale.hpp"
#include "src/ui/fonts.hpp"
#include "src/ui/graphics.hpp"

namespace crokinole {

enum class Align : std::uint8_t { left, centre, right };

/// A line of text as it was drawn, so that a layout can be checked.
struct WrittenText {
  std::string text;
  Rect rect;
  /// The part of the canvas where it can be seen.
  Rect clip;
  /// The size of its font.
  Units size = 0;
  /// It had to be shortened, and is not a name.
  bool cut = false;
  /// Dialogs and notices lie over what is below them by design.
  int layer = 0;
  Colour colour;
  /// It lies on those of the first so many of Canvas::plates that hold the point `over`.
  std::size_t plates = 0;
  Vec2 over{0, 0};
};

/// A plain shape as it was drawn, by its box, so that the contrast of text can be checked.
struct Plate {
  Rect rect;
  Colour colour;
};

/// Something on a page, as it would be read aloud: whole words, or the id of a control.
struct SpokenPart {
  std::string text;
  bool control = false;
};

/// The window that a canvas fills.
struct DisplaySize {
  /// In the units of mouse events; `pixels` is larger on a high-density screen.
  PixelSize size;
  PixelSize pixels;
  /// How many units of `size` make one of the device's own.
  double zoom = 1;
};

/// As Dear ImGui takes it.
std::uint32_t packed_colour(Colour colour);

/// Draws shapes and text in canvas units, beneath any Dear ImGui window. Text is only ever text:
/// nothing in it is taken as a format or an identifier.
class Canvas {
 public:
  /// Call before each frame. `graphics` must outlive the frame.
  void fit(Graphics& graphics, const DisplaySize& display, CanvasScale scale);
  /// For a frame that is drawn a second time.
  void start_again();
  [[nodiscard]] Graphics& graphics() const { return *graphics_; }

  [[nodiscard]] Rect bounds() const { return {0, 0, size_.x, size_.y}; }
  /// Window units, as mouse events and Dear ImGui use, for one canvas unit.
  [[nodiscard]] double scale() const { return scale_; }
  [[nodiscard]] double pixels_per_unit() const { return scale_ * density_; }
  [[nodiscard]] double type_scale() const { return type_scale_; }
  [[nodiscard]] PixelSize pixels() const { return pixels_; }

  void fill(Rect rect, Colour colour, Units rounding = 0) const;
  /// From one colour at the top left to another at the bottom right.
  void shade(Rect rect, Colour from, Colour to) const;
  void outline(Rect rect, Colour colour, Units rounding, Units width = 1) const;
  void line(Vec2 from, Vec2 to, Colour colour, Units width = 1) const;
  void dashes(Vec2 from, Vec2 to, Colour colour, Units width) const;
  void path(std::span<const Vec2> points, Colour colour, Units width) const;
  /// A path with a width at each point.
  void ribbon(std::span<const Vec2> points, std::span<const Units> widths, Colour colour) const;
  /// It must be convex, and run clockwise.
  void polygon(std::span<const Vec2> corners, Colour colour) const;
  void triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour) const;
  void dot(Vec2 centre, Units radius, Colour colour) const;
  void ring(Vec2 centre, Units radius, Colour colour, Units width) const;

  /// Part of a texture, from 0 to 1 each way.
  void image(TextureId texture, Rect part, Rect rect, Units rounding, Colour tint = kWhite) const;

  /// All that `draw` draws round the middle of the canvas is moved to `centre`, with its units to
  /// the right and down becoming `across` and `down`.
  void laid(Vec2 centre, Vec2 across, Vec2 down, const std::function<void()>& draw) const;
  /// Has the graphics' own calls made in their turn among the shapes, when the frame is shown.
  void in_turn(std::function<void()> draw) const;

  /// Drawing stays inside `rect` until `unclip`.
  void clip(Rect rect) const;
  void unclip() const;
  [[nodiscard]] Rect visible() const { return clips_.back(); }
  /// What follows lies over all that came before.
  void start_layer() const { ++layer_; }
  [[nodiscard]] int layer() const { return layer_; }

  [[nodiscard]] Units height_of(Type type) const {
    return type_height(type, type_scale_, enlargement_);
  }
  /// See CanvasScale::text.
  [[nodiscard]] double enlargement() const { return enlargement_; }
  /// The height of a row that has room for its enlarged words, on two lines if need be.
  [[nodiscard]] Units roomier(Units usual) const { return usual * (1 + 0.55 * (enlargement_ - 1)); }
  /// For a picture whose words have only their own room.
  void at_usual_size(const std::function<void()>& draw) const;
  [[nodiscard]] Units text_width(std::string_view text, Type type) const {
    return width_in(text, font_for(type));
  }
  /// Centred vertically. To fit, it is less enlarged, then takes a smaller type, then a second line
  /// if there is room, and only then an ellipsis.
  void text(Rect rect, std::string_view text, Type type, Colour colour = kText,
            Align align = Align::left) const {
    fit_text(rect, text, type, colour, align, false);
  }
  /// Whether `text` would be drawn whole.
  [[nodiscard]] bool fits(Rect rect, std::string_view text, Type type = Type::small) const;
  /// The same as `text`, for words that hold a player's own, which may be of any length.
  void name(Rect rect, std::string_view text, Type type, Colour colour = kText,
            Align align = Align::left) const {
    fit_text(rect, text, type, colour, align, true);
  }
  /// Wrapped at the rectangle's width, from its top.
  void paragraph(Rect rect, std::string_view text, Type type, Colour colour = kText,
                 Align align = Align::left) const;
  [[nodiscard]] Units paragraph_height(Units width, std::string_view text, Type type) const;

  /// All the text of this frame.
  [[nodiscard]] const std::vector<WrittenText>& written() const { return written_; }

  [[nodiscard]] const std::vector<Plate>& plates() const { return plates_; }

  /// All that has been drawn since `begin_speaking`, in order, and with the words of a row
  /// together.
  [[nodiscard]] const std::vector<SpokenPart>& spoken() const { return spoken_; }
  void begin_speaking() const;
  /// Words for a picture. Text speaks for itself.
  void speak(Rect rect, std::string_view words) const;
  /// What `draw` draws is not spoken. With an id, that control is, in its place.
  void silently(const std::function<void()>& draw, std::string_view control = {}) const;

 private:
  struct Font {
    Type type;
    Units height;
  };
  [[nodiscard]] Font font_for(Type type) const { return {type, height_of(type)}; }
  [[nodiscard]] Font unenlarged(Type type) const { return {type, type_height(type, type_scale_)}; }
  [[nodiscard]] Units width_in(std::string_view text, Font font) const;
  [[nodiscard]] bool fits_in(Rect rect, std::string_view text, Font font) const;
  /// Returns false if there is no room for it any larger than usual.
  bool put_enlarged(Rect rect, std::string_view text, Type type, Colour colour, Align align) const;
  void fit_text(Rect rect, std::string_view text, Type type, Colour colour, Align align,
                bool may_cut) const;
  /// On one line, or on two if it needs them.
  void put_lines(Rect rect, std::string_view text, Font font, Colour colour, Align align) const;
  void put_line(Rect rect, std::string_view text, Font font, Colour colour, Align align,
                bool cut) const;
  /// How many bytes of `text` fit in `width`.
  [[nodiscard]] std::size_t fitting(Units width, std::string_view text, Font font) const;
  [[nodiscard]] std::vector<std::string_view> wrap(Units width, std::string_view text,
                                                   Font font) const;
  [[nodiscard]] float font_size(Font font) const;

  Graphics* graphics_ = nullptr;
  Vec2 size_{1, 1};
  PixelSize pixels_;
  double scale_ = 1;
  double density_ = 1;
  double type_scale_ = 1;
  mutable double enlargement_ = 1;
  // Like Dear ImGui's own lists, these are the frame that is being drawn, not the canvas's state.
  mutable std::vector<Rect> clips_{{}};
  mutable std::vector<WrittenText> written_;
  mutable std::vector<Plate> plates_;
  mutable std::vector<SpokenPart> spoken_;
  /// Of the last words that were spoken.
  mutable Rect spoken_at_;
  mutable bool silent_ = true;
  mutable std::deque<std::function<void()>> direct_;
  mutable int layer_ = 0;
};

}  // namespace crokinole

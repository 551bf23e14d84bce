#pragma once

#include "src/ui/style.hpp"

namespace crokinole {

/// Hands out room from the top of an area down. A screen says what it holds and how it would like
/// it side by side; this folds that to the width that there is.
class Flow {
 public:
  using Filler = std::function<void(Flow&)>;

  /// More than the area's height may be used, where it scrolls.
  Flow(const Canvas& canvas, Rect area)
      : canvas_(canvas), area_(area), top_(area.y), bottom_(area.y) {}

  Rect next(Units height = kRowHeight, Units gap = kGap);
  /// From here on, up to `most` things share a row, while each is at least `least` wide.
  void columns(std::size_t most, Units least = 0);
  /// Two flows next to each other, the first with this share of the width; or one after the other,
  /// where either would be narrower than `least`.
  void side_by_side(double share, Units least, const Filler& first, const Filler& second);
  void skip(Units height) { next(0, height); }
  /// Leaves only this much of the area, if there is more.
  void skip_to_last(Units height) { skip(std::max(0.0, room() - height)); }

  /// Of the next thing.
  [[nodiscard]] Units width() const { return area_.column(0, columns_, kGap).w; }
  [[nodiscard]] Units room() const { return area_.bottom() - top_; }
  [[nodiscard]] Units used() const { return bottom_ - area_.y; }

  void text(std::string_view words, Type type = Type::body, Colour colour = kText,
            Align align = Align::left);
  void aside(std::string_view words) { text(words, Type::small, kQuiet); }
  void caption(std::string_view words, Colour colour = kQuiet);
  /// A card with a caption and a paragraph, and perhaps the name of whom it is about.
  void note(std::string_view title, std::string_view words, Colour colour = kQuiet,
            std::string_view who = {});
  [[nodiscard]] Units note_height(std::string_view words) const;

 private:
  const Canvas& canvas_;
  Rect area_;
  /// Of the row being filled.
  Units top_;
  Units bottom_;
  Units next_top_ = top_;
  std::size_t columns_ = 1;
  std::size_t column_ = 0;
};

}  // namespace crokinole

#include "src/ui/flow.hpp"

namespace crokinole {

namespace {

constexpr Units kCaptionHeight = 18;

}  // namespace

Rect Flow::next(Units height, Units gap) {
  const Rect cell = Rect{area_.x, top_, area_.w, height}.column(column_, columns_, kGap);
  if (height > 0) bottom_ = std::max(bottom_, cell.bottom());
  next_top_ = std::max(next_top_, cell.bottom() + gap);
  column_ = (column_ + 1) % columns_;
  if (column_ == 0) top_ = next_top_;
  return cell;
}

void Flow::columns(std::size_t most, Units least) {
  top_ = next_top_;
  column_ = 0;
  columns_ = std::clamp<std::size_t>(
      static_cast<std::size_t>((area_.w + kGap) / (least * canvas_.enlargement() + kGap)), 1,
      std::max<std::size_t>(most, 1));
}

void Flow::side_by_side(double share, Units least, const Filler& first, const Filler& second) {
  constexpr Units kGutter = 24;
  columns(1);
  Rect rest{area_.x, top_, area_.w, room()};
  if ((rest.w - kGutter) * std::min(share, 1 - share) < least * canvas_.enlargement()) {
    first(*this);
    columns(1);
    second(*this);
    return columns(1);
  }
  Flow left(canvas_, rest.cut_left((rest.w - kGutter) * share, kGutter));
  Flow right(canvas_, rest);
  first(left);
  second(right);
  next(std::max(left.used(), right.used()));
}

void Flow::text(std::string_view words, Type type, Colour colour, Align align) {
  if (!words.empty())
    canvas_.paragraph(next(canvas_.paragraph_height(width(), words, type)), words, type, colour,
                      align);
}

void Flow::caption(std::string_view words, Colour colour) {
  draw_caption(canvas_, next(kCaptionHeight * canvas_.enlargement() + 2, 6), words, colour);
}

Units Flow::note_height(std::string_view words) const {
  return canvas_.paragraph_height(width() - 2 * kCardPadding.x, words, Type::body) +
         kCaptionHeight + 4 + 2 * kCardPadding.y;
}

void Flow::note(std::string_view title, std::string_view words, Colour colour,
                std::string_view who) {
  Rect inside = draw_card(canvas_, next(note_height(words), 12));
  Rect head = inside.cut_top(kCaptionHeight, 4);
  canvas_.name(head.cut_right(std::min(canvas_.text_width(who, Type::small), head.w / 2)), who,
               Type::small, kQuiet, Align::right);
  draw_caption(canvas_, head, title, colour);
  canvas_.paragraph(inside, words, Type::body);
}

}  // namespace crokinole

#include "src/ui/notice_board.hpp"

#include "game/text.hpp"
#include "src/ui/style.hpp"

namespace crokinole {

void NoticeBoard::update(const std::vector<std::string>& fresh, Seconds elapsed) {
  for (std::size_t i = 0; i < std::min(drawn_, notices_.size()); ++i) notices_[i].left -= elapsed;
  for (const std::string& message : fresh) {
    const std::string text = printable(message, 500);
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({text, 1.5 + 0.06 * static_cast<double>(text.size())});
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.left <= 0; });
}

void NoticeBoard::draw(const Canvas& canvas) {
  constexpr std::size_t kMostAtOnce = 3;
  const Rect window = canvas.bounds();
  const Units widest = std::min(640.0, window.w - 2 * (kGap + kCardPadding.x));
  canvas.start_layer();
  Units top = window.h < 720 ? kGap : 18;
  for (drawn_ = 0; drawn_ < std::min(notices_.size(), kMostAtOnce) && top < window.h / 5;
       ++drawn_) {
    const std::string& text = notices_[drawn_].text;
    const Units width = std::min(widest, canvas.text_width(text, Type::body) + 2);
    const Rect card{(window.w - width) / 2 - kCardPadding.x, top, width + 2 * kCardPadding.x,
                    canvas.paragraph_height(width, text, Type::body) + 2 * kCardPadding.y};
    canvas.paragraph(draw_card(canvas, card, true), text, Type::body);
    top = card.bottom() + kGap;
  }
}

}  // namespace crokinole

#include "src/ui/notice_board.hpp"

#include "game/text.hpp"

namespace crokinole {

bool NoticeBoard::frame(const Canvas& canvas, const std::vector<std::string>& fresh,
                        Seconds elapsed) {
  constexpr std::size_t kMostAtOnce = 3;
  constexpr Units kWidest = 640;
  for (const std::string& message : fresh) {
    const std::string text = printable(message, 500);
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({text, 1.5 + 0.06 * static_cast<double>(text.size())});
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.left <= 0; });

  Units top = 18;
  for (std::size_t i = 0; i < std::min(notices_.size(), kMostAtOnce); ++i) {
    Notice& notice = notices_[i];
    notice.left -= elapsed;
    const Units width = std::min(kWidest, canvas.text_width(notice.text, Type::body) + 2);
    const Rect card{(canvas.bounds().w - width) / 2 - 17, top, width + 34,
                    canvas.paragraph_height(width, notice.text, Type::body) + 28};
    canvas.paragraph(draw_card(canvas, card, true), notice.text, Type::body);
    top = card.bottom() + kGap;
  }
  return !notices_.empty();
}

}  // namespace crokinole

#include "src/ui/notice_board.hpp"

#include "src/ui/style.hpp"
#include "text/text.hpp"

namespace crokinole {

void NoticeBoard::update(const std::vector<std::string>& fresh, Seconds elapsed) {
  for (std::size_t i = 0; i < std::min(cards_.size(), notices_.size()); ++i)
    notices_[i].left -= elapsed;
  for (const std::string& message : fresh) {
    const std::string text = printable(message, 500);
    std::erase_if(notices_, [&](const Notice& notice) { return notice.text == text; });
    notices_.push_back({text, 1.5 + 0.06 * static_cast<double>(text.size())});
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.left <= 0; });
}

void NoticeBoard::draw(const Canvas& canvas, const std::optional<NoticeRoom>& room) {
  constexpr std::size_t kMostAtOnce = 3;
  const Rect window = canvas.bounds();
  auto [rest, from_foot] = room.value_or(
      NoticeRoom{window.inset(kGap, window.h < 720 ? kGap : 18).cut_top(window.h / 3)});
  const Units widest = std::min(640.0, rest.w - 2 * kCardPadding.x);
  const Type type = widest < 400 ? Type::small : Type::body;
  canvas.start_layer();
  cards_.clear();
  while (cards_.size() < std::min(notices_.size(), kMostAtOnce)) {
    const std::string& text = notices_[cards_.size()].text;
    const Units width = room ? widest : std::min(widest, canvas.text_width(text, type) + 2);
    const Units height = canvas.paragraph_height(width, text, type) + 2 * kCardPadding.y;
    if (height > rest.h && !cards_.empty()) break;
    Rect card = from_foot ? rest.cut_bottom(height, kGap) : rest.cut_top(height, kGap);
    card = card.inset((card.w - width) / 2 - kCardPadding.x, 0);
    // One that is too long for its room must still be read.
    card.y = std::min(card.y, window.h - height);
    canvas.paragraph(draw_card(canvas, cards_.emplace_back(card), true), text, type);
  }
}

}  // namespace crokinole

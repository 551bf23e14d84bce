#pragma once

#include "src/ui/canvas.hpp"

namespace crokinole {

/// A part of a page that is clear of its board.
struct NoticeRoom {
  Rect rect;
  /// Notices pile up from its foot, and not down from its top.
  bool from_foot = false;
};

/// Shows notices, each for long enough to read.
class NoticeBoard {
 public:
  void update(const std::vector<std::string>& fresh, Seconds elapsed);
  /// With no room given, at the top of the window.
  void draw(const Canvas& canvas, const std::optional<NoticeRoom>& room);
  /// Where they were last drawn.
  [[nodiscard]] const std::vector<Rect>& cards() const { return cards_; }

  struct Notice {
    std::string text;
    Seconds left;
  };
  [[nodiscard]] const std::deque<Notice>& showing() const { return notices_; }

 private:
  std::deque<Notice> notices_;
  /// For as many as there was room for. The others wait.
  std::vector<Rect> cards_;
};

}  // namespace crokinole

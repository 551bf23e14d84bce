#pragma once

#include <deque>

#include "src/render/canvas.hpp"

namespace crokinole {

/// Shows notices at the top of the window, each for long enough to read.
class NoticeBoard {
 public:
  void update(const std::vector<std::string>& fresh, Seconds elapsed);
  void draw(const Canvas& canvas);

  struct Notice {
    std::string text;
    Seconds left;
  };
  [[nodiscard]] const std::deque<Notice>& showing() const { return notices_; }

 private:
  std::deque<Notice> notices_;
  /// How many there was room for. The others wait.
  std::size_t drawn_ = 0;
};

}  // namespace crokinole

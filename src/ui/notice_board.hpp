#pragma once

#include <deque>

#include "src/ui/ui.hpp"

namespace crokinole {

/// Shows notices at the top of the window, each for long enough to read.
class NoticeBoard {
 public:
  /// Returns whether any is showing.
  bool frame(const Canvas& canvas, const std::vector<std::string>& fresh, Seconds elapsed);

  struct Notice {
    std::string text;
    Seconds left;
  };
  [[nodiscard]] const std::deque<Notice>& showing() const { return notices_; }

 private:
  std::deque<Notice> notices_;
};

}  // namespace crokinole

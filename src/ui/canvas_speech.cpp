#include <cmath>
#include <utility>

#include "src/ui/canvas.hpp"

namespace crokinole {

// What a page would be read aloud as.

void Canvas::begin_speaking() const {
  spoken_.clear();
  silent_ = false;
}

void Canvas::speak(Rect rect, std::string_view words) const {
  constexpr Units kSameRow = 4;
  if (silent_ || words.empty()) return;
  const Rect last = std::exchange(spoken_at_, rect);
  if (spoken_.empty() || spoken_.back().control ||
      std::abs(last.centre().y - rect.centre().y) > kSameRow)
    return spoken_.push_back({std::string(words)});
  std::string& row = spoken_.back().text;
  row = rect.x < last.x ? std::string(words) + ", " + row : row + ", " + std::string(words);
}

void Canvas::silently(const std::function<void()>& draw, std::string_view control) const {
  const bool was_silent = std::exchange(silent_, true);
  if (!was_silent && !control.empty()) spoken_.push_back({std::string(control), true});
  draw();
  silent_ = was_silent;
}

}  // namespace crokinole

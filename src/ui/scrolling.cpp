#include "src/ui/scrolling.hpp"

namespace crokinole {

void Scrolling::begin(const Input& input, Seconds elapsed) {
  overflowing_.clear();
  for (auto& [name, pane] : panes_) {
    if (std::exchange(pane.drawn, false) && pane.most() > 0.5) overflowing_.push_back(name);
    if (!drag_ && elapsed > 0)
      pane.glide = std::abs(pane.glide) > 30 && pane.move_by(pane.glide * elapsed)
                       ? pane.glide * std::exp(-4 * elapsed)
                       : 0;
  }
  const std::string* under = overflowing_at(input.pointer);
  if (const std::string* name = under != nullptr ? under : main_pane())
    panes_[*name].move_by(input.scroll);
  if (drag_) follow_drag(input, elapsed);
  if (under != nullptr && input.has(PointerEvent::Kind::press)) {
    // A touch that stops a glide presses nothing.
    drag_ = {*under, input.pointer, input.pointer.y,
             std::abs(std::exchange(panes_[*under].glide, 0)) > 200};
  }
}

void Scrolling::follow_drag(const Input& input, Seconds elapsed) {
  constexpr Units kSlack = 8;
  Pane& pane = panes_[drag_->pane];
  const Vec2 way = glm::abs(input.pointer - drag_->from);
  if (!drag_->moving && way.x > kSlack && way.x > way.y) return drag_.reset();
  drag_->moving = drag_->moving || way.y > kSlack;
  if (drag_->moving) {
    const Units distance = std::exchange(drag_->last, input.pointer.y) - input.pointer.y;
    pane.move_by(distance);
    if (elapsed > 0)
      pane.glide =
          input.device == Device::touch ? std::lerp(pane.glide, distance / elapsed, 0.4) : 0;
  }
}

bool Scrolling::gliding() const {
  return std::ranges::any_of(panes_, [](const auto& each) { return each.second.glide != 0; });
}

const std::string* Scrolling::overflowing_at(Vec2 point) const {
  const auto found = std::ranges::find_if(
      overflowing_, [&](const std::string& name) { return panes_.at(name).rect.holds(point); });
  return found == overflowing_.end() ? nullptr : &*found;
}

const std::string* Scrolling::main_pane() const {
  const auto found = std::ranges::max_element(overflowing_, {}, [&](const std::string& name) {
    return panes_.at(name).rect.w * panes_.at(name).rect.h;
  });
  return found == overflowing_.end() ? nullptr : &*found;
}

}  // namespace crokinole

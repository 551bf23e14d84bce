#include "src/ui/widgets.hpp"
#include "text/text.hpp"

namespace crokinole {

bool Widgets::text_field(Rect rect, std::string_view label, std::string& text,
                         std::size_t most_bytes, bool start_typing) {
  if (start_typing) {
    focus_ = stops_.size();
    seeking_primary_ = false;
  }
  const State state = item(rect, label, Keys::focus);
  plate(rect, state, Look::plain);
  const auto editing = [&] { return typing_ && typing_->label == label; };
  if (!editing() && (start_typing || (state.activated && input_.device != Device::gamepad))) {
    typing_ = {std::string(label)};
    revealing_ = true;
  }
  const Edit edit = editing() ? edit_text(rect, text, most_bytes) : Edit::going_on;
  // The text is edited over everything, so a field that has scrolled away is given up.
  const bool hidden = rect.within(canvas_.visible()).h < rect.h - 1;
  if (editing() && (edit != Edit::going_on || (hidden && typing_->started) ||
                    (input_.has(PointerEvent::Kind::press) && !state.held)))
    typing_.reset();
  const Rect inside = rect.inset(kFieldPadding, 6);
  canvas_.line(inside.at(0, 1), inside.at(1, 1), editing() ? kAccent : kQuiet.faded(0.35));
  if (!editing())
    canvas_.name(inside.inset(0, 4), text.empty() ? std::string(label) : printable(text),
                 Type::body, text.empty() ? kQuiet.faded(0.55) : kText);
  return edit == Edit::entered;
}

}  // namespace crokinole

#include "src/platform/page_web.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

// Only a real HTML input brings up a phone's keyboard.
Widgets::Edit Widgets::edit_text(Rect rect, const Control& control, std::size_t most_bytes) {
  std::string& text = typing_->text;
  const PagePart field = page("textField");
  const double scale = canvas_.scale();
  const Rect inside = rect.inset(kFieldPadding, 0);
  typing_->started = !field.call<bool>("open", control.label, text, most_bytes);
  // The field may have to scroll into view.
  if (!typing_->started) lay_out_again();
  field.call<void>("place", inside.x * scale, inside.y * scale, inside.w * scale, inside.h * scale);
  text = field.call<std::string>("text");
  return static_cast<Edit>(field.call<int>("takeEdit"));
}

}  // namespace crokinole

#include "src/app/screens.hpp"
#include "src/words/control_words.hpp"

namespace crokinole {

namespace {

class KeysScreen final : public Screen {
 public:
  KeysScreen() : Screen("keys", Kind::dialog) {}

  void frame(Context& context) override {
    // The key that is being bound must not also work the menu.
    const bool listening = rebinding_.has_value();
    if (listening) listen(context);

    Rect area = draw_dialog(context.canvas, 820, 628, "Keys");
    const Rect buttons = area.cut_bottom(48, kGap);
    context.canvas.text(area.cut_bottom(28),
                        "Fixed: Shift for fine steps, Esc, F1 debug panel, F11 full screen, "
                        "Ctrl+C, Ctrl+V, Ctrl+S.",
                        Type::small, kQuiet);
    constexpr std::size_t kRows = kRebindable / 2;
    for (std::size_t action = 0; action < kRebindable; ++action) {
      Rect row = area.column(action / kRows, 2, 16);
      row = {row.x, row.y + static_cast<double>(action % kRows) * (kRowHeight + kGap), row.w,
             kRowHeight};
      const bool chosen = rebinding_ == action;
      if (context.widgets.tile(row, kActions[action].title,
                               chosen ? Look::selected : Look::plain) &&
          !listening)
        rebinding_ = action;
      context.canvas.text(row.inset(14, 0), kActions[action].title, Type::body, kQuiet);
      const std::string key =
          control_name(static_cast<Action>(action), Device::keyboard, context.settings);
      context.canvas.text(row.inset(14, 0), chosen ? "Press a key" : key, Type::body,
                          chosen ? kAccent : kText, Align::right);
    }
    if (context.widgets.button(buttons.column(0, 2, 16), "Reset keys") && !listening)
      context.settings.keys = usual_keys();
    if (context.back_button(buttons.column(1, 2, 16), "Done", Look::primary) && !listening)
      context.pop();
  }

  [[nodiscard]] bool wants_menu_keys() const override { return !rebinding_; }

 private:
  void listen(Context& context) {
    const Input& input = context.input;
    const std::size_t action = rebinding_.value_or(0);
    if (input.key || input.press || input.has(PointerEvent::Kind::release)) rebinding_.reset();
    if (!input.key || input.key->empty() || input.key == "Escape" || input.key == "F1" ||
        input.key == "F11")
      return;
    // A key that is in use swaps places, so that no action is ever left without one.
    KeyBindings& keys = context.settings.keys;
    std::ranges::replace(keys, *input.key, KeyName(keys[action]));
    keys[action] = *input.key;
  }

  std::optional<std::size_t> rebinding_;
};

}  // namespace

ScreenPtr keys_screen() {
  return std::make_unique<KeysScreen>();
}

}  // namespace crokinole

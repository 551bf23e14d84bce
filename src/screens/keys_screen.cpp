#include "src/play/aiming/control_words.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class KeysScreen final : public Screen {
 public:
  KeysScreen() : Screen("keys", Kind::dialog) {}

  bool update(Context& context) override {
    // The key that is being bound must not also work the menu.
    listened_ = rebinding_.has_value();
    if (listened_) listen(context);
    return false;
  }

  void draw(Context& context) override {
    const auto half = [&](std::size_t first) {
      return [this, &context, first](Flow& flow) {
        for (std::size_t action = first; action < first + kRebindable / 2; ++action)
          draw_key(context, flow.next(), action);
      };
    };
    const auto body = [&](Flow& flow) {
      flow.side_by_side(0.5, 260, half(0), half(kRebindable / 2));
      flow.aside(
          "Fixed: Shift for fine steps, Esc, F1 debug panel, F11 full screen, Ctrl+C, Ctrl+V, "
          "Ctrl+S.");
    };
    draw_dialog(context, {"Keys", 820}, body,
                {{"Reset keys", [&] { context.settings.keys = usual_keys(); }},
                 context.back("Done", Look::primary)});
  }

  [[nodiscard]] bool wants_menu_keys() const override { return !rebinding_; }

 private:
  void draw_key(Context& context, Rect row, std::size_t action) {
    const bool chosen = rebinding_ == action;
    if (context.widgets.tile(row, kActions[action].title, selected_if(chosen)) && !listened_)
      rebinding_ = action;
    row = row.inset(14, 0);
    const std::string key =
        control_name(static_cast<Action>(action), Device::keyboard, context.settings);
    context.canvas.text(row.cut_left(0.55 * row.w), kActions[action].title, Type::body, kQuiet);
    context.canvas.name(row, chosen ? "Press a key" : key, Type::body, chosen ? kAccent : kText,
                        Align::right);
  }

  void listen(Context& context) {
    const Input& input = context.input;
    const std::size_t action = rebinding_.value_or(0);
    if (input.key || input.press || input.has(PointerEvent::Kind::release)) rebinding_.reset();
    if (input.key && !input.key->empty() && !is_fixed_key(*input.key))
      rebind(context.settings.keys, action, *input.key);
  }

  std::optional<std::size_t> rebinding_;
  bool listened_ = false;
};

}  // namespace

ScreenPtr keys_screen() {
  return std::make_unique<KeysScreen>();
}

}  // namespace crokinole

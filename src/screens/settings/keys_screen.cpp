#include "src/play/aiming/control_words.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class KeysScreen final : public Screen {
 public:
  explicit KeysScreen(const Services& services)
      : Screen(services, "keys", Kind::dialog), settings_(services.settings) {}

  [[nodiscard]] bool wants_menu_keys() const override { return !rebinding_; }

  bool update(const Input& input, Seconds /*elapsed*/) override {
    // The press that ends the listening must not also start it again.
    listened_ = rebinding_.has_value();
    if (!rebinding_) return false;
    if (input.key && !input.key->empty() && !is_fixed_key(*input.key))
      rebind(settings_.keys, *rebinding_, *input.key);
    if (input.key || input.press || input.has(PointerEvent::Kind::release)) rebinding_.reset();
    return false;
  }

  Page page(const Viewport& /*viewport*/) override {
    std::array<Form, 2> halves;
    for (std::size_t action = 0; action < kRebindable; ++action)
      halves[2 * action / kRebindable].add(key_button(action));
    Dialog dialog{.title = tr("Keys"),
                  .width = 820,
                  .footer = {button(msg("Reset keys"), [this] { settings_.keys = usual_keys(); }),
                             go.back(msg("Done"), Look::primary)}};
    dialog.body.side_by_side(0.5, 260, std::move(halves[0]), std::move(halves[1]));
    dialog.body.aside(
        tr("Fixed: Shift for fine steps, Esc, F1 debug panel, F11 full screen, Ctrl+C, Ctrl+V, "
           "Ctrl+S."));
    return dialog;
  }

 private:
  Control key_button(std::size_t action) {
    const bool chosen = rebinding_ == action;
    const std::string key =
        chosen ? tr("Press a key")
               : control_name(static_cast<Action>(action), Device::keyboard, settings_);
    const auto listen = [this, action] {
      if (!listened_) rebinding_ = action;
    };
    return button(kActions[action].label, selected_if(chosen), listen)
        .with_value(key)
        .with_face([action, key, chosen](const Ui& ui, Rect row) {
          row = row.inset(14, 0);
          ui.canvas.text(row.cut_left(0.55 * row.w), tr(kActions[action].label), Type::body,
                         kQuiet);
          ui.canvas.name(row, key, Type::body, chosen ? kAccent : kText, Align::right);
        });
  }

  Settings& settings_;
  std::optional<std::size_t> rebinding_;
  bool listened_ = false;
};

}  // namespace

ScreenPtr keys_screen(const Services& services) {
  return std::make_unique<KeysScreen>(services);
}

}  // namespace crokinole

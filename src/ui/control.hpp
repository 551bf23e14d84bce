#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "physics/units.hpp"
#include "src/platform/language.hpp"
#include "src/scene/rect.hpp"

namespace crokinole {

struct Ui;

enum class Look : std::uint8_t { plain, primary, selected, disabled };

inline Look enabled_if(bool enabled, Look look = Look::plain) {
  return enabled ? look : Look::disabled;
}
inline Look selected_if(bool selected) {
  return selected ? Look::selected : Look::plain;
}

using Callback = std::function<void()>;
template <typename Value>
using Setter = std::function<void(Value)>;
using Options = std::vector<Message>;

/// The kinds of control, each with its state and what using it does.
namespace role {

struct Button {
  Callback press;
  /// Esc and the gamepad's B also press it.
  bool back = false;
};
/// A button that is held down, and then let go or given up.
struct HoldButton {
  enum class Step : std::uint8_t { held, let_go, given_up };
  Setter<Step> follow;
};
struct Toggle {
  bool on = false;
  Setter<bool> set;
};
/// Up to three options are stepped through, and more open as a list.
struct Choice {
  Options options;
  /// With none, it looks like a button, and always opens the list.
  std::optional<std::size_t> chosen;
  Setter<std::size_t> set;
  bool shows_label = true;

  [[nodiscard]] bool opens() const { return !chosen || options.size() > 3; }
};
/// The arrows step it, and the number itself opens the list of all.
struct Number {
  int now = 0;
  int low = 0;
  int high = 0;
  Setter<int> set;
};
/// With no value to show, it is a bare bar.
struct Slider {
  double now = 0;
  Range range;
  double step = 0;
  Setter<double> set;
  /// On Ctrl+click, if it can be typed.
  Callback type_in;
};
/// While it is empty, it shows its label.
struct TextField {
  std::size_t most_bytes = 0;
  Setter<std::string> set;
  /// When the typing ends, and whether that was by Enter.
  Setter<bool> done;
  /// It takes the keys as soon as it appears.
  bool starts_typing = false;
};
/// A place for the pointer alone. It is told where it was pressed, from 0 to 1 across.
struct Spot {
  Setter<double> point;
};

}  // namespace role

using ControlRole = std::variant<role::Button, role::HoldButton, role::Toggle, role::Choice,
                                 role::Number, role::Slider, role::TextField, role::Spot>;
inline constexpr std::array<std::string_view, std::variant_size_v<ControlRole>> kRoleNames{
    "button", "hold-button", "toggle", "choice", "number", "slider", "text-field", "spot"};

/// Something that a player can use. Its callbacks outlive the call that makes it, so they must
/// not capture that call's variables by reference.
struct Control {
  /// Draws on a button's plate, in place of its label.
  using Face = std::function<void(const Ui&, Rect)>;

  /// The same in every language, and unique on its page. Unless it is given, it is the label's
  /// English.
  std::string id;
  ControlRole role;
  /// These two are in the player's language.
  std::string label;
  std::string value;
  Look look = Look::plain;
  Face face;
  /// On a new page the focus starts on the first that says so, or that is primary.
  bool starts_focused = false;

  [[nodiscard]] bool enabled() const { return look != Look::disabled; }

  /// For one whose label changes, or holds words that are already translated.
  Control known_as(std::string name) &&;
  Control with_value(std::string shown) &&;
  Control with_face(Face drawing) &&;
  Control focused_if(bool first) &&;
  /// For a button: see role::Button::back.
  Control as_back(bool back = true) &&;
  /// For a choice: only its value is drawn.
  Control without_label() &&;
  /// For a text field: see role::TextField.
  Control when_done(Setter<bool> done, bool starts_typing = false) &&;
  /// The same, only for typing that ends with Enter.
  Control on_enter(Callback action, bool starts_typing = false) &&;
};
using Controls = std::vector<Control>;

Control make_control(const Message& label, ControlRole role, std::string value = {});

Control button(const Message& label, Look look, Callback press);
Control button(const Message& label, Callback press);
/// A button for each option, with the chosen one selected.
Controls option_buttons(const Options& options, std::size_t chosen, const Setter<std::size_t>& set);
Control toggle(const Message& label, bool on, Setter<bool> set);
Control choice(const Message& label, Options options, std::size_t chosen, Setter<std::size_t> set);
/// A button that opens a list.
Control menu(const Message& label, Options options, Setter<std::size_t> pick);
Control number(const Message& label, int now, int low, int high, Setter<int> set);
/// For an index from 0, which is shown as "1 of 4".
Control one_of(const Message& label, std::size_t index, std::size_t count, Setter<std::size_t> set);
Control slider(const Message& label, double now, Range range, double step, std::string shown,
               Setter<double> set);
Control text_field(const Message& label, const std::string& text, std::size_t most_bytes,
                   Setter<std::string> set);

/// For the chosen option: where `wanted` is among `all`, or their count if it is not.
template <typename All, typename Wanted, typename Part = std::identity>
std::size_t place_in(const All& all, const Wanted& wanted, Part part = {}) {
  return static_cast<std::size_t>(std::ranges::find(all, wanted, part) - all.begin());
}

/// For a control that changes one variable, which must outlive it. An enumeration is set by index.
template <typename Value>
auto sets(Value& variable) {
  return [&variable](auto value) { variable = static_cast<Value>(std::move(value)); };
}
inline Control toggle(const Message& label, bool& variable) {
  return toggle(label, variable, sets(variable));
}
inline Control text_field(const Message& label, std::string& variable, std::size_t most_bytes) {
  return text_field(label, variable, most_bytes, sets(variable));
}
/// With an option for each value of an enumeration or an index, in order.
template <typename Value>
Control choice(const Message& label, Options options, Value& variable) {
  return choice(label, std::move(options), static_cast<std::size_t>(variable), sets(variable));
}

/// With an option for `none`, and then one for each value of an enumeration.
template <typename Enum>
Control optional_choice(const Message& label, const Message& none, Options options,
                        std::optional<Enum> now,
                        std::type_identity_t<Setter<std::optional<Enum>>> set) {
  options.insert(options.begin(), none);
  return choice(label, std::move(options), now ? 1 + static_cast<std::size_t>(*now) : 0,
                [set = std::move(set)](std::size_t index) {
                  set(index == 0 ? std::nullopt : std::optional(static_cast<Enum>(index - 1)));
                });
}

}  // namespace crokinole

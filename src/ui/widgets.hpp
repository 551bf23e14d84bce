#pragma once

#include <string>
#include <vector>

#include "src/input/input.hpp"
#include "src/render/canvas.hpp"

namespace crokinole {

/// The menus' controls, drawn in the game's theme. Each works by pointer, keyboard and gamepad
/// alike: up and down go through them in the order drawn, and left and right change a value.
/// Each returns true in the frame when it is used.
class Widgets {
 public:
  enum class Look : std::uint8_t { plain, primary, selected, disabled };

  explicit Widgets(const Canvas& canvas) : canvas_(canvas) {}

  /// Without `menu_keys`, only the pointer works: at the board, the keys aim.
  void begin(const Input& input, bool menu_keys);
  /// For a new screen: the focus goes to its primary button.
  void reset();

  bool button(Rect rect, std::string_view label, Look look = Look::plain);
  /// A button that the caller draws on; `label` only names it.
  bool tile(Rect rect, std::string_view label, Look look = Look::plain);
  /// With `short_form`, the label only names it and is not drawn.
  bool choice(Rect rect, std::string_view label, std::size_t& index,
              std::span<const std::string> options, bool short_form = false);
  /// The same for an enumeration, with a name for each value in order.
  template <typename Enum>
  bool choose(Rect rect, std::string_view label, Enum& value,
              std::span<const std::string_view> names) {
    auto index = static_cast<std::size_t>(value);
    const bool changed =
        choice(rect, label, index, std::vector<std::string>(names.begin(), names.end()));
    value = static_cast<Enum>(index);
    return changed;
  }
  bool number(Rect rect, std::string_view label, int& value, int low, int high);
  /// Steps an index from 0, which is shown as "1 of 4".
  bool one_of(Rect rect, std::string_view label, std::size_t& index, std::size_t count);
  bool toggle(Rect rect, std::string_view label, bool& value);
  /// With no `shown` value, it is a bare bar.
  bool slider(Rect rect, std::string_view label, double& value, Range range, double step,
              std::string_view shown = {});
  bool text_field(Rect rect, std::string_view label, std::string& text, std::size_t most_bytes,
                  bool start_typing = false);

  /// Marks a place as taken by something else that can be clicked.
  void reserve(Rect rect, std::string_view label) {
    reserved_.push_back({std::string(label), rect});
  }

  struct Item {
    std::string label;
    Rect rect;
  };
  /// All that the last frame drew.
  [[nodiscard]] const std::vector<Item>& drawn() const { return drawn_; }
  [[nodiscard]] bool covers(Vec2 point) const;
  [[nodiscard]] std::string focused_label() const;

 private:
  struct State {
    bool hovered = false;
    bool focused = false;
    bool held = false;
    bool activated = false;
    /// -1 or 1 from the left and right keys.
    int step = 0;
  };

  State item(Rect rect, std::string_view label, bool takes_steps);
  void plate(Rect rect, const State& state, Look look) const;
  /// The row's left part gets the label, and the right part, at most `room` wide, is returned.
  [[nodiscard]] Rect labelled(Rect rect, std::string_view label, Units room) const;
  /// A value whose `room` is the whole row has no label drawn.
  int stepper(Rect rect, std::string_view label, std::string_view shown, Units room);

  const Canvas& canvas_;
  Input input_;
  bool menu_keys_ = false;
  std::vector<Item> items_;
  std::vector<Item> reserved_;
  std::vector<Item> drawn_;
  std::size_t count_ = 0;
  std::size_t focus_ = 0;
  bool focus_takes_steps_ = false;
  bool seeking_primary_ = true;
  std::optional<std::size_t> held_;
};

}  // namespace crokinole

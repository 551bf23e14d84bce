#pragma once

#include "src/ui/flow.hpp"
#include "src/ui/graphics/board_painter.hpp"
#include "src/ui/scrolling.hpp"

namespace crokinole {

enum class Look : std::uint8_t { plain, primary, selected, disabled };

inline Look enabled_if(bool enabled, Look look = Look::plain) {
  return enabled ? look : Look::disabled;
}
inline Look selected_if(bool selected) {
  return selected ? Look::selected : Look::plain;
}

/// A list that a control has asked to open.
struct OpenList {
  std::string label;
  std::vector<std::string> options;
  std::size_t chosen = 0;
};

/// One screen's controls, drawn in the game's theme. Each works by pointer, keyboard and gamepad
/// alike: up and down go through them in the order drawn, and left and right change a value.
/// Each returns true in the frame when it is used.
class Widgets {
 public:
  explicit Widgets(const Canvas& canvas) : canvas_(canvas) {}

  /// Without `menu_keys`, only the pointer works: at the board, the keys aim.
  void begin(const Input& input, bool menu_keys, Seconds elapsed);
  /// For new contents: the focus goes to the primary button.
  void reset();
  /// On a new screen, the focus starts on the control that is drawn next, and shows it.
  void start_on_next();
  /// Another screen opens over this one.
  void let_go();

  bool button(Rect rect, std::string_view label, Look look = Look::plain);
  /// A button that the caller draws on; `label` only names it.
  bool tile(Rect rect, std::string_view label, Look look = Look::plain);
  /// A button that is held down and then let go.
  enum class Holding : std::uint8_t { no, begun, going_on, let_go };
  Holding hold_button(Rect rect, std::string_view label);
  /// A place for the pointer alone, which the caller draws.
  bool spot(Rect rect, std::string_view label);
  /// Up to three options are stepped through, and more open as a list. With `short_form`, the
  /// label only names it and is not drawn.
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
  /// A button that opens a list, and gives what was picked from it.
  std::optional<std::size_t> menu(Rect rect, std::string_view label,
                                  std::span<const std::string> options);
  /// The arrows step it, and the number itself opens the list of all.
  bool number(Rect rect, std::string_view label, int& value, int low, int high,
              std::string_view suffix = {});
  /// The same for an index from 0, which is shown as "1 of 4".
  bool one_of(Rect rect, std::string_view label, std::size_t& index, std::size_t count);
  bool toggle(Rect rect, std::string_view label, bool& value);
  /// With no `shown` value, it is a bare bar.
  bool slider(Rect rect, std::string_view label, double& value, Range range, double step,
              std::string_view shown = {});
  /// True when the typing is ended with Enter. While it is empty, it shows its label.
  bool text_field(Rect rect, std::string_view label, std::string& text, std::size_t most_bytes,
                  bool start_typing = false);
  /// Esc, or the gamepad's B.
  [[nodiscard]] bool back_pressed() const { return input_.menu_key == MenuKey::back; }

  /// Fills `rect`, and scrolls it if that is too much. Returns the height of what it holds.
  Units scroll(const std::string& name, Rect rect, const Flow::Filler& fill);
  /// The same, as it last was.
  [[nodiscard]] Units content_height(const std::string& name) {
    return scrolling_.pane(name).content;
  }

  /// This frame was drawn with sizes that have turned out wrong, and should be drawn again.
  void lay_out_again() { settled_ = false; }
  [[nodiscard]] bool settled() const { return settled_; }
  [[nodiscard]] bool moving() const { return scrolling_.gliding(); }
  [[nodiscard]] bool typing() const { return typing_.has_value(); }

  std::optional<OpenList> take_list() { return std::exchange(opening_, std::nullopt); }
  /// Gives the control that opened a list the option that was picked, when it is next drawn.
  void pick(const std::string& label, std::size_t index) { picked_ = {label, index}; }

  struct Item {
    std::string label;
    Rect rect;
    /// The part of the canvas where it can be seen, and the pane that this is, if any.
    Rect clip;
    std::string pane;
    bool enabled = true;
  };
  /// All that has been drawn since `begin`.
  [[nodiscard]] const std::vector<Item>& drawn() const { return items_; }
  /// Whether a press there is for a control.
  [[nodiscard]] bool covers(Vec2 point) const;
  [[nodiscard]] std::string focused_label() const;
  /// Marks a place where a press is not for the board.
  void reserve(Rect rect) { reserved_.push_back(rect); }

 private:
  struct State {
    bool hovered = false;
    bool focused = false;
    bool held = false;
    bool activated = false;
    /// -1 or 1 from the left and right keys.
    int step = 0;
  };
  enum class Keys : std::uint8_t { none, focus, steps };
  enum class Edit : std::uint8_t { going_on, ended, entered };
  static constexpr Units kFieldPadding = 12;
  struct Typing {
    std::string label;
    /// Dear ImGui takes a frame or two to give a field the keys.
    bool started = false;
  };

  void move_focus();
  State item(Rect rect, std::string_view label, Keys keys);
  void plate(Rect rect, const State& state, Look look) const;
  /// Draws the label in the row's left part, and returns the rest, which is about `room` wide.
  [[nodiscard]] Rect labelled(Rect rect, std::string_view label, Units room) const;
  void draw_arrows(Rect value) const;
  /// The option that was picked from this control's list, if it just was.
  std::optional<std::size_t> picked(std::string_view label, std::size_t count);
  /// Each system has its own way, in a file named for it.
  Edit edit_text(Rect rect, std::string& text, std::size_t most_bytes);

  const Canvas& canvas_;
  Input input_;
  bool menu_keys_ = false;
  std::vector<Item> items_;
  /// The places in `items_` of those that take the focus.
  std::vector<std::size_t> stops_;
  std::vector<Rect> reserved_;
  std::size_t focus_ = 0;
  bool focus_takes_steps_ = false;
  bool seeking_primary_ = true;
  bool revealing_ = false;
  std::optional<std::size_t> held_;
  std::optional<Typing> typing_;
  std::optional<OpenList> opening_;
  std::optional<std::pair<std::string, std::size_t>> picked_;
  Scrolling scrolling_;
  /// The pane that is being filled.
  std::string pane_;
  bool settled_ = true;
};

/// What a screen draws with.
struct Ui {
  const Canvas& canvas;
  BoardPainter& painter;
  Widgets& widgets;
  /// Of any board.
  View view;
};

}  // namespace crokinole

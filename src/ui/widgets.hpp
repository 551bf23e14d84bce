#pragma once

#include <optional>
#include <span>
#include <utility>

#include "src/ui/board/board_painter.hpp"
#include "src/ui/control.hpp"
#include "src/ui/flow.hpp"
#include "src/ui/scrolling.hpp"
#include "src/ui/style.hpp"

namespace crokinole {

/// All the controls of a page, in the order in which the keys go through them.
using ControlList = std::vector<const Control*>;

/// Null if there is none.
const Control* control_with_id(const ControlList& controls, std::string_view id);

/// A list that a control has asked to open.
struct OpenList {
  /// The control's.
  std::string id;
  std::string label;
  Options options;
  std::optional<std::size_t> chosen;
};

/// What a screen reader does to a control, by its id.
struct ControlUse {
  /// As in web/app/mirror.js.
  enum class Kind : std::uint8_t { focus, press, set, type, end_typing, enter };
  std::string id;
  Kind kind = Kind::focus;
  /// A choice's index, or the value of a number or a slider.
  double number = 0;
  std::string text;
};

/// One screen's controls as the player meets them: where each was last drawn, and which has the
/// pointer and the keys. Each works by pointer, keyboard and gamepad alike: up and down go through
/// them in the order drawn, and left and right change a value.
class Widgets {
 public:
  /// Where a control was last drawn.
  struct Placed {
    std::string id;
    /// The index of its ControlRole.
    std::size_t role = 0;
    bool enabled = true;
    Rect rect;
    /// A slider's bar, or the value with an arrow at each end.
    Rect track;
    /// The part of the canvas where it can be seen, and the pane that this is, if any.
    Rect clip;
    std::string pane;
  };

  explicit Widgets(const Canvas& canvas) : canvas_(canvas) {}

  /// Uses the control that the input is for, and returns whether there was one. Without
  /// `menu_keys`, only the pointer works: at the board, the keys aim.
  bool follow(const ControlList& controls, const Input& input, bool menu_keys, Seconds elapsed);
  /// In place of `follow`'s pointer and keys. Returns whether anything was used.
  bool follow(const ControlList& controls, const ControlUse& wanted);
  /// After drawing: gives a field what has been typed in it. Returns whether anything has changed.
  bool follow_typing(const ControlList& controls);
  /// For new contents: the focus goes to the primary button.
  void reset();
  /// Another screen opens over this one.
  void let_go();

  std::optional<OpenList> take_list() { return std::exchange(opening_, std::nullopt); }
  /// The control that opened a list gets the option that was picked at the next `follow`.
  void pick(const std::string& id, std::size_t index) { picked_ = {id, index}; }

  /// Comes before each drawing of the page.
  void begin_drawing();
  void draw(const Ui& ui, Rect rect, const Control& control);
  /// Fills `rect`, and scrolls it if that is too much. Returns the height of what it holds.
  Units scroll(const std::string& name, Rect rect, const Flow::Filler& fill);
  /// The same, as it last was.
  [[nodiscard]] Units content_height(const std::string& name) {
    return scrolling_.pane(name).content;
  }
  /// Where a dialog's top goes. It stays put once the pointer has used a control in its body, so
  /// that the next click finds that control.
  Units steady_top(Units centred);
  /// Marks a place where a press is not for the board.
  void reserve(Rect rect) { reserved_.push_back(rect); }
  /// This frame was drawn with sizes that have turned out wrong, and should be drawn again.
  void lay_out_again() { settled_ = false; }

  [[nodiscard]] bool settled() const { return settled_; }
  [[nodiscard]] bool moving() const { return scrolling_.gliding(); }
  [[nodiscard]] bool has_field() const;
  [[nodiscard]] bool typing() const { return typing_.has_value(); }
  /// What is in the field that has the keys.
  [[nodiscard]] std::optional<std::string> typed() const {
    return typing_ ? std::optional(typing_->text) : std::nullopt;
  }
  [[nodiscard]] const std::vector<Placed>& placed() const { return placed_; }
  /// Whether a press there is for a control.
  [[nodiscard]] bool covers(Vec2 point) const;
  /// The id of the control that a press there would use, or nothing.
  [[nodiscard]] std::string id_at(Vec2 point) const;
  /// The id of the control that has the keys.
  [[nodiscard]] const std::string& focused() const { return focus_; }

 private:
  enum class Edit : std::uint8_t { going_on, ended, entered, tabbed, tabbed_back };
  struct Typing {
    std::string id;
    std::string text;
    /// Dear ImGui takes a frame or two to give a field the keys.
    bool started = false;
    Edit edit = Edit::going_on;
  };
  /// What the player does to one control in a frame.
  struct Use {
    /// The pointer has just come down on it, or is still down.
    bool pressed = false;
    bool held = false;
    /// By a click or a tap, or by the key that accepts.
    bool activated = false;
    /// -1 or 1 from the left and right keys.
    int step = 0;
  };
  static constexpr Units kFieldPadding = 12;

  /// The controls that take the focus, as they were last drawn.
  [[nodiscard]] std::vector<const Placed*> stops() const;
  [[nodiscard]] const Placed* usable_at(Vec2 point) const;
  void move_focus(const ControlList& controls);
  void reveal_focus(Rect rect);
  bool follow_pointer(const ControlList& controls);
  bool follow_keys(const ControlList& controls);
  bool follow_pick(const ControlList& controls);
  void end_typing();
  /// Goes on to the next text field, or the one before. Returns false if there is none.
  bool tab_to_field(const ControlList& controls, bool back);

  // Each returns whether it has done anything.
  bool use(const Control& control, const Use& how);
  bool use_choice(const Control& control, const role::Choice& choice, const Use& how);
  bool use_number(const Control& control, const role::Number& number, const Use& how);
  bool use_slider(const Control& control, const role::Slider& slider, const Use& how);
  [[nodiscard]] Rect track_of(const Control& control) const;

  void draw_field(Rect rect, const Control& control, const role::TextField& field);
  /// Each system has its own way, in a file named for it.
  Edit edit_text(Rect rect, const Control& control, std::size_t most_bytes);

  const Canvas& canvas_;
  Input input_;
  bool menu_keys_ = false;
  std::vector<Placed> placed_;
  /// The ids of the text fields in the drawing before this one.
  std::vector<std::string> earlier_fields_;
  std::vector<Rect> reserved_;
  std::string focus_;
  /// Its place among the stops, which keeps the focus if its control goes.
  std::size_t focus_place_ = 0;
  bool seeking_primary_ = true;
  bool revealing_ = false;
  std::optional<std::string> held_;
  std::optional<Typing> typing_;
  /// Typing that has ended, until its field has been told.
  std::optional<Typing> typed_;
  std::optional<OpenList> opening_;
  std::optional<std::pair<std::string, std::size_t>> picked_;
  Scrolling scrolling_;
  /// The pane that is being filled.
  std::string pane_;
  bool settled_ = true;
  Rect window_;
  Units top_ = 0;
  bool holding_still_ = false;
};

/// What a page is drawn with.
struct Ui {
  const Canvas& canvas;
  BoardPainter& painter;
  Widgets& widgets;

  void draw(Rect rect, const Control& control) const { widgets.draw(*this, rect, control); }
};

}  // namespace crokinole

#pragma once

#include <memory>
#include <utility>

#include "src/screens/services.hpp"
#include "src/ui/control.hpp"

namespace crokinole {

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

struct Question {
  static constexpr MessageId kCancel = msgid("Cancel");

  std::string title;
  std::string words;
  /// The button that agrees, and what it does once the question has closed. With none, the words
  /// are only to be read.
  Message yes;
  Callback action;
  /// The button that declines, and what it does, if anything.
  Message no = kCancel;
  Callback otherwise;
  /// Esc then presses a Cancel of its own, and not the button that declines.
  bool may_go_unanswered = false;
};

/// An error's words, with a capital and a full stop.
std::string as_sentence(const std::string& words);

/// A screen's way to the rest of the program. Screens open and close after the frame.
class Navigator {
 public:
  /// What has been asked for since the last frame.
  struct Moves {
    /// This many screens close, and `next` opens on top of those that are left.
    std::size_t closing = 0;
    ScreenPtr next;
    bool quit = false;
  };

  /// It is used only from later calls, so it need not be made yet.
  explicit Navigator(const Services& services) : services_(services) {}

  /// Calls one of the functions that take Services first.
  template <typename Step, typename... Arguments>
  auto run(Step step, Arguments&&... arguments) {
    return step(services_, std::forward<Arguments>(arguments)...);
  }
  /// `go.push(tour_screen)`, with any of the functions in screens.hpp and its other arguments.
  template <typename Maker, typename... Arguments>
  void push(Maker make, Arguments&&... arguments) {
    moves_.next = run(make, std::forward<Arguments>(arguments)...);
  }
  /// The same, in place of every open screen.
  template <typename Maker, typename... Arguments>
  void open(Maker make, Arguments&&... arguments) {
    push(make, std::forward<Arguments>(arguments)...);
    pop(SIZE_MAX);
  }
  /// For a control: `push`, later, with copies of the arguments.
  template <typename Maker, typename... Arguments>
  Callback to(Maker make, Arguments... arguments) {
    return [=, this] { push(make, arguments...); };
  }
  void pop(std::size_t count = 1) { moves_.closing = count; }
  /// For a control: closes the screen, and then does `action`, if there is one.
  Callback closing(Callback action);
  /// A button that closes the screen, as Esc and the gamepad's B also do.
  Control back() { return back(msg("Back")); }
  Control back(const Message& label, Look look = Look::plain) {
    return button(label, look, [this] { pop(); }).as_back();
  }
  void ask(Question question);
  /// The page has new contents, so the focus goes to its primary button.
  void refocus() { refocusing_ = true; }
  void quit() { moves_.quit = true; }

  /// Shows a notice.
  void tell(std::string words) { services_.notices.push_back(std::move(words)); }
  /// An InputError from `action` becomes a notice.
  void or_tell_why(const Callback& action);

  [[nodiscard]] bool moving() const { return moves_.closing > 0 || moves_.next; }
  Moves take_moves();
  bool take_refocus() { return std::exchange(refocusing_, false); }

 private:
  const Services& services_;
  Moves moves_;
  bool refocusing_ = false;
};

}  // namespace crokinole

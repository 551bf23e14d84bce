#pragma once

#include <memory>

#include "src/play/aiming/aim.hpp"
#include "src/play/aiming/pull.hpp"

namespace crokinole {

/// What the pointer is read against.
struct PointerView {
  const Camera& camera;
  Rect window;
  bool fine = false;
  /// A stroke through the disc shoots it, in place of a pull.
  bool flick = false;
};

/// What a mouse or a finger does to the aim, from its press to its release.
class PointerGesture {
 public:
  enum class Step : std::uint8_t { goes_on, ends, cancels, shoots };

  PointerGesture() = default;
  PointerGesture(const PointerGesture&) = delete;
  PointerGesture& operator=(const PointerGesture&) = delete;
  virtual ~PointerGesture() = default;

  /// The gesture that this move shows it to be, if that is another. The move then goes to that one.
  [[nodiscard]] virtual std::unique_ptr<PointerGesture> turns_into(const PointerEvent& /*move*/,
                                                                   const PointerView& /*view*/,
                                                                   const Aim& /*aim*/) const {
    return nullptr;
  }
  virtual Step move(const PointerEvent& /*event*/, const PointerView& /*view*/, Aim& /*aim*/) {
    return Step::goes_on;
  }
  virtual Step release(const PointerEvent& /*event*/, const PointerView& /*view*/, Aim& /*aim*/) {
    return Step::ends;
  }
  /// A frame has passed.
  virtual Step wait(Seconds /*elapsed*/) { return Step::goes_on; }
  /// It is cancelled.
  virtual void undo(Aim& /*aim*/) const {}

  [[nodiscard]] virtual bool carries_disc() const { return false; }
  /// Whether it can end with no event, by `wait`.
  [[nodiscard]] virtual bool needs_frames() const { return false; }
  /// Of a pull: from 0, where letting go does nothing, to 1.
  [[nodiscard]] virtual std::optional<double> power() const { return std::nullopt; }
  [[nodiscard]] virtual const Pull* pull() const { return nullptr; }
  /// Of a stroke that has gone through the disc: its velocity there.
  [[nodiscard]] virtual std::optional<Vec2> stroke() const { return std::nullopt; }
};

}  // namespace crokinole

#pragma once

#include <algorithm>

#include "physics/units.hpp"

namespace crokinole {

/// How large the interface is drawn in a window.
struct CanvasScale {
  /// The device's units for one of the canvas.
  double scale = 1;
  /// From 0.8 to 1: how large the type and the side columns are, on the canvas.
  double type = 1;
  /// Where the window is too small for all of it to be as large as the player wants: how much
  /// larger its text is, wherever that has room.
  double text = 1;
};

/// Up to this size of the interface, a small window has only its usual type.
inline constexpr double kLargestByLayout = 1.25;

/// A window of 1440 by 900 or more scales everything up. A smaller one never scales down, so that
/// text stays legible and targets can be hit: its type is a little smaller, and its layout folds.
/// Only below 360 by 640, either way up, is the whole picture shrunk.
inline CanvasScale canvas_scale(Vec2 window, double interface_scale) {
  // In steps, so that dragging the window's corner does not rebuild the fonts in every frame.
  const auto stepped = [](double scale) {
    return std::max(1.0, std::floor(24 * scale + 1e-6)) / 24;
  };
  const auto times = [&](double longer, double shorter) {
    return std::min(std::max(window.x, window.y) / longer, std::min(window.x, window.y) / shorter);
  };
  const double wanted = std::max(0.875, times(1440, 900)) * interface_scale;
  const double scale = stepped(std::min(std::max(1.0, wanted), times(640, 360)));
  return {scale, std::clamp(stepped(wanted), 0.8, 1.0),
          interface_scale > kLargestByLayout ? std::clamp(stepped(wanted / scale), 1.0, 2.0) : 1};
}

}  // namespace crokinole

#pragma once

#include "src/ui/buttons.hpp"

namespace crokinole {

struct Dialog {
  std::string title;
  /// Where there is room. On a small screen it folds, and its body scrolls.
  Units width = 560;
  /// For a dialog whose buttons should hold still as its body changes.
  Units least_height = 0;
};

/// Dims the window, and draws a panel as high as `body` needs, with `footer` always in view.
void draw_dialog(const Ui& ui, const Dialog& dialog, const Flow::Filler& body,
                 const Buttons& footer);

}  // namespace crokinole

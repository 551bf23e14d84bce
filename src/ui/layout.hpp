#pragma once

#include "src/ui/ui.hpp"

namespace crokinole {

/// The board between two columns, with a line of hints under it.
struct TableLayout {
  Rect left;
  Rect board;
  Rect right;
  Rect hints;
};

inline constexpr Units kColumnWidth = 256;

/// A column 0 wide is left out.
inline TableLayout lay_out(const Canvas& canvas, Units left = kColumnWidth,
                           Units right = kColumnWidth) {
  // On a very wide window the columns stay near the board.
  const Rect window = canvas.bounds();
  Rect rest =
      Rect::around(window.centre(), std::min(window.w, window.h + left + right + 260), window.h)
          .inset(kMargin, kMargin);
  TableLayout layout;
  layout.left = rest.cut_left(left, 16);
  layout.right = rest.cut_right(right, right > 0 ? 16 : 0);
  layout.board = {rest.x, 26, rest.w, window.h - 60};
  layout.hints = Rect::around({rest.centre().x, window.h - kMargin / 2 - 1}, window.w, kMargin - 2);
  return layout;
}

}  // namespace crokinole

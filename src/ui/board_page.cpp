#include "src/ui/board_page.hpp"

namespace crokinole {

namespace {

constexpr Units kMargin = 24;
constexpr Units kNarrowMargin = 8;
constexpr Units kTitleHeight = 112;

}  // namespace

BoardPage::BoardPage(const Ui& ui, const PageContents& contents) : ui_(ui), contents_(contents) {
  if (!lay_out_wide(ui.canvas.bounds())) lay_out_narrow(ui.canvas.bounds());
}

bool BoardPage::lay_out_wide(Rect window) {
  const Units first = std::max(236.0, contents_.first * ui_.canvas.type_scale());
  const Units second =
      contents_.second > 0 ? std::max(236.0, contents_.second * ui_.canvas.type_scale()) : 0;
  // On a very wide window the panels stay near the board.
  Rect rest =
      Rect::around(window.centre(), std::min(window.w, window.h + first + second + 260), window.h)
          .inset(kMargin, kMargin);
  Rect left = rest.cut_left(first, 16);
  const Rect right = rest.cut_right(second, second > 0 ? 16 : 0);
  board_ = {rest.x, 26, rest.w, window.h - 60};
  if (window.h < 560 || board_.w < 0.72 * board_.h) return false;

  footnote_ = Rect::around({rest.centre().x, window.h - kMargin / 2 - 1},
                           2 * std::min(rest.centre().x, window.w - rest.centre().x), kMargin - 2);
  if (contents_.titled) left = left.inset(14, std::max(0.0, (left.h - 620) / 2));
  heading_ = contents_.titled ? left.cut_top(kTitleHeight, 20) : left.cut_top(52, 14);
  cards_ = first_ = left;
  panel_ = second > 0 ? right : left;
  return true;
}

Units BoardPage::cards_height(bool roomy) const {
  if (contents_.cards == 0) return 0;
  if (contents_.cards == 2) return 70;
  return 2 * (roomy ? 70 : 46) + 4;
}

void BoardPage::lay_out_narrow(Rect window) {
  constexpr Units kLeastColumn = 280;
  const bool slim = contents_.cards > 0 && window.h < 720;
  const Units title = window.h < 480 ? 48 : (window.h < 720 ? 76 : kTitleHeight);
  const Units heading = contents_.titled ? title : (slim ? 26 : kRowHeight);
  const Units cards = cards_height(window.h >= 800);
  const Units upright = std::min(
      window.w, window.h * (1 - contents_.panel_share) - heading - cards - kRowHeight - 28);
  const Units beside = std::min(window.h, window.w - kLeastColumn);
  Rect column;
  if (beside > upright) {
    shape_ = Shape::beside;
    Rect both = Rect::around(window.centre(), std::min(window.w, beside + 440), window.h);
    board_ = both.cut_left(beside).inset(1, 1);
    column = both.inset(kNarrowMargin, kNarrowMargin);
    heading_ = column.cut_top(contents_.titled ? title : kRowHeight, 6);
    cards_ = column.cut_top(cards_height(window.h >= 560), cards > 0 ? 6 : 0);
  } else {
    shape_ = Shape::upright;
    column = Rect::around(window.centre(), std::min(window.w, 720.0), window.h)
                 .inset(kNarrowMargin + 2, 6);
    heading_ = column.cut_top(heading, 4);
    cards_ = column.cut_top(cards, cards > 0 ? 4 : 0);
    board_ = Rect::around(column.cut_top(upright, 4).centre(), upright, upright).inset(1, 1);
  }
  if (!contents_.titled && heading_.h >= kRowHeight) corner_ = heading_.cut_right(72, kGap);
  panel_ = column;
}

void BoardPage::heading(std::string_view title, std::string_view subtitle) const {
  const Canvas& canvas = ui_.canvas;
  Rect rect = heading_;
  const Align align = contents_.titled && !wide() ? Align::centre : Align::left;
  if (contents_.titled) {
    if (rect.h > 60) canvas.text(rect.cut_bottom(26), subtitle, Type::body, kQuiet, align);
    return canvas.text(rect, title, rect.h > 80 ? Type::title : Type::score, kText, align);
  }
  if (rect.h >= kRowHeight)
    canvas.name(rect.cut_bottom(wide() ? 22 : 19), subtitle, Type::small, kQuiet);
  canvas.name(rect, title, wide() ? Type::heading : Type::strong);
}

void BoardPage::footnote(std::string_view words) const {
  if (wide()) ui_.canvas.text(footnote_, words, Type::small, kQuiet, Align::centre);
}

void BoardPage::panels(const Flow::Filler& first, const Flow::Filler& second,
                       const Buttons& buttons, const Flow::Filler& pinned) const {
  const bool cornered = corner_ && !buttons.empty();
  const std::span row = std::span(buttons).first(buttons.size() - std::size_t{cornered});
  const std::size_t across = wide() ? 3 : 6;
  Rect panel = panel_;
  const Rect footer = panel.cut_bottom(rows_height(rows_for(row.size(), across)),
                                       row.empty() ? 0 : (wide() ? 12 : 6));

  if (pinned) {
    Flow top(ui_.canvas, panel);
    pinned(top);
    panel.cut_top(top.used(), 10);
  }
  const bool apart = wide() && contents_.second > 0;
  if (apart && first) ui_.widgets.scroll("first", first_, first);
  ui_.widgets.scroll("panel", panel, [&](Flow& flow) {
    if (!apart && first) first(flow);
    flow.columns(1);
    if (second) second(flow);
  });
  draw_buttons(ui_.widgets, footer, row, across);
  if (cornered) draw_buttons(ui_.widgets, *corner_, std::span(buttons).last(1), 1);
}

}  // namespace crokinole

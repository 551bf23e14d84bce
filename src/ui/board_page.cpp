#include "src/ui/board_page.hpp"

#include "src/ui/player_cards.hpp"

namespace crokinole {

namespace {

constexpr Units kMargin = 24;
constexpr Units kNarrowMargin = 8;
constexpr Units kTitleHeight = 112;

bool can_be_filled(Rect window) {
  return window.w >= 1000 && window.h >= 600 && window.w > 1.2 * window.h;
}

Camera seat_camera(Rect board) {
  return Camera::whole_board(board, pose_for(View::seat, board));
}

}  // namespace

View view_in(Rect window, const Settings& settings) {
  return settings.view.value_or(can_be_filled(window) ? View::seat : View::top);
}

BoardPage::BoardPage(const Ui& ui, const PageContents& contents) : ui_(ui), contents_(contents) {
  const Rect window = ui.canvas.bounds();
  if (!lay_out_filled(window) && !lay_out_wide(window)) lay_out_narrow(window);
}

bool BoardPage::lay_out_filled(Rect window) {
  if (!contents_.may_fill || ui_.view != View::seat || !can_be_filled(window)) return false;
  shape_ = Shape::filled;
  const Units width = corner_card_width(ui_.canvas);
  // On a very wide window the corners stay near the board.
  Rect rest = Rect::around(window.centre(), std::min(window.w, 2.1 * window.h), window.h)
                  .inset(kMargin, 20);
  cards_ = rest.cut_top(contents_.cards > 2 ? 2 * kCornerCardHeight + kGap : kCornerCardHeight);
  heading_ = Rect{cards_.x, 6, cards_.w, 80}.inset(width + kGap, 0);
  footnote_ = {rest.x, window.h - kMargin - 2, rest.w, kMargin - 2};
  rest.h -= 12;
  panel_ = Rect(rest).cut_bottom(172).cut_left(width);
  buttons_ = rest.inset(6, 6).cut_bottom(rows_height(2)).cut_right(0.82 * width);

  // The near rail, which hides nothing, may run off the window.
  board_ = {0, heading_.bottom() + 4, window.w, 1.07 * window.h - heading_.bottom()};
  const std::array corners{Rect(cards_).cut_left(width), panel_, buttons_};
  const auto crowded = [&] {
    const Camera camera = seat_camera(board_);
    return std::ranges::any_of(
        corners, [&](Rect corner) { return camera.shows_surface_in(corner.inset(-6, -6)); });
  };
  while (board_.h > 300 && crowded())
    board_ = {board_.x + 0.01 * board_.w, board_.y + 0.004 * board_.h, 0.98 * board_.w,
              0.98 * board_.h};
  return true;
}

Rect BoardPage::stage() const {
  const Rect window = ui_.canvas.bounds();
  if (filled()) return {0, heading_.bottom(), window.w, footnote_.y - 4 - heading_.bottom()};
  if (shape_ == Shape::upright) return {0, board_.y, window.w, board_.h};
  if (!wide()) return {0, 0, board_.right(), window.h};
  return {board_.x, 0, (contents_.second > 0 ? board_.right() : window.w) - board_.x, footnote_.y};
}

std::optional<Rect> BoardPage::banner() const {
  return filled() ? std::optional(heading_) : std::nullopt;
}

NoticeRoom BoardPage::notice_room() const {
  if (filled()) {
    // Under the cards, as far down as it hides none of the surface; or else over the corner.
    const Camera camera = seat_camera(board_);
    Rect clear{panel_.x, cards_.bottom() + kGap, panel_.w, panel_.y - cards_.bottom() - 2 * kGap};
    while (clear.h >= kRowHeight && camera.shows_surface_in(clear)) clear.h -= 10;
    return clear.h >= kRowHeight ? NoticeRoom{clear} : NoticeRoom{panel_, true};
  }
  if (shape_ == Shape::upright) return {panel_};
  return {{heading_.x, heading_.y, panel_.w, panel_.bottom() - heading_.y}};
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
  // From the seat, the board is wider than it is high.
  const Units beside =
      std::min(window.h * (ui_.view == View::seat ? 1.45 : 1), window.w - kLeastColumn);
  Rect column;
  if (std::min(beside, window.h) > upright) {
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
  if (filled()) {
    rect = rect.inset(0, 10);
    canvas.name(rect.cut_top(34), title, Type::heading, kText, Align::centre);
    return canvas.name(rect, subtitle, Type::body, kQuiet, Align::centre);
  }
  if (contents_.titled) {
    if (rect.h > 60) canvas.text(rect.cut_bottom(26), subtitle, Type::body, kQuiet, align);
    return canvas.text(rect, title, rect.h > 80 ? Type::title : Type::score, kText, align);
  }
  if (rect.h >= kRowHeight)
    canvas.name(rect.cut_bottom(wide() ? 22 : 19), subtitle, Type::small, kQuiet);
  canvas.name(rect, title, wide() ? Type::heading : Type::strong);
}

void BoardPage::note(std::string_view words) const {
  const Canvas& canvas = ui_.canvas;
  const Units width = std::min(heading_.w - 16, 660.0);
  const Type type = canvas.paragraph_height(width, words, Type::body) <= heading_.h - 8
                        ? Type::body
                        : Type::small;
  canvas.paragraph(Rect::around(heading_.centre(), width,
                                std::min(heading_.h, canvas.paragraph_height(width, words, type))),
                   words, type, kText, Align::centre);
}

void BoardPage::footnote(std::string_view words) const {
  const Canvas& canvas = ui_.canvas;
  if (filled() && !words.empty())
    canvas.fill(Rect::around(footnote_.centre(), canvas.text_width(words, Type::small) + 24,
                             footnote_.h + 2),
                kPanel.faded(0.85), footnote_.h / 2);
  if (wide() || filled()) canvas.text(footnote_, words, Type::small, kQuiet, Align::centre);
}

void BoardPage::corner_panels(const Flow::Filler& fill, const Buttons& buttons) const {
  constexpr Vec2 kPadding{14, 10};
  const Units content = ui_.widgets.content_height("corner");
  const Rect card = Rect(panel_).cut_bottom(std::min(panel_.h, content + 2 * kPadding.y));
  if (content > 0) {
    draw_card(ui_.canvas, card);
    ui_.widgets.reserve(card);
  }
  if (std::abs(ui_.widgets.scroll("corner", card.inset(kPadding.x, kPadding.y), fill) - content) >
      0.5)
    ui_.widgets.lay_out_again();
  // A button that is not enabled has no face, and the rail would show through it.
  ui_.canvas.fill(buttons_.inset(-6, -6), kPanel, kRounding + 5);
  draw_buttons(ui_.widgets, buttons_, buttons, (buttons.size() + 1) / 2);
}

std::size_t BoardPage::buttons_across(std::span<const Button> row) const {
  const Units each = panel_.column(0, std::max<std::size_t>(row.size(), 1), 4).w;
  const auto fits = [&](const Button& button) {
    return each >= std::max(kLeastTarget, ui_.canvas.text_width(button.label, Type::small) + 5);
  };
  return !wide() && std::ranges::all_of(row, fits) ? std::max<std::size_t>(row.size(), 3) : 3;
}

void BoardPage::panels(const Flow::Filler& first, const Flow::Filler& second,
                       const Buttons& buttons, const Flow::Filler& pinned) const {
  if (filled()) return corner_panels(second, buttons);
  const bool cornered = corner_ && !buttons.empty();
  const std::span others = std::span(buttons).first(buttons.size() - std::size_t{cornered});
  // One button is not worth a row of a small screen, so it scrolls with the rest.
  const bool lone = cornered && others.size() == 1;
  const std::span row = lone ? others.first(0) : others;
  const std::size_t across = buttons_across(row);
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
    if (lone) draw_buttons(ui_.widgets, flow, {others.front()}, 1);
  });
  draw_buttons(ui_.widgets, footer, row, across);
  if (cornered) draw_buttons(ui_.widgets, *corner_, std::span(buttons).last(1), 1);
}

}  // namespace crokinole

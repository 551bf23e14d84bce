#include "src/ui/board_layout.hpp"

#include <algorithm>
#include "src/ui/style.hpp"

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

BoardLayout::BoardLayout(const Viewport& viewport, const RoomWanted& room)
    : wanted(room), viewport_(viewport) {
  const Rect window = viewport.window;
  if (!lay_out_filled(window) && !lay_out_wide(window)) lay_out_narrow(window);
}

bool BoardLayout::lay_out_filled(Rect window) {
  if (!wanted.may_fill || viewport_.view != View::seat || !can_be_filled(window)) return false;
  shape = Shape::filled;
  const Units width = corner_card_width(viewport_.type_scale);
  // On a very wide window the corners stay near the board.
  Rect rest = Rect::around(window.centre(), std::min(window.w, 2.1 * window.h), window.h)
                  .inset(kMargin, 20);
  cards = rest.cut_top(wanted.cards > 2 ? 2 * kCornerCardHeight + kGap : kCornerCardHeight);
  heading = Rect{cards.x, 6, cards.w, 80}.inset(width + kGap, 0);
  footnote = {rest.x, window.h - kMargin - 2, rest.w, kMargin - 2};
  rest.h -= 12;
  panel = Rect(rest).cut_bottom(172).cut_left(width);
  buttons = rest.inset(6, 6).cut_bottom(2 * kRowHeight + kGap).cut_right(0.82 * width);

  // The near rail, which hides nothing, may run off the window.
  board = {0, heading.bottom() + 4, window.w, 1.07 * window.h - heading.bottom()};
  const std::array corners{Rect(cards).cut_left(width), panel, buttons};
  const auto crowded = [&] {
    const Camera camera = seat_camera(board);
    return std::ranges::any_of(
        corners, [&](Rect each) { return camera.shows_surface_in(each.inset(-6, -6)); });
  };
  while (board.h > 300 && crowded())
    board = {board.x + 0.01 * board.w, board.y + 0.004 * board.h, 0.98 * board.w, 0.98 * board.h};
  return true;
}

Rect BoardLayout::stage() const {
  const Rect window = viewport_.window;
  if (filled()) return {0, heading.bottom(), window.w, footnote.y - 4 - heading.bottom()};
  if (shape == Shape::upright) return {0, board.y, window.w, board.h};
  if (!wide()) return {0, 0, board.right(), window.h};
  return {board.x, 0, (wanted.second > 0 ? board.right() : window.w) - board.x, footnote.y};
}

std::optional<Rect> BoardLayout::banner() const {
  return filled() ? std::optional(heading) : std::nullopt;
}

NoticeRoom BoardLayout::notice_room() const {
  if (filled()) {
    // Under the cards, as far down as it hides none of the surface; or else over the corner.
    const Camera camera = seat_camera(board);
    Rect clear{panel.x, cards.bottom() + kGap, panel.w, panel.y - cards.bottom() - 2 * kGap};
    while (clear.h >= kRowHeight && camera.shows_surface_in(clear)) clear.h -= 10;
    return clear.h >= kRowHeight ? NoticeRoom{clear} : NoticeRoom{panel, true};
  }
  if (wanted.notices_low) return {Rect(panel).cut_top(panel.h - kRowHeight - kGap), true};
  if (shape == Shape::upright) return {panel};
  return {{heading.x, heading.y, panel.w, panel.bottom() - heading.y}};
}

bool BoardLayout::lay_out_wide(Rect window) {
  const Units left_width = std::max(236.0, wanted.first * viewport_.type_scale);
  const Units right_width =
      wanted.second > 0 ? std::max(236.0, wanted.second * viewport_.type_scale) : 0;
  // On a very wide window the panels stay near the board.
  Rect rest = Rect::around(window.centre(),
                           std::min(window.w, window.h + left_width + right_width + 260), window.h)
                  .inset(kMargin, kMargin);
  Rect left = rest.cut_left(left_width, 16);
  const Rect right = rest.cut_right(right_width, right_width > 0 ? 16 : 0);
  board = {rest.x, 26, rest.w, window.h - 60};
  if (window.h < 560 || board.w < 0.72 * board.h) return false;

  footnote = Rect::around({rest.centre().x, window.h - kMargin / 2 - 1},
                          2 * std::min(rest.centre().x, window.w - rest.centre().x), kMargin - 2);
  if (wanted.titled) left = left.inset(14, std::max(0.0, (left.h - 620) / 2));
  heading = wanted.titled ? left.cut_top(kTitleHeight, 20) : left.cut_top(52, 14);
  cards = first = left;
  panel = right_width > 0 ? right : left;
  return true;
}

Units BoardLayout::cards_height(bool roomy) const {
  if (wanted.cards == 0) return 0;
  if (wanted.cards == 2) return 70;
  return 2 * (roomy ? 70 : 46) + 4;
}

void BoardLayout::lay_out_upright_title(Rect column) {
  constexpr Units kName = 54;
  const Rect window = viewport_.window;
  const Units room = std::max(0.0, window.h * (1 - wanted.panel_share) - kName - kRowHeight - 28);
  // It runs off the top and the sides, but its hole stays in view.
  const Units size = std::min(1.2 * column.w, 1.62 * room);
  const Units bottom = std::min(room, size + 12);
  board = {window.centre().x - size / 2, bottom - size, size, size};
  column.cut_top(bottom);
  heading = column.cut_top(kName, 4);
  panel = column;
}

void BoardLayout::lay_out_narrow(Rect window) {
  constexpr Units kLeastColumn = 280;
  const bool slim = wanted.cards > 0 && window.h < 720;
  const Units title = window.h < 480 ? 48 : (window.h < 720 ? 76 : kTitleHeight);
  const Units top = wanted.titled ? title : (slim ? 26 : kRowHeight);
  const Units all_cards = cards_height(window.h >= 800);
  const Units upright =
      std::min(window.w, window.h * (1 - wanted.panel_share) - top - all_cards - kRowHeight - 28);
  // From the seat, the board is wider than it is high.
  const Units beside =
      std::min(window.h * (viewport_.view == View::seat ? 1.45 : 1), window.w - kLeastColumn);
  Rect column;
  if (std::min(beside, window.h) > upright && !(wanted.titled && window.h > window.w)) {
    shape = Shape::beside;
    Rect both = Rect::around(window.centre(), std::min(window.w, beside + 440), window.h);
    board = both.cut_left(beside).inset(1, 1);
    column = both.inset(kNarrowMargin, kNarrowMargin);
    heading = column.cut_top(wanted.titled ? title : kRowHeight, 6);
    cards = column.cut_top(cards_height(window.h >= 560), all_cards > 0 ? 6 : 0);
  } else {
    shape = Shape::upright;
    column = Rect::around(window.centre(), std::min(window.w, 720.0), window.h)
                 .inset(kNarrowMargin + 2, 6);
    if (wanted.titled) return lay_out_upright_title(column);
    heading = column.cut_top(top, 4);
    cards = column.cut_top(all_cards, all_cards > 0 ? 4 : 0);
    board = Rect::around(column.cut_top(upright, 4).centre(), upright, upright).inset(1, 1);
  }
  if (!wanted.titled && heading.h >= kRowHeight) corner = heading.cut_right(72, kGap);
  panel = column;
}

}  // namespace crokinole

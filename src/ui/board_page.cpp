#include <algorithm>

#include "src/ui/board/board_view.hpp"
#include "src/ui/buttons.hpp"
#include "src/ui/page.hpp"

namespace crokinole {

namespace {

void draw_heading(const Canvas& canvas, const BoardPage& page) {
  const BoardLayout& layout = page.layout;
  Rect rect = layout.heading;
  if (layout.filled()) {
    rect = rect.inset(0, 10);
    canvas.name(rect.cut_top(34), page.title, Type::heading, kText, Align::centre);
    return canvas.name(rect, page.subtitle, Type::body, kQuiet, Align::centre);
  }
  if (layout.wanted.titled) {
    const Align align = layout.wide() ? Align::left : Align::centre;
    const Units lines = canvas.fits(Rect(rect).cut_top(26), page.subtitle) ? 26 : 36;
    if (rect.h > 60) canvas.text(rect.cut_bottom(lines), page.subtitle, Type::body, kQuiet, align);
    return canvas.text(rect, page.title, rect.h > 80 ? Type::title : Type::score, kText, align);
  }
  if (rect.h >= kRowHeight)
    canvas.name(rect.cut_bottom(layout.wide() ? 22 : 19), page.subtitle, Type::small, kQuiet);
  canvas.name(rect, page.title, layout.wide() ? Type::heading : Type::strong);
}

void draw_note(const Canvas& canvas, Rect room, std::string_view words) {
  const Units width = std::min(room.w - 16, 660.0);
  const Type type =
      canvas.paragraph_height(width, words, Type::body) <= room.h - 8 ? Type::body : Type::small;
  canvas.paragraph(Rect::around(room.centre(), width,
                                std::min(room.h, canvas.paragraph_height(width, words, type))),
                   words, type, kText, Align::centre);
}

void draw_footnote(const Canvas& canvas, const BoardLayout& layout, std::string_view words) {
  if (words.empty() || (!layout.wide() && !layout.filled())) return;
  const Rect room = layout.footnote;
  const auto fits = [&](std::string_view rest) { return canvas.fits(room, rest); };
  if (const std::string_view end = last_parts_that(words, fits); !end.empty()) words = end;
  if (layout.filled())
    canvas.fill(Rect::around(room.centre(), canvas.text_width(words, Type::small) + 24, room.h + 2),
                kPanel.faded(0.85), room.h / 2);
  canvas.text(room, words, Type::small, kQuiet, Align::centre);
}

void draw_corner_panels(const Ui& ui, const BoardPage& page) {
  constexpr Vec2 kPadding{14, 10};
  const BoardLayout& layout = page.layout;
  const Units content = ui.widgets.content_height("corner");
  const Rect card =
      Rect(layout.panel).cut_bottom(std::min(layout.panel.h, content + 2 * kPadding.y));
  if (content > 0) {
    draw_card(ui.canvas, card);
    ui.widgets.reserve(card);
  }
  const auto fill = [&](Flow& flow) { page.second.draw(ui, flow); };
  if (std::abs(ui.widgets.scroll("corner", card.inset(kPadding.x, kPadding.y), fill) - content) >
      0.5)
    ui.widgets.lay_out_again();
  constexpr std::size_t kAcross = 3;
  const std::size_t count = page.buttons.size();
  Rect buttons = Rect(layout.buttons).cut_bottom(buttons_height(count, kAcross));
  if (count < kAcross)
    buttons = buttons.cut_right(buttons.w * static_cast<double>(count) / kAcross);
  // A button that is not enabled has no face, and the rail would show through it.
  ui.canvas.fill(buttons.inset(-6, -6), kPanel, kRounding + 5);
  draw_buttons(ui, buttons, page.buttons, kAcross);
}

/// A small page has its buttons in one row if each one's words fit on a line.
std::size_t footer_across(const Canvas& canvas, const BoardLayout& layout,
                          std::span<const Control> row) {
  const Units each = layout.panel.column(0, std::max<std::size_t>(row.size(), 1), 4).w;
  const auto fits = [&](const Control& button) {
    return each >= std::max(kLeastTarget, canvas.text_width(button.label, Type::small) + 5);
  };
  if (!layout.wide() && std::ranges::all_of(row, fits)) return std::max<std::size_t>(row.size(), 3);
  return buttons_across(canvas, layout.panel.w, row, 3);
}

void draw_panels(const Ui& ui, const BoardPage& page) {
  const BoardLayout& layout = page.layout;
  const std::span buttons = page.buttons;
  const bool cornered = layout.corner && !buttons.empty() &&
                        ui.canvas.fits(label_room(*layout.corner), buttons.back().label);
  const std::span row = buttons.first(buttons.size() - std::size_t{cornered});
  const std::size_t across = footer_across(ui.canvas, layout, row);
  Rect panel = layout.panel;
  const Rect footer = panel.cut_bottom(buttons_height(row.size(), across),
                                       row.empty() ? 0 : (layout.wide() ? 12 : 6));
  if (!page.pinned.empty()) {
    Flow top(ui.canvas, panel);
    // It cannot scroll, and must leave room for what can.
    ui.canvas.at_usual_size([&] { page.pinned.draw(ui, top); });
    panel.cut_top(top.used(), 10);
  }

  const bool apart = layout.wide() && layout.wanted.second > 0;
  if (apart && !page.first.empty())
    ui.widgets.scroll("first", layout.first, [&](Flow& flow) { page.first.draw(ui, flow); });
  ui.widgets.scroll("panel", panel, [&](Flow& flow) {
    if (!apart) page.first.draw(ui, flow);
    flow.columns(1);
    page.second.draw(ui, flow);
  });
  draw_buttons(ui, footer, row, across);
  if (cornered) ui.draw(*layout.corner, buttons.back());
}

}  // namespace

void draw_board_page(const Ui& ui, const BoardPage& page, BoardView& board) {
  const BoardLayout& layout = page.layout;
  board.draw_empty(ui, layout);
  BoardScene scene = page.scene ? page.scene(board.homes()) : BoardScene{};
  if (!page.note.empty()) {
    std::erase_if(scene.labels,
                  [](const BoardLabel& label) { return label.place == BoardLabel::Place::banner; });
    draw_note(ui.canvas, layout.heading, page.note);
  } else if (!layout.banner() || !scene.has_banner()) {
    draw_heading(ui.canvas, page);
  }

  // A 20 flies over the cards to its place, but a magnified board lies under them.
  if (board.spills()) board.paint(ui, scene);
  const auto draw_cards = [&] {
    board.set_homes(page.cards ? std::optional(draw_player_cards(ui, layout.cards, *page.cards))
                               : std::nullopt);
  };
  ui.canvas.silently([&] { ui.canvas.at_usual_size(draw_cards); });
  ui.canvas.speak(layout.board, page.description);
  if (!board.spills()) board.paint(ui, scene);

  draw_footnote(ui.canvas, layout, page.footnote);
  if (layout.filled()) {
    draw_corner_panels(ui, page);
  } else {
    draw_panels(ui, page);
  }
  if (page.overlay) page.overlay(ui);
}

}  // namespace crokinole

#include "src/ui/cards/venue_card.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "src/ui/cards/rival_face.hpp"
#include "src/ui/cards/trophies.hpp"
#include "src/ui/widgets.hpp"

namespace crokinole {

namespace {

Colour colour_at(Venue venue) {
  constexpr std::array kColours{Colour::hex(0x7a4a20), Colour::hex(0x2b6852), Colour::hex(0x28548a),
                                Colour::hex(0x7a2c3c)};
  return kColours[index_of(venue)];
}

void draw_venue_banner(const Ui& ui, Rect rect, Venue venue) {
  constexpr Units kCorner = 12;
  const Canvas& canvas = ui.canvas;
  const VenueFacts& facts = facts_of(venue);
  canvas.shade(rect, colour_at(venue), colour_at(venue).towards(kPanel, 0.8));
  const Units size = std::min(1.6 * rect.h, 0.66 * rect.w);
  const Rect board = Rect::around(rect.at(1, 0) + size * Vec2(-0.14, 0.1), size, size);
  canvas.clip(rect);
  canvas.dot(board.centre() + Vec2(-2, 4), size / 2 + 1, kPanel.faded(0.4));
  ui.painter.picture_in(facts.finish, board);
  ui.painter.disc_icon(board.at(0.4, 0.6), size / 38, 0);
  ui.painter.disc_icon(board.at(0.56, 0.72), size / 38, 1);
  // The panel's own colour rounds the corners.
  canvas.outline(rect.inset(-4, -4), kPanel, kCorner + 4, 8);
  canvas.unclip();

  Rect words = rect.inset(14, 10);
  // The board's edge curves away from the lower line.
  canvas.text(words.cut_bottom(22).cut_left(words.w - 0.3 * size), tr(facts.about), Type::small);
  const Units reach = rect.h > 110 ? 0.3 : 0.56;
  canvas.text(words.cut_bottom(std::min(words.h, 28.0)).cut_left(words.w - reach * size),
              tr(facts.title), Type::strong);
}

Control rival_row(const VenueCard& card, const Rival& rival) {
  const std::size_t place = rival.place();
  const bool next = place == card.record.next_rival();
  const auto face = [&rival, next, stars = card.record.stars[place],
                     open = card.record.is_open(place)](const Ui& ui, Rect rect) {
    const Canvas& canvas = ui.canvas;
    Rect inside = rect.inset(10, 6);
    const Units radius = std::min(inside.h / 2, 32.0);
    const Vec2 centre = inside.cut_left(2 * radius, 12).centre();
    draw_rival_face(canvas, centre, radius, rival.name);
    if (!open) canvas.dot(centre, radius + 0.5, kControl.faded(0.3));
    inside = inside.inset(0, std::max(0.0, (inside.h - canvas.roomier(66)) / 2));
    Rect row = inside.cut_bottom(16);
    for (const std::optional<Footing>& star : stars)
      draw_star(canvas, row.cut_left(20).at(0.4, 0.5), 8, star.has_value());
    Rect top = inside.cut_top(inside.h / 2);
    if (next)
      canvas.text(top.cut_right(canvas.text_width(tr("Next"), Type::small) + 4), tr("Next"),
                  Type::small, kAccent);
    canvas.text(top, tr(bot_title(rival.name)), Type::strong);
    canvas.text(inside, tr(stop_of(rival).motto), Type::small, kQuiet);
  };
  return button(bot_title(rival.name), selected_if(place == card.chosen),
                [choose = card.choose, place] { choose(place); })
      .with_value(tr_n("{count} star", "{count} stars", card.record.count(place, 1)))
      .with_face(face)
      .focused_if(place == card.chosen);
}

}  // namespace

void add_venue_card(Form& form, VenueCard card) {
  Controls controls;
  for (const Rival& rival : rivals().subspan(first_rival_at(card.venue), kRivalsAtAVenue))
    controls.push_back(rival_row(card, rival));
  const auto face = [words = card.cup.label, won = card.cup_won, look = card.cup.look](const Ui& ui,
                                                                                       Rect rect) {
    Rect inside = rect.inset(10, 2);
    draw_cup(ui.canvas, inside.cut_left(44, kGap).centre(), 16, won);
    ui.canvas.text(inside, words, Type::small, look == Look::disabled ? kQuiet : kText);
  };
  controls.push_back(std::move(card.cup).with_face(face));
  form.add(std::move(controls),
           [venue = card.venue](const Ui& ui, Flow& flow, std::span<const Control> own) {
             constexpr Units kBetween = 4;
             const bool tall = ui.canvas.bounds().h >= 760;
             const Units banner = tall ? 132 : 76;
             const Units row = ui.canvas.roomier(tall ? 84 : 72);
             Rect rest = flow.next(banner + kRivalsAtAVenue * (row + kBetween) + kBetween + 50);
             draw_venue_banner(ui, rest.cut_top(banner, kBetween), venue);
             for (const Control& rival : own.first(kRivalsAtAVenue))
               ui.draw(rest.cut_top(row, kBetween), rival);
             ui.draw(rest, own.back());
           });
}

Control venue_tab(Venue venue, const Statistics& statistics, bool chosen, Callback choose) {
  const std::size_t stars = statistics.tour.count(first_rival_at(venue), kRivalsAtAVenue);
  return button(facts_of(venue).title, selected_if(chosen), std::move(choose))
      .with_value(tr_n("{count} star", "{count} stars", stars))
      .with_face([venue, stars, chosen, cup = statistics.has_won_cup(venue)](const Ui& ui,
                                                                             Rect rect) {
        ui.canvas.fill(rect.inset(3, 3), colour_at(venue).faded(chosen ? 1 : 0.5), kRounding - 3);
        const Vec2 middle = rect.centre() - Vec2(cup ? 10 : 0, 0);
        if (cup) draw_cup(ui.canvas, middle + Vec2(32, 0), 10, true);
        draw_star(ui.canvas, middle - Vec2(11, 0), 9, stars > 0);
        ui.canvas.text(Rect::around(middle + Vec2(10, 0), 20, 24), std::to_string(stars),
                       Type::body, kText, Align::centre);
      });
}

}  // namespace crokinole

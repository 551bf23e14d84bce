#include "src/screens/career/rival_card.hpp"

#include <algorithm>
#include <utility>

#include "src/career/rating.hpp"
#include "src/coach/words/rival_words.hpp"
#include "src/room/setups.hpp"
#include "src/screens/game/starting.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/rival_face.hpp"
#include "src/ui/cards/star_list.hpp"

namespace crokinole {

namespace {

std::string record_words(const Rival& rival, const Statistics& statistics) {
  const double rating = rating_of(rival.bot()).value().rating;
  const HeadToHead games = head_to_head(statistics)[{.bot = std::string(rival.name)}];
  if (games.won + games.lost == 0) return tr("Rated {rating:.0f}", rating);
  return tr("Rated {rating:.0f} · you have won {won} and lost {lost}", rating, games.won,
            games.lost);
}

}  // namespace

RivalCard rival_card(const Services& services, const Rival& rival, const Statistics& statistics,
                     bool named) {
  RivalCard card;
  card.about.picture([&rival, named, record = record_words(rival, statistics),
                      words = rival_words(rival)](const Ui& ui, Flow& flow) {
    const Canvas& canvas = ui.canvas;
    const Units face = flow.width() > 420 ? 108 : 76;
    const Units width = flow.width() - face - 16;
    const Units name = named ? canvas.height_of(Type::heading) + 4 : 0;
    const Units upper = canvas.paragraph_height(width, record, Type::small);
    Rect rest = flow.next(
        std::max(face, name + upper + 4 + canvas.paragraph_height(width, words, Type::body)));
    draw_rival_face(canvas, rest.cut_left(face, 16).cut_top(face).centre(), face / 2, rival.name);
    if (named) canvas.text(rest.cut_top(name), tr(bot_title(rival.name)), Type::heading);
    canvas.paragraph(rest.cut_top(upper, 4), record, Type::small, kQuiet);
    canvas.paragraph(rest, words, Type::body);
  });

  const TourRecord& tour = statistics.tour;
  const bool open = tour.is_open(rival.place());
  add_stars(card.stars, rival, tour.stars[rival.place()]);
  card.stars.aside(open ? tr("Each in one game, with no hints or undo.")
                        : tr("Beat {name} to play for these stars.",
                             bot_title(rivals()[rival.place() - 1].name)));

  Navigator& go = services.go;
  const auto friendly = [&go, &records = services.records, &rival] {
    go.open(game_screen, Game(tour_setup(rival, records.person(), GameKind::friendly)),
            GameOptions{});
  };
  card.buttons = {button(msg("Friendly"), open ? Look::plain : Look::primary, friendly)};
  if (open)
    card.buttons.push_back(button(msg("Play"), Look::primary, [&services, &rival] {
      start_game(services, tour_setup(rival, services.person()));
    }));
  return card;
}

ScreenPtr rival_screen(const Services& services, std::size_t place) {
  const Rival& rival = rivals()[place];
  RivalCard card = rival_card(services, rival, services.records.statistics(), false);
  Dialog dialog{.title = tr(bot_title(rival.name)),
                .width = 520,
                .body = std::move(card.about),
                .footer = {services.go.back()}};
  dialog.body.add(std::move(card.stars));
  dialog.footer.insert(dialog.footer.end(), card.buttons.begin(), card.buttons.end());
  return dialog_screen(services, "rival", Screen::Kind::pop_up, std::move(dialog));
}

}  // namespace crokinole

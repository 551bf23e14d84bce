#include "src/screens/game/open_game.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/star_list.hpp"

namespace crokinole {

namespace {

/// Whatever would help most with making the shot.
std::optional<Control> shooting_offer(Navigator& go, OpenGame& open) {
  if (std::optional<Control> offer = open.lag_offer()) {
    Callback& press = std::get<role::Button>(offer->role).press;
    press = go.closing(press);
    return offer;
  }
  if (const std::optional<Player> player = open.struggling())
    return button(msg("Try a gentler beat"), Look::selected,
                  go.closing([&open, who = *player] { open.make_gentler(who); }));
  return open.other_way_button();
}

Controls pause_choices(Navigator& go, OpenGame& open) {
  const Game& game = open.game();
  Controls buttons{button(msg("How to play"), go.to(help_screen)),
                   button(msg("Settings"), go.to(settings_screen, &game)), open.tools_button()};
  if (open.rated()) {
    buttons.push_back(button(msg("Give up"), [&open] { open.ask_to_make_friendly(true); }));
  } else if (open.status().may_resign) {
    buttons.push_back(button(msg("Resign"), [&open] { open.ask_to_resign(); }));
  }
  return buttons;
}

}  // namespace

ScreenPtr pause_screen(const Services& services, OpenGame& open) {
  const std::optional<TourGame> tour = tour_game(open.game());
  const TourRecord record =
      tour ? services.records.statistics(open.game().setup.players[tour->person].profile).tour
           : TourRecord{};
  const auto describe = [&go = services.go, &open, tour, record] {
    const GameStatus status = open.status();
    Dialog dialog{
        .title = status.pauses ? tr("Paused") : tr("Menu · the game goes on"),
        .width = 440,
        .footer = {button(status.saved ? msg("Leave for the title screen") : msg("End this try"),
                          [&open] { open.leave(); })}};
    if (tour && open.game().contested())
      add_stars(dialog.body, *tour->rival, record.stars[tour->rival->place()], tour);
    dialog.body.skip(tour ? kGap : 0);
    dialog.body.add(go.back(msg("Resume"), Look::primary));
    if (std::optional<Control> offer = shooting_offer(go, open)) dialog.body.add(std::move(*offer));
    dialog.body.buttons(pause_choices(go, open), 2);
    return dialog;
  };
  return dialog_screen(services, "pause", Screen::Kind::dialog, describe);
}

}  // namespace crokinole

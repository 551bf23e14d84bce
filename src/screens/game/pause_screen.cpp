#include "src/screens/game/open_game.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

/// The next shot can be tried there, and the advisor asked, which is as good as a hint.
void open_free_table(Navigator& go, GamePresenter& presenter) {
  presenter.request(command::MarkAssisted{});
  go.push(free_table_screen, std::make_shared<Position>(presenter.shown().position));
}

Controls pause_choices(Navigator& go, OpenGame& open) {
  const GameStatus status = open.status();
  const Game& game = open.game();
  const auto position = [&open] { return open.presenter().shown().position; };
  Controls buttons;
  const auto offer = [&](bool offered, const Message& label, Callback press,
                         Look look = Look::plain) {
    if (offered) buttons.push_back(button(label, look, std::move(press)));
  };
  const bool rated = game.contested() && game.setup.terms.kind == GameKind::rated;
  offer(rated, msg("Make it a friendly"), [&open] { open.ask_to_make_friendly(false); });
  offer(rated, msg("Give up"), [&open] { open.ask_to_make_friendly(true); });
  offer(status.may_resign, msg("Resign"), [&open] { open.ask_to_resign(); });
  offer(status.help.take_backs, msg("Undo my shot"), go.closing([&open] { open.undo(false); }),
        enabled_if(status.turn_to_undo.has_value()));
  offer(true, msg("Replay and variations"), go.closing(go.to(replay_screen, std::ref(open))),
        enabled_if(game.tree.size() > 1));
  if (status.help.coaching) buttons.push_back(open.review_button());
  offer(true, msg("Save as…"), [&go, &open] { go.push(save_screen, copy_of(open.game())); });
  offer(true, msg("Copy position"), [&go, position] { go.run(copy_position, position()); });
  offer(true, msg("Paste position"), [&go] { go.run(open_pasted); });
  offer(true, msg("Share position…"), [&go, position] { go.push(share_screen, position()); });
  offer(status.help.tuning && status.saved, msg("Open on the free table"),
        [&go, &open] { open_free_table(go, open.presenter()); });
  offer(status.has_room, msg("The room"), go.closing(go.to(room_screen, std::ref(open))));
  offer(status.help.tuning, open.debugging() ? msg("Close the debug panel") : msg("Debug panel"),
        go.closing([&open] { open.toggle_debugging(); }));
  if (std::optional<Control> other_way = open.other_way_button())
    buttons.push_back(std::move(*other_way));
  offer(true, msg("How to play"), go.to(help_screen));
  offer(!game.contested(), msg("Players"), go.to(players_screen));
  offer(true, msg("Settings"), go.to(settings_screen, &game));
  return buttons;
}

}  // namespace

ScreenPtr pause_screen(const Services& services, OpenGame& open) {
  const auto describe = [&go = services.go, &open] {
    const GameStatus status = open.status();
    Dialog dialog{
        .title = status.pauses ? tr("Paused") : tr("Menu · the game goes on"),
        .width = 520,
        .footer = {button(status.saved ? msg("Leave for the title screen") : msg("End this try"),
                          [&open] { open.leave(); })}};
    dialog.body.add(go.back(msg("Resume"), Look::primary));
    if (std::optional<Control> offer = open.lag_offer()) {
      // The menu closes, or the next button would come under the finger.
      Callback& press = std::get<role::Button>(offer->role).press;
      press = go.closing(press);
      dialog.body.add(std::move(*offer));
    } else if (const std::optional<Player> player = open.struggling()) {
      dialog.body.add(button(msg("Try a gentler sway"), Look::selected,
                             go.closing([&open, who = *player] { open.make_gentler(who); })));
    }
    dialog.body.buttons(pause_choices(go, open), 2);
    return dialog;
  };
  return dialog_screen(services, "pause", Screen::Kind::dialog, describe);
}

}  // namespace crokinole

#include "src/screens/game/open_game.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

class PauseScreen final : public Screen {
 public:
  PauseScreen(const Services& services, OpenGame& game)
      : Screen(services, "pause", Kind::dialog), open_(game) {}

  Page page(const Viewport& /*viewport*/) override {
    const GameStatus status = open_.status();
    Dialog dialog{
        .title = status.pauses ? tr("Paused") : tr("Menu · the game goes on"),
        .width = 520,
        .footer = {button(status.saved ? msg("Leave for the title screen") : msg("End this try"),
                          [this] { open_.leave(); })}};
    dialog.body.add(go.back(msg("Resume"), Look::primary));
    if (const std::optional<Player> player = open_.struggling())
      dialog.body.add(button(msg("Try a gentler sway"),
                             closing([this, who = *player] { open_.make_gentler(who); }),
                             Look::selected));
    dialog.body.buttons(choices(status), 2);
    return dialog;
  }

 private:
  [[nodiscard]] const Position& position() const { return open_.presenter().shown().position; }

  Callback closing(Callback action) {
    return [this, action = std::move(action)] {
      go.pop();
      action();
    };
  }

  Controls choices(const GameStatus& status) {
    const Game& game = open_.game();
    Controls buttons;
    const auto offer = [&](bool offered, const Message& label, Callback press,
                           Look look = Look::plain) {
      if (offered) buttons.push_back(button(label, std::move(press), look));
    };
    const bool rated = game.contested() && game.setup.terms.kind == GameKind::rated;
    offer(rated, msg("Make it a friendly"), [this] { open_.ask_to_make_friendly(false); });
    offer(rated, msg("Give up"), [this] { open_.ask_to_make_friendly(true); });
    offer(status.help.take_backs, msg("Undo my shot"), closing([this] { open_.undo(false); }),
          enabled_if(status.turn_to_undo.has_value()));
    offer(true, msg("Replay and variations"), closing(go.to(replay_screen, std::ref(open_))),
          enabled_if(game.tree.size() > 1));
    if (status.help.coaching) buttons.push_back(open_.review_button());
    offer(true, msg("Save as…"), [this] { go.push(save_screen, copy_of(open_.game())); });
    offer(true, msg("Copy position"), [this] { go.run(copy_position, position()); });
    offer(true, msg("Paste position"), [this] { go.run(open_pasted); });
    offer(true, msg("Share position…"), [this] { go.push(share_screen, position()); });
    offer(status.help.tuning && status.saved, msg("Open on the free table"),
          [this] { open_free_table(); });
    offer(status.has_room, msg("The room"), closing(go.to(room_screen, std::ref(open_))));
    offer(status.help.tuning, open_.debugging() ? msg("Close the debug panel") : msg("Debug panel"),
          closing([this] { open_.toggle_debugging(); }));
    offer(true, msg("How to play"), go.to(help_screen));
    offer(!game.contested(), msg("Players"), go.to(players_screen));
    offer(true, msg("Settings"), go.to(settings_screen, &game));
    return buttons;
  }

  /// The next shot can be tried there, and the advisor asked, which is as good as a hint.
  void open_free_table() {
    open_.presenter().request(command::MarkAssisted{});
    go.push(free_table_screen, std::make_shared<Position>(position()));
  }

  OpenGame& open_;
};

}  // namespace

ScreenPtr pause_screen(const Services& services, OpenGame& game) {
  return std::make_unique<PauseScreen>(services, game);
}

}  // namespace crokinole

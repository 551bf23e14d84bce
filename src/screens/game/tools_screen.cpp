#include "src/screens/files/links.hpp"
#include "src/screens/game/open_game.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

/// All that can be done with a game besides playing it, as far as its terms allow.
class ToolsScreen final : public Screen {
 public:
  ToolsScreen(const Services& services, OpenGame& open)
      : Screen(services, "tools", Kind::dialog), settings_(services.settings), open_(open) {}

  Page page(const Viewport& viewport) override {
    Dialog dialog{
        .title = tr("Tools"), .width = 560, .footer = {go.back(msg("Done"), Look::primary)}};
    dialog.body.caption(tr("This game"));
    dialog.body.buttons(for_the_game(viewport.view), 2);
    dialog.body.columns(1);
    dialog.body.caption(tr("This position"));
    dialog.body.buttons(for_the_position(), 2);
    return dialog;
  }

 private:
  [[nodiscard]] SharedTable table() const {
    return shared_table(open_.game().setup, open_.presenter().shown());
  }

  Controls for_the_game(View view) {
    const GameStatus status = open_.status();
    Controls buttons;
    const auto offer = [&](bool offered, const Message& label, Callback press,
                           Look look = Look::plain) {
      if (offered) buttons.push_back(button(label, look, std::move(press)));
    };
    const Look undoable = enabled_if(status.turn_to_undo.has_value());
    offer(status.help.take_backs, msg("Undo my shot"),
          go.closing([&open = open_] { open.undo(false); }), undoable);
    offer(status.help.take_backs && !status.has_room, msg("Retry my shot"),
          go.closing([&open = open_] { open.undo(true); }), undoable);
    offer(status.pauses && open_.game().tree.next(open_.game().cursor), msg("Redo"),
          go.closing([&open = open_] { open.redo(); }));
    offer(true, msg("Replay and variations"), go.closing(go.to(replay_screen, std::ref(open_))),
          enabled_if(open_.game().tree.size() > 1));
    if (status.help.coaching) buttons.push_back(open_.review_button());
    const View other = other_than(view);
    offer(true, other == View::top ? msg("View from above") : msg("View from the seat"),
          go.closing([&settings = settings_, other] { settings.view = other; }));
    offer(status.help.tuning, open_.tuning() ? msg("Close the debug panel") : msg("Debug panel"),
          go.closing([&open = open_] { open.toggle_tuning(); }));
    offer(true, msg("Save as…"), [this] { go.push(save_screen, copy_of(open_.game())); });
    offer(!open_.game().contested(), msg("Players"), go.to(players_screen));
    offer(status.has_room, msg("The room"), go.closing(go.to(room_screen, std::ref(open_))));
    offer(open_.rated(), msg("Make it a friendly"), [this] { open_.ask_to_make_friendly(false); });
    return buttons;
  }

  Controls for_the_position() {
    Controls buttons{
        button(msg("Copy position"), [this] { go.run(copy_position, table().position); }),
        button(msg("Paste position"), [this] { go.run(open_pasted); }),
        button(msg("Share position…"), [this] { go.push(share_screen, table()); })};
    if (const GameStatus status = open_.status(); status.help.tuning && status.saved)
      buttons.push_back(button(msg("Open on the free table"), [this] { open_free_table(); }));
    return buttons;
  }

  /// The next shot can be tried there, and the advisor asked, which is as good as a hint.
  void open_free_table() {
    open_.presenter().request(command::MarkAssisted{});
    go.push(free_table_screen, std::make_shared<SharedTable>(table()));
  }

  Settings& settings_;
  OpenGame& open_;
};

}  // namespace

ScreenPtr tools_screen(const Services& services, OpenGame& open) {
  return std::make_unique<ToolsScreen>(services, open);
}

}  // namespace crokinole

#include "src/screens/open_game.hpp"
#include "src/screens/opening.hpp"
#include "src/ui/dialog.hpp"

namespace crokinole {

namespace {

class PauseScreen final : public Screen {
 public:
  explicit PauseScreen(OpenGame& game) : Screen("pause", Kind::dialog), open_(game) {}

  void draw(Context& context) override {
    const auto body = [&](Flow& flow) {
      draw_buttons(context.widgets, flow, {context.back("Resume", Look::primary)}, 1);
      if (const std::optional<Player> player = open_.struggling(context.roster);
          player && context.widgets.button(flow.next(), "Try a gentler sway", Look::selected)) {
        open_.make_gentler(context, *player);
        context.pop();
      }
      draw_buttons(context.widgets, flow, choices(context), 2);
    };
    draw_dialog(context, {open_.visit() != nullptr ? "Menu · the game goes on" : "Paused", 520},
                body, {{open_.try_out() ? "End this try" : "Leave for the title screen", [&] {
                          open_.leave(context);
                        }}});
  }

 private:
  Buttons choices(Context& context) {
    const Game& game = open_.game();
    const Look played = enabled_if(game.tree.size() > 1);
    const auto closing = [&](const std::function<void()>& action) {
      return [&context, action] {
        context.pop();
        action();
      };
    };
    const Help help = open_.help();
    Buttons buttons;
    const auto offer = [&](bool offered, Button button) {
      if (offered) buttons.push_back(std::move(button));
    };
    const bool rated = game.contested() && game.setup.terms.kind == GameKind::rated;
    offer(rated, {"Make it a friendly", [&] { open_.ask_to_make_friendly(context, false); }});
    offer(rated, {"Give up", [&] { open_.ask_to_make_friendly(context, true); }});
    offer(help.take_backs, {"Undo my shot", closing([&] { open_.undo(context, false); }),
                            enabled_if(open_.can_undo())});
    offer(true,
          {"Replay and variations", closing([&] { context.push(replay_screen(open_)); }), played});
    offer(
        help.coaching,
        {"Review the game",
         [&] { context.push(review_screen(context, game, open_.presenter().viewer())); }, played});
    offer(true, {"Save as…", [&] { context.push(save_screen(copy_of(game))); }});
    offer(true,
          {"Copy position", [&] { copy_position(context, open_.presenter().shown().position); }});
    offer(true, {"Paste position", [&] { open_pasted(context); }});
    offer(true, {"Share position…",
                 [&] { context.push(share_screen(open_.presenter().shown().position)); }});
    offer(help.tuning && !open_.try_out(),
          {"Open on the free table", [&] { open_free_table(context); }});
    offer(open_.visit() != nullptr,
          {"The room", closing([&] { context.push(room_screen(open_)); })});
    offer(help.tuning, {open_.debugging() ? "Close the debug panel" : "Debug panel",
                        closing([&] { open_.toggle_debugging(context.notices); })});
    offer(true, {"How to play", [&] { context.push(help_screen()); }});
    offer(!game.contested(), {"Players", [&] { context.push(players_screen()); }});
    offer(true, {"Settings", [&] { context.push(settings_screen(context, &game)); }});
    return buttons;
  }

  /// The next shot can be tried there, and the advisor asked, which is as good as a hint.
  void open_free_table(Context& context) {
    open_.presenter().request(command::MarkAssisted{});
    context.push(free_table_screen(std::make_shared<Position>(open_.presenter().shown().position)));
  }

  OpenGame& open_;
};

}  // namespace

ScreenPtr pause_screen(OpenGame& game) {
  return std::make_unique<PauseScreen>(game);
}

}  // namespace crokinole

#include "src/app/open_game.hpp"
#include "src/app/opening.hpp"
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
                body, {{open_.practice() ? "End this try" : "Leave for the title screen", [&] {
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
    return {
        {"Undo my shot", closing([&] { open_.undo(context, false); }),
         enabled_if(open_.can_undo())},
        {"Replay and variations", closing([&] { context.push(replay_screen(open_)); }), played},
        {"Review the game",
         [&] { context.push(review_screen(context, game, open_.table().viewer())); },
         enabled_if(game.tree.size() > 1 && open_.coached())},
        {"Save as…", [&] { context.push(save_screen(open_.copy())); }},
        {"Copy position", [&] { copy_position(context, open_.table().shown().position); }},
        {"Paste position", [&] { open_pasted(context); }},
        {"Share position…", [&] { context.push(share_screen(open_.table().shown().position)); }},
        {"Open on the free table", [&] { open_free_table(context); },
         enabled_if(!open_.practice() && open_.visit() == nullptr)},
        open_.visit() != nullptr
            ? Button{"The room", closing([&] { context.push(room_screen(open_)); })}
            : Button{open_.debugging() ? "Close the debug panel" : "Debug panel",
                     closing([&] { open_.toggle_debugging(context.notices); })},
        {"How to play", [&] { context.push(help_screen()); }},
        {"Players", [&] { context.push(players_screen()); }},
        {"Settings", [&] { context.push(settings_screen(context)); }}};
  }

  /// The next shot can be tried there, and the advisor asked.
  void open_free_table(Context& context) {
    open_.assist(context, "Trying its position on the free table",
                 [position = open_.table().shown().position](Context& then) {
                   then.push(free_table_screen(std::make_shared<Position>(position)));
                 });
  }

  OpenGame& open_;
};

}  // namespace

ScreenPtr pause_screen(OpenGame& game) {
  return std::make_unique<PauseScreen>(game);
}

}  // namespace crokinole

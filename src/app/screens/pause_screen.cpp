#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "src/app/table/play.hpp"

namespace crokinole {

namespace {

class PauseScreen final : public Screen {
 public:
  PauseScreen(Play& play, bool practice)
      : Screen("pause", Kind::dialog), play_(play), practice_(practice) {}

  void frame(Context& context) override {
    Widgets& widgets = context.widgets;
    const Game& game = play_.game();
    const Look played = enabled_if(game.tree.size() > 1);
    Rect area = draw_dialog(context.canvas, 520, 478, "Paused");
    if (context.back_button(next_row(area), "Resume", Look::primary)) context.pop();

    Rect row = next_row(area);
    if (widgets.button(row.column(0, 2), "Undo my shot",
                       enabled_if(play_.last_own_turn().has_value()))) {
      play_.undo(false);
      context.pop();
    }
    if (widgets.button(row.column(1, 2), "Replay and variations", played)) {
      context.pop();
      context.push(replay_screen(play_));
    }
    row = next_row(area);
    if (widgets.button(row.column(0, 2), "Review the game", played))
      context.push(review_screen(game));
    if (widgets.button(row.column(1, 2), "Save as…")) context.push(save_screen(game));
    row = next_row(area);
    if (widgets.button(row.column(0, 2), "Copy position"))
      copy_position(context, play_.shown.position);
    if (widgets.button(row.column(1, 2), "Paste position")) open_pasted_position(context);
    row = next_row(area);
    if (widgets.button(row.column(0, 2), "Open on the free table", enabled_if(!practice_)))
      context.push(free_table_screen(std::make_shared<Position>(play_.shown.position)));
    if (widgets.button(row.column(1, 2),
                       play_.debugging ? "Close the debug panel" : "Debug panel")) {
      play_.debugging = !play_.debugging;
      play_.time_scale = 1;
      context.pop();
    }
    row = next_row(area);
    if (widgets.button(row.column(0, 2), "How to play")) context.push(help_screen());
    if (widgets.button(row.column(1, 2), "Settings")) context.push(settings_screen());
    if (!widgets.button(area.cut_bottom(kRowHeight),
                        practice_ ? "Back to the free table" : "Leave for the title screen"))
      return;
    if (practice_) return context.pop(2);
    context.open(title_screen());
  }

 private:
  Play& play_;
  bool practice_;
};

}  // namespace

ScreenPtr pause_screen(Play& play, bool practice) {
  return std::make_unique<PauseScreen>(play, practice);
}

}  // namespace crokinole

#include "src/app/exercise.hpp"
#include "src/app/screens.hpp"
#include "src/app/setups.hpp"
#include "src/app/table/play.hpp"
#include "src/store/library.hpp"
#include "src/ui/layout.hpp"

namespace crokinole {

namespace {

Game endless_bot_game() {
  GameSetup setup{.seed = fresh_seed()};
  setup.format.rounds = 0;
  setup.players = {bot_controller(levels()[2]), bot_controller(levels()[1])};
  return Game(setup);
}

class TitleScreen final : public Screen {
 public:
  TitleScreen() : Screen("title", Kind::page) {}

  void frame(Context& context) override {
    const TableLayout layout = lay_out(context.canvas, 400, 0);
    show_bots(context, layout.board);
    if (context.covered) return;
    if (!latest_) find_latest_game(context);

    const bool offering = !context.settings.lesson_offered;
    Rect area = Rect::around(layout.left.centre() + Vec2(14, 0), 360, offering ? 664 : 540);
    context.canvas.text({area.x - 4, area.y, 420, 84}, "Crokinole", Type::title);
    area.cut_top(84);
    context.canvas.text(area.cut_top(26, 28), "Eight pegs, one hole, and a steady hand.",
                        Type::body, kQuiet);
    draw_menu(context, area);
    if (offering) offer_lesson(context, area);
    if (context.input.pressed(Action::paste)) open_pasted_position(context);
  }

 private:
  void show_bots(Context& context, Rect room) {
    constexpr std::size_t kLongestShow = 400;
    if (!show_ ||
        (show_->game().tree.size() > kLongestShow && show_->shown.position.discs.empty())) {
      show_.emplace(endless_bot_game()).silent = true;
    }
    // The show is not the player's to skip, and holds still for those who ask for less motion.
    const Input input = std::exchange(context.input, {});
    show_->time_scale = context.settings.reduced_motion ? 0 : 1;
    show_->draw_board(context, room);
    show_->homes = {show_->view.to_canvas({0, -2 * kBoardRadius}),
                    show_->view.to_canvas({0, 2 * kBoardRadius})};
    show_->run_phase(context);
    context.input = input;
  }

  void find_latest_game(const Context& context) {
    const std::vector<ShelvedGame> games = shelved_games(context.folders.data);
    const auto autosave = std::ranges::find(games, "", &ShelvedGame::name);
    latest_ = autosave == games.end() ? Path() : autosave->path;
  }

  void draw_menu(Context& context, Rect& area) {
    Widgets& widgets = context.widgets;
    const Path latest = latest_.value_or(Path());
    const auto wide = [&] { return area.cut_top(52, 10); };
    if (!latest.empty() && widgets.button(wide(), "Continue", Look::primary))
      open_saved_game(context, latest);
    if (widgets.button(wide(), "New game", latest.empty() ? Look::primary : Look::plain))
      context.push(new_game_screen(usual_setup(Mode::singles, context.settings.hand)));
    if (widgets.button(wide(), "Practice")) context.push(practice_screen());
    Rect row = wide();
    if (widgets.button(row.column(0, 2, 10), "Ladder")) context.push(ladder_screen());
    if (widgets.button(row.column(1, 2, 10), "Past games")) context.push(games_screen());
    row = wide();
    if (widgets.button(row.column(0, 2, 10), "How to play")) context.push(help_screen());
    if (widgets.button(row.column(1, 2, 10), "Settings")) context.push(settings_screen());
    if (widgets.button(wide(), "Quit")) context.quit = true;
  }

  static void offer_lesson(Context& context, Rect area) {
    area.cut_top(14);
    Rect inside = draw_card(context.canvas, area.cut_top(112));
    context.canvas.text(inside.cut_top(26), "New here? Learn it in two minutes.", Type::body);
    const Rect row = inside.cut_bottom(kRowHeight);
    const bool taken = context.widgets.button(row.column(0, 2), "Take the lesson", Look::selected);
    if (taken) context.push(exercise_screen(lesson(), 0));
    if (context.widgets.button(row.column(1, 2), "No thanks") || taken)
      context.settings.lesson_offered = true;
  }

  std::optional<Play> show_;
  /// Empty if there is no game to go on with.
  std::optional<Path> latest_;
};

}  // namespace

ScreenPtr title_screen() {
  return std::make_unique<TitleScreen>();
}

}  // namespace crokinole

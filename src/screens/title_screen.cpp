#include "src/online/tickets.hpp"
#include "src/play/game_presenter.hpp"
#include "src/room/local_link.hpp"
#include "src/room/setups.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/store/game_file.hpp"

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
  explicit TitleScreen(const Services& services) : Screen("title", Kind::page) {
    start_show(services.jobs);
  }

  void set_covered(bool covered) override {
    covered_ = covered;
    // An import may bring a game.
    last_game_.reset();
  }

  bool update(Context& context) override {
    constexpr std::size_t kLongestShow = 400;
    // Not before, as the game that was just left is saved when its screen closes.
    if (!last_game_) last_game_ = state_of_last_game(context.storage);
    if (context.input.pressed(Action::paste)) open_pasted(context);
    if (show_->game().tree.size() > kLongestShow && show_->shown().position.discs.empty())
      start_show(context.jobs);
    // The show is silent, is not the player's to skip, and holds still for those who ask for less
    // motion.
    if (context.settings.reduced_motion) return !last_game_;
    show_->update({{}, {}, context.settings, context.elapsed});
    return true;
  }

  void draw(Context& context) override {
    const bool offering = !context.settings.lesson_offered;
    const BoardPage page(context, {.first = 400,
                                   .second = 0,
                                   .panel_share = 0.17 + (offering ? 0.17 : 0) +
                                                  (last_game_ > LastGame::none ? 0.08 : 0),
                                   .titled = true});
    draw_board(context, page);
    BoardScene scene =
        show_->scene(context.settings, {Vec2(0, -4 * kBoardRadius), Vec2(0, 4 * kBoardRadius)});
    if (show_->phase() != Phase::Kind::tallying) scene.labels.clear();
    paint(context, scene);
    if (covered_) return;
    page.heading("Crokinole", "Eight pegs, one hole, and a steady hand.");
    page.panels([&](Flow& flow) { draw_menu(context, flow, page.wide() ? 52 : kRowHeight); },
                [&](Flow& flow) {
                  if (offering) offer_lesson(context, flow);
                });
  }

 private:
  void start_show(Jobs& jobs) {
    show_ = std::make_unique<GamePresenter>(local_game(endless_bot_game(), jobs), jobs);
  }

  void draw_menu(Context& context, Flow& flow, Units height) const {
    const auto button = [&](std::string_view label, Look look = Look::plain) {
      return context.widgets.button(flow.next(height), label, look);
    };
    const bool can_continue = last_game_ == LastGame::unfinished;
    if (can_continue && button("Continue", Look::primary)) continue_last_game(context);
    if (button("New game", can_continue ? Look::plain : Look::primary)) {
      const bool newcomer =
          load_statistics(context.storage, context.notices, context.roster.current().id)
              .games.empty();
      context.push(
          new_game_screen(context, offered_setup(context.roster, context.settings, newcomer)));
    }
    if (last_game_ == LastGame::over && button("Last game")) continue_last_game(context);
    flow.columns(3);
    if (button("Online")) context.push(online_screen(context));
    if (button("Practice")) context.push(practice_screen());
    if (button("Career")) context.push(career_screen());
    const Shell::Powers powers = context.shell.powers();
    flow.columns(powers.quit || powers.install ? 3 : 2);
    if (button("Past games")) context.push(games_screen(context));
    if (button("Settings")) context.push(settings_screen(context));
    if (powers.quit && button("Quit")) quit(context);
    if (powers.install && button("Install")) context.shell.install();
  }

  static void quit(Context& context) {
    const auto stop = [](Context& then) { then.navigation.quit = true; };
    const std::vector<RoomTicket> tickets = load_tickets(context.storage);
    if (!context.shell.hosting() || tickets.empty() || !tickets[0].hosted || tickets[0].over)
      return stop(context);
    context.push(question_screen(
        {"Quit, and pause the online game?",
         "This computer is its server, so the others must wait until you come back to it.", "Quit",
         stop}));
  }

  static void offer_lesson(Context& context, Flow& flow) {
    Rect inside = draw_card(context.canvas, flow.next(kRowHeight + 26 + 2 * kCardPadding.y));
    context.canvas.text(inside.cut_top(20), "New here? Learn it in two minutes.", Type::body);
    const Rect row = inside.cut_bottom(kRowHeight);
    const bool taken = context.widgets.button(row.column(0, 2), "Take the lesson", Look::selected);
    if (taken) context.push(exercise_screen(context, lesson(context.person().technique.release)));
    if (context.widgets.button(row.column(1, 2), "No thanks") || taken)
      context.settings.lesson_offered = true;
  }

  std::unique_ptr<GamePresenter> show_;
  std::optional<LastGame> last_game_;
  bool covered_ = false;
};

}  // namespace

ScreenPtr title_screen(const Services& services) {
  return std::make_unique<TitleScreen>(services);
}

}  // namespace crokinole

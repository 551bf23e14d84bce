#include "src/career/rating.hpp"
#include "src/career/tournament/entrants.hpp"
#include "src/coach/words/daily_words.hpp"
#include "src/platform/system.hpp"
#include "src/play/presentation.hpp"
#include "src/room/local_game.hpp"
#include "src/room/setups.hpp"
#include "src/screens/files/links.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/daily_cards.hpp"
#include "src/ui/cards/entry.hpp"
#include "src/ui/cards/rival_face.hpp"

namespace crokinole {

namespace {

Game endless_bot_game() {
  GameSetup setup{.seed = fresh_seed()};
  setup.format.rounds = 0;
  setup.players = {bot_controller(levels()[2]), bot_controller(levels()[1])};
  return Game(setup);
}

void offer_new_game(const Services& services) {
  const bool newcomer = services.records.statistics().games.empty();
  services.go.push(new_game_screen, offered_setup(services.roster, services.settings, newcomer));
}

void quit_the_program(const Services& services) {
  const std::vector<RoomTicket> tickets = load_tickets(services.storage);
  if (!services.shell.hosting() || tickets.empty() || !tickets[0].hosted || tickets[0].over)
    return services.go.quit();
  services.go.ask(
      {tr("Quit, and pause the online game?"),
       tr("This computer is its server, so the others must wait until you come back to it."),
       msg("Quit"), [&go = services.go] { go.quit(); }});
}

class TitleScreen final : public Screen {
 public:
  explicit TitleScreen(const Services& services)
      : Screen(services, "title", Kind::page),
        settings_(services.settings),
        shell_(services.shell),
        jobs_(services.jobs),
        records_(services.records),
        rooms_(services.online.list()) {
    start_show();
  }

  void set_covered(bool covered) override {
    covered_ = covered;
    // An import may bring a game.
    last_game_.reset();
    stale_ = true;
    rooms_age_.reset();
  }

  bool update(const Input& input, Seconds elapsed) override {
    constexpr std::size_t kLongestShow = 400;
    constexpr Seconds kRoomsInterval = 60;
    // Not before, as the game that was just left is saved when its screen closes.
    if (!last_game_) last_game_ = records_.last_game();
    if (std::exchange(stale_, false)) read_record();
    if (!rooms_age_ || rooms_age_->elapsed() > kRoomsInterval) {
      go.run(refresh_rooms);
      rooms_age_.emplace();
      // Midnight may have passed.
      read_day();
    }
    if (input.pressed(Action::paste)) go.run(open_pasted);
    if (show_->game().tree.size() > kLongestShow && show_->shown().position.discs.empty())
      start_show();
    // The show is silent, is not the player's to skip, and holds still for those who ask for less
    // motion.
    if (settings_.reduced_motion) return !last_game_;
    show_->update({{}, {}, settings_, elapsed});
    return true;
  }

  Page page(const Viewport& viewport) override {
    const bool offering = !settings_.lesson_offered && newcomer_;
    const bool at_risk = (has_results_ || !offering) && shell_.storage_at_risk();
    const Units menu = 254 + (at_risk ? kRowHeight + kGap : 0) + (offering ? 110 : 0) +
                       (can_continue() ? kRowHeight + kGap : 0);
    BoardPage page{
        {viewport,
         {.first = 400, .second = 0, .panel_share = menu / viewport.window.h, .titled = true}}};
    page.scene = [this](const PerSide<Vec2>& /*homes*/) {
      BoardScene scene =
          scene_of(*show_, settings_, {Vec2(0, -4 * kBoardRadius), Vec2(0, 4 * kBoardRadius)});
      if (show_->phase() != Phase::Kind::tallying) scene.labels.clear();
      return scene;
    };
    if (covered_) return page;
    page.title = tr("Crokinole");
    page.subtitle = tr("Eight pegs, one hole, and one good flick.");
    add_games(page.first);
    add_the_rest(page.first);
    if (offering) offer_lesson(page.second);
    if (at_risk) page.second.add(button(msg("Keep your games safe…"), go.to(files_screen)));
    return page;
  }

 private:
  void start_show() { show_.emplace(local_game(endless_bot_game(), jobs_), jobs_); }

  [[nodiscard]] bool can_continue() const { return last_game_ && last_game_->unfinished; }

  void read_record() {
    const Statistics statistics = records_.statistics();
    opponent_ = even_opponent(statistics).bot();
    newcomer_ = statistics.games.empty();
    has_results_ = statistics.has_results();
    const std::optional<Tournament> tournament = records_.tournament_under_way();
    in_a_cup_ = tournament && tournament->cup && !is_anothers_cup(*tournament, records_.current());
    tour_ = statistics.tour;
    daily_ = statistics.daily;
    read_day();
  }

  void read_day() {
    const LocalTime now = local_time();
    five_ = daily_.result_of(daily_.day_to_play(now));
    streak_ = daily_.streak(now);
    today_ = now.day();
  }

  Control continue_button(const std::string& players) {
    return button(msg("Continue"), Look::primary, [this] { go.run(continue_last_game); })
        .with_value(players)
        .with_face([players](const Ui& ui, Rect rect) {
          Rect inside = rect.inset(kGap, 3);
          if (!players.empty())
            ui.canvas.name(inside.cut_bottom(17), players, Type::small, kPanel, Align::centre);
          ui.canvas.text(inside, tr("Continue"), Type::strong, kPanel, Align::centre);
        });
  }

  Control play_button() {
    const Look look = can_continue() ? Look::plain : Look::primary;
    const std::string against = tr("friendly v {name}", bot_title(opponent_.name));
    return button(msg("Play"), look,
                  [this] {
                    go.open(game_screen, Game(friendly_against(opponent_, records_.person())),
                            GameOptions{});
                  })
        .with_value(against)
        .with_face([against, rival = opponent_.name, ink = look == Look::primary ? kPanel : kText](
                       const Ui& ui, Rect rect) {
          Rect inside = rect.inset(kGap, 6);
          const Vec2 face = inside.cut_left(inside.h).centre();
          ui.canvas.dot(face, inside.h / 2, kPanel);
          draw_rival_face(ui.canvas, face, inside.h / 2 - 2, rival);
          if (inside.w > 5 * inside.h) inside.cut_right(inside.h);
          ui.canvas.text(inside.cut_bottom(18), against, Type::small, ink, Align::centre);
          ui.canvas.text(inside, tr("Play"), Type::heading, ink, Align::centre);
        });
  }

  void add_games(Form& form) {
    constexpr Units kPlayHeight = 64;
    if (last_game_ && last_game_->unfinished) form.add(continue_button(tr(last_game_->players)));
    form.add(play_button(), kPlayHeight);
    const std::size_t waiting = rooms_.waiting_for_player();
    form.buttons({button(msg("Friends here"), go.to(friends_screen)),
                  button(waiting > 0 ? msg("Online ({count})", waiting) : msg("Online"),
                         selected_if(waiting > 0), go.to(online_screen))
                      .known_as(in_english(msg("Online"))),
                  button(msg("More"), [this] { go.run(offer_new_game); })},
                 3, kLeastTarget);
    form.columns(1);
  }

  void add_daily(Form& form) {
    const bool fresh = five_.marks.empty();
    const std::string state = five_.finished()
                                  ? tr_n("{count} point", "{count} points", five_.total())
                                  : tr("{place} of {all}", five_.marks.size(), kDailyShots);
    const std::string about =
        five_.finished() ? tr("Five more tomorrow") : tr("The same for everyone");
    add_entry(
        form,
        {.title = five_.day == today_ ? msg("Today's five shots") : msg("Yesterday's five shots"),
         .about = streak_ > 1 ? streak_words(streak_) : about,
         .choose =
             [this] { go.push(daily_screen, daily_.day_to_play(local_time()), std::nullopt); },
         .state = fresh ? tr("New") : state,
         .state_colour = five_.finished() ? kQuiet : kAccent,
         .icon = [five = five_](const Canvas& canvas,
                                Rect square) { draw_day_ring(canvas, square, five); }});
  }

  void add_the_rest(Form& form) {
    const Rival& next = tour_.rival_to_play();
    const std::string ahead = tour_.next_rival() == kRivalCount
                                  ? tr("You have beaten them all")
                                  : tr("Next: {name}", bot_title(next.name));
    const Profile& own = records_.current();
    add_entry(form,
              {.title = own.is_named() ? msg("{name}'s tour", own.shown_name(20)) : msg("The tour"),
               .about = in_a_cup_ ? tr("Play on in the cup") : ahead,
               .choose = go.to(tour_screen),
               .state = tr("{place} of {all}", tour_.next_rival(), kRivalCount),
               .id = in_english(msg("The tour")),
               .icon = badge_icon(next.name)});
    add_daily(form);
    Controls row{button(msg("Practice"), go.to(practice_screen)),
                 button(msg("Games"), go.to(games_screen)),
                 button(msg("Settings"), go.to(settings_screen, nullptr))};
    const Shell::Powers powers = shell_.powers();
    if (powers.quit) row.push_back(button(msg("Quit"), [this] { go.run(quit_the_program); }));
    if (powers.install) row.push_back(button(msg("Install"), [this] { shell_.install(); }));
    const std::size_t across = row.size();
    form.buttons(std::move(row), across, kLeastTarget);
  }

  void offer_lesson(Form& form) {
    form.add({button(msg("Take the lesson"), Look::selected, go.to(lesson_screen)),
              button(msg("No thanks"), [this] { settings_.lesson_offered = true; })},
             [](const Ui& ui, Flow& flow, std::span<const Control> own) {
               const std::string words = tr("New here? Learn it in two minutes.");
               const Units height =
                   ui.canvas.fits({0, 0, flow.width() - 2 * kCardPadding.x, 20}, words) ? 20 : 38;
               Rect inside =
                   draw_card(ui.canvas, flow.next(kRowHeight + height + 6 + 2 * kCardPadding.y));
               ui.canvas.text(inside.cut_top(height), words, Type::body);
               const Rect row = inside.cut_bottom(kRowHeight);
               for (std::size_t index = 0; index < own.size(); ++index)
                 ui.draw(row.column(index, 2), own[index]);
             });
  }

  Settings& settings_;
  Shell& shell_;
  Jobs& jobs_;
  PlayerRecords records_;
  const RoomList& rooms_;
  /// Since the rooms were last asked about.
  std::optional<Stopwatch> rooms_age_;
  std::optional<GamePresenter> show_;
  std::optional<LastGame> last_game_;
  Bot opponent_ = rivals().front().bot();
  bool newcomer_ = true;
  bool has_results_ = false;
  bool in_a_cup_ = false;
  TourRecord tour_;
  DailyRecord daily_;
  DailyResult five_;
  Day today_;
  int streak_ = 0;
  /// Whether those must be read again.
  bool stale_ = true;
  bool covered_ = false;
};

}  // namespace

ScreenPtr title_screen(const Services& services) {
  return std::make_unique<TitleScreen>(services);
}

}  // namespace crokinole

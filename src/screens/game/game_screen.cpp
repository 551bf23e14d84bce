#include "src/coach/tour.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/ruling_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/online/deadlines.hpp"
#include "src/online/remote_game.hpp"
#include "src/play/autosaved_game.hpp"
#include "src/play/presentation.hpp"
#include "src/screens/debug/debug_panel.hpp"
#include "src/screens/files/links.hpp"
#include "src/screens/game/open_game.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/shot_cards.hpp"

namespace crokinole {

namespace {

using Detail = GameView::Detail;

class GameScreen final : public Screen {
 public:
  GameScreen(const Services& services, std::unique_ptr<GameLink> link, const GameOptions& options)
      : Screen(services, "game", Kind::table),
        settings_(services.settings),
        open_(services, std::move(link)),
        debug_(services, open_) {
    if (options.start_with_hint) presenter_.controls().ask_hint();
    if (options.start_with_debug_panel) open_.toggle_tuning();
  }

  [[nodiscard]] const GamePresenter* presenter() const override { return &presenter_; }
  [[nodiscard]] CameraWish camera_wish(View view) const override {
    return camera_wish_of(presenter_, view, settings_);
  }
  [[nodiscard]] std::optional<Finish> finish() const override {
    const std::optional<Venue> venue = game().setup.terms.venue;
    // Someone who needs the contrast needs it at every venue.
    return venue && settings_.finish != Finish::contrast ? std::optional(facts_of(*venue).finish)
                                                         : std::nullopt;
  }

  void set_covered(bool covered) override {
    if (covered) presenter_.controls().abandon();
    returning_ = true;
  }

  bool update(const Input& input, Seconds elapsed) override {
    if (std::exchange(returning_, false)) open_.follow_choices();
    offer_help_with_the_beat();
    const bool cancelled =
        input.pressed(Action::cancel) && presenter_.controls().cancel(input.device);
    // A key that skips a replay does nothing else, unless it asks for a hint.
    const bool reliving = presenter_.phase() == Phase::Kind::reliving;
    bool moving = view_.update(input, elapsed, camera(), open_.status().help.coaching);
    if (input.press && !cancelled && (!reliving || input.pressed(Action::hint))) obey(*input.press);
    if (open_.tuning()) moving = debug_.update() || moving;

    if (const bool over = presenter_.over() || game().cut_short();
        !std::exchange(was_over_, over) && over)
      open_menu();
    return presenter_.link().update_saving() || moving;
  }

  Page page(const Viewport& viewport) override {
    BoardPage page = view_.page(lay_out(viewport), viewport.device);
    head(page);
    page.buttons = buttons(viewport.view);
    if (presenter_.paused())
      page.second.add(button(msg("Play on"), Look::primary, [this] { presenter_.play_on(); }));
    if (open_.tuning()) {
      add_tuning(page, viewport.device);
    } else if (const std::optional<Player> gone = open_.status().gone;
               gone && presenter_.phase() == Phase::Kind::waiting) {
      page.second.text(
          tr("{name} has gone. Wait, or see Room.", name_of(game().setup.players[*gone], 24)),
          Type::body, kAccent);
    } else if (waits_for_days()) {
      if (const std::optional<Announcement>& ruling = said())
        page.second.text(with_name(*ruling), Type::small, ruling->foul ? kBad : kText);
      page.second.text(tr("You can go. The title screen will say when it is your move."),
                       Type::small, kQuiet);
      page.second.add(button(msg("Title screen"), [this] { open_.leave(); }));
    } else if (page.layout.filled()) {
      add_corner_notes(page.second, viewport.device);
    } else if (page.layout.wide()) {
      add_notes(page.second, viewport.device);
    } else {
      add_brief_notes(page.second, viewport.device);
    }
    return {std::move(page), open_.paints()};
  }

 private:
  [[nodiscard]] const Game& game() const { return presenter_.game(); }
  [[nodiscard]] const Hints& hints() const { return presenter_.controls().hints(); }
  [[nodiscard]] const std::optional<Announcement>& said() const {
    return presenter_.playback().announcement();
  }

  /// A slow game waits for someone who is not in the room.
  [[nodiscard]] bool waits_for_days() const {
    const GameStatus status = open_.status();
    return status.time_to_move && !status.watching && presenter_.phase() == Phase::Kind::waiting &&
           status.absent[game().match().position.player()];
  }

  [[nodiscard]] BoardLayout lay_out(const Viewport& viewport) const {
    RoomWanted room{.cards = game().setup.format.sides(),
                    .may_fill = !open_.tuning() && !settings_.aims_by_steps()};
    if (settings_.aims_by_steps()) room.panel_share = 0.3;
    if (!open_.tuning()) return {viewport, room};
    room.second = DebugPanel::kWidth;
    room.panel_share = 0.42;
    // On a small screen the panel needs the cards' room.
    if (!BoardLayout(viewport, room).wide()) room.cards = 0;
    return {viewport, room};
  }

  void head(BoardPage& page) const {
    const GameSetup& setup = game().setup;
    if (page.layout.filled() && hints().shot()) {
      const Suggestion& hint = hints().shown();
      page.note = hint.title() + ". " + hint.words();
    }
    const GameStatus status = open_.status();
    const Side own = lineup_of(setup.format.mode).side[presenter_.link().viewer()];
    page.title = standing_heading(setup.format, presenter_.shown().standing, own);
    page.subtitle = page.layout.filled() && presenter_.aiming() != nullptr
                        ? brief_validity_words(setup, presenter_.shown())
                        : tr(title_of(setup.format.mode));
    // A wide page's title has only a panel's width.
    std::string& line = page.layout.wide() ? page.subtitle : page.title;
    if (status.time_to_move) {
      line += " · " + tr(time_left_words(*status.time_to_move));
    } else if (status.clock) {
      line = tr("{round} · {seconds:.0f} s", line, std::ceil(*status.clock));
      constexpr int kWarningSeconds = 10;
      if (*status.clock <= kWarningSeconds && presenter_.aiming() != nullptr)
        page.news.push_back(
            tr("{subject}: {cause}", msg("Your shot"), msg("{seconds} s", kWarningSeconds)));
    } else {
      line = status.watching ? tr("{round} · watching", line) : with_terms(line, game());
    }
  }

  void open_menu() {
    if (game().cut_short()) return go.push(room_screen, open_);
    go.push(presenter_.over() ? game_end_screen : pause_screen, open_);
  }

  /// Once in a game, and only to someone who has shot in it.
  void offer_help_with_the_beat() {
    constexpr std::size_t kLeastTurns = 8;
    const std::size_t turns = game().tree.size();
    if (offered_ || presenter_.aiming() == nullptr || turns < kLeastTurns ||
        std::exchange(offer_weighed_at_, turns) == turns)
      return;
    const bool lags = open_.lag_offer().has_value();
    offered_ = lags || open_.struggling() == presenter_.shooter();
    if (offered_)
      go.tell(lags ? tr("Your shots are steadily off the beat. The menu can allow for that.")
                   : tr("Hard to catch the beat? The menu offers a gentler one."));
  }

  void add_tuning(BoardPage& page, Device device) {
    page.scene = [this, plain = page.scene](const PerSide<Vec2>& homes) {
      BoardScene scene = plain(homes);
      debug_.mark(scene);
      return scene;
    };
    view_.add_hint(page.pinned, Detail::figures, device);
    page.pinned.picture([this](const Ui& ui, Flow& flow) {
      view_.draw_live_odds(ui.canvas, flow, Detail::figures);
      // Room is kept for the odds, so that the sliders hold still.
      if (flow.used() == 0) flow.next(2 * ui.canvas.height_of(Type::small) + 4, 5);
      if (flow.room() > 190) view_.draw_bare_power(ui.canvas, flow);
    });
    debug_.fill(page.second);
  }

  [[nodiscard]] std::string with_name(const Announcement& ruling) const {
    if (!ruling.player) return ruling.words;
    return tr(name_of(game().setup.players[*ruling.player], 16)) + " · " + ruling.words;
  }

  [[nodiscard]] Colour colour_of(const Announcement& ruling) const {
    return ruling.foul ? kBad : (presenter_.aiming() != nullptr ? kQuiet : kText);
  }

  void add_corner_notes(Form& form, Device device) {
    for (const Announcement& ruling : presenter_.announcements()) {
      if (!hints().shot()) form.text(with_name(ruling), Type::small, colour_of(ruling));
    }
    view_.add_hint(form, Detail::figures, device);
    form.picture([this](const Ui& ui, Flow& flow) {
      view_.draw_live_odds(ui.canvas, flow, Detail::figures);
      if (presenter_.aiming() != nullptr) view_.draw_bare_power(ui.canvas, flow);
    });
  }

  /// What does not fit is left out, the last shot's ruling first.
  void add_notes(Form& form, Device device) {
    form.picture([this](const Ui& /*ui*/, Flow& flow) {
      if (presenter_.shooter() && flow.room() - kPowerCardHeight > (hints().shot() ? 640 : 380))
        flow.note(tr("To be valid"), validity_words(game().setup, presenter_.shown()));
    });
    view_.add_hint(form, Detail::full, device);
    form.picture([this, device](const Ui& ui, Flow& flow) {
      view_.draw_live_odds(ui.canvas, flow, Detail::full);
      for (const Announcement& ruling : presenter_.announcements()) {
        if (flow.note_height(ruling.words) + 12 > flow.room() - kPowerCardHeight) break;
        flow.note(ruling.player ? tr("Last shot") : ruling.title, ruling.words,
                  ruling.foul ? kBad : (ruling.title.empty() ? kQuiet : kAccent),
                  ruling.player ? tr(name_of(game().setup.players[*ruling.player])) : "");
      }
      view_.draw_power(ui.canvas, flow, false, device);
    });
  }

  /// What hangs on this shot, or else what makes it valid.
  void draw_task(const Canvas& canvas, Flow& flow) const {
    const std::optional<LastShotCall>& call = presenter_.playback().call();
    if (call)
      return flow.text(call->stakes + " · " + call->need, Type::small, kAccent, Align::centre);
    if (presenter_.aiming() != nullptr)
      canvas.name(flow.next(22, 2), brief_validity_words(game().setup, presenter_.shown()),
                  Type::body, kText, Align::centre);
  }

  /// As many as leave room for the prompt. While a person aims, the latest matters most.
  void draw_rulings(const Canvas& canvas, Flow& flow) const {
    const bool aiming = presenter_.aiming() != nullptr;
    const Units kept = aiming ? kPullPadHeight : 0;
    const auto height_of = [&](const Announcement& ruling) {
      return canvas.paragraph_height(flow.width(), with_name(ruling), Type::small);
    };
    std::vector<Announcement> rulings = presenter_.announcements();
    if (aiming && rulings.size() > 1 &&
        height_of(rulings[0]) + kGap + height_of(rulings[1]) > flow.room() - kept)
      rulings.erase(rulings.begin());
    for (const Announcement& ruling : rulings) {
      if (height_of(ruling) > flow.room() - kept) break;
      flow.text(with_name(ruling), Type::small, colour_of(ruling), Align::centre);
    }
  }

  void add_brief_notes(Form& form, Device device) {
    if (!hints().shot())
      form.picture([this](const Ui& ui, Flow& flow) { draw_task(ui.canvas, flow); });
    view_.add_hint(form, Detail::brief, device);
    form.picture([this, device](const Ui& ui, Flow& flow) {
      view_.draw_live_odds(ui.canvas, flow, Detail::brief);
      draw_rulings(ui.canvas, flow);
      view_.draw_power(ui.canvas, flow, true, device);
    });
  }

  Controls buttons(View view) {
    const GameStatus status = open_.status();
    const Look undoable = enabled_if(status.turn_to_undo.has_value());
    Controls buttons;
    if (board().strayed()) buttons.push_back(view_button(settings_, view));
    if (status.has_room)
      buttons.push_back(button(msg("Room"), go.to(room_screen, std::ref(open_))));
    if (status.help.coaching)
      buttons.push_back(
          button(msg("Hint"), enabled_if(!presenter_.over()), [this] { open_.ask_hint(); }));
    if (status.help.take_backs)
      buttons.push_back(button(msg("Undo"), undoable, [this] { open_.undo(false); }));
    buttons.push_back(button(msg("Menu"), [this] { open_menu(); }));
    return buttons;
  }

  void obey(const Press& press) {
    switch (press.action) {
      case Action::cancel:
        if (!press.pad) open_menu();
        break;
      case Action::menu: open_menu(); break;
      case Action::shoot: presenter_.play_on(); break;
      case Action::hint: open_.ask_hint(); break;
      case Action::undo: open_.undo(false); break;
      case Action::retry:
        if (open_.status().has_room) return go.push(room_screen, open_);
        open_.undo(true);
        break;
      case Action::back:
        if (game().cursor != kRoot && open_.allows(&Help::tuning, Withheld::stepping_back))
          presenter_.go_to(game().tree.parent(game().cursor));
        break;
      case Action::forward:
        if (!presenter_.controls().play_hint({Aiming::Holder::Kind::key, Action::forward}))
          open_.redo();
        break;
      case Action::replay:
        if (game().tree.size() > 1) go.push(replay_screen, open_);
        break;
      case Action::debug_panel: open_.toggle_tuning(); break;
      case Action::copy: go.run(copy_position, presenter_.shown().position); break;
      case Action::paste: go.run(open_pasted); break;
      case Action::save: go.push(save_screen, copy_of(game())); break;
      default: break;
    }
  }

  Settings& settings_;
  OpenGame open_;
  GameView& view_ = open_.view();
  GamePresenter& presenter_ = open_.presenter();
  DebugPanel debug_;
  bool was_over_ = false;
  bool returning_ = false;
  bool offered_ = false;
  /// The size of the game when an offer was last considered.
  std::size_t offer_weighed_at_ = 0;
};

}  // namespace

ScreenPtr online_game_screen(const Services& services,
                             const std::shared_ptr<OnlineSession>& session) {
  return std::make_unique<GameScreen>(services, remote_game(session), GameOptions{});
}

ScreenPtr game_screen(const Services& services, Game game, const GameOptions& options) {
  return std::make_unique<GameScreen>(
      services,
      options.practice ? practice_game(std::move(game), services.jobs)
                       : autosaved_game(std::move(game), {options.opened_from, options.copy},
                                        services.jobs, services.storage, services.notices),
      options);
}

}  // namespace crokinole

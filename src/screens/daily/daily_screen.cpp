#include <utility>

#include "src/coach/words/daily_words.hpp"
#include "src/play/hand_measuring.hpp"
#include "src/play/presentation.hpp"
#include "src/room/local_game.hpp"
#include "src/screens/game/game_view.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/daily_cards.hpp"

namespace crokinole {

namespace {

/// Takes a day's shots, each once.
class DailyScreen final : public Screen {
 public:
  DailyScreen(const Services& services, DailyResult so_far, std::optional<DailyChallenge> challenge)
      : Screen(services, "daily", Kind::table),
        settings_(services.settings),
        roster_(services.roster),
        jobs_(services.jobs),
        speaker_(services.speaker),
        records_(services.records),
        heading_(daily_heading(so_far.day, local_time().day())),
        result_(std::move(so_far)),
        challenge_(std::move(challenge)) {
    begin();
  }

  [[nodiscard]] const GamePresenter* presenter() const override { return &play(); }
  [[nodiscard]] CameraWish camera_wish(View view) const override {
    return camera_wish_of(play(), view, settings_);
  }
  void set_covered(bool /*covered*/) override { play().controls().abandon(); }
  [[nodiscard]] bool wants_menu_keys() const override { return seen_; }

  bool update(const Input& input, Seconds elapsed) override {
    if (std::exchange(moving_on_, false)) begin();
    const bool cancelled = input.pressed(Action::cancel) && play().controls().cancel(input.device);
    const bool moving = view_->update(input, elapsed, camera(), false);
    // Before it has been shown, so that leaving cannot take it back.
    if (!mark_ && play().game().cursor != kRoot) count_shot();
    if (seen_) return moving;
    if (input.pressed(Action::menu) ||
        (input.pressed(Action::cancel) && input.device == Device::keyboard && !cancelled))
      go.pop();
    seen_ = mark_ && play().phase() == Phase::Kind::resting;
    if (seen_) go.refocus();
    return moving || seen_;
  }

  Page page(const Viewport& viewport) override {
    const BoardLayout layout(viewport, {.panel_share = 0.24});
    BoardPage page = view_->page(layout, viewport.device);
    page.title = tr(daily_title(shot_));
    page.subtitle = heading_;
    page.news.push_back(seen_ ? verdict() : page.title + ". " + tr(daily_task(shot_)));
    const bool brief = !layout.wide();
    const std::span marks =
        std::span(result_.marks).first(std::min(result_.marks.size(), shot_ + std::size_t{seen_}));
    page.first.picture([this, marks](const Ui& ui, Flow& flow) {
      draw_daily_tokens(ui.canvas, flow.next(34, 6).inset(0, 2), marks, shot_);
    });
    add_words(page.first, brief);
    if (!seen_)
      page.second.picture([this, brief, device = viewport.device](const Ui& ui, Flow& flow) {
        view_->draw_power(ui.canvas, flow, brief, device);
      });
    if (seen_)
      page.second.add(button(result_.finished() ? msg("Your score") : msg("Next"), Look::primary,
                             [this] { move_on(); }));
    page.buttons = {go.back(msg("Leave"))};
    return page;
  }

 private:
  [[nodiscard]] GamePresenter& play() const { return view_->presenter(); }

  void begin() {
    shot_ = result_.marks.size();
    view_ = std::make_unique<GameView>(
        local_game(Game(daily_setup(result_.day, shot_, records_.person())), jobs_),
        PresenterOptions{.single_shot = true}, jobs_, settings_, speaker_);
    measure_hands(play().link(), roster_);
    mark_.reset();
    seen_ = false;
  }

  void count_shot() {
    const Game& game = play().game();
    mark_ = daily_mark(shot_, game.tree.match(kRoot).position, game.tree.turn(game.cursor).ruling);
    records_.add_daily_try(result_.day, shot_, {local_time(), *mark_, footing_in(game, 0)});
    // Another running copy may have taken this shot first, and others after it.
    const DailyResult stored = records_.statistics().daily.result_of(result_.day);
    result_.marks.push_back(*mark_);
    if (stored.marks.size() > shot_) result_ = stored;
  }

  void move_on() {
    moving_on_ = !result_.finished();
    if (moving_on_) return;
    go.pop();
    go.push(daily_result_screen, result_, challenge_);
  }

  [[nodiscard]] std::string verdict() const {
    const DailyMark& mark = result_.marks[shot_];
    if (mark != mark_)
      return tr("You had already taken this shot in another window, and that try stands.");
    const std::string ruling = play().playback().announcement().value_or(Announcement{}).words;
    return mark.made ? ruling + " " + tr("That is the task done, for {points} more.", kDailyBonus)
                     : ruling;
  }

  void add_words(Form& form, bool brief) const {
    const Type type = brief ? Type::small : Type::body;
    if (seen_) return form.text(verdict(), type, result_.marks[shot_].made ? kGood : kText);
    form.text(tr(daily_task(shot_)), type);
    if (challenge_) form.text(challenge_words(*challenge_), Type::small, kAccent);
    if (!brief || shot_ == 0)
      form.aside(tr("One try. It scores what it gains on the board, and {points} for the task.",
                    kDailyBonus));
  }

  Settings& settings_;
  Roster& roster_;
  Jobs& jobs_;
  SoundOutput& speaker_;
  PlayerRecords records_;
  std::string heading_;
  DailyResult result_;
  std::optional<DailyChallenge> challenge_;

  std::size_t shot_ = 0;
  std::unique_ptr<GameView> view_;
  /// Of that shot, once it has been taken; and whether it has come to rest.
  std::optional<DailyMark> mark_;
  bool seen_ = false;
  bool moving_on_ = false;
};

}  // namespace

ScreenPtr daily_screen(const Services& services, Day day,
                       const std::optional<DailyChallenge>& challenge) {
  DailyResult so_far = services.records.statistics().daily.result_of(day);
  if (so_far.finished()) return daily_result_screen(services, so_far, challenge);
  return std::make_unique<DailyScreen>(services, std::move(so_far), challenge);
}

}  // namespace crokinole

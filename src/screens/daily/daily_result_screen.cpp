#include <utility>

#include "game/session.hpp"
#include "src/coach/words/daily_words.hpp"
#include "src/coach/words/date_words.hpp"
#include "src/coach/words/game_words.hpp"
#include "src/coach/words/titles.hpp"
#include "src/play/replay.hpp"
#include "src/scene/disc_motion.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/daily_cards.hpp"

namespace crokinole {

namespace {

/// A game of one turn, in which that shot is played with no error.
Game game_with(Day day, std::size_t shot, const Shot& played) {
  Session session(daily_setup(day, shot, {}));
  session.apply(command::Shoot{played});
  return session.game();
}

/// A day's score beside the rivals' and a friend's, while the board can show the best shots.
class DailyResultScreen final : public Screen {
 public:
  DailyResultScreen(const Services& services, DailyResult result,
                    std::optional<DailyChallenge> challenge)
      : Screen(services, "daily-result", Kind::page),
        settings_(services.settings),
        speaker_(services.speaker),
        own_(services.roster.current()),
        challenge_(std::move(challenge)),
        result_(std::move(result)),
        job_(services.jobs) {
    // The player has opened their own link.
    if (challenge_ == own_challenge()) challenge_.reset();
    const LocalTime now = local_time();
    streak_ = services.records.statistics().daily.streak(now);
    heading_ = daily_heading(result_.day, now.day());
    job_.start({result_.day});
  }

  bool update(const Input& /*input*/, Seconds elapsed) override {
    constexpr Seconds kLook = 1;
    if (std::optional<DailyReport> report = job_.take()) report_ = report;
    if (!film_) return job_.busy();
    // Each position is seen at rest before its shot, and after it.
    if ((still_for_ += elapsed) < kLook) return true;
    if (!film_->playing()) {
      if (showing_ + 1 == kDailyShots) return false;
      show(showing_ + 1);
      return true;
    }
    speaker_.play(film_->update(elapsed, 0.6), camera().value_or(Camera()));
    if (!film_->playing()) still_for_ = 0;
    return true;
  }

  Page page(const Viewport& viewport) override {
    BoardPage page{
        {viewport,
         {.first = 400, .second = 0, .panel_share = film_ ? 0.3 : 0.5, .notices_low = true}},
        [this](const PerSide<Vec2>& homes) { return scene(homes); },
        heading_,
        film_ ? tr("The best shots") : day_words(result_.day)};
    if (film_) add_answer(page.first);
    if (!film_ || page.layout.wide()) add_score(page.first, page.layout.wide());
    const Control best =
        film_ ? button(msg("Your score"), [this] { film_.reset(); })
              : button(msg("Best shots"), enabled_if(report_.has_value()), [this] { show(0); });
    page.buttons = {button(msg("Share"), Look::primary, [this] { share(); }), best,
                    go.back(msg("Done"))};
    return page;
  }

 private:
  void show(std::size_t shot) {
    showing_ = shot;
    still_for_ = 0;
    film_.emplace(game_with(result_.day, shot, report_.value().answers[shot].shot));
  }

  [[nodiscard]] DailyChallenge own_challenge() const { return {result_, own_.own_name()}; }

  void share() {
    go.push(share_with_words_screen, own_challenge(), daily_share_words(result_, streak_, report_));
  }

  [[nodiscard]] BoardScene scene(const PerSide<Vec2>& homes) const {
    if (film_) return film_->scene(true, homes, settings_.reduced_motion);
    return {.discs = sprites_of(daily_position(result_.day, kDailyShots - 2).discs)};
  }

  void add_answer(Form& form) {
    const DailyReport& report = report_.value();
    std::vector<DailyMark> marks;
    for (const DailyAnswer& answer : report.answers) marks.push_back(answer.mark);
    form.picture([marks, shot = showing_](const Ui& ui, Flow& flow) {
      draw_daily_tokens(ui.canvas, flow.next(68).inset(0, 2), marks, shot);
    });
    form.aside(tr("A club player makes this shot {rate} of the time.",
                  percent(report.answers[showing_].chance)));
    form.add(one_of(msg("Shot"), showing_, kDailyShots, [this](std::size_t shot) { show(shot); }));
  }

  void add_score(Form& form, bool roomy) const {
    form.picture([this, roomy](const Ui& ui, Flow& flow) {
      const Canvas& canvas = ui.canvas;
      const Units total = roomy ? 92 : 50;
      const Units tokens = roomy ? 80 : 66;
      const Units rivals = roomy ? 64 : 54;
      const Rect card = flow.next(total + tokens + rivals + 30 + 2 * kGap + (roomy ? 44 : 20));
      draw_card(canvas, card, true);
      Rect inside = card.inset(6, roomy ? 18 : 6);
      canvas.text(inside.cut_top(total), std::to_string(result_.total()),
                  roomy ? Type::title : Type::score, kText, Align::centre);
      draw_daily_tokens(canvas, inside.cut_top(tokens, kGap), result_.marks);
      canvas.text(inside.cut_top(30, 4),
                  report_ ? likeness_words(result_.total(), *report_)
                          : tr("The rivals are taking their shots…"),
                  Type::body, report_ ? kText : kQuiet, Align::centre);
      if (report_) draw_among_rivals(canvas, inside.cut_top(rivals), result_.total(), *report_);
    });
    if (challenge_) form.text(against_friend(*challenge_), Type::body, kAccent, Align::centre);
    if (streak_ > 0)
      form.text(streak_ > 1 ? streak_words(streak_) : tr("Come back tomorrow for five more."),
                Type::body, kText, Align::centre);
    form.text(tr("A filled circle is a task done, for {points} more.", kDailyBonus), Type::small,
              kQuiet, Align::centre);
    if (result_.footing != Footing::skill)
      form.text(tr(with_footing(msg("Your score"), result_.footing)), Type::small, kQuiet,
                Align::centre);
  }

  [[nodiscard]] std::string against_friend(const DailyChallenge& challenge) const {
    const Points lead = result_.total() - challenge.result.total();
    const std::string level =
        lead == 0 ? tr("You are level") : tr("You are {points} behind", -lead);
    return challenge_words(challenge) + " · " +
           (lead > 0 ? tr("You are {points} ahead", lead) : level);
  }

  const Settings& settings_;
  SoundOutput& speaker_;
  Profile own_;
  std::optional<DailyChallenge> challenge_;
  DailyResult result_;
  int streak_ = 0;
  std::string heading_;
  Job<DailyReportRequest> job_;
  std::optional<DailyReport> report_;
  /// Of the best shot at `showing_`.
  std::optional<Replay> film_;
  std::size_t showing_ = 0;
  Seconds still_for_ = 0;
};

}  // namespace

ScreenPtr daily_result_screen(const Services& services, const DailyResult& result,
                              const std::optional<DailyChallenge>& challenge) {
  return std::make_unique<DailyResultScreen>(services, result, challenge);
}

}  // namespace crokinole

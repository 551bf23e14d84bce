#include "src/coach/words/release_words.hpp"
#include "src/coach/words/ruling_words.hpp"
#include "src/platform/language.hpp"
#include "src/play/phases/phase.hpp"
#include "src/scene/beat_marks.hpp"
#include "src/scene/easing.hpp"
#include "src/scene/moment.hpp"
#include "src/scene/shot_film.hpp"

namespace crokinole {

namespace {

Announcement verdict_on(const GameSetup& setup, const Match& before, const Turn& turn,
                        const Trace& trace) {
  const Ruling& ruling = turn.ruling;
  const Position& position = before.position;
  const Player player = position.player();
  const std::string words = turn_words(setup, position, turn);
  if (turn.timed_out) return {tr("Out of time"), words, true, player};
  if (ruling.reason == Reason::forfeit) return {tr("Forfeit"), words, true, player};
  if (before.standing.stage == Stage::shoot_out && ruling.twenties_for(position.side()) == 0)
    return {.words = tr("A miss."), .player = player};
  if (!ruling.valid()) return {tr("Foul"), words, true, player};
  const std::optional<Message> title = shot_title(feats_of(position, ruling, trace));
  return {title ? tr(*title) : "", words, false, player};
}

/// A shot that has already been played and ruled on is shown.
class Watching final : public Phase {
 public:
  Watching(const Game& game, const Trace& trace)
      : Phase(Kind::watching, game.tree.before(game.cursor)),
        film_(game.tree, game.cursor, trace),
        verdict_(verdict_on(game.setup, shown_, game.tree.turn(game.cursor), trace)),
        moment_(moment_of(feats_of(shown_.position, film_.ruling(), trace), trace)),
        start_(game.tree.turn(game.cursor).executed.start) {
    const Turn& turn = game.tree.turn(game.cursor);
    if (!turn.was_shot() || !game.setup.players[shown_.position.player()].is_person()) return;
    release_ = release_verdict(shown_.position, turn);
    if (release_.words.empty()) return;
    // TRANSLATORS: How a shot was released, and then its ruling, which is a whole sentence.
    verdict_.words = tr("{release}. {ruling}", release_.words, verdict_.words);
  }

  bool update(const PhaseTick& tick) override {
    constexpr Seconds kTimeToRead = 1;
    // The slide is in real time; only the pause after it follows the pace.
    const double pace = time_ < film_.settled() ? 1 : tick.settings.pace;
    const Seconds from = time_;
    time_ += tick.advance * pace;
    if (release_.perfect && from == 0 && time_ > 0) tick.sounds.cues.push_back({Cue::chime});
    film_.sound(from, time_, tick.speed * pace, tick.sounds);
    if (moment_ && from <= moment_->time && time_ > moment_->time)
      tick.sounds.cues.push_back({moment_->cue});
    const Seconds end =
        std::max({film_.length(), release_.words.empty() ? 0 : verdict_time() + kTimeToRead,
                  film_.settled() + (verdict_.title.empty() ? 0 : kTimeToRead),
                  moment_ ? moment_->time + kFlourishTime + 0.2 : 0});
    if (tick.skip) time_ = end;
    return time_ >= end;
  }

  void describe(const SceneContext& context, BoardScene& scene) const override {
    film_.describe(time_, context.homes, context.settings.reduced_motion, scene);
    add_verdicts(context, scene);
  }

  [[nodiscard]] bool can_linger() const override {
    return time_ >= film_.board_ready() && (!moment_ || time_ > moment_->time);
  }

  void describe_lingering(const SceneContext& context, BoardScene& scene) const override {
    film_.add_leaving(time_, context.homes, context.settings.reduced_motion, scene);
    add_verdicts(context, scene);
  }

  [[nodiscard]] std::optional<Announcement> announcement() const override {
    return time_ >= std::min(film_.settled(), film_.board_ready()) ? std::optional(verdict_)
                                                                   : std::nullopt;
  }

 private:
  void add_verdicts(const SceneContext& context, BoardScene& scene) const {
    if (!release_.words.empty() && time_ >= verdict_time())
      scene.labels.push_back({BoardLabel::Place::beside_disc, start_, release_.words,
                              release_.perfect ? kGood : kText,
                              progress(time_, verdict_time(), 0.1)});
    if (release_.perfect)
      mark_perfect_release(scene.under_discs, film_.trace(),
                           context.settings.reduced_motion ? std::nullopt : std::optional(time_));
    if (moment_ && time_ >= moment_->time) {
      const Position& position = shown_.position;
      if (!context.settings.reduced_motion)
        mark_flourish(scene, *moment_, film_.trace(), position.side(), time_);
      scene.labels.push_back({.text = tr("{shot}!", verdict_.title),
                              .colour = kAccent,
                              .opacity = progress(time_, moment_->time, 0.12),
                              .aside = tr(name_of(context.setup.players[position.player()], 24)),
                              .cheered = position.side()});
    } else if (time_ >= film_.settled() && !verdict_.title.empty()) {
      scene.labels.push_back({.text = verdict_.title,
                              .colour = verdict_.foul ? kBad : kAccent,
                              .opacity = progress(time_, film_.settled(), 0.12)});
    }
  }

  /// Praise comes at once. A fault waits, or it would give away that the shot is going to fail.
  [[nodiscard]] Seconds verdict_time() const {
    return release_.perfect ? 0 : std::min(0.5, film_.settled());
  }

  ShotFilm film_;
  Announcement verdict_;
  std::optional<Moment> moment_;
  Vec2 start_;
  /// Empty for a bot.
  ReleaseVerdict release_;
  Seconds time_ = 0;
};

}  // namespace

PhasePtr watching_phase(const Game& game, const Trace& trace) {
  return std::make_unique<Watching>(game, trace);
}

}  // namespace crokinole

#include "game/feats.hpp"
#include "src/app/table/play.hpp"
#include "src/app/table/projector.hpp"
#include "src/words/control_words.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

/// A shot that has already been played and ruled on is shown.
class Watching final : public Phase {
 public:
  Watching(Play& play, const event::TurnPlayed& played)
      : Phase(Kind::watching), film_(play.game().tree, played.node, played.trace) {
    play.shown = play.game().tree.before(played.node);
    play.announcement.reset();
    const Position& before = play.shown.position;
    const Ruling& ruling = film_.ruling();
    verdict_ = {ruling.valid() ? shot_name(feats_of(before, ruling, played.trace)) : "Foul",
                ruling_words(before, ruling), !ruling.valid()};
    if (ruling.reason == Reason::forfeit) verdict_.title = "Forfeit";
    standing_ = play.shown.standing;
    verdict_.side = before.side();
    if (standing_.stage == Stage::shoot_out && ruling.twenties_for(before.side()) == 0)
      verdict_ = {.words = "A miss.", .side = before.side()};
  }

  PhasePtr frame(Play& play, Context& context) override {
    // The slide is in real time; only the pause after it follows the pace.
    const double speed = play.time_scale * (time_ < film_.settled() ? 1 : context.settings.pace);
    const Seconds from = time_;
    time_ += context.elapsed * speed + play.step;
    if (!play.silent) sound_film(context, play.view, film_, from, time_, speed);
    if (skips(context)) time_ = film_.length();
    context.moving = context.moving || speed > 0;

    draw_film(context, play.view, film_, time_, play.homes);
    if (time_ >= film_.settled()) {
      play.announcement = verdict_;
      const double opacity = progress(time_, film_.settled(), 0.12);
      if (!verdict_.title.empty() && !play.silent) {
        play.marks(context).tag(play.view.unseen({0, -kSurfaceRadius - kDitchWidth / 2}),
                                verdict_.title, Type::heading, verdict_.foul ? kBad : kAccent,
                                opacity);
      }
    }
    play.hints = skipping_hint(context.input.device, context.settings);
    const Seconds end =
        std::max(film_.length(), film_.settled() + (verdict_.title.empty() ? 0 : 0.6));
    if (time_ < end && !skips(context)) return nullptr;

    if (!film_.ruling().next.round_over()) return play.next_turn();
    play.shown = {standing_, counted_position(standing_, film_.ruling().next)};
    return tallying_phase(play);
  }

 private:
  ShotFilm film_;
  Announcement verdict_;
  Standing standing_;
  Seconds time_ = 0;
};

}  // namespace

PhasePtr watching_phase(Play& play, const event::TurnPlayed& played) {
  return std::make_unique<Watching>(play, played);
}

}  // namespace crokinole

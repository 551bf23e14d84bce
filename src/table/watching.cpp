#include "game/feats.hpp"
#include "src/scene/shot_film.hpp"
#include "src/table/phase.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

Announcement verdict_on(const Match& before, const Ruling& ruling, const Trace& trace) {
  const Position& position = before.position;
  const Side side = position.side();
  if (ruling.reason == Reason::forfeit)
    return {"Forfeit", ruling_words(position, ruling), true, side};
  if (before.standing.stage == Stage::shoot_out && ruling.twenties_for(side) == 0)
    return {.words = "A miss.", .side = side};
  return {ruling.valid() ? shot_name(feats_of(position, ruling, trace)) : "Foul",
          ruling_words(position, ruling), !ruling.valid(), side};
}

/// A shot that has already been played and ruled on is shown.
class Watching final : public Phase {
 public:
  Watching(const Game& game, const Trace& trace)
      : Phase(Kind::watching, game.tree.before(game.cursor)),
        film_(game.tree, game.cursor, trace),
        verdict_(verdict_on(shown_, film_.ruling(), trace)) {}

  bool update(const PhaseTick& tick) override {
    constexpr Seconds kTimeToRead = 0.6;
    // The slide is in real time; only the pause after it follows the pace.
    const double pace = time_ < film_.settled() ? 1 : tick.settings.pace;
    const Seconds from = time_;
    time_ += tick.advance * pace;
    film_.sound(from, time_, tick.speed * pace, tick.sounds);
    const Seconds end =
        std::max(film_.length(), film_.settled() + (verdict_.title.empty() ? 0 : kTimeToRead));
    if (tick.skip) time_ = end;
    return time_ >= end;
  }

  void describe(const Staging& staging, BoardScene& scene) const override {
    film_.describe(time_, staging.homes, staging.settings.reduced_motion, scene);
    if (time_ >= film_.settled() && !verdict_.title.empty())
      scene.labels.push_back({.text = verdict_.title,
                              .colour = verdict_.foul ? kBad : kAccent,
                              .opacity = progress(time_, film_.settled(), 0.12)});
  }

  [[nodiscard]] std::optional<Announcement> announcement() const override {
    return time_ >= film_.settled() ? std::optional(verdict_) : std::nullopt;
  }

 private:
  ShotFilm film_;
  Announcement verdict_;
  Seconds time_ = 0;
};

}  // namespace

PhasePtr watching_phase(const Game& game, const Trace& trace) {
  return std::make_unique<Watching>(game, trace);
}

}  // namespace crokinole

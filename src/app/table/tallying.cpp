#include <fmt/core.h>

#include "src/app/table/play.hpp"
#include "src/render/ditch.hpp"
#include "src/words/control_words.hpp"
#include "src/words/game_words.hpp"

namespace crokinole {

namespace {

constexpr Seconds kEachDisc = 0.35;
constexpr Seconds kResultTime = 2.6;

/// A finished round is counted on the board, disc by disc.
class Tallying final : public Phase {
 public:
  explicit Tallying(const Play& play)
      : Phase(Kind::tallying),
        counted_(play.shown.position.discs),
        sprites_(sprites_after(play.game().tree, play.game().cursor)) {
    std::ranges::sort(counted_, {}, [](const Disc& disc) {
      return std::pair(disc.side, length_squared(disc.at));
    });
  }

  PhasePtr frame(Play& play, Context& context) override {
    const Seconds counting = kEachDisc * static_cast<double>(counted_.size() + 1);
    const std::size_t before = discs_counted();
    time_ += (context.elapsed * play.time_scale + play.step) * context.settings.pace;
    if (discs_counted() > before && !play.silent) context.speaker.play(EventKind::lip, 700, 0);
    if (skips(context)) time_ = time_ < counting ? counting : counting + kResultTime;
    context.moving = context.moving || play.time_scale > 0;

    context.painter.pieces(play.view, sprites_);
    const BoardMarks marks = play.marks(context);
    Position so_far = play.shown.position;
    so_far.discs.clear();
    for (DiscIndex disc = 0; disc < discs_counted(); ++disc) {
      const Vec2 at = counted_[disc].at;
      so_far.discs.push_back(counted_[disc]);
      context.canvas.ring(play.view.to_canvas(at), play.view.size_of(kDiscRadius) + 3, kWhite, 2);
      marks.tag(at + play.view.unseen({0, -2.1 * kDiscRadius}), std::to_string(zone_points(at)),
                Type::body, kText);
    }
    const bool done = time_ >= counting;
    if (done) play.shown.standing.score = play.game().match().standing.score;
    marks.tag(play.view.unseen({0, -kSurfaceRadius - kDitchWidth / 2}),
              words(play, round_points(so_far), done), Type::heading, done ? kAccent : kText);
    play.hints = skipping_hint(context.input.device, context.settings);
    if (time_ < counting + kResultTime) return nullptr;
    play.announcement = Announcement{"Last round", words(play, round_points(so_far), true) + "."};
    return play.next_turn();
  }

 private:
  [[nodiscard]] std::size_t discs_counted() const {
    return std::min(counted_.size(), static_cast<std::size_t>(time_ / kEachDisc));
  }

  static std::string words(const Play& play, Scores points, bool done) {
    const GameSetup& setup = play.game().setup;
    const bool shoot_out = play.shown.standing.stage == Stage::shoot_out;
    if (shoot_out) points = play.shown.position.twenties;
    const std::size_t sides = setup.format.sides();
    if (!done) {
      std::string running;
      for (Side side = 0; side < sides; ++side)
        running += fmt::format("{}{} {}", side > 0 ? "  ·  " : "", capitalised(kColourNames[side]),
                               points[side]);
      return running;
    }
    const bool tied = leaders(points, all_sides(sides)).count() > 1;
    const auto winner = static_cast<Side>(std::ranges::max_element(points) - points.begin());
    std::ranges::sort(points, std::greater());
    return fmt::format(
        "{}, {}",
        tied ? "A tie" : side_wins(setup, winner) + (shoot_out ? " the shoot-out" : " the round"),
        score_words(points, sides));
  }

  Discs counted_;
  DiscSprites sprites_;
  Seconds time_ = 0;
};

}  // namespace

PhasePtr tallying_phase(Play& play) {
  return std::make_unique<Tallying>(play);
}

}  // namespace crokinole

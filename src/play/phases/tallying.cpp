#include "src/coach/words/game_words.hpp"
#include "src/platform/language.hpp"
#include "src/play/phases/phase.hpp"
#include "src/scene/ditch.hpp"
#include "src/store/result_time.hpp"

namespace crokinole {

namespace {

constexpr Seconds kEachDisc = 0.22;
constexpr Seconds kResultTime = 1.7;

/// A finished round is counted on the board, disc by disc.
class Tallying final : public Phase {
 public:
  Tallying(const Game& game, const event::RoundEnded& round)
      : Phase(Kind::tallying, {game.tree.before(round.node).standing, round.counted}),
        sprites_(sprites_after(game.tree, round.node)),
        score_(game.tree.match(round.node).standing.score),
        result_(round_result_words(game.setup, shown_)) {
    std::ranges::sort(shown_.position.discs, {}, [](const Disc& disc) {
      return std::pair(disc.side, length_squared(disc.at));
    });
  }

  bool update(const PhaseTick& tick) override {
    const std::size_t before = discs_counted();
    time_ += tick.advance * tick.settings.pace;
    if (discs_counted() > before) tick.sounds.impacts.push_back({EventKind::lip, 700});
    if (tick.skip) time_ = counting_time() + (counted() ? kResultTime : 0);
    if (counted()) shown_.standing.score = score_;
    return done();
  }

  void describe(const SceneContext& context, BoardScene& scene) const override {
    scene.discs = sprites_;
    Position so_far = shown_.position;
    while (so_far.discs.size() > discs_counted()) so_far.discs.erase(so_far.discs.size() - 1);
    scene.labels.push_back(
        {.text =
             counted() ? result_ : running_count_words(context.setup, {shown_.standing, so_far}),
         .colour = counted() ? kAccent : kText});
    for (const Disc& disc : so_far.discs) {
      scene.under_discs.emplace_back(mark::Ring{disc.at, kDiscRadius + 4, kInk, 2.5});
      scene.labels.push_back(
          {BoardLabel::Place::beside_disc, disc.at, std::to_string(zone_points(disc.at))});
    }
  }

  [[nodiscard]] std::optional<Announcement> announcement() const override {
    return done() ? std::optional(Announcement{tr("Previous round"), tr("{sentence}.", result_)})
                  : std::nullopt;
  }

 private:
  [[nodiscard]] Seconds counting_time() const {
    return kEachDisc * static_cast<double>(shown_.position.discs.size() + 1);
  }
  [[nodiscard]] bool counted() const { return time_ >= counting_time(); }
  [[nodiscard]] bool done() const { return time_ >= counting_time() + kResultTime; }
  [[nodiscard]] std::size_t discs_counted() const {
    return std::min(shown_.position.discs.size(), static_cast<std::size_t>(time_ / kEachDisc));
  }

  DiscSprites sprites_;
  Scores score_;
  std::string result_;
  Seconds time_ = 0;
};

}  // namespace

PhasePtr tallying_phase(const Game& game, const event::RoundEnded& round) {
  return std::make_unique<Tallying>(game, round);
}

}  // namespace crokinole

#include "src/app/table/play.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/render/ditch.hpp"
#include "src/words/control_words.hpp"

namespace crokinole {

namespace {

constexpr Seconds kPlacingTime = 0.45;
constexpr Seconds kShowingTime = 0.55;

Bot tuned_bot(const Play& play, const Controller& who) {
  // A saved game may name a bot that this release does not have.
  Bot bot = find_bot(who.bot).value_or(strongest_bot());
  if (who.samples > 0) bot.thinking.simulations = who.samples;
  bot.thinking.depth = play.depth.value_or(bot.thinking.depth);
  bot.thinking.craft = play.craft.value_or(bot.thinking.craft);
  return bot;
}

/// A bot thinks, slides its disc into place, shows its line and shoots.
class BotTurn final : public Phase {
 public:
  explicit BotTurn(Play& play)
      : Phase(Kind::bot_turn), discs_(sprites_at(play.game().tree, play.game().cursor)) {
    const Bot bot = tuned_bot(play, play.game().setup.players[play.shown.position.player()]);
    play.thinker.start([bot, situation = play.situation(),
                        seed = play.seed_for(Purpose::bot)](const std::stop_token& stop) {
      const Stopwatch clock;
      Decision decision = decide(bot, situation, seed, stop);
      return Thought{std::move(decision), clock.elapsed()};
    });
  }

  PhasePtr frame(Play& play, Context& context) override {
    if (!thought_) thought_ = play.thinker.take();
    if (thought_) time_ += (context.elapsed * play.time_scale + play.step) * context.settings.pace;
    skipped_ = skipped_ || skips(context);
    context.moving = context.moving || !thought_ || play.time_scale > 0;
    draw(play, context);
    if (!thought_ || context.covered || (time_ < kPlacingTime + kShowingTime && !skipped_))
      return nullptr;

    PhasePtr watching = play.take_turn(thought_->decision.shot());
    thought_->node = play.game().cursor;
    play.last_thought = std::move(thought_);
    return watching;
  }

 private:
  void draw(Play& play, Context& context) const {
    const Position& position = play.shown.position;
    const BoardMarks marks = play.marks(context);
    marks.arc(position);
    const FreeArc arc(position);
    Radians place = arc.nearest(0);
    if (thought_) {
      const Shot& shot = thought_->decision.ranked.front().shot;
      const double way =
          context.settings.reduced_motion ? 1 : eased(progress(time_, 0, kPlacingTime));
      place += (place_of(position.seat(), shot.start) - place) * way;
      const GameSetup& setup = play.game().setup;
      if (way == 1)
        marks.aim(position, shot, setup.players[position.player()].hand, setup.material,
                  AimHelp::first_contact);
    }
    DiscSprites discs = discs_;
    discs.push_back({.at = start_at(position.seat(), place),
                     .side = position.side(),
                     .height = 0.4 * (1 - progress(time_, kPlacingTime - 0.1, 0.1))});
    context.painter.pieces(play.view, discs);
    play.hints = skipping_hint(context.input.device, context.settings);
  }

  DiscSprites discs_;
  std::optional<Thought> thought_;
  Seconds time_ = 0;
  bool skipped_ = false;
};

}  // namespace

PhasePtr bot_turn_phase(Play& play) {
  return std::make_unique<BotTurn>(play);
}

}  // namespace crokinole

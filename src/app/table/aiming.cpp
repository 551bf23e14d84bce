#include "ai/sampler.hpp"
#include "physics/slide.hpp"
#include "src/app/table/play.hpp"
#include "src/input/button_aiming.hpp"
#include "src/render/ditch.hpp"
#include "src/words/control_words.hpp"

namespace crokinole {

namespace {

Aim first_aim(const Play& play) {
  const Position& position = play.game().match().position;
  const std::optional<Shot>& last = play.last_shots[position.player()];
  return {position, last ? place_of(position.seat(), last->start) : 0,
          last ? last->speed() : twenty_weight(kOuterLine, play.game().setup.material)};
}

/// A person lines up a shot.
class Aiming final : public Phase {
 public:
  explicit Aiming(const Play& play)
      : Phase(Kind::aiming),
        aim_(first_aim(play)),
        discs_(sprites_at(play.game().tree, play.game().cursor)) {}

  PhasePtr frame(Play& play, Context& context) override {
    serve_advice(play, context);
    const bool shoots = take_offer(play) || read_input(play, context);
    draw(play, context);
    return shoots ? play.take_turn(aim_.shot()) : nullptr;
  }

 private:
  bool take_offer(Play& play) {
    const bool at_once = std::exchange(play.play_offered, false);
    if (!play.offered) return false;
    pointer_.cancel(aim_);
    aim_.adopt(*std::exchange(play.offered, std::nullopt));
    pointer_.hold();
    return at_once;
  }

  /// A hint that was asked for is lined up; one that came unasked only shows.
  void serve_advice(Play& play, Context& context) {
    waited_ += context.elapsed;
    const bool asked = std::exchange(play.wants_hint, false) && play.allows_hints;
    const bool timed =
        play.allows_hints && context.settings.advice_delay > 0 && play.advice.empty();
    if (asked && !play.advice.empty()) {
      if (std::exchange(line_up_, true))
        play.chosen_advice = (play.chosen_advice + 1) % play.advice.size();
      play.offered = play.advice[play.chosen_advice].appraisal.shot;
    } else if ((asked || (timed && waited_ > context.settings.advice_delay)) &&
               !play.advisor.busy()) {
      line_up_ = asked;
      play.advisor.start([situation = play.situation(),
                          seed = play.seed_for(Purpose::odds)](const std::stop_token& stop) {
        return advise(situation, seed, stop);
      });
    }
    if (std::optional<Advice> advice = play.advisor.take()) {
      play.advice = std::move(*advice);
      play.chosen_advice = 0;
      play.tune(command::MarkAssisted{});
      if (line_up_) play.offered = play.advice.front().appraisal.shot;
    }
    context.moving = context.moving || play.advisor.busy() || timed;
  }

  /// With a gamepad each, the nth person has the nth pad.
  static std::optional<std::size_t> own_pad(const Play& play, const Context& context) {
    const auto& players = play.game().setup.players;
    const auto earlier = static_cast<std::size_t>(
        std::count_if(players.begin(), players.begin() + play.shown.position.player(),
                      std::mem_fn(&Controller::is_person)));
    if (!context.settings.gamepad_each || earlier >= context.input.pads.size()) return std::nullopt;
    return earlier;
  }

  bool read_input(Play& play, Context& context) {
    Input& input = context.input;
    if (context.covered) pointer_.cancel(aim_);
    for (const PointerEvent& event : input.pointer_events) {
      // Away from the board, the pointer is on its way to a button.
      const bool elsewhere = context.widgets.covers(event.at) ||
                             glm::length(play.view.to_board(event.at)) > 1.3 * kBoardRadius;
      if (pointer_.gesture() == PointerAiming::Gesture::none && elsewhere &&
          event.kind != PointerEvent::Kind::cancel)
        continue;
      if (pointer_.handle(event, play.view, input.shift, context.settings.flick, aim_)) return true;
    }
    if (input.pressed(Action::cancel)) {
      const bool cancelled = pointer_.cancel(aim_) || !play.advice.empty();
      if (!play.advice.empty()) waited_ = -kNever;
      play.advice.clear();
      if (input.device == Device::gamepad) aim_ = first_aim(play);
      // Otherwise the screen takes it as a call for the menu.
      if (cancelled) input.press.reset();
    }
    return aim_with_buttons(input, own_pad(play, context), play.view, context.elapsed, aim_);
  }

  void draw(Play& play, Context& context) const {
    const Position& position = aim_.position();
    const GameSetup& setup = play.game().setup;
    const BoardMarks marks = play.marks(context);
    const Shot& shot = aim_.shot();
    marks.arc(position);
    if (!play.advice.empty())
      marks.result(position, play.advice[play.chosen_advice].appraisal.shot, setup.material);
    marks.aim(position, shot, setup.players[position.player()].hand, setup.material,
              context.settings.aim_help);

    DiscSprites discs = discs_;
    discs.push_back({.at = shot.start,
                     .side = position.side(),
                     .height = pointer_.gesture() == PointerAiming::Gesture::placing ? 0.4 : 0});
    context.painter.pieces(play.view, discs);

    const bool pulling = pointer_.gesture() == PointerAiming::Gesture::pulling;
    if (pulling)
      marks.gauge(shot.start, pointer_.power(),
                  power_of_speed(twenty_weight(kOuterLine, setup.material)));
    play.aiming = AimReading{shot, !pulling || pointer_.power() > 0};
    play.hints = play.advisor.busy()
                     ? "Looking for the best shot…"
                     : aiming_hints(context.input.device, context.settings, pointer_);
  }

  Aim aim_;
  PointerAiming pointer_;
  DiscSprites discs_;
  Seconds waited_ = 0;
  bool line_up_ = false;
};

}  // namespace

PhasePtr aiming_phase(Play& play) {
  return std::make_unique<Aiming>(play);
}

}  // namespace crokinole

#include "src/play/phases/aiming.hpp"

#include "ai/sampler.hpp"
#include "src/play/aiming/button_aiming.hpp"
#include "src/scene/aim_path.hpp"
#include "src/scene/beat_marks.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

Aiming::Aiming(const Game& game, const std::optional<Shot>& last)
    : Phase(Kind::aiming, game.match()),
      game_(game),
      first_aim_(shown_.position, last ? place_of(shown_.position.seat(), last->start) : 0,
                 last ? last->speed() : twenty_weight(kOuterLine, game.setup.material),
                 last ? forward_of(last->start) : 0),
      aim_(first_aim_),
      discs_(sprites_at(game.tree, game.cursor)),
      own_pad_(static_cast<std::size_t>(std::ranges::count_if(
          std::span(game.setup.players).first(shown_.position.player()), &Controller::is_person))),
      holds_(game.setup.seed, game.tree.size(), Purpose::hand) {}

void Aiming::line_up(const Shot& shot) {
  cancel();
  aim_.adopt(shot);
  lined_up_ = shot;
  pointer_.lock_aim();
}

bool Aiming::cancel() {
  // A first cancel ends a held shot, and leaves the aim that was set for it.
  const bool by_buttons = held_ && !held_by(Holder::Kind::pull);
  held_.reset();
  return by_buttons || pointer_.cancel(aim_);
}

void Aiming::hold(const Holder& holder) {
  if (held_ || made_) return;
  if (who().technique.traits().own_error) {
    held_.emplace(holder, who().technique.sway, holds_.next());
  } else if (holder.kind != Holder::Kind::pull) {
    made_ = {shot()};
  }
}

void Aiming::let_go(const Holder& holder) {
  if (!held_ || holder != held_->holder()) return;
  const std::optional<Seconds> timing = held_->let_go();
  if (!timing) return held_.reset();
  const Shot left =
      timed_shot(shot(), who().technique.sway, *timing, seed_for(game_, Purpose::hand));
  made_ = {shot(), OwnRelease{.how = Release::timed, .executed = left, .timing = timing}};
}

Chosen Aiming::chosen() const {
  if (lined_up_ == shot()) return Chosen::line_and_weight;
  // Until the player aims, the line goes through the very middle.
  return std::abs(cross(shot().start, shot().heading())) > 0.01 ? Chosen::line : Chosen::nothing;
}

void Aiming::pointer_shoots() {
  const Technique& technique = who().technique;
  if (const std::optional<Vec2>& stroke = pointer_.stroke()) {
    const Shot flicked = flicked_shot(shot(), *stroke, technique.flick);
    made_ = {intention_of(flicked, shot(), chosen()), OwnRelease{Release::flick, flicked}};
  } else if (!technique.traits().own_error) {
    made_ = {shot()};
  } else {
    hold({});
    let_go({});
  }
}

void Aiming::follow_pointer(const PhaseTick& tick) {
  const Input& input = tick.input;
  const PointerView view{tick.camera, input.window, input.shift, who().technique.traits().stroked};
  for (const PointerEvent& event : input.pointer_events) {
    if (event.kind == PointerEvent::Kind::cancel) held_.reset();
    // Away from the board, a mouse is on its way to a button. A finger may pull from anywhere.
    const bool elsewhere =
        event.on_control ||
        (!event.touch && glm::length(tick.camera.unproject(event.at)) > 1.3 * kBoardRadius);
    // Nothing moves a shot that a key or a button holds.
    if (pointer_.idle() && (elsewhere || held_) && event.kind != PointerEvent::Kind::cancel)
      continue;
    if (pointer_.handle(event, view, aim_)) return pointer_shoots();
    if (pointer_.power().value_or(0) > 0) {
      hold({});
    } else if (held_by(Holder::Kind::pull)) {
      held_.reset();
    }
  }
  if (pointer_.wait(tick.elapsed, aim_)) pointer_shoots();
}

void Aiming::follow_buttons(const PhaseTick& tick) {
  const Input& input = tick.input;
  if (input.released) let_go({Holder::Kind::key, input.released->action, input.released->pad});
  if (held_ || !pointer_.idle()) return;
  const bool has_own_pad = tick.settings.gamepad_each && own_pad_ < input.pads.size();
  if (aim_with_buttons(input, has_own_pad ? std::optional(own_pad_) : std::nullopt, tick.camera,
                       tick.elapsed, aim_))
    hold({Holder::Kind::key, Action::shoot, input.press.value_or(Press{}).pad});
}

bool Aiming::update(const PhaseTick& tick) {
  // A pull or a stroke is measured on the board, so a board that moves under it would change the
  // shot. A press has measured nothing yet.
  const bool measuring = pointer_.power().value_or(0) > 0 || pointer_.needs_frames();
  if (std::exchange(camera_, tick.camera) != tick.camera && measuring) cancel();
  if (!made_ && held_) held_->pass_time(tick);
  if (!made_) follow_pointer(tick);
  if (!made_) follow_buttons(tick);
  if (!made_ && held_) held_->count(shot(), tick.sounds);
  return made_.has_value();
}

void Aiming::describe(const SceneContext& context, BoardScene& scene) const {
  const Position& position = shown_.position;
  const Material& material = context.setup.material;
  mark_arc(scene.under_discs, position);
  mark_aim(scene.under_discs, position, shot(), who().hand, material, context.settings.aim_help);
  scene.discs = discs_;
  const bool lifted = pointer_.carries_disc();
  if (lifted) mark_start_limits(scene.under_discs, position);
  scene.discs.push_back(
      {.at = shot().start, .side = position.side(), .height = lifted ? kCarriedHeight : 0});
  if (const std::optional<double> power = pointer_.power())
    scene.under_discs.emplace_back(mark::Gauge{
        shot().start, *power, power_of_speed(twenty_weight(glm::length(shot().start), material))});
  if (!held_) return;
  // Someone who wants no help with the aim is not shown where the shot will arrive.
  const bool helped = context.settings.aim_help != AimHelp::none;
  const Vec2 target =
      aim_.target() * (kSurfaceRadius / std::max(kSurfaceRadius, glm::length(aim_.target())));
  scene.under_discs.emplace_back(
      held_->ring(helped ? arrival_of(position, shot(), material) : target));
}

}  // namespace crokinole

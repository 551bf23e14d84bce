#include "src/table/aiming.hpp"

#include "ai/sampler.hpp"
#include "src/controls/button_aiming.hpp"
#include "src/scene/ditch.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

Aiming::Aiming(const Game& game, const std::optional<Shot>& last)
    : Phase(Kind::aiming, game.match()),
      first_aim_(shown_.position, last ? place_of(shown_.position.seat(), last->start) : 0,
                 last ? last->speed() : twenty_weight(kOuterLine, game.setup.material)),
      aim_(first_aim_),
      discs_(sprites_at(game.tree, game.cursor)),
      own_pad_(static_cast<std::size_t>(std::ranges::count_if(
          std::span(game.setup.players).first(shown_.position.player()), &Controller::is_person))) {
}

void Aiming::line_up(const Shot& shot) {
  pointer_.cancel(aim_);
  aim_.adopt(shot);
  pointer_.hold();
}

bool Aiming::update(const PhaseTick& tick) {
  const Input& input = tick.input;
  for (const PointerEvent& event : input.pointer_events) {
    // Away from the board, a mouse is on its way to a button. A finger may pull from anywhere.
    const bool elsewhere =
        event.on_control ||
        (!event.touch && glm::length(tick.camera.unproject(event.at)) > 1.3 * kBoardRadius);
    if (pointer_.gesture() == PointerAiming::Gesture::none && elsewhere &&
        event.kind != PointerEvent::Kind::cancel)
      continue;
    if (pointer_.handle(event, tick.camera, input.shift, tick.settings.flick, aim_)) return true;
  }
  const bool has_own_pad = tick.settings.gamepad_each && own_pad_ < input.pads.size();
  return aim_with_buttons(input, has_own_pad ? std::optional(own_pad_) : std::nullopt, tick.camera,
                          tick.elapsed, aim_);
}

void Aiming::describe(const Staging& staging, BoardScene& scene) const {
  const Position& position = shown_.position;
  const GameSetup& setup = staging.setup;
  mark_arc(scene.under_discs, position);
  mark_aim(scene.under_discs, position, shot(), setup.players[position.player()].hand,
           setup.material, staging.settings.aim_help);
  scene.discs = discs_;
  scene.discs.push_back(
      {.at = shot().start,
       .side = position.side(),
       .height = pointer_.gesture() == PointerAiming::Gesture::placing ? 0.4 : 0});
  if (pulling())
    scene.over_discs.emplace_back(mark::Gauge{
        shot().start, pointer_.power(), power_of_speed(twenty_weight(kOuterLine, setup.material))});
}

}  // namespace crokinole

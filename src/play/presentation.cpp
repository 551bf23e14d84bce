#include "src/play/presentation.hpp"

#include "src/platform/language.hpp"
#include "src/scene/shot_marks.hpp"

namespace crokinole {

BoardScene scene_of(const GamePresenter& presenter, const Settings& settings,
                    const PerSide<Vec2>& homes) {
  BoardScene scene;
  const GameSetup& setup = presenter.game().setup;
  const Position& position = presenter.shown().position;
  const Phase& phase = presenter.playback().phase();
  if (const Hints& hints = presenter.controls().hints(); hints.shot())
    mark_result(scene.under_discs, position, hints.shown().likely.typical, setup.material);
  // Without coaching, the aim line ends at its first contact.
  std::optional<Settings> uncoached;
  if (!presenter.game().help().coaching && settings.aim_help == AimHelp::whole_result)
    uncoached.emplace(settings).aim_help = AimHelp::first_contact;
  const SceneContext context{setup, uncoached ? *uncoached : settings, homes};
  phase.describe(context, scene);
  if (const Phase* last = presenter.playback().lingering())
    last->describe_lingering(context, scene);
  const Lineup& lineup = position.lineup();
  const bool named = lineup.players > 2 && !phase.close_shot();
  for (Player player = 0; player < lineup.players && named; ++player) {
    scene.labels.push_back({BoardLabel::Place::rail, seat_direction(lineup.seat[player]),
                            tr(name_of(setup.players[player], 18)),
                            player == presenter.shooter() ? kAccent : kQuiet});
  }
  return scene;
}

ShootingMethod method_of(const GamePresenter& presenter, Device device) {
  const Game& game = presenter.game();
  // An exercise is one player's, also once its shot has passed the turn on.
  const Match& match = presenter.single_shot() ? game.tree.match(kRoot) : presenter.shown();
  const Controller& who = game.setup.players[match.position.player()];
  return {device, who.technique.traits().stroked, who.technique.traits().own_error};
}

std::string prompt_of(const GamePresenter& presenter, Device device, const Settings& settings) {
  const Hints& hints = presenter.controls().hints();
  if (presenter.places_only())
    return presenter.aiming() != nullptr ? placing_hint(device, settings) : "";
  if (hints.looking()) return tr("Looking for the best shot…");
  if (hints.wanted()) return tr("Your hint will come with your turn");
  if (const Aiming* aiming = presenter.aiming()) {
    const ShootingMethod method = method_of(presenter, device);
    const bool pointing = device == Device::mouse || device == Device::touch;
    if (pointing && hints.shot() && !aiming->under_way() && method.timed)
      return tr("For this shot, hold its button, and let go on the beat");
    return aiming_hints(method, settings, aiming->pointer(), aiming->holding());
  }
  const Phase::Kind phase = presenter.phase();
  if (phase == Phase::Kind::waiting && !presenter.link().status().pauses) {
    const Player player = presenter.shown().position.player();
    return presenter.predicting() || presenter.link().aims_here(player)
               ? tr("Waiting for the server…")
               : tr("Waiting for {name}", name_of(presenter.game().setup.players[player], 30));
  }
  if (phase == Phase::Kind::reliving) return replay_hint(device);
  if (phase != Phase::Kind::resting) return skipping_hint(device, settings);
  return presenter.paused() && !presenter.single_shot() ? paused_hint(device, settings) : "";
}

Seat seat_to_face(const GamePresenter& presenter) {
  return presenter.shown().position.lineup().seat[presenter.link().viewer()];
}

CameraWish camera_wish_of(const GamePresenter& presenter, View view, const Settings& settings) {
  const Aiming* aiming = presenter.aiming();
  CameraWish wanted{.close = presenter.playback().phase().close_shot(),
                    .still = aiming != nullptr && aiming->under_way(),
                    .pointed_at = aiming != nullptr && !aiming->pointer().idle()};
  if (presenter.link().only_player_here()) {
    wanted.seat = seat_to_face(presenter);
  } else if (view == View::top && !settings.turn_board) {
    wanted.seat = Seat::south;
  } else if (aiming != nullptr) {
    wanted.seat = presenter.shown().position.seat();
  }
  return wanted;
}

bool is_moving(const GamePresenter& presenter, const Settings& settings) {
  if (presenter.playback().lingering() != nullptr) return true;
  if (const Aiming* aiming = presenter.aiming())
    return aiming->busy() || presenter.controls().expects_hint(settings);
  const Phase& phase = presenter.playback().phase();
  // A bot on this machine moves only while its game is looked at.
  if (phase.kind() == Phase::Kind::waiting)
    return presenter.link().status().pauses || phase.gliding();
  return phase.is_playback() && presenter.playback().clock().speed() > 0;
}

}  // namespace crokinole

#include "src/play/shot_controls.hpp"

namespace crokinole {

void ShotControls::ask_hint() {
  const Game& game = link_.game();
  bool anyone = false;
  for (Player player = 0; player < game.setup.seated().size(); ++player)
    anyone = anyone || link_.aims_here(player);
  if (anyone && gives_hints() && !game.match().standing.over && !game.cut_short()) hints_.ask();
}

void ShotControls::line_up(const Shot& shot) {
  if (Aiming* aiming = playback_.aiming()) aiming->line_up(shot);
}

void ShotControls::play(const Shot& shot, const Aiming::Holder& holder) {
  line_up(shot);
  if (Aiming* aiming = playback_.aiming()) aiming->hold(holder);
}

bool ShotControls::play_hint(const Aiming::Holder& holder) {
  const std::optional<Shot> hint = hints_.shot();
  if (!hint || playback_.aiming() == nullptr) return false;
  play(*hint, holder);
  return true;
}

void ShotControls::let_go(const Aiming::Holder& holder) {
  if (Aiming* aiming = playback_.aiming()) aiming->let_go(holder);
}

bool ShotControls::cancel(Device device) {
  Aiming* aiming = playback_.aiming();
  if (aiming == nullptr) return false;
  if (aiming->holding()) return aiming->cancel();
  const bool held = aiming->cancel();
  if (device == Device::gamepad) aiming->start_again();
  return hints_.dismiss() || held;
}

void ShotControls::abandon() {
  if (Aiming* aiming = playback_.aiming()) aiming->cancel();
}

void ShotControls::update(const Tick& tick) {
  if (playback_.aiming() == nullptr || !gives_hints()) return;
  if (const std::optional<Shot> hint =
          hints_.update(link_.game(), tick.elapsed, tick.settings.advice_delay))
    line_up(*hint);
  if (hints_.shot() && !link_.game().assisted) link_.send(command::MarkAssisted{});
}

}  // namespace crokinole

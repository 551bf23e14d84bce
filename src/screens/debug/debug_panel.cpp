#include "src/screens/debug/debug_panel.hpp"

#include "src/screens/debug/hands_tab.hpp"
#include "src/screens/debug/table_tab.hpp"

namespace crokinole {

void DebugPanel::fill(Form& form) {
  // A click between two controls is not a shot.
  form.picture([](const Ui& ui, Flow& /*flow*/) { ui.widgets.reserve(ui.canvas.visible()); });

  PlaybackClock& clock = open_.presenter().playback().clock();
  const bool running = clock.speed() > 0;
  const bool slow = running && clock.speed() < 1;
  form.buttons({button(running ? msg("Pause") : msg("Resume"),
                       [&clock, running] { clock.set_speed(running ? 0 : 1); }),
                button(msg("Step"), [&clock] { clock.step(1.0 / 120); }),
                button(slow ? msg("Full speed") : msg("Slow motion"),
                       [&clock, slow] { clock.set_speed(slow ? 1 : 0.15); }),
                button(msg("Close"), [this] { open_.toggle_tuning(); })},
               4, kLeastTarget);
  const Options tabs{msg("Hands"), msg("Table"), msg("Bot"), msg("Error lab")};
  form.buttons(option_buttons(tabs, index_of(tab_), sets(tab_)), 4, kLeastTarget);

  switch (tab_) {
    case Tab::hands: return fill_hands_tab(form, tuner_, hand_name_);
    case Tab::table: return fill_table_tab(form, tuner_);
    case Tab::bot: return bot_.fill(form);
    case Tab::lab: return lab_.fill(form);
  }
}

void DebugPanel::mark(BoardScene& scene) {
  if (tab_ != Tab::bot || !bot_.show_decision(scene)) lab_.mark(scene.over_discs);
}

}  // namespace crokinole

#include "src/screens/debug/debug_panel.hpp"

#include "src/screens/opening.hpp"

namespace crokinole {

namespace {

/// The shot being aimed, or else the last one as it was executed.
std::optional<Json> request_to_copy(const GamePresenter& presenter, bool last) {
  const Game& game = presenter.game();
  if (!last) {
    if (presenter.aiming() == nullptr) return std::nullopt;
    return shoot_request(game.match().position, presenter.aiming()->shot(), game.setup.material);
  }
  if (game.cursor == kRoot || game.tree.turn(game.cursor).forfeited()) return std::nullopt;
  const Turn& turn = game.tree.turn(game.cursor);
  return shoot_request(game.tree.before(game.cursor).position, turn.executed, turn.material);
}

}  // namespace

DebugPanel::DebugPanel(OpenGame& game, Jobs& jobs)
    : open_(game),
      player_(only_person(game.game().setup).value_or(0)),
      lab_(game.presenter(), jobs) {}

void DebugPanel::time_controls(Context& context, Flow& flow) {
  PlaybackClock& clock = open_.presenter().clock();
  const bool running = clock.speed() > 0;
  const bool slow = running && clock.speed() < 1;
  draw_buttons(context.widgets, flow,
               {{running ? "Pause" : "Resume", [&] { clock.set_speed(running ? 0 : 1); }},
                {"Step", [&] { clock.step(1.0 / 120); }},
                {slow ? "Full speed" : "Slow motion", [&] { clock.set_speed(slow ? 1 : 0.15); }},
                {"Close", [&] { open_.toggle_debugging(context.notices); }}},
               4, kLeastTarget);
}

void DebugPanel::table_tab(DebugControls& controls) {
  Context& context = controls.context;
  Material material = open_.game().setup.material;
  controls.slider({"Friction",
                   {100 * kFrictionRange.low, 100 * kFrictionRange.high},
                   1,
                   "% of weight",
                   "The drag on a sliding disc. More needs harder shots.",
                   100,
                   true},
                  material.friction);
  controls.slider(
      {"Disc restitution",
       {0, 100},
       0,
       "%",
       "How much of a hit's closing speed comes back. At 100 a square hit stops the shooter dead.",
       100},
      material.disc_restitution);
  controls.slider(
      {"Peg restitution", {0, 100}, 0, "%", "The same for a peg. Less deadens caroms.", 100},
      material.peg_restitution);
  controls.slider(
      {"Disc grip",
       {0, 100 * kGripRange.high},
       0,
       "%",
       "Friction between two rims. More throws a cut further off its line, and spins both discs.",
       100},
      material.disc_grip);
  controls.slider({"Peg grip",
                   {0, 100 * kGripRange.high},
                   0,
                   "%",
                   "The same for a peg. More slows a glancing carom.",
                   100},
                  material.peg_grip);
  if (controls.button("Reset the table")) material = material_of(kUsualBoard);
  if (material != open_.game().setup.material)
    open_.presenter().request(command::SetMaterial{material, material != material_of(kUsualBoard)});
  controls.flow.aside("Changes apply from the next shot, and are stored with its turn.");
  controls.flow.text("Copy as a request for crokinole shoot:", Type::small);
  controls.flow.columns(2);
  for (const bool last : {false, true}) {
    const std::optional<Json> request = request_to_copy(open_.presenter(), last);
    if (controls.button(last ? "The last shot" : "The aimed shot", request.has_value()) && request)
      copy_text(context, one_line(*request), "request");
  }
}

void DebugPanel::draw(Context& context, Flow& flow) {
  // A click between two controls is not a shot.
  context.widgets.reserve(context.canvas.visible());
  Buttons tabs;
  for (const char* title : {"Hands", "Table", "Bot", "Error lab"}) {
    const auto tab = static_cast<Tab>(tabs.size());
    tabs.push_back({title, [this, tab] { tab_ = tab; }, selected_if(tab == tab_)});
  }
  time_controls(context, flow);
  draw_buttons(context.widgets, flow, tabs, 4, kLeastTarget);
  DebugControls controls{context, flow, open_, typed_, player_};
  switch (tab_) {
    case Tab::hands: return hands_.draw(controls);
    case Tab::table: return table_tab(controls);
    case Tab::bot: return bot_.draw(controls);
    case Tab::lab: return lab_.draw(controls);
  }
}

void DebugPanel::mark(BoardScene& scene) {
  if (tab_ == Tab::bot && bot_.show_decision(open_.presenter(), scene)) return;
  lab_.mark(scene.over_discs);
}

}  // namespace crokinole

#include "src/screens/debug/table_tab.hpp"

#include "game/json_writer.hpp"
#include "src/screens/files/links.hpp"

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

void set_material(GamePresenter& presenter, const Material& material) {
  if (material != presenter.game().setup.material)
    presenter.request(command::SetMaterial{material, material != material_of(kUsualBoard)});
}

}  // namespace

void fill_table_tab(Form& form, Tuner& tuner) {
  GamePresenter& presenter = tuner.presenter;
  const auto tune = [&](const SliderSpec& spec, double Material::* field) {
    tuner.sliders.add(form, spec, presenter.game().setup.material.*field,
                      [&presenter, field](double value) {
                        Material material = presenter.game().setup.material;
                        material.*field = value;
                        set_material(presenter, material);
                      });
  };
  tune({msgid("Friction"),
        {100 * kFrictionRange.low, 100 * kFrictionRange.high},
        1,
        msgid("% of weight"),
        msgid("The drag on a sliding disc. More needs harder shots."),
        100,
        true},
       &Material::friction);
  tune(in_percent(msgid("Disc restitution"), {0, 100},
                  msgid("How much of a hit's closing speed comes back. At 100 a square hit "
                        "stops the shooter dead.")),
       &Material::disc_restitution);
  tune(in_percent(msgid("Peg restitution"), {0, 100},
                  msgid("The same for a peg. Less deadens caroms.")),
       &Material::peg_restitution);
  tune(in_percent(msgid("Disc grip"), {0, 100 * kGripRange.high},
                  msgid("Friction between two rims. More throws a cut further off its line, "
                        "and spins both discs.")),
       &Material::disc_grip);
  tune(in_percent(msgid("Peg grip"), {0, 100 * kGripRange.high},
                  msgid("The same for a peg. More slows a glancing carom.")),
       &Material::peg_grip);
  add_row(form, button(msg("Reset the table"),
                       [&presenter] { set_material(presenter, material_of(kUsualBoard)); }));
  form.aside(tr("Changes apply from the next shot, and are stored with its turn."));

  form.text(tr("Copy as a request for crokinole shoot:"), Type::small);
  form.columns(2);
  for (const bool last : {false, true}) {
    const std::optional<Json> request = request_to_copy(presenter, last);
    const auto copy = [&tuner, line = request ? one_line(*request) : ""] {
      tuner.go.run(copy_text, line, msg("The request is on the clipboard."));
    };
    add_row(form, button(last ? msg("The last shot") : msg("The aimed shot"),
                         enabled_if(request.has_value()), copy));
  }
}

}  // namespace crokinole

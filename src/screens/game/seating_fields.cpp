#include "src/screens/game/seating_fields.hpp"

#include "src/coach/words/titles.hpp"
#include "src/screens/game/starting.hpp"
#include "src/screens/screens.hpp"
#include "text/names.hpp"

namespace crokinole {

void choose_people(Form& form, NewGamePlan& plan, std::size_t fewest,
                   const Setter<std::size_t>& seat) {
  Controls buttons;
  for (std::size_t people = fewest; people <= kMaxPlayers; ++people)
    buttons.push_back(button(msg_n("{count} person", "{count} people", people),
                             selected_if(people == plan.people()),
                             [seat, people] { seat(people); }));
  form.buttons(std::move(buttons), kMaxPlayers + 1 - fewest, kLeastTarget);
}

void type_name(Form& form, NewGamePlan& plan, Player player) {
  const Lineup& lineup = lineup_of(plan.setup().format.mode);
  const Controller& who = plan.setup().players[player];
  const MessageId seat = title_of(lineup.seat[player]);
  form.add(
      {text_field(msg("{seat} name", seat),
                  who.name.is_default() ? tr(name_of(who)) : std::string(who.name),
                  kLongestTypedName,
                  [&plan, player](const std::string& name) { plan.type_name(player, name); })},
      [seat, side = lineup.side[player]](const Ui& ui, Flow& flow, std::span<const Control> own) {
        Rect row = flow.next();
        ui.painter.disc_icon(row.cut_left(30, 10).centre(), 13.5, side);
        ui.canvas.text(
            row.cut_left(std::max(62.0, ui.canvas.text_width(tr(seat), Type::small) + 4)), tr(seat),
            Type::body, kQuiet);
        ui.draw(row, own[0]);
      });
}

void add_seating_notes(Form& form, const NewGamePlan& plan) {
  form.columns(1);
  if (const std::optional<std::string> fault = plan.fault())
    return form.text(*fault, Type::small, kBad);
  for (const std::string& note : plan.notes()) form.aside(note);
}

Control start_button(NewGamePlan& plan, Navigator& go) {
  return button(msg("Start"), Look::primary, [&plan, &go] {
    if (const std::optional<std::string> fault = plan.fault()) return go.tell(*fault);
    go.run(start_game, plan.start());
  });
}

}  // namespace crokinole

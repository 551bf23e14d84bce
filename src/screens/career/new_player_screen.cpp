#include "src/screens/screens.hpp"
#include "text/names.hpp"

namespace crokinole {

ScreenPtr new_player_screen(const Services& services) {
  Roster& roster = services.roster;
  const auto taken = [&](const std::string& name) { return roster.named(name) != nullptr; };
  const auto describe = [&go = services.go, &roster,
                         name = free_name(tr("Friend"), taken)]() mutable {
    const auto add = [&go, &roster, &name] {
      if (name_fault(name, kGuest, roster)) return;
      go.pop();
      go.push(profile_screen, roster.add({.name = trimmed(name)}));
    };
    const std::optional<std::string> fault = name_fault(name, kGuest, roster);
    Dialog dialog{.title = tr("Add a player"),
                  .footer = {go.back(msg("Cancel")),
                             button(msg("Add"), enabled_if(!fault, Look::primary), add)}};
    dialog.body.add(text_field(msg("Name"), name, kLongestTypedName).on_enter(add, true));
    dialog.body.text(fault.value_or(tr("They get a record of their own.")), Type::small,
                     fault ? kBad : kQuiet);
    return dialog;
  };
  return dialog_screen(services, "new-player", Screen::Kind::pop_up, describe);
}

}  // namespace crokinole

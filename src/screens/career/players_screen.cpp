#include "src/coach/words/titles.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"
#include "text/letter_case.hpp"

namespace crokinole {

ScreenPtr players_screen(const Services& services) {
  const auto describe = [&go = services.go, &roster = services.roster,
                         &settings = services.settings] {
    Dialog dialog{
        .title = tr("Players"),
        .footer = {button(msg("Add a player"), enabled_if(roster.profiles().size() < kMostProfiles),
                          go.to(new_player_screen)),
                   go.back()}};
    dialog.body.aside(
        tr("Each player has a way to shoot, a steadiness and statistics of their "
           "own."));
    for (const Profile& profile : roster.profiles()) {
      const bool current = profile.id == roster.current().id;
      add_entry(dialog.body, {profile.shown_name(),
                              tr(title_of(release_of(profile, settings))) + " · " +
                                  lower_case(tr(title_of(profile.steadiness))),
                              go.to(profile_screen, profile.id), selected_if(current),
                              current ? tr("Playing") : "", kAccent});
    }
    return dialog;
  };
  return dialog_screen(services, "players", Screen::Kind::dialog, describe);
}

}  // namespace crokinole

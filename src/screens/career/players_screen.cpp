#include "src/coach/words/titles.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/cards/entry.hpp"
#include "text/letter_case.hpp"

namespace crokinole {

namespace {

class PlayersScreen final : public Screen {
 public:
  explicit PlayersScreen(const Services& services)
      : Screen(services, "players", Kind::dialog),
        roster_(services.roster),
        settings_(services.settings) {}

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.title = tr("Players"),
                  .footer = {button(msg("Add a player"), go.to(new_player_screen),
                                    enabled_if(roster_.profiles().size() < kMostProfiles)),
                             go.back()}};
    dialog.body.aside(
        tr("Each player has a way to shoot, a steadiness, a measured hand and statistics of their "
           "own."));
    for (const Profile& profile : roster_.profiles()) {
      const bool current = profile.id == roster_.current().id;
      add_entry(dialog.body, {profile.shown_name(),
                              tr(title_of(profile.release.value_or(settings_.release))) + " · " +
                                  lower_case(tr(title_of(profile.steadiness))),
                              go.to(profile_screen, profile.id), selected_if(current),
                              current ? tr("Playing") : "", kAccent});
    }
    return dialog;
  }

 private:
  const Roster& roster_;
  const Settings& settings_;
};

}  // namespace

ScreenPtr players_screen(const Services& services) {
  return std::make_unique<PlayersScreen>(services);
}

}  // namespace crokinole

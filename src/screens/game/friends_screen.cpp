#include "physics/boards.hpp"
#include "src/play/side_paints.hpp"
#include "src/room/setups.hpp"
#include "src/screens/game/seating_fields.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

/// The last table's people, with none of its rules, as those are not shown here.
GameSetup friends_offered(const Services& services) {
  GameSetup setup = offered_setup(services.roster, services.settings, false);
  setup.format = usual_format(setup.format.mode);
  setup.material = material_of(kUsualBoard);
  setup.terms = {};
  return setup;
}

/// A usual game for people at one screen: how many, and who.
class FriendsScreen final : public Screen {
 public:
  explicit FriendsScreen(const Services& services)
      : Screen(services, "friends", Kind::dialog),
        roster_(services.roster),
        plan_(friends_offered(services), services.roster, services.settings) {
    seat(std::max(kFewest, plan_.people()));
  }

  Page page(const Viewport& /*viewport*/) override {
    const GameSetup& setup = plan_.setup();
    // It has room for four, so that its buttons hold still.
    Dialog dialog{tr("Friends here"), 480, 440};
    dialog.footer = {go.back(), button(msg("More"), go.closing(go.to(new_game_screen, setup))),
                     start_button(plan_, go)};
    choose_people(dialog.body, plan_, kFewest, [this](std::size_t people) { seat(people); });
    dialog.body.columns(1);
    for (Player player = 0; player < setup.seated().size(); ++player)
      type_name(dialog.body, plan_, player);
    add_seating_notes(dialog.body, plan_);
    return {std::move(dialog), paints_at(setup, roster_)};
  }

 private:
  static constexpr std::size_t kFewest = 2;

  void seat(std::size_t people) {
    plan_.seat_people(people);
    plan_.setup().format = usual_format(mode_for(people));
    name_players(plan_.setup());
  }

  const Roster& roster_;
  NewGamePlan plan_;
};

}  // namespace

ScreenPtr friends_screen(const Services& services) {
  return std::make_unique<FriendsScreen>(services);
}

}  // namespace crokinole

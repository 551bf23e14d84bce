#include <fmt/format.h>

#include "src/coach/words/player_words.hpp"
#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "src/ui/entry.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class PlayersScreen final : public Screen {
 public:
  PlayersScreen() : Screen("players", Kind::dialog) {}

  void draw(Context& context) override {
    Roster& roster = context.roster;
    const auto body = [&](Flow& flow) {
      flow.aside(
          "Each player has a way to shoot, a steadiness, a measured hand and statistics of their "
          "own.");
      for (const Profile& profile : roster.profiles()) {
        const bool current = profile.id == roster.current().id;
        const std::string about = fmt::format(
            "{} · {}", kReleaseTitles[index_of(profile.release.value_or(context.settings.release))],
            kSteadinessNames[index_of(profile.steadiness)]);
        if (draw_entry(context, flow,
                       {printable(profile.name), about, selected_if(current),
                        current ? "Playing" : "", kAccent}))
          context.push(profile_screen(context, profile.id));
      }
    };
    const auto add = [&] { context.push(new_player_screen(context)); };
    draw_dialog(context, {"Players"}, body,
                {{"Add a player", add, enabled_if(roster.profiles().size() < kMostProfiles)},
                 context.back()});
  }
};

}  // namespace

ScreenPtr players_screen() {
  return std::make_unique<PlayersScreen>();
}

}  // namespace crokinole

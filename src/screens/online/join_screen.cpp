#include "src/screens/career/naming.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/screens.hpp"
#include "text/names.hpp"
#include "text/text.hpp"

namespace crokinole {

ScreenPtr join_screen(const Services& services, const Invitation& invitation) {
  const bool newcomer = !services.settings.lesson_offered;
  const auto describe = [&go = services.go, invited = services.online.consider(invitation),
                         newcomer, name = own_name(services)]() mutable {
    const Invitation& room = *invited;
    const auto enter = [&go, &room](std::vector<Controller> people) {
      go.run(enter_room, JoinOptions{room, std::move(people)}, RoomTicket{});
    };
    const auto play = [&go, &name, enter] {
      go.run(with_own_name, name, [enter](const Controller& person) { enter({person}); });
    };
    Dialog dialog{.title = tr("Join the table"),
                  .footer = {go.back(msg("Cancel")), button(msg("Watch"), [enter] { enter({}); }),
                             button(msg("Play"), Look::primary, play)}};
    dialog.body.text(tr("You are invited to a game of crokinole."));
    dialog.body.add(text_field(msg("Your name"), name, kLongestTypedName).on_enter(play));
    dialog.body.aside(tr("The room is on {server}.", printable(room.server.authority(), 40)));
    if (newcomer) dialog.body.add(button(msg("How to play"), go.to(help_screen)));
    return dialog;
  };
  return dialog_screen(services, "join", Screen::Kind::dialog, describe);
}

}  // namespace crokinole

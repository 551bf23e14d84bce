#include "src/screens/career/naming.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/screens.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class JoinScreen final : public Screen {
 public:
  JoinScreen(const Services& services, Invitation room)
      : Screen(services, "join", Kind::dialog),
        room_(std::move(room)),
        name_(own_name(services)),
        newcomer_(!services.settings.lesson_offered) {}

  Page page(const Viewport& /*viewport*/) override {
    const auto enter = [this](std::vector<Controller> people) {
      go.run(enter_room, JoinOptions{room_, std::move(people)}, RoomTicket{});
    };
    const auto play = [this, enter](bool wanted = true) {
      if (wanted)
        go.run(with_own_name, name_, [enter](const Controller& person) { enter({person}); });
    };
    Dialog dialog{.title = tr("Join the table"),
                  .footer = {go.back(msg("Cancel")), button(msg("Watch"), [enter] { enter({}); }),
                             button(msg("Play"), play, Look::primary)}};
    dialog.body.text(tr("You are invited to a game of crokinole."));
    dialog.body.add(text_field(msg("Your name"), name_, kLongestTypedName).when_done(play));
    dialog.body.aside(tr("The room is on {server}.", printable(room_.server.authority(), 40)));
    if (newcomer_) dialog.body.add(button(msg("How to play"), go.to(help_screen)));
    return dialog;
  }

 private:
  Invitation room_;
  std::string name_;
  bool newcomer_;
};

}  // namespace

ScreenPtr join_screen(const Services& services, const Invitation& room) {
  return std::make_unique<JoinScreen>(services, room);
}

}  // namespace crokinole

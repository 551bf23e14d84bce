#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/screens.hpp"

namespace crokinole {

namespace {

void sit_down(const Services& services, OnlineSession& session, const std::string& name) {
  Controller who = person_named(name, kGuest, services.roster, services.settings);
  // Nobody's results count twice in one game.
  for (const ProfileId seated : session.ticket().people) {
    if (services.roster.find(seated) == services.roster.find(who.profile)) who.profile = kGuest;
  }
  session.client().send(request::Sit{who});
  services.go.pop();
}

}  // namespace

ScreenPtr sit_screen(const Services& services, std::shared_ptr<OnlineSession> session) {
  const auto describe = [&go = services.go, session = std::move(session),
                         name = std::string()]() mutable {
    const auto sit = [&go, &session, &name] { go.run(sit_down, *session, name); };
    Dialog dialog{.title = tr("Another player here"),
                  .footer = {go.back(msg("Cancel")), button(msg("Sit down"), Look::primary, sit)}};
    dialog.body.add(text_field(msg("Their name"), name, kLongestTypedName).on_enter(sit));
    dialog.body.aside(tr("They take the next free seat, and play on this device."));
    return dialog;
  };
  return dialog_screen(services, "sit", Screen::Kind::pop_up, describe);
}

}  // namespace crokinole

#include "src/screens/career/naming.hpp"
#include "src/screens/online/entering_rooms.hpp"
#include "src/screens/screens.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

void sit_down(const Services& services, OnlineSession& session, const std::string& name) {
  Controller who = person_named(name, kGuest, services.roster, services.settings);
  // Nobody's results count twice in one game.
  for (const ProfileId seated : session.ticket().people) {
    if (services.roster.find(seated) == services.roster.find(who.profile)) who.profile = kGuest;
  }
  session.client().send(request::Sit{who});
}

}  // namespace

ScreenPtr sit_screen(const Services& services, std::shared_ptr<OnlineSession> session) {
  const bool watching = session->view().own.empty();
  const auto describe = [&go = services.go, session = std::move(session), watching,
                         name = watching ? own_name(services) : ""]() mutable {
    const auto sit = [&go, &session, &name, watching] {
      go.pop();
      if (!watching) return go.run(sit_down, *session, name);
      go.run(with_own_name, name,
             [session](const Controller& who) { session->client().send(request::Sit{who}); });
    };
    Dialog dialog{.title = watching ? tr("Take a seat") : tr("Another player here"),
                  .footer = {go.back(msg("Cancel")), button(msg("Sit down"), Look::primary, sit)}};
    dialog.body.add(
        text_field(watching ? msg("Your name") : msg("Their name"), name, kLongestTypedName)
            .on_enter(sit));
    if (!watching) dialog.body.aside(tr("They take the next free seat, and play on this device."));
    return dialog;
  };
  return dialog_screen(services, "sit", Screen::Kind::pop_up, describe);
}

}  // namespace crokinole

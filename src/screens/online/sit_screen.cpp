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

class SitScreen final : public Screen {
 public:
  SitScreen(const Services& services, std::shared_ptr<OnlineSession> session)
      : Screen(services, "sit", Kind::pop_up), session_(std::move(session)) {}

  Page page(const Viewport& /*viewport*/) override {
    const auto sit = [this](bool wanted = true) {
      if (wanted) go.run(sit_down, *session_, name_);
    };
    Dialog dialog{.title = tr("Another player here"),
                  .footer = {go.back(msg("Cancel")), button(msg("Sit down"), sit, Look::primary)}};
    dialog.body.add(text_field(msg("Their name"), name_, kLongestTypedName).when_done(sit));
    dialog.body.aside(tr("They take the next free seat, and play on this device."));
    return dialog;
  }

 private:
  std::shared_ptr<OnlineSession> session_;
  std::string name_;
};

}  // namespace

ScreenPtr sit_screen(const Services& services, std::shared_ptr<OnlineSession> session) {
  return std::make_unique<SitScreen>(services, std::move(session));
}

}  // namespace crokinole

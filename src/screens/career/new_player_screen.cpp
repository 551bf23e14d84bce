#include "src/screens/screens.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

class NewPlayerScreen final : public Screen {
 public:
  explicit NewPlayerScreen(const Services& services)
      : Screen(services, "new-player", Kind::pop_up),
        roster_(services.roster),
        name_(free_name(tr("Friend"),
                        [&](const std::string& name) { return roster_.named(name) != nullptr; })) {}

  Page page(const Viewport& /*viewport*/) override {
    const auto add = [this](bool wanted = true) {
      if (!wanted || name_fault(name_, kGuest, roster_)) return;
      go.pop();
      go.push(profile_screen, roster_.add({.name = trimmed(name_)}));
    };
    const std::optional<std::string> fault = name_fault(name_, kGuest, roster_);
    Dialog dialog{.title = tr("Add a player"),
                  .footer = {go.back(msg("Cancel")),
                             button(msg("Add"), add, enabled_if(!fault, Look::primary))}};
    dialog.body.add(text_field(msg("Name"), name_, 60).when_done(add, true));
    dialog.body.text(fault.value_or(tr("They get a record of their own.")), Type::small,
                     fault ? kBad : kQuiet);
    return dialog;
  }

 private:
  Roster& roster_;
  std::string name_;
};

}  // namespace

ScreenPtr new_player_screen(const Services& services) {
  return std::make_unique<NewPlayerScreen>(services);
}

}  // namespace crokinole

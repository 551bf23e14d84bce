#include "src/screens/screens.hpp"
#include "src/ui/dialog.hpp"
#include "text/names.hpp"

namespace crokinole {

namespace {

class NewPlayerScreen final : public Screen {
 public:
  explicit NewPlayerScreen(const Services& services)
      : Screen("new player", Kind::pop_up), name_(free_name("Friend", [&](const std::string& name) {
          return services.roster.named(name) != nullptr;
        })) {}

  void draw(Context& context) override {
    const auto fault = [&] { return name_fault(name_, kGuest, context.roster); };
    const auto add = [&] {
      if (fault()) return;
      context.pop();
      context.push(profile_screen(context, context.roster.add({.name = trimmed(name_)})));
    };
    const auto body = [&](Flow& flow) {
      const bool starting =
          std::exchange(first_frame_, false) && context.input.device != Device::gamepad;
      const bool entered = context.widgets.text_field(flow.next(), "Name", name_, 60, starting);
      flow.text(fault().value_or("They get a record of their own."), Type::small,
                fault() ? kBad : kQuiet);
      if (entered) add();
    };
    draw_dialog(context, {"Add a player"}, body,
                {context.back("Cancel"), {"Add", add, enabled_if(!fault(), Look::primary)}});
  }

 private:
  std::string name_;
  bool first_frame_ = true;
};

}  // namespace

ScreenPtr new_player_screen(const Services& services) {
  return std::make_unique<NewPlayerScreen>(services);
}

}  // namespace crokinole

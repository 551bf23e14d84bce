#include "src/screens/visiting.hpp"

#include "src/career/seating/seating.hpp"
#include "src/screens/naming.hpp"
#include "src/ui/dialog.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

class JoinScreen final : public Screen {
 public:
  JoinScreen(const Services& services, Invitation room)
      : Screen("join", Kind::dialog), room_(std::move(room)), name_(own_name(services)) {}

  void draw(Context& context) override {
    const auto play = [&] {
      with_own_name(context, name_, [room = room_](Context& then, const Controller& person) {
        enter_room(then, {room, {person}});
      });
    };
    const auto body = [&](Flow& flow) {
      flow.text("You are invited to a game of crokinole.");
      if (context.widgets.text_field(flow.next(), "Your name", name_, kLongestTypedName)) play();
      flow.aside("The room is on " + printable(room_.server.authority(), 40) + ".");
      if (!context.settings.lesson_offered && context.widgets.button(flow.next(), "How to play"))
        context.push(help_screen());
    };
    draw_dialog(context, {"Join the table"}, body,
                {context.back("Cancel"),
                 {"Watch", [&] { enter_room(context, {room_}); }},
                 {"Play", play, Look::primary}});
  }

 private:
  Invitation room_;
  std::string name_;
};

class SitScreen final : public Screen {
 public:
  explicit SitScreen(std::shared_ptr<OnlineSession> visit)
      : Screen("sit", Kind::pop_up), visit_(std::move(visit)) {}

  void draw(Context& context) override {
    const auto sit = [&] {
      Controller who = person_named(name_, kGuest, context.roster, context.settings);
      // Nobody's results count twice in one game.
      for (const ProfileId seated : visit_->ticket().people) {
        if (context.roster.find(seated) == context.roster.find(who.profile)) who.profile = kGuest;
      }
      visit_->client().send(request::Sit{who});
      context.pop();
    };
    const auto body = [&](Flow& flow) {
      if (context.widgets.text_field(flow.next(), "Their name", name_, kLongestTypedName)) sit();
      flow.aside("They take the next free seat, and play on this device.");
    };
    draw_dialog(context, {"Another player here"}, body,
                {context.back("Cancel"), {"Sit down", sit, Look::primary}});
  }

 private:
  std::shared_ptr<OnlineSession> visit_;
  std::string name_;
};

}  // namespace

ScreenPtr join_screen(const Services& services, const Invitation& room) {
  return std::make_unique<JoinScreen>(services, room);
}

ScreenPtr sit_screen(std::shared_ptr<OnlineSession> visit) {
  return std::make_unique<SitScreen>(std::move(visit));
}

}  // namespace crokinole

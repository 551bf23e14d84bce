#include "src/screens/screens.hpp"
#include "tests/screens/visits/screen_visits.hpp"

namespace crokinole {

namespace {

TEST_P(Screens, Online) {
  visit("Online", "online");
  click("Invite friends");
  run_until([&] { return shows("Change the game…"); });
  own_words += app().services().online.session()->client().join_options().room.code;
  look_through("lobby");
  click("Change the game…");
  click("Mode");
  click("Doubles");
  click("Time for a shot");
  visit("14 days", "arrange");
  click("Done");
  run_until(
      [&] { return shows("Move player 1") && !app().services().online.session()->view().held; });
  visit("Add a player on this device", "sit");
  click("Sit down");
  run_until([&] { return shows("Move player 2"); });

  const Invitation room = app().services().online.session()->client().join_options().room;
  const std::unique_ptr<Sockets> sockets = system_sockets();
  RoomClient guest(*sockets, {room, {{.name = "Françoise-Éléonore d'Aubigné"}}});
  const auto until_guest = [&](const std::function<bool()>& done) {
    run_until([&] {
      sockets->poll(0.001);
      guest.update(0);
      return done();
    });
  };
  until_guest([&] { return shows("Move player 3") && guest.game(); });
  look_through("lobby-doubles");
  guest.send(request::Sit{{.name = "Дмитрий %s ##1"}});
  until_guest([&] { return app().top().name() == "game"; });
  look("online-game");
  EXPECT_TRUE(in_view("Room")) << "a pane that scrolls would take a finger's pull";
  visit("Room", "room");
  keys("Escape");
  for (const char* label : {"Menu", "Resign", "Resign"}) click(label);
  wait_for_screen("room");
  look_through("resigned");
  click("Back to the lobby");
  wait_for_screen("lobby");
  look_through("lobby-again");
  click("Start");
  wait_for_screen("game");
  app().services().shell.stop_hosting();
  wait_for_screen("connection");
  look("reconnecting");
  click("Leave");
  look("title-with-a-move");
  visit("Online", "online-rooms");
  app().push(join_screen(app().services(), room));
  look("join");
}

TEST_P(Screens, ASlowGame) {
  for (const char* label : {"Online", "Start a slow game"}) click(label);
  run_until([&] { return shows("Change the game…"); });
  {
    Home elsewhere;
    SessionOpener friends(*elsewhere.storage, elsewhere.notices);
    const auto stay = friends.enter(
        {app().services().online.session()->client().join_options().room, {{.name = "Cy"}}}, {});
    run_until([&] { return !friends.update() && app().top().name() == "game"; });
  }
  wait_for(Phase::Kind::aiming);
  keys("space");
  run_until([&] { return shows("Title screen"); });
  look("slow-waiting");
}

}  // namespace

}  // namespace crokinole

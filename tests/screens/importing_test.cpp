#include <gmock/gmock.h>

#include "src/store/library.hpp"
#include "tests/screens/screen_test.hpp"
#include "tests/support/device.hpp"

namespace crokinole {

namespace {

class Importing : public ScreenTest {
 protected:
  void import_by_button(const NamedBytes& file) {
    write_file(downloads_folder() / file.name, file.bytes);
    for (const char* label : {"Games", "Export or import…", "Import…"}) click(label);
    click(file.name);
  }
};

TEST_F(Importing, AsksWhetherANamesakeIsTheSamePerson) {
  PlayersDevice there;
  Roster& roster = app().services().roster;
  for (Roster* each : {&roster, &there.roster})
    each->change(kFirstProfile, [](Profile& own) { own.name = "Ann"; });
  import_by_button(there.everything());
  EXPECT_EQ(roster.profiles().size(), 2);
  click("Join them");
  EXPECT_EQ(roster.profiles().size(), 1);
  EXPECT_EQ(roster.find(there.roster.current().id), &roster.current());
}

TEST_F(Importing, OtherSettingsLeaveAScreenReaderAndLargeTextOn) {
  app().settings().screen_reader = true;
  app().settings().interface_scale = 1.25;
  frames();
  import_by_button(zip_of(
      {{"settings.json", R"({"format": "crokinole-settings", "version": 1, "muted": true})"}}));
  click("Replace mine");
  EXPECT_TRUE(app().settings().muted);
  EXPECT_TRUE(app().settings().screen_reader);
  EXPECT_EQ(app().settings().interface_scale, 1.25);
}

TEST_F(Importing, SomeoneElsesGameOpensAsItWasSavedAndLeavesNoCopies) {
  app().services().roster.change(kFirstProfile, [](Profile& own) { own.name = "Ann"; });
  import_by_button(import_fixture("gentle-guest.json"));
  wait_for_screen("game");
  restart();
  click("Games");
  click("gentle-guest.json");
  EXPECT_EQ(game().setup.players[0].name, "Owner C");
  EXPECT_EQ(steadiness_of(game().setup.players[2], app().settings().hand), Steadiness::gentle);
  restart();
  EXPECT_EQ(shelved_games(app().services().storage).size(), 1);
}

}  // namespace

}  // namespace crokinole

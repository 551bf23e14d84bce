#include "tests/screens/screen_test.hpp"

namespace crokinole {

namespace {

template <typename Kind>
Kind role_of(const Page& page, std::string_view id) {
  const Control* control = control_with_id(page.controls(), id);
  if (control == nullptr) throw std::runtime_error("there is no " + std::string(id));
  return std::get<Kind>(control->role);
}

TEST_F(ScreenTest, APageListsItsControlsAndCanBeUsedBeforeItIsEverDrawn) {
  app().push(settings_screen(app().services(), nullptr));
  const Page page = app().page();
  EXPECT_THAT(app().widgets().placed(), testing::IsEmpty());
  const Control* volume = control_with_id(page.controls(), "Volume");
  ASSERT_NE(volume, nullptr);
  EXPECT_EQ(kRoleNames[volume->role.index()], "slider");
  EXPECT_EQ(volume->label, "Volume");
  EXPECT_EQ(volume->value, "80%");
  role_of<role::Toggle>(page, "Mute").set(true);
  role_of<role::Choice>(page, "Way to shoot").set(index_of(Release::flick));
  EXPECT_TRUE(app().settings().muted);
  EXPECT_TRUE(shows("Find my strength"));
}

TEST_F(ScreenTest, APressIsForTheControlThatWasUnderItAndNotForOneThatTakesItsPlace) {
  click("Settings");
  move_to(rect_of("Aim help").centre());
  mouse_down();
  app().settings().release = Release::flick;
  frames();
  const Settings before = app().settings();
  mouse_up();
  EXPECT_EQ(app().top().name(), "settings");
  EXPECT_TRUE(app().settings() == before);
}

TEST_F(ScreenTest, TheFocusStaysOnItsControlAsOthersComeAndGo) {
  click("Settings");
  click("Instant replays");
  app().settings().release = Release::flick;
  frames();
  keys("Return");
  EXPECT_EQ(app().widgets().focused(), "Instant replays");
  EXPECT_TRUE(app().settings().instant_replays);
}

TEST_F(ScreenTest, EnterStartsTypingInAFieldAndOnlyASecondEnterEndsIt) {
  click("Online");
  keys("Up Return");
  ASSERT_EQ(app().widgets().focused(), "Your name");
  EXPECT_TRUE(app().widgets().typing());
  type("Ann");
  keys("Return");
  EXPECT_FALSE(app().widgets().typing());
  EXPECT_THAT(words(), testing::HasSubstr("Ann"));
}

TEST_F(ScreenTest, ANameIsTakenWhenItsTypingEndsAndABadOneIsRefused) {
  Roster& roster = app().services().roster;
  roster.add({.name = "Bo"});
  app().push(profile_screen(app().services(), roster.profiles().front().id));
  frames();
  for (const char* name : {"Ann", "bo"}) {
    click("Name");
    type(name);
    click("Steadiness");
    keys("Escape");
    EXPECT_EQ(roster.profiles().front().name, "Ann");
  }
  EXPECT_THAT(notices(), testing::HasSubstr("Bo"));
}

}  // namespace

}  // namespace crokinole

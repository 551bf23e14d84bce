#include "tests/screens/screen_test.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

class Tuning : public ScreenTest {
 protected:
  void open_panel(Release release) {
    resize({1280, 800});
    app().settings().release = release;
    open(Game(skill_setup(release)));
    keys("F1");
  }
  /// Each way to shoot, with the first of its sliders and the last.
  static constexpr std::array<std::tuple<Release, const char*, const char*>, 3> kWays{
      {{Release::timed, "Line", "Growth"},
       {Release::flick, "Strength", "Steadying"},
       {Release::dice, "Angle", "Link"}}};
};

TEST_F(Tuning, EachWaysSlidersFitWithoutScrollingAndShowTheirEffectAtOnce) {
  for (const auto& [release, first, last] : kWays) {
    open_panel(release);
    for (const char* id : {"Way to shoot", first, last, "Reset"}) EXPECT_TRUE(in_view(id)) << id;
    const auto said = [&] {
      const std::string all = words();
      return all.substr(all.find(release == Release::flick ? "An open 20 takes" : "You: "), 40);
    };
    const std::string before = said();
    frame(DoubleTapGuard::kTime);
    click_at(rect_of(first).at(0.2, 0.8));
    EXPECT_NE(said(), before) << first;
  }
}

TEST_F(Tuning, CanBeKeptAsAPlayersOwnSteadiness) {
  for (const auto& [release, first, last] : kWays) {
    open_panel(release);
    EXPECT_FALSE(shows("Keep as own"));
    for (const char* id : {first, last}) click_at(rect_of(id).at(0.2, 0.8));
    const Controller tuned = game().setup.players[0];
    click("Keep as own");
    EXPECT_FALSE(game().setup.players[0].tuned);
    restart();
    EXPECT_EQ(notices(), "");
    const Controller next = app().services().person();
    EXPECT_EQ(next.technique, tuned.technique);
    EXPECT_EQ(next.hand, tuned.hand);
    EXPECT_NE(footing_of(next.technique, next.hand), Footing::skill);
  }
}

}  // namespace

}  // namespace crokinole

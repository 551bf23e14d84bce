#include "ai/scenes.hpp"
#include "tests/screens/layout_check.hpp"
#include "tests/screens/screen_test.hpp"

namespace crokinole {

namespace {

/// Has one of each fault.
class FaultyScreen final : public Screen {
 public:
  explicit FaultyScreen(const Services& services) : Screen(services, "faulty", Kind::page) {}

  Page page(const Viewport& /*viewport*/) override {
    Dialog dialog{.width = 2000, .least_height = 2000};
    dialog.body.add({button(verbatim("Low"), {}), button(verbatim("Under"), {}),
                     button(verbatim("Over"), {}), button(verbatim("Outside"), {})},
                    [](const Ui& ui, Flow& /*flow*/, std::span<const Control> own) {
                      ui.draw({60, 100, 100, 30}, own[0]);
                      ui.draw({60, 150, 100, 44}, own[1]);
                      ui.draw({60, 190, 100, 44}, own[2]);
                      ui.draw({-20, 250, 100, 44}, own[3]);
                      ui.canvas.text({200, 100, 40, 20}, "Long words", Type::body);
                      ui.canvas.text({200, 150, 90, 20}, "One", Type::body);
                      ui.canvas.text({200, 155, 90, 20}, "Two", Type::body);
                    });
    return dialog;
  }
};

TEST_F(ScreenTest, TheLayoutCheckFindsEachKindOfFault) {
  app().open(std::make_unique<FaultyScreen>(app().services()));
  frames();
  EXPECT_THAT(layout_faults(app()),
              testing::UnorderedElementsAre("[Low] is too small", "\"Outside\" is cut off",
                                            "[Over] lies on [Under]", "[Outside] is cut off",
                                            testing::EndsWith("…\" is cut off"),
                                            "\"Two\" lies on \"One\""));
  resize({330, 330});
  EXPECT_THAT(layout_faults(app()), testing::Contains("\"One\" is too small"));
}

TEST_F(ScreenTest, TheGameIsWellLaidOutAtSizesInBetween) {
  Random random(1);
  for (int i = 0; i < 24; ++i) {
    const int longer = 640 + static_cast<int>(random.below(900));
    const int shorter = 360 + static_cast<int>(random.below(600));
    app().settings().interface_scale =
        random.uniform(kInterfaceScaleRange.low, kInterfaceScaleRange.high);
    resize(i % 3 == 0 ? PixelSize{shorter, longer} : PixelSize{longer, shorter});
    start_game(random_position(kModes[random.below(kModes.size())], 6, random));
    for (const char* key : {"Up", "F1", "Escape"}) {
      keys(key);
      EXPECT_THAT(layout_faults(app()), testing::IsEmpty())
          << app().canvas().pixels().width << "x" << app().canvas().pixels().height;
    }
  }
}

}  // namespace

}  // namespace crokinole

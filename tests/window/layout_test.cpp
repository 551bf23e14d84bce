#include <epoxy/gl.h>

#include "ai/scenes.hpp"
#include "tests/window/layout_check.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

TEST_F(WindowTest, EverythingIsStillDrawnAfterEachResize) {
  paint(Painting::always);
  for (const PixelSize size : {PixelSize{1300, 800}, {400, 700}, {1700, 1040}, {700, 400}}) {
    resize(size);
    const glm::ivec2 pixel = rect_of("New game").at(0.1, 0.5) * app().canvas().scale();
    std::array<float, 3> rgb{};
    // Software OpenGL leaves the last frame in the back buffer.
    glReadPixels(pixel.x, size.height - pixel.y, 1, 1, GL_RGB, GL_FLOAT, rgb.data());
    EXPECT_NEAR(rgb[0], kAccent.r, 0.05) << size.width;
    EXPECT_NEAR(rgb[2], kAccent.b, 0.15) << size.width;
  }
}

/// Draws one of each fault.
class FaultyScreen final : public Screen {
 public:
  FaultyScreen() : Screen("faulty", Kind::page) {}
  void draw(Context& context) override {
    context.widgets.button({0, 0, 100, 30}, "Low");
    context.widgets.button({0, 100, 100, 44}, "Under");
    context.widgets.button({0, 140, 100, 44}, "Over");
    context.widgets.button({-20, 200, 100, 44}, "Outside");
    context.canvas.text({200, 0, 40, 20}, "Long words", Type::body);
    context.canvas.text({200, 50, 90, 20}, "One", Type::body);
    context.canvas.text({200, 55, 90, 20}, "Two", Type::body);
  }
};

TEST_F(WindowTest, TheLayoutCheckFindsEachKindOfFault) {
  app().open(std::make_unique<FaultyScreen>());
  frames();
  EXPECT_THAT(layout_faults(app()),
              testing::UnorderedElementsAre("[Low] is too small", "\"Outside\" is cut off",
                                            "[Over] lies on [Under]", "[Outside] is cut off",
                                            testing::EndsWith("…\" is cut off"),
                                            "\"Two\" lies on \"One\""));
  resize({330, 330});
  EXPECT_THAT(layout_faults(app()), testing::Contains("\"One\" is too small"));
}

TEST_F(WindowTest, TheGameIsWellLaidOutAtSizesInBetween) {
  Random random(1);
  paint(Painting::never);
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
          << app().window().size().width << "x" << app().window().size().height;
    }
  }
}

}  // namespace

}  // namespace crokinole

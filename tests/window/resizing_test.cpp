#include <epoxy/gl.h>

#include "ai/scenes.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

TEST_F(WindowTest, EverythingIsStillDrawnAfterEachResize) {
  paint(Painting::always);
  for (const PixelSize size : {PixelSize{1300, 800}, {400, 700}, {1700, 1040}, {700, 400}}) {
    resize(size);
    const glm::ivec2 pixel = rect_of("Play").at(0.95, 0.5) * app().canvas().scale();
    std::array<float, 3> rgb{};
    // Software OpenGL leaves the last frame in the back buffer.
    glReadPixels(pixel.x, size.height - pixel.y, 1, 1, GL_RGB, GL_FLOAT, rgb.data());
    EXPECT_NEAR(rgb[0], kAccent.r, 0.05) << size.width;
    EXPECT_NEAR(rgb[2], kAccent.b, 0.15) << size.width;
  }
}

}  // namespace

}  // namespace crokinole

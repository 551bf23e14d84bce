#include <fmt/format.h>
#include <cstdlib>
#include "tests/src/replies.hpp"

namespace crokinole {
namespace {

TEST(Render, IsFromAboveUnlessTheSeatIsAskedFor) {
  const Scratch scratch;
  const auto picture = [&](const std::string& view) {
    EXPECT_EQ(
        run_program("render - --size 96 -o " + quoted_path(scratch / "a.png") + view, "{}").status,
        0);
    return contents(scratch / "a.png");
  };
  const std::string usual = picture("");
  EXPECT_EQ(picture(" --view top"), usual);
  EXPECT_NE(picture(" --view seat"), usual);
  expect_refusal("render - -o a.png --view side", "{}", "--view");
}

TEST(Render, NeedsNoVideoDriverOfSdls) {
  const Scratch scratch;
  EXPECT_EQ(
      std::system(
          fmt::format("echo {{}} | env -u DISPLAY SDL_VIDEODRIVER=none {} render - --size 64 -o {}",
                      quoted_path(CROKINOLE_PROGRAM), quoted_path(scratch / "a.png"))
              .c_str()),
      0);
  EXPECT_EQ(contents(scratch / "a.png").substr(1, 3), "PNG");
}

}  // namespace
}  // namespace crokinole

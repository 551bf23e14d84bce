#include <gmock/gmock.h>

#include "ai/scenes.hpp"
#include "src/play/presentation.hpp"
#include "src/scene/paints.hpp"
#include "src/scene/quality.hpp"
#include "tests/support/presenter_driver.hpp"
#include "tests/support/simulated_player.hpp"

namespace crokinole {

namespace {

constexpr Rect kRoom{0, 90, 1440, 840};

/// A rig that has drawn one frame, and can be run on.
struct Rig : CameraRig {
  View view = View::seat;
  CameraWish direction;

  Camera frame(const Steering& steering = {}, Seconds elapsed = 1.0 / 60, bool calm = false) {
    update(view, direction, steering, elapsed, calm);
    return place(kRoom, kRoom);
  }
};

TEST(Cameras, BringAPointBackFromTheScreenInEveryView) {
  Random random(1);
  Millimetres worst = 0;
  for (int i = 0; i < 400; ++i) {
    CameraRig rig;
    const Rect room{random.uniform(0, 500), 20, random.uniform(300, 3000),
                    random.uniform(300, 2000)};
    const View view = i % 2 == 0 ? View::seat : View::top;
    CameraWish direction{static_cast<Seat>(random.below(4))};
    // At rest, then orbited and zoomed, then on the way to a close shot, and there.
    for (int step = 0; step < 4; ++step) {
      const Steering steering{{random.uniform(-3, 3), random.uniform(-1, 1)}, random.uniform(0, 1)};
      if (step == 2) direction.close = {{{60, -40}, random.uniform(0, 7), 0.37, 1.0 / 700}, 450};
      rig.update(view, direction, step == 1 ? steering : Steering{}, 0.35, false);
      const Camera& camera = rig.place(room, room);
      const Millimetres radius = random.uniform(0, kBoardRadius);
      const Vec2 at = direction_at(random.uniform(0, 7)) * radius;
      for (const Millimetres height : {0.0, kDiscThickness})
        worst = std::max(worst,
                         glm::distance(camera.unproject(camera.project(at, height), height), at));
      if (step == 0) EXPECT_TRUE(room.inset(-1, -1).holds(camera.project(at)));
    }
  }
  EXPECT_LT(worst, 1e-6);
}

TEST(Cameras, PutTheChosenSeatNearestAndMakeNearThingsLarger) {
  for (const Seat seat : {Seat::south, Seat::west, Seat::north, Seat::east}) {
    Rig rig;
    rig.direction.seat = seat;
    const Camera camera = rig.frame();
    const Vec2 start = start_at(seat, 0);
    EXPECT_NEAR(camera.project(start).x, kRoom.centre().x, 1e-6);
    EXPECT_GT(camera.project(start).y, camera.project({0, 0}).y);
    EXPECT_GT(camera.size_of(1, start), 1.4 * camera.size_of(1, -start));
    EXPECT_LT(camera.project({0, 0}, kPegHeight).y, camera.project({0, 0}).y);
  }
}

TEST(Cameras, GlideBetweenViewsUnlessMotionIsReduced) {
  for (const bool calm : {false, true}) {
    Rig rig;
    rig.frame();
    rig.view = View::top;
    EXPECT_EQ(rig.frame({}, 0.2, calm) == Camera::whole_board(kRoom), calm);
    EXPECT_EQ(rig.frame({}, 1, calm), Camera::whole_board(kRoom));
  }
}

TEST(Cameras, ZoomOnThePointerAndComeHome) {
  Rig rig;
  const Camera home = rig.frame();
  const Vec2 at(120, 60);
  rig.frame({.zoom = 0.3});
  const Vec2 pointer = rig.frame().project(at);
  EXPECT_LT(glm::distance(rig.frame({.zoom = 0.4, .towards = pointer}).project(at), pointer), 1e-6);
  EXPECT_GE(rig.frame({{1, -9}}).pose().pitch, to_radians(20));
  rig.return_home();
  EXPECT_EQ(rig.frame({}, 1), home);
}

TEST(Cameras, ArriveAndThenHoldStillUnderAShotThatIsBeingMade) {
  Rig rig;
  rig.frame();
  rig.direction.seat = Seat::west;
  rig.frame({}, 0.2);
  rig.direction.still = true;
  const Camera arrived = rig.frame({}, 1);
  EXPECT_NEAR(arrived.pose().turn, kPi / 2, 1e-9);
  rig.direction.seat = Seat::north;
  EXPECT_EQ(rig.frame({{1, 0}, 1}, 1), arrived);
}

class FromTheSeat : public testing::Test, public PresenterDriver {
 protected:
  void look(View view, double zoom = 1) {
    camera = Camera::whole_board(kRoom, pose_for(view, kRoom)).zoomed({0, -200}, zoom);
  }
  void touch(PointerEvent::Kind kind, Vec2 point) { pointer(kind, camera.unproject(point), true); }
};

TEST_F(FromTheSeat, TheCameraGoesToEachPersonButNotToABot) {
  GameSetup setup = exact_setup(opening_position(Mode::four));
  setup.players[1] = {};
  sit_at(Game(setup));
  std::vector<Seat> seats;
  while (game().cursor < 5) {
    const std::optional<Seat> seat = camera_wish_of(presenter(), View::seat, settings).seat;
    if (seat) seats.push_back(*seat);
    EXPECT_EQ(camera_wish_of(presenter(), View::top, settings).seat, Seat::south);
    presenter().aiming() != nullptr ? press(Action::shoot) : press(Action::skip);
  }
  EXPECT_THAT(seats, testing::ElementsAre(Seat::south, Seat::west, Seat::south));
}

TEST_F(FromTheSeat, APullLeavesAlongTheLineThatItDrawsOnTheScreen) {
  using Pointer = PointerEvent::Kind;
  const Vec2 target(110, 40);
  std::vector<MmPerSecond> speeds;
  for (const View view : {View::top, View::seat}) {
    look(view);
    sit_at(Game(exact_setup()));
    const Vec2 start = start_at(Seat::south, to_radians(-30));
    presenter().controls().line_up(shot_towards(start, {0, 0}, 900));
    const Vec2 from = camera.project({100, 0});
    const Vec2 to = from - 150.0 * glm::normalize(camera.project(target) - camera.project(start));
    touch(Pointer::press, from);
    for (int rest = 0; rest < 8; ++rest) touch(Pointer::move, to);
    touch(Pointer::release, to);
    const Shot shot = game().tree.turn(1).intended;
    EXPECT_LT(std::abs(cross(shot.heading(), target - start)), 0.1);
    speeds.push_back(shot.speed());
  }
  EXPECT_NEAR(speeds[0], speeds[1], 1e-6);
}

TEST_F(FromTheSeat, TheSameStrokeOfTheHandIsTheSameFlickInEveryView) {
  using Pointer = PointerEvent::Kind;
  for (const auto& [view, zoom] :
       {std::pair(View::top, 1.0), {View::seat, 1.0}, {View::seat, 1.5}}) {
    look(view, zoom);
    sit_at(Game(skill_setup(Release::flick)));
    const Vec2 from = camera.project(start_at(Seat::south, 0)) + Vec2(0, 90);
    touch(Pointer::press, from);
    // 1,000 mm a second on the board from above.
    const Units step = kRoom.h / (2 * kBoardRadius) * 1000 * frame_length;
    for (int i = 1; i < 20 && game().cursor == kRoot; ++i)
      touch(Pointer::move, from - Vec2(0, step * i));
    EXPECT_NEAR(game().tree.turn(1).executed.speed(), 1000, 15) << zoom;
  }
}

TEST(Quality, TakesA30HertzDisplayForSlowOnlyIfItMissesPictures) {
  Quality quality;
  for (int frame = 0; frame < 200; ++frame) quality.note(0.0338, frame % 2 == 0, 1.0 / 30);
  EXPECT_TRUE(quality.reflections());
  EXPECT_EQ(quality.moving_resolution(), 1);
  for (int frame = 0; frame < 200; ++frame) quality.note(2.0 / 30, frame % 2 == 0, 1.0 / 30);
  EXPECT_FALSE(quality.reflections());
  EXPECT_LT(quality.moving_resolution(), 1);
}

TEST(Quality, FallsWhereFramesRunSlowAndRisesAgain) {
  Quality quality;
  const auto run = [&](int frames, Seconds time, bool moving) {
    while (frames-- > 0) quality.note(time, moving);
  };
  run(1, 0.3, true);
  run(200, 1.0 / 60, true);
  EXPECT_EQ(quality.moving_resolution(), 1);
  run(10, 0.05, true);
  EXPECT_EQ(quality.moving_resolution(), 0.5);
  EXPECT_TRUE(quality.reflections());
  run(200, 0.01, true);
  EXPECT_EQ(quality.moving_resolution(), 1);
  run(30, 0.03, false);
  EXPECT_FALSE(quality.reflections());
  run(1000, 0.01, false);
  EXPECT_TRUE(quality.reflections());
}

TEST(Paints, AreEasyToTellApartWhateverIsWishedFor) {
  const auto wish = [](std::size_t digit) {
    return digit == kPaintNames.size() ? std::nullopt : std::optional(static_cast<Paint>(digit));
  };
  for (std::size_t all = 0; all < std::size_t{9} * 9 * 9 * 9; ++all) {
    const PerSide<std::optional<Paint>> wishes{wish(all % 9), wish(all / 9 % 9), wish(all / 81 % 9),
                                               wish(all / 729)};
    const Paints paints = paints_for(wishes, kMaxSides);
    ASSERT_EQ(paints[0], wishes[0].value_or(paints[0]));
    for (Side a = 0; a < kMaxSides; ++a) {
      for (Side b = 0; b < a; ++b) ASSERT_TRUE(easy_to_tell_apart(paints[a], paints[b])) << all;
    }
  }
  EXPECT_EQ(paints_for({}, kMaxSides), kUsualPaints);
  EXPECT_EQ(paints_for({Paint::blue}, 2)[1], Paint::red);
  EXPECT_FALSE(easy_to_tell_apart(Paint::red, Paint::green));
  EXPECT_FALSE(easy_to_tell_apart(Paint::blue, Paint::purple));
}

}  // namespace

}  // namespace crokinole

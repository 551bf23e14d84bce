#include "tests/support/app_driver.hpp"

#include <fmt/format.h>

#include "src/platform/stopwatch.hpp"
#include "src/play/aiming/pull.hpp"
#include "src/room/setups.hpp"

namespace crokinole {

void AppDriver::open(const Game& game) {
  app().open(game_screen(app().services(), game));
  frames();
}

void AppDriver::start_game(const Position& position, bool against_bots) {
  GameSetup setup = exact_setup(position);
  if (!against_bots) setup.players.fill({});
  name_players(setup);
  open(Game(setup));
}

void AppDriver::frames(int count) {
  while (count-- > 0) frame(1.0 / 60);
}

void AppDriver::run_until(const std::function<bool()>& done) {
  const Stopwatch clock;
  while (!done()) {
    if (clock.elapsed() > 120)
      throw std::runtime_error("stuck on the screen: " + std::string(app().top().name()));
    frame(0.25);
  }
  frames(2);
}

void AppDriver::wait_for(Phase::Kind phase) {
  run_until([&] { return presenter().phase() == phase; });
}

void AppDriver::wait_for_screen(std::string_view name) {
  run_until([&] { return app().top().name() == name; });
}

void AppDriver::click_at(Vec2 point) {
  last_click_ = point;
  last_clicked_.clear();
  move_to(point);
  mouse_down();
  mouse_up();
}

bool AppDriver::in_view(std::string_view id) const {
  // A pane's clip reaches a little beyond it.
  return placed(id).clip.inset(0, 6).holds(placed(id).rect.centre());
}

void AppDriver::click(std::string_view id) {
  while (app().top().deaf()) frame(0.25);
  // A page's words are for the last device, so the mouse's first move may shift it.
  if (in_view(id)) move_to(rect_of(id).centre());
  for (int turn = 0; turn < 20 && !in_view(id); ++turn) {
    const Units way = placed(id).rect.centre().y - placed(id).clip.centre().y;
    move_to(placed(id).clip.centre());
    wheel(std::max(1, static_cast<int>(std::abs(way) / 52)) * (way > 0 ? 1 : -1));
  }
  ASSERT_TRUE(in_view(id)) << id;
  // These clicks come faster than a person's, and must not pass for a double one.
  Vec2 point = rect_of(id).centre();
  const Rect seen = placed(id).rect.within(placed(id).clip);
  if (last_click_ && last_clicked_ != id &&
      glm::distance(point, *last_click_) < DoubleTapGuard::kReach + 2)
    point = seen.at(last_click_->x > point.x ? 0.04 : 0.96, last_click_->y > point.y ? 0.1 : 0.9);
  const std::string name(id);
  click_at(point);
  last_clicked_ = name;
}

void AppDriver::pull(Vec2 target, MmPerSecond speed) {
  move_to(on_canvas(target));
  mouse_down();
  const Shot aim = presenter().aiming()->shot();
  move_to(on_canvas(target) - glm::normalize(camera().step_seen(aim.start, aim.heading())) *
                                  (12 + full_pull(camera()) * power_of_speed(speed)));
}

void AppDriver::shoot(Vec2 target, MmPerSecond speed) {
  pull(target, speed);
  mouse_up();
}

void AppDriver::play_whole_game(const Callback& down, const Callback& left,
                                const Callback& accept) {
  const auto go_to = [&](std::string_view label) {
    for (int step = 0; step < 40 && app().widgets().focused() != label; ++step) down();
  };
  go_to("More");
  accept();
  go_to("Discs each");
  for (int discs = 8; discs > 1; --discs) left();
  go_to("Start");
  accept();
  EXPECT_EQ(game().setup.format.discs_each, 1);
  const auto ended = [&] { return app().top().name() == "game-end"; };
  while (!ended()) {
    if (presenter().phase() == Phase::Kind::aiming) accept();
    run_until([&] { return ended() || presenter().phase() == Phase::Kind::aiming; });
  }
  accept();
  ASSERT_TRUE(ended()) << "a press meant for the tally started a rematch";
  run_until([&] { return app().top().wants_menu_keys(); });
  accept();
  EXPECT_EQ(game().tree.size(), 1);
}

void AppDriver::do_anything(Random& random) {
  constexpr std::array kKeys{"space",  "space", "space",  "Return", "Escape",  "Tab",    "Up",
                             "Down",   "Left",  "Right",  "a",      "d",       "h",      "z",
                             "r",      "comma", "period", "v",      "F1",      "ctrl+c", "ctrl+v",
                             "ctrl+s", "c",     "x",      "q",      "shift+q", "equal",  "minus"};

  const double choice = random.uniform();
  const std::vector<Widgets::Placed> all = app().widgets().placed();
  if (choice < 0.43) {
    // Letters there would name a server, which a later click would call.
    const bool has_address = app().top().name() == "online" || app().top().name() == "share";
    const char* const key = kKeys[random.below(kKeys.size())];
    keys(has_address ? "Tab" : key);
  } else if (choice < 0.71 && !all.empty()) {
    const Widgets::Placed& one = all[random.below(all.size())];
    click_at(one.rect.within(one.clip).at(random.uniform(), 0.5));
  } else if (choice < 0.87) {
    const double down = random.uniform();
    move_to(app().canvas().bounds().at(random.uniform(), down));
    const std::size_t deed = random.below(5);
    if (deed == 0) mouse_down();
    if (deed == 1) mouse_up();
    if (deed == 2) right_click();
    if (deed > 2) wheel(deed == 3 ? 1 : -1);
  } else {
    for (std::size_t left = random.below(20); left > 0; --left) frame(0.25);
  }
  ASSERT_EQ(app().settings().server, "");
}

bool AppDriver::shows(std::string_view id) const {
  const Page page = app().page();
  const Control* control = control_with_id(page.controls(), id);
  return control != nullptr && control->enabled();
}

const Widgets::Placed& AppDriver::placed(std::string_view id) const {
  const std::vector<Widgets::Placed>& all = app().widgets().placed();
  const auto found = std::ranges::find(all, id, &Widgets::Placed::id);
  if (found == all.end() || !found->enabled)
    throw std::runtime_error(
        fmt::format("there is no \"{}\" on the screen: {}", id, app().top().name()));
  return *found;
}

std::string AppDriver::words() const {
  std::string all;
  for (const WrittenText& text : app().canvas().written()) all += text.text + " ";
  return all;
}

std::string AppDriver::notices() const {
  std::string text;
  for (const auto& notice : app().notices().showing()) text += notice.text + "\n";
  return text;
}

const GamePresenter& AppDriver::presenter() const {
  if (app().top().presenter() == nullptr)
    throw std::runtime_error("there is no board on the screen: " + std::string(app().top().name()));
  return *app().top().presenter();
}

}  // namespace crokinole

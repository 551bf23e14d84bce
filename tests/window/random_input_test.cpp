#include <fmt/format.h>

#include <cstdlib>
#include <set>

#include "src/platform/stopwatch.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

constexpr std::array kKeys{"space",  "space", "space",  "Return", "Escape",  "Tab",    "Up",
                           "Down",   "Left",  "Right",  "a",      "d",       "h",      "z",
                           "r",      "comma", "period", "v",      "F1",      "ctrl+c", "ctrl+v",
                           "ctrl+s", "c",     "x",      "q",      "shift+q", "equal",  "minus"};

double from_environment(const char* name, double otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::strtod(text, nullptr) : otherwise;
}

// CROKINOLE_RANDOM_SECONDS makes it run on for that long, and CROKINOLE_RANDOM_SEED varies it.
// CROKINOLE_RANDOM_PHONE=1 keeps the window to the sizes of phones.
TEST_F(WindowTest, SurvivesRandomInput) {
  constexpr int kLeastSteps = 150;
  const Seconds least_time = from_environment("CROKINOLE_RANDOM_SECONDS", 0);
  Random random(static_cast<Seed>(from_environment("CROKINOLE_RANDOM_SEED", 1)));
  const auto anywhere = [&] {
    const double down = random.uniform();
    return app().canvas().bounds().at(random.uniform(), down);
  };
  const bool phone = from_environment("CROKINOLE_RANDOM_PHONE", 0) != 0;
  const auto change_size = [&] {
    constexpr std::array<PixelSize, 4> kPhones{{{360, 640}, {390, 844}, {640, 360}, {844, 390}}};
    app().window().resize(phone ? kPhones[random.below(kPhones.size())]
                                : PixelSize{360 + static_cast<int>(random.below(1100)),
                                            360 + static_cast<int>(random.below(640))});
    frames();
    move_to({4, 4});
  };
  if (least_time > 0) paint(Painting::always);
  std::set<std::string> screens;
  const Stopwatch clock;
  start_game();
  if (phone) change_size();
  int step = 0;
  for (; step < kLeastSteps || clock.elapsed() < least_time; ++step) {
    const double choice = random.uniform();
    const std::vector<Widgets::Item> items = app().widgets().drawn();
    if (choice < 0.01 || !app().running()) {
      restart();
      if (phone) change_size();
    } else if (choice < 0.03) {
      change_size();
    } else if (choice < 0.45) {
      // Letters there would name a server, which a later click would call.
      const bool has_address = app().top().name() == "online" || app().top().name() == "share";
      const char* const key = kKeys[random.below(kKeys.size())];
      keys(has_address ? "Tab" : key);
    } else if (choice < 0.72 && !items.empty()) {
      const Widgets::Item& item = items[random.below(items.size())];
      click_at(item.rect.within(item.clip).at(random.uniform(), 0.5));
    } else if (choice < 0.87) {
      move_to(anywhere());
      xdotool(
          std::array{"mousedown 1", "mouseup 1", "click 3", "click 4", "click 5"}[random.below(5)]);
    } else {
      for (std::size_t left = random.below(20); left > 0; --left) frame(0.25);
    }
    ASSERT_EQ(app().settings().server, "");
    screens.emplace(app().top().name());
  }
  xdotool("mouseup 1");
  restart();
  fmt::print("{} steps on {} screens\n", step, screens.size());
  EXPECT_GT(screens.size(), 2);
  for (const ShelvedGame& saved : shelved_games(app().services().storage))
    EXPECT_NO_THROW(open_game(app().services().storage, saved.file));
}

}  // namespace

}  // namespace crokinole

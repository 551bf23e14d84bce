#include <fmt/format.h>

#include <cstdlib>
#include <set>

#include "src/platform/stopwatch.hpp"
#include "src/store/game_file.hpp"
#include "src/store/library.hpp"
#include "tests/window/window_test.hpp"

namespace crokinole {

namespace {

double from_environment(const char* name, double otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::strtod(text, nullptr) : otherwise;
}

// CROKINOLE_RANDOM_SECONDS makes it run on for that long, and CROKINOLE_RANDOM_SEED varies it.
// CROKINOLE_RANDOM_PHONE=1 keeps the window to the sizes of phones.
TEST_F(WindowTest, SurvivesRandomInput) {
  constexpr int kLeastSteps = 40;
  const Seconds least_time = from_environment("CROKINOLE_RANDOM_SECONDS", 0);
  Random random(static_cast<Seed>(from_environment("CROKINOLE_RANDOM_SEED", 1)));
  const bool phone = from_environment("CROKINOLE_RANDOM_PHONE", 0) != 0;
  const auto change_size = [&] {
    constexpr std::array<PixelSize, 4> kPhones{{{360, 640}, {390, 844}, {640, 360}, {844, 390}}};
    resize(phone ? kPhones[random.below(kPhones.size())]
                 : PixelSize{360 + static_cast<int>(random.below(1100)),
                             360 + static_cast<int>(random.below(640))});
  };
  paint(least_time > 0 ? Painting::always : Painting::sometimes);
  std::set<std::string> screens;
  const Stopwatch clock;
  start_game();
  if (phone) change_size();
  int step = 0;
  for (; step < kLeastSteps || clock.elapsed() < least_time; ++step) {
    const double choice = random.uniform();
    if (choice < 0.01 || !app().running()) {
      restart();
      if (phone) change_size();
    } else if (choice < 0.03) {
      change_size();
    } else {
      do_anything(random);
    }
    screens.emplace(app().top().name());
  }
  mouse_up();
  restart();
  fmt::print("{} steps on {} screens\n", step, screens.size());
  EXPECT_GT(screens.size(), 1);
  for (const ShelvedGame& saved : shelved_games(app().services().storage))
    EXPECT_NO_THROW(open_game(app().services().storage, saved.file));
}

}  // namespace

}  // namespace crokinole

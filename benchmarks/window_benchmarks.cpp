#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <thread>

#include "ai/scenes.hpp"
#include "src/app/app.hpp"
#include "src/app/screens.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/table/setups.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

namespace {

ScreenPtr crowded_game(App& app, bool champions) {
  Random random(1);
  GameSetup setup = setup_from(random_position(Mode::four, 23, random), {.hand = kPersonHand});
  setup.seed = 1;
  if (champions) setup.players.fill(bot_controller(strongest_bot()));
  return game_screen(app.services(), Game(setup));
}

void first_frame(benchmark::State& state) {
  const Home home;
  while (state.KeepRunning()) App(home.open()).frame(0);
}
BENCHMARK(first_frame)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

/// 24 discs at 1440 by 900. With 0 a person aims, with live odds; with 1 four champions play, and
/// each turn is saved. Frames are paced as in the game, and only their work is timed.
void frame(benchmark::State& state) {
  constexpr Seconds kFrame = 1.0 / 60;
  const Home home;
  App app(home.open());
  app.open(crowded_game(app, state.range(0) == 1));
  for (int i = 0; i < 5; ++i) app.frame(0);
  std::vector<Seconds> times;
  while (state.KeepRunning()) {
    const Stopwatch clock;
    app.frame(kFrame);
    times.push_back(clock.elapsed());
    state.SetIterationTime(times.back());
    std::this_thread::sleep_for(std::chrono::duration<Seconds>(kFrame - times.back()));
  }
  std::ranges::sort(times);
  state.counters["p99_ms"] = 1000 * times[times.size() * 99 / 100];
  state.counters["worst_ms"] = 1000 * times.back();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(frame)->Arg(0)->Arg(1)->Iterations(900)->UseManualTime()->Unit(benchmark::kMillisecond);

/// The game's own loop, while a person does nothing.
void idle(benchmark::State& state) {
  const Home home;
  App app(home.open());
  app.open(crowded_game(app, false));
  while (state.KeepRunning()) {
    const std::jthread meter([&] {
      std::this_thread::sleep_for(std::chrono::seconds(1));
      const std::clock_t start = std::clock();
      std::this_thread::sleep_for(std::chrono::seconds(5));
      state.counters["percent_of_a_core"] =
          100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / 5;
      SDL_Event quit{.type = SDL_QUIT};
      SDL_PushEvent(&quit);
    });
    app.run();
  }
}
BENCHMARK(idle)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace crokinole

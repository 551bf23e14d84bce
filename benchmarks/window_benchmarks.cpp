#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <thread>

#include "ai/scenes.hpp"
#include "src/platform/stopwatch.hpp"
#include "src/play/game_presenter.hpp"
#include "src/room/setups.hpp"
#include "src/screens/screens.hpp"
#include "src/window/app.hpp"
#include "tests/support/home.hpp"

namespace crokinole {

namespace {

ScreenPtr crowded_game(App& app, bool champions) {
  Random random(1);
  GameSetup setup = setup_from(random_position(Mode::four, 23, random), {.hand = kPersonHand});
  setup.seed = 1;
  if (champions) setup.players.fill(bot_controller(strongest_bot()));
  return game_screen(app.screens().services(), Game(setup));
}

void first_frame(benchmark::State& state) {
  const Home home;
  while (state.KeepRunning()) App(home.open()).frame(0);
}
BENCHMARK(first_frame)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

enum class Doing : std::uint8_t {
  /// A person moves the aim in every frame, with live odds.
  aiming,
  /// Four champions play, and each turn is saved.
  watching,
  /// The camera goes round the board.
  orbiting,
};

/// 24 discs at 1440 by 900. Frames are paced as in the game, and only their work is timed.
void frame(benchmark::State& state, View view, Doing doing) {
  constexpr Seconds kFrame = 1.0 / 60;
  const Home home;
  App app(home.open());
  app.screens().settings().view = view;
  app.screens().settings().instant_replays = false;
  app.screens().open(crowded_game(app, doing == Doing::watching));
  for (int i = 0; i < 5; ++i) app.frame(0);
  std::vector<Seconds> times;
  // A bot thinks on the same cores, but then nothing on the board moves.
  std::vector<Seconds> unshared;
  while (state.KeepRunning()) {
    SDL_Event drag{.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_MMASK, .xrel = 9}};
    SDL_Event point{.motion = {.type = SDL_MOUSEMOTION,
                               .x = 600 + static_cast<int>(times.size() % 240),
                               .y = 400}};
    if (doing != Doing::watching) SDL_PushEvent(doing == Doing::orbiting ? &drag : &point);
    const GamePresenter* presenter = app.screens().top().presenter();
    const bool thinking = presenter != nullptr && presenter->phase() == Phase::Kind::waiting;
    const Stopwatch clock;
    app.frame(kFrame);
    times.push_back(clock.elapsed());
    if (!thinking) unshared.push_back(times.back());
    state.SetIterationTime(times.back());
    std::this_thread::sleep_for(std::chrono::duration<Seconds>(kFrame - times.back()));
  }
  std::ranges::sort(times);
  state.counters["p99_ms"] = 1000 * times[times.size() * 99 / 100];
  std::ranges::sort(unshared);
  state.counters["p99_unshared_ms"] = 1000 * unshared[unshared.size() * 99 / 100];
  state.counters["moving_resolution"] = app.graphics().quality().moving_resolution();
  state.counters["worst_ms"] = 1000 * times.back();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_mb"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
void paced(benchmark::internal::Benchmark* each) {
  each->Iterations(900)->UseManualTime()->Unit(benchmark::kMillisecond);
}
BENCHMARK_CAPTURE(frame, top_aiming, View::top, Doing::aiming)->Apply(paced);
BENCHMARK_CAPTURE(frame, top_watching, View::top, Doing::watching)->Apply(paced);
BENCHMARK_CAPTURE(frame, seat_aiming, View::seat, Doing::aiming)->Apply(paced);
BENCHMARK_CAPTURE(frame, seat_watching, View::seat, Doing::watching)->Apply(paced);
BENCHMARK_CAPTURE(frame, seat_orbiting, View::seat, Doing::orbiting)->Apply(paced);

/// The game's own loop: while a person does nothing, or hidden on the title screen, where bots
/// play.
void idle(benchmark::State& state, bool hidden) {
  const Home home;
  App app(home.open());
  if (hidden) SDL_HideWindow(SDL_GL_GetCurrentWindow());
  if (!hidden) app.screens().open(crowded_game(app, false));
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
BENCHMARK_CAPTURE(idle, aiming, false)->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(idle, hidden, true)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace crokinole

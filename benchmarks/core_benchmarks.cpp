#include <benchmark/benchmark.h>

#include "ai/scenes.hpp"
#include "game/record.hpp"
#include "src/coach/advisor.hpp"
#include "src/coach/review.hpp"
#include "src/coach/spread.hpp"
#include "tests/support/games.hpp"

namespace crokinole {

namespace {

Situation next_situation(const benchmark::State& state, Random& random) {
  return {random_scene(Mode::singles, static_cast<std::size_t>(state.range(0)), random).position,
          {kPersonHand, kPersonHand}};
}

/// The argument is the number of discs on the board.
void evaluation(benchmark::State& state) {
  Random random(1);
  const Situation situation = next_situation(state, random);
  const Evaluator evaluator(situation, fitted_network(Mode::singles));
  while (state.KeepRunning()) benchmark::DoNotOptimize(evaluator.forecast(situation.position));
}
BENCHMARK(evaluation)->Arg(2)->Arg(8)->Arg(24);

void live_odds(benchmark::State& state) {
  Random random(1);
  while (state.KeepRunning()) {
    const Scene scene =
        random_scene(Mode::singles, static_cast<std::size_t>(state.range(0)), random);
    benchmark::DoNotOptimize(spread_of({scene.position, {kPersonHand, kPersonHand}}, scene.shot));
  }
}
BENCHMARK(live_odds)->Arg(8)->Arg(23)->Unit(benchmark::kMillisecond);

void advice(benchmark::State& state) {
  Random random(1);
  while (state.KeepRunning()) benchmark::DoNotOptimize(advise(next_situation(state, random), 1));
}
BENCHMARK(advice)->Arg(8)->Arg(23)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);

/// The argument is the number of rounds.
Game game_of(const benchmark::State& state) {
  return play_out(bot_setup(
      {.rounds = static_cast<int>(state.range(0)), .tie_break = TieBreak::draw}, "classic", 1));
}

void review(benchmark::State& state) {
  const Game game = game_of(state);
  while (state.KeepRunning()) {
    for (const NodeId node : shots_to_review(game))
      benchmark::DoNotOptimize(review_shot(game, node));
  }
}
BENCHMARK(review)->Arg(4)->UseRealTime()->Unit(benchmark::kMillisecond);

void opening_a_save(benchmark::State& state) {
  const std::string text = write_record(game_of(state));
  while (state.KeepRunning()) benchmark::DoNotOptimize(read_record(text));
}
BENCHMARK(opening_a_save)->Arg(4)->Arg(40)->Unit(benchmark::kMillisecond);

/// All that an autosave costs the window's thread.
void handing_over_a_save(benchmark::State& state) {
  const Game game = game_of(state);
  while (state.KeepRunning()) benchmark::DoNotOptimize(Game(game));
}
BENCHMARK(handing_over_a_save)->Arg(4)->Arg(40)->Unit(benchmark::kMicrosecond);

}  // namespace

}  // namespace crokinole

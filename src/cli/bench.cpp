#include "ai/rivals.hpp"
#include "ai/scenes.hpp"
#include "game/json_writer.hpp"
#include "physics/table.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/option_values.hpp"
#include "src/cli/requests.hpp"
#include "src/platform/system.hpp"
#include "src/platform/terminal.hpp"

namespace crokinole {

namespace {

constexpr std::size_t kUsualDiscs = 8;
constexpr std::size_t kCrowdedDiscs = 23;

using Simulator = Outcome (*)(const Discs&, const Shot&, const Material&);

std::vector<ShootRequest> random_shots(Mode mode, std::size_t discs, const Material& table) {
  constexpr std::size_t kBuiltIn = 10000;
  std::vector<ShootRequest> shots;
  Random random(1);
  while (shots.size() < kBuiltIn) {
    const Scene scene = random_scene(mode, discs, random);
    shots.push_back({scene.position, scene.shot, table});
  }
  return shots;
}

double shots_per_second(Simulator simulate, const std::vector<ShootRequest>& shots) {
  constexpr std::size_t kBetweenClockReadings = 500;
  const Stopwatch clock;
  std::size_t played = 0;
  do {
    for (std::size_t i = 0; i < std::max(shots.size(), kBetweenClockReadings); ++i, ++played) {
      const ShootRequest& request = shots[played % shots.size()];
      simulate(request.position.discs, request.shot, request.material);
    }
  } while (clock.elapsed() < 1);
  return static_cast<double>(played) / clock.elapsed();
}

/// The share of shots on which both simulators give the same ruling and scores.
double agreement(const std::vector<ShootRequest>& shots) {
  const auto agreed = std::ranges::count_if(shots, [](const ShootRequest& request) {
    const auto& [position, shot, material] = request;
    const Ruling real = rule(position, play_on_table(position.discs, shot, material));
    const Ruling predicted = rule(position, predict(position.discs, shot, material));
    return real.reason == predicted.reason &&
           round_points(real.next) == round_points(predicted.next);
  });
  return static_cast<double>(agreed) / static_cast<double>(shots.size());
}

Situation random_situation(const Bot& bot, Mode mode, std::size_t discs, const Material& table,
                           Random& random) {
  return {.position = random_scene(mode, discs, random).position,
          .hands = {bot.hand, bot.hand, bot.hand, bot.hand},
          .material = table};
}

Json time_bot(const Bot& bot, Mode mode, std::size_t discs, const Material& table) {
  constexpr int kDecisions = 10;
  Random random(2);
  int simulations = 0;
  const Stopwatch clock;
  for (int i = 0; i < kDecisions; ++i) {
    const Seed seed = random.next();
    simulations += decide(bot, random_situation(bot, mode, discs, table, random), seed).simulations;
  }
  return {{"bot", bot.name},
          {"discs", discs},
          {"ms_per_decision", 1000 * clock.elapsed() / kDecisions},
          {"simulations", simulations / kDecisions}};
}

/// The mean gap between the strongest bot's stated odds and what its shots then do on the table,
/// for whichever of the three odds has the largest.
double odds_error(const Material& table) {
  constexpr int kPositions = 16;
  constexpr int kTrials = 2000;
  Random random(3);
  Odds gaps;
  for (std::size_t i = 0; i < kPositions; ++i) {
    const Situation situation =
        random_situation(strongest_bot(), Mode::singles, i % (kUsualDiscs + 1), table, random);
    const Position& position = situation.position;
    const Appraisal best = decide(strongest_bot(), situation, random.next()).ranked.front();
    Odds gap = best.odds.value_or(Odds{});
    for (int trial = 0; trial < kTrials; ++trial) {
      const Shot shot =
          executed_shot(best.shot, situation.hand(), draw_slip(random), FreeArc(position));
      gap.add(odds_of(rule(position, play_on_table(position.discs, shot, situation.material)),
                      position.side()),
              -1.0 / kTrials);
    }
    gaps.add({std::abs(gap.twenty), std::abs(gap.takeout), std::abs(gap.foul)}, 1.0 / kPositions);
  }
  return std::max({gaps.twenty, gaps.takeout, gaps.foul});
}

void print_text(const Json& report) {
  const auto figure = [&](const char* key) { return report[key].get<double>(); };
  print_formatted("Box2D table  {:>10.0f} shots a second on one core", figure("box2d_shots_per_s"));
  print_formatted("Predictor    {:>10.0f} shots a second, {:.0f} times as fast",
                  figure("predictor_shots_per_s"), figure("speedup"));
  print_formatted("They agree on the ruling and scores of {:.2f}% of {} shots",
                  100 * figure("agreement"), figure("shots"));
  print_formatted("Among {} discs they agree on {:.2f}%", kCrowdedDiscs,
                  100 * figure("crowded_agreement"));
  for (const Json& bot : report["bots"]) {
    print_formatted("{:<9} {:>2} discs {:>7.1f} ms a decision {:>7} simulations",
                    bot["bot"].get<std::string>(), bot["discs"].get<int>(),
                    bot["ms_per_decision"].get<double>(), bot["simulations"].get<int>());
  }
  print_formatted("Stated odds are off by {:.1f} points on the table, on average",
                  100 * figure("odds_error"));
  print_formatted("Peak memory while the bots thought: {:.0f} MB", figure("bots_peak_mb"));
}

}  // namespace

void run_bench(const BenchOptions& options) {
  // A file is read first, so that a bad one fails at once; the built-in shots are made after the
  // bots have run, so that they do not count in the bots' memory.
  const Material board = parse_table(options.table);
  std::vector<ShootRequest> shots;
  if (!options.file.empty())
    for_each_request(options.file,
                     [&](const Field& request) { shots.push_back(read_shoot_request(request)); });
  Json bots;
  for (const Bot& bot : all_bots()) {
    if (find_rival(bot.name) == nullptr)
      bots.push_back(time_bot(bot, Mode::singles, kUsualDiscs, board));
  }
  bots.push_back(time_bot(strongest_bot(), Mode::four, kCrowdedDiscs, board));
  const double memory = peak_megabytes();
  if (shots.empty()) shots = random_shots(Mode::singles, kUsualDiscs, board);

  const double table = shots_per_second(play_on_table, shots);
  const double predictor = shots_per_second(predict, shots);
  const Json report{
      {"box2d_shots_per_s", table},
      {"predictor_shots_per_s", predictor},
      {"speedup", predictor / table},
      {"shots", shots.size()},
      {"agreement", agreement(shots)},
      {"crowded_agreement", agreement(random_shots(Mode::four, kCrowdedDiscs, board))},
      {"bots", bots},
      {"bots_peak_mb", memory},
      {"odds_error", odds_error(board)}};
  if (options.json) return print_line(one_line(report));
  print_text(report);
}

}  // namespace crokinole

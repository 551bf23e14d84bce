#include <fmt/format.h>
#include <tbb/task_arena.h>

#include <atomic>
#include <map>

#include "ai/parallel.hpp"
#include "game/json_writer.hpp"
#include "src/cli/arena_record.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/exec_bot.hpp"
#include "src/cli/option_values.hpp"
#include "src/platform/terminal.hpp"
#include "src/room/setups.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

constexpr std::string_view kExec = "exec:";

Mode choose_mode(const ArenaOptions& options) {
  const std::size_t bots = options.bots.size();
  Mode mode = bots == 3 ? Mode::three : (bots == 4 ? Mode::four : Mode::singles);
  if (options.mode) mode = parse_mode(*options.mode);
  if (bots != lineup_of(mode).sides) {
    throw InputError("{mode} needs {wanted} bots, one for each side, but got {given}",
                     kModeNames[index_of(mode)], lineup_of(mode).sides, bots);
  }
  return mode;
}

Hand parse_hand(const std::string& text) {
  const std::vector<std::string> parts = split_commas(text);
  if (parts.size() != 2 && parts.size() != 3)
    throw InputError(
        "--hand: expected ANGLE,SPEED or ANGLE,SPEED,GROWTH, such as 1.6,0.086, not \"{text}\"",
        printable(text, 40));
  return {.angle = parse_number(parts[0], kHandFields[0].range, "--hand: the angle"),
          .speed = parse_number(parts[1], kHandFields[1].range, "--hand: the speed"),
          .growth = parts.size() == 3
                        ? parse_number(parts[2], kHandFields[5].range, "--hand: the growth")
                        : 0};
}

struct Entrants {
  GameSetup setup;
  PerSide<Chooser> choosers;
  bool external = false;
};

Entrants enter_bots(const ArenaOptions& options) {
  Entrants entrants{.setup = {.format = usual_format(choose_mode(options)),
                              .material = parse_table(options.table),
                              .seed = options.seed,
                              .first_round = options.first_round}};
  entrants.setup.format.rounds = 0;
  const Lineup& lineup = lineup_of(entrants.setup.format.mode);
  for (Side side = 0; side < lineup.sides; ++side) {
    const std::string& name = options.bots[side];
    const bool external = name.starts_with(kExec);
    // A saved game never holds a command to run: `club` stands in for another program.
    const Bot bot = parse_bot(external ? "club" : name);
    const Hand hand = options.hand ? parse_hand(*options.hand) : bot.hand;
    entrants.choosers[side] =
        external ? exec_chooser(name.substr(kExec.size()), options.timeout) : chooser_of(bot);
    entrants.external = entrants.external || external;
    for (Player player = 0; player < lineup.players; ++player) {
      if (lineup.side[player] != side) continue;
      Controller& who = entrants.setup.players[player] = bot_controller(bot);
      who.name = printable(name, 40);
      who.hand = hand;
    }
  }
  return entrants;
}

/// Rounds are played side by side and handed to `take` in order. Another program gets one round at
/// a time, so that it may remember the shots before.
void play_rounds(const ArenaOptions& options, const Entrants& entrants,
                 const std::function<void(const ContestRound&)>& take) {
  Progress progress("rounds", static_cast<std::size_t>(options.rounds));
  // Each thread claims the next round, so the finished rounds are always the first ones.
  std::atomic<int> claimed = 0;
  std::mutex mutex;
  std::map<int, ContestRound> early;
  int taken = 0;
  const auto play_round = [&](int index) {
    const int number = options.first_round + index;
    ContestRound round = naming(fmt::format("round {}", number), [&] {
      return play_contest_round(entrants.setup, number, entrants.choosers);
    });
    progress.step();
    const std::scoped_lock lock(mutex);
    early.emplace(index, std::move(round));
    for (; early.contains(taken); ++taken) take(early.extract(taken).mapped());
  };
  const int at_once = entrants.external ? 1 : tbb::this_task_arena::max_concurrency();
  parallel_for(static_cast<std::size_t>(at_once), [&](std::size_t /*thread*/) {
    // Isolated, a thread that waits in a search cannot start another round and spoil the timing.
    for (int index = claimed++; index < options.rounds; index = claimed++)
      tbb::this_task_arena::isolate([&] { play_round(index); });
  });
}

Json report_of(const ArenaOptions& options, Mode mode, const ContestTotals& totals) {
  Json report{{"rounds", totals.rounds},
              {"first_round", options.first_round},
              {"mode", kModeNames[index_of(mode)]},
              {"hammer_share", rate(totals.hammer_share, totals.rounds)}};
  for (Side side = 0; side < options.bots.size(); ++side) {
    const ContestTotals::SideTotals& own = totals.sides[side];
    const auto of_hits = [&](int count) { return rate(count, own.counts.hit_shots); };
    report["sides"].push_back(
        {{"bot", options.bots[side]},
         {"share", totals.share(side)},
         {"ci95", totals.ci95(side)},
         {"twenties_per_round", rate(own.twenties, totals.rounds)},
         {"fouls_per_round", rate(own.counts.fouls, totals.rounds)},
         {"open_twenty_rate", rate(own.counts.open_twenties, own.counts.open_shots)},
         {"open_shots", own.counts.open_shots},
         {"ms_per_shot", rate(1000 * own.thinking, own.counts.shots)},
         {"stated_share", own.statements > 0 ? Json(own.stated / own.statements) : Json()},
         {"hits", own.counts.hit_shots},
         {"hard_hit_rate", of_hits(own.hard_hits)},
         {"hit_twenty_rate", of_hits(own.styled[index_of(Style::twenties)])},
         {"hide_rate", of_hits(own.styled[index_of(Style::hider)])},
         {"peel_rate", of_hits(own.styled[index_of(Style::peeler)])},
         {"ricochet_rate", of_hits(own.styled[index_of(Style::ricochet)])}});
  }
  return report;
}

void print_table(const Json& report) {
  print_formatted("{} rounds of {}; the hammer's share was {:.1f}%", report["rounds"].get<int>(),
                  report["mode"].get<std::string>(), 100 * report["hammer_share"].get<double>());
  print_formatted("{:<26}{:>15}{:>11}{:>13}{:>10}{:>9}", "bot", "rounds won", "20s/round",
                  "fouls/round", "open 20s", "ms/shot");
  for (const Json& side : report["sides"]) {
    const auto figure = [&](const char* key) { return side[key].get<double>(); };
    print_formatted("{:<26}{:>7.1f}% ± {:<4.1f}{:>11.2f}{:>13.2f}{:>9.1f}%{:>9.1f}",
                    printable(side["bot"].get<std::string>(), 24), 100 * figure("share"),
                    100 * figure("ci95"), figure("twenties_per_round"), figure("fouls_per_round"),
                    100 * figure("open_twenty_rate"), figure("ms_per_shot"));
  }
  print_formatted("{:<26}{:>12}{:>11}{:>11}{:>11}{:>13}", "with a disc to hit", "over 3 m/s", "20s",
                  "hides", "peels", "ricochets");
  for (const Json& side : report["sides"]) {
    const auto share = [&](const char* key) { return 100 * side[key].get<double>(); };
    print_formatted("{:<26}{:>11.1f}%{:>10.1f}%{:>10.1f}%{:>10.1f}%{:>12.1f}%",
                    printable(side["bot"].get<std::string>(), 24), share("hard_hit_rate"),
                    share("hit_twenty_rate"), share("hide_rate"), share("peel_rate"),
                    share("ricochet_rate"));
  }
}

}  // namespace

void run_arena(const ArenaOptions& options) {
  const Entrants entrants = enter_bots(options);
  std::optional<ArenaRecord> record;
  if (!options.save.empty()) record.emplace(options.save, entrants.setup, options.rounds);

  ContestTotals totals;
  try {
    play_rounds(options, entrants, [&](const ContestRound& round) {
      totals.add(round.totals);
      if (record) record->add_round(round.game);
    });
  } catch (const InputError& error) {
    if (!record || !record->save()) throw;
    throw InputError("{cause}. The rounds before it are saved in {file}", error.message(),
                     shown(options.save));
  }

  // The file comes first, as a closed pipe ends the program. Neither's failure costs the other.
  std::optional<InputError> unsaved;
  try {
    if (record) record->save();
  } catch (const InputError& error) {
    unsaved = error;
  }
  const Json report = report_of(options, entrants.setup.format.mode, totals);
  if (options.json) {
    print_line(one_line(report));
  } else {
    print_table(report);
  }
  if (unsaved) throw InputError(*unsaved);
}

}  // namespace crokinole

#include <tbb/global_control.h>

#include <memory>

#include "game/record.hpp"
#include "game/setup_json.hpp"
#include "src/cli/commands.hpp"
#include "src/server/serve_flags.hpp"
#include "src/store/table_look.hpp"

namespace crokinole {

namespace {

constexpr const char* kRequestsHelp = "JSON requests, one or many; - for standard input";
constexpr const char* kModeHelp = "singles, doubles, two-v-one, three or four";

constexpr const char* kTableHelp = "The board: plain, tournament, waxed or old";

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "crokinole " CROKINOLE_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "With no command, the game opens. \"crokinole COMMAND --help\" lists a command's options.");
    add_play();
    add_shoot();
    add_think();
    add_arena();
    add_bench();
    add_report("replay", "Check a saved game and print its score card", run_replay);
    add_report("review", "The coach's report on a saved game", run_review);
    add_render();
    add_fit();
    add_puzzles();
    add_transfers();
    add_serve();
  }

  int run(const std::vector<std::string>& arguments) {
    return run_with_flags(app_, arguments, [this] {
      std::optional<tbb::global_control> limit;
      if (threads_ > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, threads_);
      action_();
    });
  }

 private:
  /// Gives the new command, and the options that it will be run with, for its flags to fill in.
  template <typename Options>
  std::pair<CLI::App&, Options&> add(const char* name, const char* help,
                                     void (*command)(const Options&)) {
    const auto options = std::make_shared<Options>();
    const auto choose = [this, command, options] { action_ = [=] { command(*options); }; };
    return {*app_.add_subcommand(name, help)->callback(choose), *options};
  }

  template <typename Target>
  static void add_seed(CLI::App& command, Target& seed) {
    command.add_option("--seed", seed, "The same seed gives the same result")
        ->transform(whole_number(0, UINT64_MAX))
        ->type_name("N");
  }

  void add_threads(CLI::App& command) {
    command.add_option("--threads", threads_, "By default, all cores; the result is the same")
        ->transform(whole_number(1, 1024));
  }

  void add_play() {
    auto [play, options] = add("play", "Open the game in a window", run_play);
    play.add_option("FILE", options.file, "A saved game to go on with, or a link");
    play.add_option("--mode", options.mode, kModeHelp);
    play.add_option("--players", options.players,
                    "For each seat, human or a bot: human,club:style=hider");
    play.add_option("--position", options.position, "A position code to start from");
    play.add_option("--table", options.table, kTableHelp);
    add_seed(play, options.seed);
  }

  void add_shoot() {
    auto [shoot, options] =
        add("shoot", "Play each shot exactly as given, and rule on it", run_shoot);
    shoot.add_option("FILE", options.file, kRequestsHelp)->required();
    shoot.add_option("--engine", options.engine, "box2d or predictor")->capture_default_str();
  }

  void add_think() {
    constexpr const char* kBotHelp =
        "novice, casual, club, expert, champion, a rival such as fox, classic, greedy or random";
    auto [think, options] = add("think", "Choose a shot for each position", run_think);
    think.add_option("FILE", options.file, kRequestsHelp)->required();
    think.add_option("--bot", options.bot, kBotHelp)->capture_default_str();
    add_seed(think, options.seed);
    add_threads(think);
  }

  void add_arena() {
    constexpr const char* kBotsHelp =
        "One for each side: a name, NAME:style=S,depth=2,simulations=N,starts=line, or "
        "exec:COMMAND";
    constexpr const char* kFirstRoundHelp =
        "The first round's number, to share a match between machines";
    auto [arena, options] =
        add("arena", "Play bots against each other on the Box2D table", run_arena);
    arena.add_option("BOT", options.bots, kBotsHelp)->required();
    arena.add_option("--mode", options.mode, kModeHelp);
    add_number(arena, "--rounds", options.rounds, "Rounds to play", 1, 10'000'000);
    arena.add_option("--first-round", options.first_round, kFirstRoundHelp)
        ->transform(whole_number(1, kMostRounds));
    arena.add_option("--hand", options.hand, "The same hand for every bot")
        ->type_name("ANGLE,SPEED[,GROWTH]");
    arena.add_option("--table", options.table, kTableHelp)->capture_default_str();
    arena.add_option("--save", options.save, "Write the rounds as a saved game")->type_name("FILE");
    add_number(arena, "--timeout", options.timeout, "Seconds that an exec: bot has for a shot", 1,
               86400);
    arena.add_flag("--json", options.json, "Report as JSON");
    add_seed(arena, options.seed);
    add_threads(arena);
  }

  void add_bench() {
    auto [bench, options] = add("bench", "Time both simulators and the bots", run_bench);
    bench.add_flag("--json", options.json, "Report as JSON");
    bench.add_option("FILE", options.file, "shoot requests, in place of the built-in shots");
    bench.add_option("--table", options.table, kTableHelp)->capture_default_str()->excludes("FILE");
  }

  void add_report(const char* name, const char* help, void (*command)(const ReportOptions&)) {
    auto [report, options] = add(name, help, command);
    report.add_flag("--json", options.json, "Report as JSON");
    report.add_option("FILE", options.file, "A saved game; - for standard input")->required();
  }

  void add_render() {
    auto [render, options] = add("render", "Draw a position to a PNG, with no display", run_render);
    render
        .add_option("FILE", options.file, "A position, a request, a position code or a saved game")
        ->required();
    render.add_option("-o,--output", options.output, "The PNG to write")->required();
    add_number(render, "--size", options.size, "Width and height in pixels", 64, 4096);
    render.add_option("--view", options.view, "From the south seat, or from above")
        ->check(CLI::IsMember(std::vector<std::string>(kViewNames.begin(), kViewNames.end())))
        ->capture_default_str();
  }

  void add_fit() {
    auto [fit, options] = add("fit", "Fit the bots' evaluator by self-play", run_fit);
    fit.add_option("-o,--output", options.output, "The weights file to write")->required();
    fit.add_option("--mode", options.mode, kModeHelp)->capture_default_str();
    add_number(fit, "--rounds", options.rounds, "Rounds of self-play", 1, 1'000'000);
    fit.add_option("--from", options.from, "Weights to start from, in place of nothing")
        ->type_name("FILE");
    fit.add_flag("--calibrate", options.calibrate,
                 "Learn gently, so that the stated chances come true")
        ->needs("--from");
    add_seed(fit, options.seed);
    add_threads(fit);
  }

  void add_puzzles() {
    auto [puzzles, options] = add("puzzles", "Mine puzzles from the bots' own play", run_puzzles);
    puzzles.add_option("-o,--output", options.output, "The file to write")->required();
    add_number(puzzles, "--count", options.count, "How many", 1, 10'000);
    add_seed(puzzles, options.seed);
    add_threads(puzzles);
  }

  void add_transfers() {
    auto [exporter, zip] =
        add("export", "Write all your games, results and settings as a zip file", run_export);
    exporter.add_option("FILE", zip, "The zip file")->required();
    auto [importer, options] =
        add("import", "Add exported files, games or drills to your own", run_import);
    importer.add_option("FILE", options.files, "Zip files, or the files in them")->required();
    importer.add_flag("--replace", options.replace,
                      "Also take their settings and tournament, in place of yours");
    auto [players, listing] =
        add("players", "List the players, with their games and ratings", run_players);
    players.add_flag("--json", listing.json, "Print JSON");
  }

  void add_serve() {
    auto [serve, options] = add("serve", "Host rooms, and the browser build", run_serve);
    add_serve_flags(serve, options);
  }

  CLI::App app_{"Crokinole, against people and bots.", "crokinole"};
  std::size_t threads_ = 0;
  std::function<void()> action_ = [] { run_play({}); };
};

}  // namespace

int run_command_line(const std::vector<std::string>& arguments) {
  return CommandLine().run(arguments);
}

}  // namespace crokinole

#include <tbb/global_control.h>
#include <CLI/CLI.hpp>

#include <charconv>
#include <cstdio>

#include "game/record.hpp"
#include "src/cli/commands.hpp"
#include "src/platform/system.hpp"
#include "src/store/table_look.hpp"
#include "src/window/graphics/target.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

constexpr const char* kRequestsHelp = "JSON requests, one or many; - for standard input";
constexpr const char* kSavedHelp = "A saved game; - for standard input";
constexpr const char* kModeHelp = "singles, doubles, two-v-one, three or four";

constexpr const char* kTableHelp = "The board: plain, tournament, waxed or old";

/// CLI11 alone would wrap a negative seed round, and read a leading 0 as octal.
CLI::Validator whole_number(std::uint64_t low, std::uint64_t high) {
  const auto check = [=](std::string& text) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || value < low || value > high) {
      return "\"" + text + "\" is not a whole number from " + std::to_string(low) + " to " +
             std::to_string(high);
    }
    text = std::to_string(value);
    return std::string();
  };
  return {check, ""};
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "crokinole " CROKINOLE_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(
        "With no command, the game opens. \"crokinole COMMAND --help\" lists a command's options.");
    add_play();
    add_requests();
    add_arena();
    add_reports();
    add_fit();
    add_puzzles();
    add_transfers();
    add_serve();
  }

  int run(int count, const char* const* arguments) {
    try {
      app_.parse(count, arguments);
    } catch (const CLI::Success& help) {
      return app_.exit(help);
    } catch (const CLI::ParseError& error) {
      std::fprintf(stderr, "crokinole: %s (see --help)\n", printable(error.what()).c_str());
      return 2;
    }
    std::optional<tbb::global_control> limit;
    if (threads_ > 0) limit.emplace(tbb::global_control::max_allowed_parallelism, threads_);
    action_();
    return 0;
  }

 private:
  template <typename Options>
  CLI::App& add(const char* name, const char* help, void (*command)(const Options&),
                const Options& options) {
    return *app_.add_subcommand(name, help)->callback([this, command, &options] {
      action_ = [command, &options] { command(options); };
    });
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
    CLI::App& play = add("play", "Open the game in a window", run_play, play_);
    play.add_option("FILE", play_.file, "A saved game to go on with, or a link");
    play.add_option("--mode", play_.mode, kModeHelp);
    play.add_option("--players", play_.players,
                    "For each seat, human or a bot: human,club:style=hider");
    play.add_option("--position", play_.position, "A position code to start from");
    play.add_option("--table", play_.table, kTableHelp);
    add_seed(play, play_.seed);
  }

  void add_serve() {
    CLI::App& serve = add("serve", "Host rooms, and the browser build", run_serve, serve_);
    serve.add_option("--listen", serve_.listen, "0.0.0.0 lets other machines in")
        ->type_name("ADDRESS")
        ->capture_default_str();
    serve.add_option("--port", serve_.port, "0 takes a free one")
        ->transform(whole_number(0, UINT16_MAX))
        ->capture_default_str();
    serve.add_option("--data", serve_.data, "For the database")->type_name("FOLDER");
    serve.add_option("--web", serve_.web, "The browser build")->type_name("FOLDER");
    serve.add_flag("--behind-proxy", serve_.behind_proxy, "Take callers' addresses from X-Real-IP");
    for (const auto& [name, value, help] : kLimitFlags)
      serve.add_option(std::string(name), serve_.limits.*value, std::string(help))
          ->transform(whole_number(
              value == &Limits::watchers || value == &Limits::grace_seconds ? 0 : 1, 1'000'000'000))
          ->capture_default_str()
          ->group("Limits");
  }

  void add_transfers() {
    add("export", "Write all your games, results and settings as a zip file", run_export, export_)
        .add_option("FILE", export_.file, "The zip file")
        ->required();
    CLI::App& import =
        add("import", "Add exported files, games or drills to your own", run_import, import_);
    import.add_option("FILE", import_.files, "Zip files, or the files in them")->required();
    import.add_flag("--replace", import_.replace,
                    "Also take their settings and tournament, in place of yours");
    add("players", "List the players, with their games and ratings", run_players, players_)
        .add_flag("--json", players_.json, "Print JSON");
  }

  void add_requests() {
    CLI::App& shoot =
        add("shoot", "Play each shot exactly as given, and rule on it", run_shoot, shoot_);
    shoot.add_option("FILE", shoot_.file, kRequestsHelp)->required();
    shoot.add_option("--engine", shoot_.engine, "box2d or predictor")->capture_default_str();

    CLI::App& think = add("think", "Choose a shot for each position", run_think, think_);
    think.add_option("FILE", think_.file, kRequestsHelp)->required();
    think
        .add_option("--bot", think_.bot,
                    "novice, casual, club, expert, champion, classic, greedy or random")
        ->capture_default_str();
    add_seed(think, think_.seed);
    add_threads(think);
  }

  void add_arena() {
    CLI::App& arena =
        add("arena", "Play bots against each other on the Box2D table", run_arena, arena_);
    arena
        .add_option("BOT", arena_.bots,
                    "One for each side: a name, NAME:style=S,depth=2,simulations=N,starts=line, or "
                    "exec:COMMAND")
        ->required();
    arena.add_option("--mode", arena_.mode, kModeHelp);
    arena.add_option("--rounds", arena_.rounds, "Rounds to play")
        ->transform(whole_number(1, 10'000'000))
        ->capture_default_str();
    arena
        .add_option("--first-round", arena_.first_round,
                    "The first round's number, to share a match between machines")
        ->transform(whole_number(1, kMostRounds));
    arena.add_option("--hand", arena_.hand, "The same hand for every bot")
        ->type_name("ANGLE,SPEED[,GROWTH]");
    arena.add_option("--table", arena_.table, kTableHelp)->capture_default_str();
    arena.add_option("--save", arena_.save, "Write the rounds as a saved game")->type_name("FILE");
    arena.add_option("--timeout", arena_.timeout, "Seconds that an exec: bot has for a shot")
        ->transform(whole_number(1, 86400))
        ->capture_default_str();
    arena.add_flag("--json", arena_.json, "Report as JSON");
    add_seed(arena, arena_.seed);
    add_threads(arena);
  }

  void add_reports() {
    const auto add_report = [&](const char* name, const char* help, auto command,
                                const char* file_help) {
      CLI::App& report = add(name, help, command, report_);
      report.add_flag("--json", report_.json, "Report as JSON");
      return report.add_option("FILE", report_.file, file_help);
    };
    add_report("bench", "Time both simulators and the bots", run_bench,
               "shoot requests, in place of the built-in shots");
    app_.get_subcommand("bench")
        ->add_option("--table", report_.table, kTableHelp)
        ->capture_default_str()
        ->excludes("FILE");
    add_report("replay", "Check a saved game and print its score card", run_replay, kSavedHelp)
        ->required();
    add_report("review", "The coach's report on a saved game", run_review, kSavedHelp)->required();

    CLI::App& render =
        add("render", "Draw a position to a PNG, with no display", run_render, render_);
    render
        .add_option("FILE", render_.file, "A position, a request, a position code or a saved game")
        ->required();
    render.add_option("-o,--output", render_.output, "The PNG to write")->required();
    render.add_option("--size", render_.size, "Width and height in pixels")
        ->transform(whole_number(64, 4096))
        ->capture_default_str();
    render.add_option("--view", render_.view, "From the south seat, or from above")
        ->check(CLI::IsMember(std::vector<std::string>(kViewNames.begin(), kViewNames.end())))
        ->capture_default_str();
  }

  void add_fit() {
    CLI::App& fit = add("fit", "Fit the bots' evaluator by self-play", run_fit, fit_);
    fit.add_option("-o,--output", fit_.output, "The weights file to write")->required();
    fit.add_option("--mode", fit_.mode, kModeHelp)->capture_default_str();
    fit.add_option("--rounds", fit_.rounds, "Rounds of self-play")
        ->transform(whole_number(1, 1'000'000))
        ->capture_default_str();
    fit.add_option("--from", fit_.from, "Weights to start from, in place of nothing")
        ->type_name("FILE");
    fit.add_flag("--calibrate", fit_.calibrate, "Only correct the chances that they state")
        ->needs("--from");
    add_seed(fit, fit_.seed);
    add_threads(fit);
  }

  void add_puzzles() {
    CLI::App& puzzles =
        add("puzzles", "Mine puzzles from the bots' own play", run_puzzles, puzzles_);
    puzzles.add_option("-o,--output", puzzles_.output, "The file to write")->required();
    puzzles.add_option("--count", puzzles_.count, "How many")
        ->transform(whole_number(1, 10'000))
        ->capture_default_str();
    add_seed(puzzles, puzzles_.seed);
    add_threads(puzzles);
  }

  CLI::App app_{"Crokinole, against people and bots.", "crokinole"};
  PlayOptions play_;
  ServerOptions serve_;
  ExportOptions export_;
  ImportOptions import_;
  PlayersOptions players_;
  ShootOptions shoot_;
  ThinkOptions think_;
  ArenaOptions arena_;
  ReportOptions report_;
  RenderOptions render_;
  FitOptions fit_;
  PuzzleOptions puzzles_;
  std::size_t threads_ = 0;
  std::function<void()> action_ = [this] { run_play(play_); };
};

}  // namespace

int run_command_line(const std::vector<std::string>& arguments) {
  std::vector<const char*> words;
  for (const std::string& word : arguments) words.push_back(word.c_str());
  try {
    return CommandLine().run(static_cast<int>(words.size()), words.data());
  } catch (const std::exception& error) {
    report_failure("crokinole: " + printable(error.what(), 1000));
    return 1;
  }
}

}  // namespace crokinole

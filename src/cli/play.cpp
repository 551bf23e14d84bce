#include "game/position_code.hpp"
#include "src/career/saved_games.hpp"
#include "src/career/transfer/game_import.hpp"
#include "src/cli/commands.hpp"
#include "src/cli/option_values.hpp"
#include "src/platform/disk_storage.hpp"
#include "src/platform/terminal.hpp"
#include "src/room/setups.hpp"
#include "src/room/situations.hpp"
#include "src/screens/opening.hpp"
#include "src/screens/screens.hpp"
#include "src/store/game_file.hpp"
#include "src/window/app.hpp"
#include "text/input_error.hpp"
#include "text/text.hpp"

namespace crokinole {

namespace {

void seat_players(const std::vector<std::string>& names, GameSetup& setup) {
  const std::size_t seats = lineup_of(setup.format.mode).players;
  if (names.size() != seats) {
    throw InputError("{mode} needs {seats} players, but got {given}",
                     kModeNames[index_of(setup.format.mode)], seats, names.size());
  }
  std::vector<std::string_view> known = bot_names();
  known.insert(known.begin(), "human");
  for (Player player = 0; player < seats; ++player) {
    const std::string& name = names[player];
    if (name_index(name.substr(0, name.find(':')), known, msgid("player")) == 0 &&
        name.find(':') == std::string::npos) {
      setup.players[player] = {};
      continue;
    }
    const Bot bot = parse_bot(name);
    setup.players[player] = bot_controller(bot);
    if (bot_of(setup.players[player]).thinking != bot.thinking)
      throw InputError("only a bot's style can be set here; the debug panel tunes its search");
  }
  name_players(setup);
}

/// People are left for the profiles to fill in.
GameSetup setup_of(const PlayOptions& options) {
  const std::vector<std::string> names =
      options.players ? split_commas(*options.players) : std::vector<std::string>();
  Mode mode = mode_for(names.size());
  if (options.mode) mode = parse_mode(*options.mode);

  GameSetup setup =
      options.position
          ? naming("--position",
                   [&] { return setup_from(position_from_code(*options.position), {}); })
          : usual_setup(mode, {});
  if (options.mode && setup.format.mode != mode) {
    throw InputError("--mode: the position is one of {mode}",
                     kModeNames[index_of(setup.format.mode)]);
  }
  if (options.players) naming("--players", [&] { seat_players(names, setup); });
  if (options.table) setup.material = parse_table(*options.table);
  setup.seed = options.seed.value_or(setup.seed);
  return setup;
}

}  // namespace

void run_play(const PlayOptions& options) {
  // Bad input is refused before any window opens.
  std::optional<Game> saved;
  std::optional<std::string> link;
  if (!options.file.empty()) {
    if (options.mode || options.players || options.position || options.seed || options.table) {
      throw InputError(
          "a saved game has its own mode, players, position, seed and table: give FILE or those "
          "options, not both");
    }
    const std::string given = options.file.string();
    if (is_invitation(given)) {
      link = read_invitation(given).link();
    } else if (given.starts_with("http://") || given.starts_with("https://")) {
      read_shared(link.emplace(given));
    } else {
      saved = open_game(options.file, warn);
    }
  }
  GameSetup setup = setup_of(options);

  App app(disk_storage({}));
  const Services& services = app.screens().services();
  // The first person is whoever is playing here, and any others are guests.
  bool first = true;
  for (Controller& who : setup.players) {
    if (who.is_person())
      who = std::exchange(first, false) ? services.person() : controller_of({}, services.settings);
  }
  name_players(setup);
  if (link) {
    app.screens().follow_link(*link);
  } else if (saved) {
    const std::optional<StoredName> own = services.storage.name_at(options.file);
    app.screens().open(game_screen(services,
                                   own ? open_own_game(services.storage, *own)
                                       : adopted(std::move(*saved), {services.roster.contents()}),
                                   {.opened_from = own, .copy = !own}));
  } else if (options.players || options.position) {
    app.screens().open(game_screen(services, Game(setup)));
  } else if (options.mode || options.seed || options.table) {
    app.screens().push(new_game_screen(services, setup));
  }
  app.run();
  warn_of_all(app.screens().close());
}

}  // namespace crokinole

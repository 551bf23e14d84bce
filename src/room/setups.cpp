#include "src/room/setups.hpp"

#include "game/released_boards.hpp"
#include "game/value_reader.hpp"
#include "physics/boards.hpp"
#include "src/platform/system.hpp"
#include "text/input_error.hpp"

namespace crokinole {

namespace {

void go_to_venue(GameSetup& setup, Venue venue) {
  setup.material = material_of(board_at(venue));
  setup.terms.venue = venue;
}

}  // namespace

Controller ghost_controller(const Ghost& ghost) {
  return {.name = PlayerName::ghost_of(ghost.of),
          .bot = std::string(kGhostBot),
          .hand = ghost.hand,
          .style = ghost.style,
          .ghost = ghost};
}

Controller bot_controller(const Bot& bot) {
  Controller who{.bot = std::string(bot.name), .hand = bot.hand};
  if (bot.thinking.style != Style::balanced) who.style = kStyleNames[index_of(bot.thinking.style)];
  who.name = PlayerName::plain(who.bot);
  return who;
}

void name_players(GameSetup& setup) {
  const std::span players = setup.seated();
  for (Player player = 0; player < players.size(); ++player) {
    Controller& who = players[player];
    if (!who.name.is_default()) continue;
    const bool alone = std::ranges::count(players, who.bot, &Controller::bot) == 1;
    // Partners share a card, which has no room for "bot" twice.
    const bool teams = players.size() > setup.format.sides();
    const PlayerName bot_name = teams ? PlayerName::brief(who.bot) : PlayerName::plain(who.bot);
    who.name = alone ? (who.is_person() ? PlayerName::you() : bot_name)
                     : PlayerName::numbered(who.bot, player);
  }
}

GameSetup usual_setup(Mode mode, const Controller& person) {
  GameSetup setup{
      .format = usual_format(mode), .material = material_of(kUsualBoard), .seed = fresh_seed()};
  setup.players.fill(bot_controller(club_bot()));
  setup.players[0] = person;
  name_players(setup);
  return setup;
}

GameSetup setup_from(const Position& position, const Controller& person) {
  if (const auto fault = shooter_fault(position)) throw InputError(*fault);
  GameSetup setup = usual_setup(position.mode, person);
  setup.start = position;
  setup.format.play_to_middle = position.play_to_middle;
  for (Controller& who : std::span(setup.players).subspan(1)) who.name.clear();
  std::swap(setup.players[0], setup.players[position.player()]);
  name_players(setup);
  return setup;
}

void make_rated(GameSetup& setup) {
  setup = {.format = usual_format(Mode::singles),
           .players = setup.players,
           .material = material_of(kUsualBoard),
           .seed = fresh_seed(),
           .terms = {GameKind::rated}};
}

GameSetup friendly_against(const Bot& bot, const Controller& person) {
  GameSetup setup = usual_setup(Mode::singles, person);
  setup.players[1] = bot_controller(bot);
  return setup;
}

GameSetup tour_setup(const Rival& rival, const Controller& person, GameKind kind) {
  GameSetup setup = friendly_against(rival.bot(), person);
  setup.terms = {kind};
  go_to_venue(setup, venue_of(rival.place()));
  return setup;
}

GameSetup rematch_of(const GameSetup& setup) {
  GameSetup again = setup;
  again.seed = fresh_seed();
  again.format.shoot_out_only = false;
  again.format.shoot_out_stops = true;
  if (!setup.table_tuned) again.material = todays_board(setup.material);
  for (Controller& who : again.seated()) {
    // A game from an earlier release has that release's hands.
    if (const std::optional<Bot> bot = find_bot(who.bot); bot && !who.tuned) who.hand = bot->hand;
  }
  if (setup.terms.kind == GameKind::rated && !setup.has_tuning()) {
    make_rated(again);
    if (setup.terms.venue) go_to_venue(again, *setup.terms.venue);
  } else if (setup.terms.kind != GameKind::practice) {
    again.terms = {.venue = setup.terms.venue};
  }
  return again;
}

}  // namespace crokinole

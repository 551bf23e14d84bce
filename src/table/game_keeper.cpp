#include "src/table/game_keeper.hpp"

#include "src/career/rating.hpp"
#include "src/career/tournament_file.hpp"
#include "src/table/seating.hpp"

namespace crokinole {

bool is_rated(const Game& game) {
  const GameSetup& setup = game.setup;
  const Format usual = usual_format(Mode::singles);
  const auto has_rating = [&](Player player) {
    const Controller& who = setup.players[player];
    if (who.is_person()) return owner_of(setup, player) != kGuest;
    const std::optional<Bot> bot = find_bot(who.bot);
    return bot && bot->is_level() && who.hand == bot->hand && who.samples == 0;
  };
  return !game.assisted && !setup.start && setup.first_round == 1 &&
         setup.first_score == Scores{} && setup.format.mode == usual.mode &&
         setup.format.discs_each == usual.discs_each && setup.format.scoring == usual.scoring &&
         setup.format.rounds == usual.rounds && has_rating(0) && has_rating(1) &&
         (setup.players[0].is_person() || setup.players[1].is_person());
}

GameKeeper::GameKeeper(Storage& storage, Notices& notices,
                       const std::optional<StoredName>& opened_from)
    : storage_(storage), notices_(notices), saver_(storage, opened_from, notices) {}

void GameKeeper::follow(const RoomEvent& event, const Game& game) {
  if (event.as<event::GameEnded>() != nullptr) {
    count(game);
  } else if (event.as<news::RoundEnded>() == nullptr) {
    save(game);
  }
}

void GameKeeper::note_claim(Side side, const Game& game) {
  if (std::exchange(claimed_, side) != side) save(game);
}

void GameKeeper::save(const Game& game) {
  if (game.tree.size() == 1) return;
  if (!claimed_) return saver_.save(game);
  Game marked = game;
  marked.claimed = claimed_;
  saver_.save(marked);
}

void GameKeeper::count(const Game& game) {
  // Each is rated against the other as they were before it.
  PerPlayer<std::optional<Opposition>> against;
  for (Player other = 0; other < 2 && is_rated(game); ++other) {
    const Controller& who = game.setup.players[other];
    if (!who.is_person()) against[1 - other] = rating_of(bot_of(who));
    if (!who.is_person()) continue;
    Notices said_below;
    const Rating rating =
        rating_history(load_statistics(storage_, said_below, owner_of(game.setup, other)),
                       footing_in(game, other))
            .back();
    against[1 - other] = {std::round(rating.rating), std::round(rating.deviation)};
  }
  for (Player player = 0; player < game.match().position.lineup().players; ++player) {
    const ProfileId profile = owner_of(game.setup, player);
    if (profile == kGuest || !game.setup.players[player].is_person()) continue;
    update_statistics(
        storage_, notices_,
        [&](Statistics& statistics) {
          count_game(game, player, today(), statistics, against[player]);
        },
        profile);
  }
  if (!game.assisted) enter_result(storage_, notices_, game.setup.seed, result_of_game(game));
}

bool GameKeeper::update() {
  saver_.update();
  return saver_.busy();
}

Counting GameKeeper::counting(const Game& game) const {
  if (game.assisted || game.decided()) return {};
  Notices said_elsewhere;
  const std::optional<Player> person = only_person(game.setup);
  const std::optional<Tournament> tournament = load_tournament(storage_, said_elsewhere);
  return {is_rated(game),
          person &&
              climb_at_stake(
                  game,
                  load_statistics(storage_, said_elsewhere, owner_of(game.setup, *person)).ladder),
          tournament && tournament->fixture_due_with(game.setup.seed)};
}

}  // namespace crokinole

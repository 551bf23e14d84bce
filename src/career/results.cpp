#include "src/career/results.hpp"

#include <bit>
#include <set>

#include "src/career/rating.hpp"
#include "src/career/tournament/tournament_file.hpp"
#include "src/coach/tour.hpp"
#include "src/platform/calendar.hpp"
#include "src/room/situations.hpp"
#include "src/store/result_time.hpp"

namespace crokinole {

namespace {

bool played_on_strict_terms(const Game& game) {
  return game.setup.terms.strict() || game.conceded;
}

/// The winner, or the sides that drew.
SideSet leaders_of(const Game& game) {
  return game.conceded ? SideSet().set(1 - *game.conceded) : game.standing().contenders;
}

/// Online, a game that a bot finished in someone's place is not their result.
bool made_their_last_shot(const Game& game, Player player) {
  for (NodeId node = game.cursor; node != kRoot; node = game.tree.parent(node)) {
    const Turn& turn = game.tree.turn(node);
    if (game.tree.before(node).position.player() == player && !turn.forfeited())
      return !turn.by_bot;
  }
  return true;
}

/// Playing on from an earlier turn of a finished game gives it no second result.
bool ended_before(const Game& game) {
  for (NodeId node = 1; node < game.cursor; ++node) {
    if (game.tree.match(node).standing.over) return true;
  }
  return false;
}

GameEntry entry_for(const Game& game, Player person) {
  const Lineup& lineup = lineup_of(game.setup.format.mode);
  const SideSet leaders = leaders_of(game);
  const bool leads = leaders[lineup.side[person]];
  const bool won = leads && leaders.count() == 1;
  std::set<Opponent> against;
  for (Player player = 0; player < lineup.players; ++player) {
    // Two who both lost to a third have settled nothing between them.
    const Side side = lineup.side[player];
    const Controller& other = game.setup.players[player];
    if (side != lineup.side[person] && (won || leaders[side]) &&
        (other.profile != kGuest || !other.is_person()))
      against.insert({other.profile, other.bot});
  }
  return {.game = identity_of(game),
          .date = today(),
          .won = won,
          .counts = score_card(game.tree, game.cursor).own[person],
          .footing = footing_in(game, person),
          .drawn = leads && !won,
          .against = {against.begin(), against.end()},
          .time = result_time_now()};
}

std::optional<Opposition> present_rating(Storage& storage, const Controller& who) {
  if (!who.is_person()) return rating_of(bot_of(who));
  Notices said_when_stored;
  const Rating rating =
      rating_history(load_statistics(storage, said_when_stored, who.profile)).back();
  return Opposition{std::round(rating.rating), std::round(rating.deviation)};
}

void award_stars(const Game& game, Player person, const GameEntry& entry, TourRecord& record) {
  const std::optional<TourGame> tour = tour_game(game);
  for (std::size_t star = 0; tour && star < kStarsEach; ++star) {
    if (tour->stars[star].met()) record.award(tour->rival->place(), star, entry.footing);
  }
  const Controller& other = game.setup.players[1 - person];
  for (std::size_t level = 0; level < kLevels; ++level) {
    if (entry.won && other.bot == levels()[level].name && other.style.empty())
      record.award_level(level, entry.footing);
  }
}

}  // namespace

std::uint64_t identity_of(const Game& game) {
  std::uint64_t identity = game.setup.seed;
  if (played_on_strict_terms(game)) return identity;
  for (NodeId node = 1; node < game.tree.size() && game.tree.parent(node) == node - 1; ++node)
    identity =
        Random(identity ^ std::bit_cast<std::uint64_t>(game.tree.turn(node).intended.velocity.x))
            .next();
  return identity;
}

void record_result(Storage& storage, Notices& notices, const Game& game) {
  const GameSetup& setup = game.setup;
  const GameKind kind = setup.terms.kind;
  // Online, any help is what the host chose for everyone.
  if (kind == GameKind::practice || (game.assisted && kind != GameKind::online)) return;
  if ((!game.conceded && !game.standing().over) || ended_before(game)) return;

  // A shoot-out only settles a tie.
  if (setup.format.shoot_out_only)
    return enter_result(storage, notices, setup.seed, result_of_game(game));

  const bool strict = played_on_strict_terms(game) && setup.format.mode == Mode::singles;
  const AtStake stake = strict ? at_stake(game) : AtStake{};
  // Each is rated against the other as they were before it.
  PerPlayer<std::optional<Opposition>> against;
  for (Player player = 0; player < 2 && stake.rating; ++player)
    against[player] = present_rating(storage, setup.players[1 - player]);

  for (Player player = 0; player < setup.seated().size(); ++player) {
    const Controller& who = setup.players[player];
    if (!who.is_person() || who.profile == kGuest || !made_their_last_shot(game, player)) continue;
    GameEntry entry = entry_for(game, player);
    entry.rated = against[player];
    const auto count = [&](Statistics& statistics) {
      if (add_game(statistics, entry) && strict) award_stars(game, player, entry, statistics.tour);
    };
    update_statistics(storage, notices, count, who.profile);
  }
  if (kind == GameKind::tournament)
    enter_result(storage, notices, setup.seed, result_of_game(game));
}

}  // namespace crokinole

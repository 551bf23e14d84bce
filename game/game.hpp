#pragma once

#include <span>
#include <string>

#include "game/ghost.hpp"
#include "game/player_name.hpp"
#include "game/terms.hpp"
#include "game/tree.hpp"
#include "text/names.hpp"

namespace crokinole {

inline constexpr int kMostSamples = 1'000'000;

/// Tells a remembered person from all others.
using ProfileId = std::uint64_t;
/// A bot, or a person who is not remembered.
inline constexpr ProfileId kGuest = 0;
/// In the files of releases 1 and 2, the first player of whichever device wrote them.
inline constexpr ProfileId kFirstProfile = 1;

/// Who controls a seat.
struct Controller {
  PlayerName name;
  /// A bot's name, or empty for a person.
  std::string bot;
  Hand hand;
  /// A bot's sample budget, where it was tuned; otherwise 0.
  int samples = 0;
  Technique technique;
  ProfileId profile = kGuest;
  /// The name of a bot's style, or empty for none.
  std::string style;
  /// The debug panel has changed its hand, its way to shoot or its sample budget.
  bool tuned = false;
  std::optional<Ghost> ghost;

  [[nodiscard]] bool is_person() const { return bot.empty(); }
  bool operator==(const Controller&) const = default;
};

/// Changes to every bot's search.
struct SearchTuning {
  std::optional<int> depth;
  std::optional<double> craft;

  bool operator==(const SearchTuning&) const = default;
};

/// All that is settled before the first shot. Hands and the table may be tuned later.
struct GameSetup {
  Format format;
  PerPlayer<Controller> players;
  Material material;
  Seed seed = 0;
  /// The first round starts from here, in place of an empty board.
  std::optional<Position> start;
  /// Above 1 for a part of a longer match; it decides who shoots first.
  int first_round = 1;
  /// The score before that round.
  Scores first_score{};
  Terms terms;
  SearchTuning search;
  /// The debug panel has changed `material`.
  bool table_tuned = false;

  /// Those of `players` that the mode seats.
  [[nodiscard]] std::span<const Controller> seated() const {
    return std::span(players).first(lineup_of(format.mode).players);
  }
  [[nodiscard]] std::span<Controller> seated() {
    return std::span(players).first(lineup_of(format.mode).players);
  }
  [[nodiscard]] bool is_tuned(Player player) const {
    return players[player].tuned || (!players[player].is_person() && search != SearchTuning{});
  }
  [[nodiscard]] bool has_tuning() const;
  bool operator==(const GameSetup&) const = default;
};

/// A game so far: all that is saved.
struct Game {
  explicit Game(const GameSetup& chosen);

  GameSetup setup;
  GameTree tree;
  /// Where play stands. Undo moves it.
  NodeId cursor = kRoot;
  /// Undo, a hint or tuning was used, or it is a copy of a game that counts.
  bool assisted = false;
  /// The side that claimed it online, unfinished, when the others had gone.
  std::optional<Side> claimed;
  /// The side that resigned it online.
  std::optional<Side> resigned;
  /// The side that lost it as a rated game, by giving it up or making it a friendly.
  std::optional<Side> conceded;
  /// It was put away unfinished.
  bool given_up = false;

  [[nodiscard]] const Match& match() const { return tree.match(cursor); }
  /// Whoever is to shoot.
  [[nodiscard]] const Controller& shooter() const {
    return setup.players[match().position.player()];
  }
  /// Its line has been played to the end, wherever the cursor stands.
  [[nodiscard]] bool decided() const { return tree.match(tree.end_of_line(cursor)).standing.over; }
  /// It ended before its last shot.
  [[nodiscard]] bool cut_short() const { return claimed || resigned || given_up; }
  /// That of `match`, but over once it is resigned. Whoever leads among the others has then won.
  [[nodiscard]] Standing standing() const;
  /// It is a rated or a tournament game whose result is still open.
  [[nodiscard]] bool contested() const {
    return setup.terms.strict() && !assisted && !tree.has_an_end();
  }
  /// By its terms. Once it has had its result, nothing is withheld.
  [[nodiscard]] Help help() const;
  /// For a rated game: whether leaving those terms now would lose it.
  [[nodiscard]] bool past_first_round() const { return match().standing.round > setup.first_round; }
  bool operator==(const Game&) const = default;
};

/// Who leaves a rated game: the person in it, or of two, the one to shoot.
Side side_to_concede(const Game& game);

/// Turns a contested game into a friendly, which `side` has lost if its first round is over.
void make_friendly(Game& game, Side side);

/// The game as it may be played on beside the original. If that is contested or online, this is a
/// friendly that counts for nothing, as it could otherwise be used to take shots back.
Game copy_of(Game game);

/// The easiest footing that a player has shot on in a game, or else the one that they will.
Footing footing_in(const Game& game, Player player);

/// What a game on strict terms is played for, beyond the statistics.
struct AtStake {
  /// Only if no person shoots with help.
  bool rating = false;
  /// For a person against a rival at its venue.
  bool stars = false;
};
AtStake at_stake(const Game& game);

/// The one person in a game, if all the other players are bots.
std::optional<Player> only_person(const GameSetup& setup);

/// What a player is called, safe to show. A typed name is cut to `most` letters.
inline Message name_of(const Controller& who, std::size_t most = 200) {
  return who.name.shown(most);
}
/// The same for a side's players: "Ann & Bo".
Message name_of(const GameSetup& setup, Side side, std::size_t most = 40);
std::vector<std::vector<PlayerName>> names_by_side(const GameSetup& setup);
/// "Ann & Bo v Cy & Di".
Message title_of(const std::vector<std::vector<PlayerName>>& sides);
/// A side's name in English, for files and the command line.
std::string side_name(const GameSetup& setup, Side side);

/// Whether a side is one person who is called "You", and so needs "You win" for "Ann wins".
bool is_you(const GameSetup& setup, Side side);

}  // namespace crokinole

#pragma once

#include <map>

#include "game/game.hpp"

namespace crokinole {

inline constexpr std::size_t kFewestEntrants = 3;
inline constexpr std::size_t kMostEntrants = 12;
/// What the four rounds of a game are worth.
inline constexpr Points kFixturePoints = 8;

/// When someone withdrew. One who did so before the round robin was over comes last in it.
enum class Withdrawal : std::uint8_t { none, in_round_robin, later };

/// A remembered person, or a bot.
struct Entrant {
  std::string name;
  std::string bot;
  std::string style;
  ProfileId profile = kGuest;
  Withdrawal withdrawal = Withdrawal::none;
  /// A person as they sat down to their first game, which fixes their way to shoot for the rest.
  std::optional<Controller> first_seat;

  [[nodiscard]] bool withdrawn() const { return withdrawal != Withdrawal::none; }
  [[nodiscard]] bool is_person() const { return bot.empty(); }
  bool operator==(const Entrant&) const = default;
};

enum class Heat : std::uint8_t { round_robin, shoot_out, semi_final, final };

inline bool is_knock_out(Heat heat) {
  return heat == Heat::semi_final || heat == Heat::final;
}

/// One game of singles, or one shoot-out.
struct Fixture {
  Heat heat = Heat::round_robin;
  /// From 1. Nobody plays twice in a round.
  int round = 1;
  /// South, then north.
  std::array<std::size_t, 2> entrants{};
};

struct FixtureResult {
  /// 2 for each round won and 1 for each tied.
  std::array<Points, 2> score{};
  std::array<int, 2> twenties{};
  /// A knock-out game that is level goes on until it has one.
  std::optional<Side> winner;
  /// It was not played, as the loser had withdrawn.
  bool walkover = false;

  bool operator==(const FixtureResult&) const = default;
};

/// A round robin, and then a knock-out of the best four, or of the best two in a field under five.
/// Between the two, shoot-outs settle any tie for those places. All else follows from the entrants
/// and the results.
struct Tournament {
  Seed seed = 0;
  std::vector<Entrant> entrants;
  /// These two are by the place in `fixtures`.
  std::map<std::size_t, FixtureResult> results;
  /// The autosaves of games that people have begun.
  std::map<std::size_t, std::string> autosaves;
  /// Its round robin ended under release 2.0, which had no shoot-outs, and settled ties by lot.
  bool by_lot = false;
  /// The venue whose cup it is, and where it is played.
  std::optional<Venue> cup;

  /// As far as they are known. Later ones are only ever added at the end.
  [[nodiscard]] std::vector<Fixture> fixtures() const;
  /// Those of the earliest round that has any still to play.
  [[nodiscard]] std::vector<std::size_t> due() const;
  /// The seed of a fixture's game, by which that game is known wherever it is opened from.
  [[nodiscard]] Seed seed_of(std::size_t fixture) const;
  [[nodiscard]] std::optional<std::size_t> fixture_due_with(Seed game) const;

  struct Row {
    std::size_t entrant = 0;
    int played = 0;
    Points points = 0;
    int twenties = 0;
    /// From 1. Those who are level share one, except by lot.
    std::size_t place = 1;
    /// Nothing that has been played parts it from another.
    bool level = false;
  };
  /// Of the round robin: by points, then 20s, then points among those still level, and then by the
  /// 20s of their shoot-outs.
  [[nodiscard]] std::vector<Row> standings() const;
  [[nodiscard]] std::size_t qualifiers() const { return entrants.size() < 5 ? 2 : 4; }
  /// Every entrant, from the champion down. Empty until the final is over.
  [[nodiscard]] std::vector<std::size_t> places() const;
  /// From 1, once the final is over.
  [[nodiscard]] std::size_t place_of(std::size_t entrant) const;
  /// Who sits out a round of the round robin, in an odd field.
  [[nodiscard]] std::optional<std::size_t> bye_in(int round) const;

  /// Whether they have, or may yet have, a game to play.
  [[nodiscard]] bool still_in(std::size_t entrant) const;
  /// Their results stand, and their other games are walkovers. After the final it does nothing.
  void withdraw(std::size_t entrant);
  /// Also awards the walkovers that then fall due.
  void enter(std::size_t fixture, const FixtureResult& result);

  bool operator==(const Tournament&) const = default;
};

std::size_t round_robin_games(std::size_t entrants);
Format format_of(Heat heat);
/// Of a game that is over.
FixtureResult result_of_game(const Game& game);

}  // namespace crokinole

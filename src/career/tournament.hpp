#pragma once

#include <map>

#include "game/game.hpp"

namespace crokinole {

inline constexpr std::size_t kFewestEntrants = 3;
inline constexpr std::size_t kMostEntrants = 12;

/// A remembered person, or a bot.
struct Entrant {
  std::string name;
  std::string bot;
  std::string style;
  ProfileId profile = kGuest;

  [[nodiscard]] bool is_person() const { return bot.empty(); }
  bool operator==(const Entrant&) const = default;
};

enum class Heat : std::uint8_t { round_robin, semi_final, final };

/// One game of singles.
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

  bool operator==(const FixtureResult&) const = default;
};

/// A round robin, and then a knock-out of the best four, or of the best two in a field under five.
/// All else follows from the entrants and the results.
struct Tournament {
  Seed seed = 0;
  std::vector<Entrant> entrants;
  /// These two are by the place in `fixtures`.
  std::map<std::size_t, FixtureResult> results;
  /// The autosaves of games that people have begun.
  std::map<std::size_t, std::string> autosaves;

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
  };
  /// Of the round robin: by points, then 20s, then points among those still level, then by lot.
  [[nodiscard]] std::vector<Row> standings() const;
  [[nodiscard]] std::size_t qualifiers() const { return entrants.size() < 5 ? 2 : 4; }
  /// Every entrant, from the champion down. Empty until the final is over.
  [[nodiscard]] std::vector<std::size_t> places() const;

  bool operator==(const Tournament&) const = default;
};

Format format_of(Heat heat);
/// Of a game that is over.
FixtureResult result_of_game(const Game& game);

}  // namespace crokinole

#pragma once

#include <string>

#include "game/tree.hpp"

namespace crokinole {

/// In bytes.
inline constexpr std::size_t kLongestName = 200;
inline constexpr int kMostSamples = 1'000'000;

/// Tells a remembered person from all others.
using ProfileId = std::uint64_t;
/// A bot, or a person who is not remembered.
inline constexpr ProfileId kGuest = 0;

/// Who controls a seat.
struct Controller {
  std::string name;
  /// A bot's name, or empty for a person.
  std::string bot;
  Hand hand;
  /// A bot's sample budget, where it was tuned; otherwise 0.
  int samples = 0;
  Technique technique;
  ProfileId profile = kGuest;
  /// The name of a bot's style, or empty for none.
  std::string style;

  [[nodiscard]] bool is_person() const { return bot.empty(); }
  bool operator==(const Controller&) const = default;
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

  bool operator==(const GameSetup&) const = default;
};

/// A game so far: all that is saved.
struct Game {
  explicit Game(const GameSetup& chosen);

  GameSetup setup;
  GameTree tree;
  /// Where play stands. Undo moves it.
  NodeId cursor = kRoot;
  /// Undo or a hint was used.
  bool assisted = false;
  /// The side that claimed it online, unfinished, when the others had gone.
  std::optional<Side> claimed;

  [[nodiscard]] const Match& match() const { return tree.match(cursor); }
  /// Its line has been played to the end, wherever the cursor stands.
  [[nodiscard]] bool decided() const { return tree.match(tree.end_of_line(cursor)).standing.over; }
  bool operator==(const Game&) const = default;
};

/// The one person in a game, if all the other players are bots.
std::optional<Player> only_person(const GameSetup& setup);

/// The names of a side's players, safe to show: "Ann & Bo".
std::string side_name(const GameSetup& setup, Side side);

}  // namespace crokinole

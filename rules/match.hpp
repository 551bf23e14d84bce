#pragma once

#include "rules/scoring.hpp"

namespace crokinole {

/// How a game that is level at its end is settled.
enum class TieBreak : std::uint8_t { draw, sudden_death, shoot_out };
inline constexpr std::array<std::string_view, 3> kTieBreakNames{"draw", "sudden-death",
                                                                "shoot-out"};

/// What the players agree before a game.
struct Format {
  Mode mode = Mode::singles;
  int discs_each = 8;
  bool play_to_middle = true;
  Scoring scoring = Scoring::tournament;
  /// The game ends after this many rounds, or when a side reaches `target`. With both at 0 it has
  /// no set length.
  int rounds = 4;
  Points target = 0;
  TieBreak tie_break = TieBreak::sudden_death;
  /// The shoot-out of a tie-break ends once its leader cannot be caught. Otherwise all its shots
  /// are taken, which the reader sets for a game that was saved under that rule.
  bool shoot_out_stops = true;
  /// The game has no rounds, and is one shoot-out.
  bool shoot_out_only = false;

  [[nodiscard]] std::size_t sides() const { return lineup_of(mode).sides; }
  bool operator==(const Format&) const = default;
};

/// The usual disc count and length for a mode and a scoring system.
Format usual_format(Mode mode, Scoring scoring = Scoring::tournament);

/// Makes it a game of one round, which may be drawn.
inline void keep_to_one_round(Format& format) {
  format.rounds = 1;
  format.target = 0;
  format.tie_break = TieBreak::draw;
}

enum class Stage : std::uint8_t { regular, sudden_death, shoot_out };

/// Where a game stands, apart from the board.
struct Standing {
  /// Counted from 1, tie-breaks included.
  int round = 1;
  Scores score{};
  Stage stage = Stage::regular;
  /// The sides that can still win. Once the game is over, its winner, or the sides that drew.
  SideSet contenders;
  bool over = false;

  bool operator==(const Standing&) const = default;
};

/// A game between two shots.
struct Match {
  Standing standing;
  Position position;

  bool operator==(const Match&) const = default;
};

Match start_match(const Format& format, int first_round = 1);

/// The standing once a round has ended with these points. Tie-breaks leave the score as it is.
Standing after_round(const Format& format, const Standing& standing, const Scores& points);

/// The board that counts after a shot. A shoot-out keeps only its 20s, and has no shots left once
/// it stops.
Position position_to_count(const Format& format, const Standing& standing, const Position& ruled);

/// The game after a shot that left `ruled`. After a round's last shot, the next round is set up.
Match after_shot(const Format& format, const Standing& standing, const Position& ruled);

/// What a round is decided by: its points, or in a shoot-out its 20s.
Scores count_of(const Match& match);

/// The side that has won a game outright.
std::optional<Side> sole_winner(const Standing& standing);

}  // namespace crokinole

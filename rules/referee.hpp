#pragma once

#include "physics/outcome.hpp"
#include "rules/position.hpp"
#include "rules/zones.hpp"

namespace crokinole {

/// Why a shot is valid or not. `forfeit` is a turn lost because the whole arc was blocked.
enum class Reason : std::uint8_t { contact, middle, no_contact, short_of_middle, forfeit };
inline constexpr std::array<std::string_view, 5> kReasonNames{"contact", "middle", "no_contact",
                                                              "short_of_middle", "forfeit"};

/// `line` is a disc that stopped on the outer line, or met another there, wherever it then went.
enum class Fate : std::uint8_t { board, twenty, ditch, line, foul };
inline constexpr std::array<std::string_view, 5> kFateNames{"board", "twenty", "ditch", "line",
                                                            "foul"};

struct RuledDisc {
  /// Where the disc stopped, sank or left the surface.
  Vec2 at;
  Side side;
  Fate fate;

  [[nodiscard]] Points points() const;
  /// It ends up in the ditch, whether it fell there or was removed.
  [[nodiscard]] bool out() const { return fate != Fate::board && fate != Fate::twenty; }
  /// It is out for meeting a disc on the outer line, though it ended inside.
  [[nodiscard]] bool knocked_back() const {
    return fate == Fate::line && inside_line(at, kOuterLine);
  }
  bool operator==(const RuledDisc&) const = default;
};

struct Ruling {
  Reason reason = Reason::forfeit;
  /// In the order of the position shot from, with the shooter last.
  PerDisc<RuledDisc> discs;
  Position next;

  [[nodiscard]] bool valid() const { return reason == Reason::contact || reason == Reason::middle; }
  /// How many discs of `side` scored a 20.
  [[nodiscard]] int twenties_for(Side side) const;
  /// How many discs opposing `side` were knocked out of play.
  [[nodiscard]] int takeouts_by(Side side) const;
  bool operator==(const Ruling&) const = default;
};

/// Judges a finished shot, from either simulator.
Ruling rule(const Position& position, const Outcome& outcome);

Ruling rule_forfeit(const Position& position);

/// Fills in `ruling.next` from the position shot from and the fates of the discs.
void set_next_position(const Position& position, Ruling& ruling);

}  // namespace crokinole

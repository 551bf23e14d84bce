#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "game/venue.hpp"

namespace crokinole {

/// Why a game is played. docs/details.md says what each kind allows and counts for.
enum class GameKind : std::uint8_t { friendly, rated, tournament, online, practice };
inline constexpr std::array<std::string_view, 5> kGameKindNames{"friendly", "rated", "tournament",
                                                                "online", "practice"};

/// What a game allows and counts for. They are settled when it is made, and saved with it.
struct Terms {
  GameKind kind = GameKind::friendly;
  /// These two are what the host of an online game chose.
  bool coaching = false;
  bool take_backs = false;
  /// Where on the tour it is played. On strict terms, it is then for stars.
  std::optional<Venue> venue;

  /// There is no help, and the result goes towards the rating.
  [[nodiscard]] bool strict() const {
    return kind == GameKind::rated || kind == GameKind::tournament;
  }
  bool operator==(const Terms&) const = default;
};

/// What the players may use.
struct Help {
  /// Hints, odds, the aim's whole result, and a review.
  bool coaching = true;
  bool take_backs = true;
  /// The debug panel, and the free table.
  bool tuning = true;

  bool operator==(const Help&) const = default;
};

}  // namespace crokinole

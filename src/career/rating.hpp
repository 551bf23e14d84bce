#pragma once

#include "ai/rivals.hpp"
#include "src/store/statistics.hpp"

namespace crokinole {

/// A player's strength by Glicko-2, as Mark Glickman describes it, on the familiar scale.
struct Rating {
  /// A newcomer is put a little above a recreational player.
  double rating = 1000;
  /// The standard deviation of the true strength about it.
  double deviation = 350;
  double volatility = 0.06;

  [[nodiscard]] bool provisional() const { return deviation > 130; }
};

struct RatedResult {
  Opposition against;
  /// 1 for a win, 0.5 for a draw and 0 for a loss.
  double score = 0;
};

/// After one rating period with these games.
Rating rated(const Rating& before, std::span<const RatedResult> games);

/// Before a player's first rated game on a footing, and after each. Every game is its own period.
/// Only `skill` is rated. The other three hold the games that release 2 rated apart.
std::vector<Rating> rating_history(const Statistics& statistics, Footing footing = Footing::skill);

/// Nothing for a bot that is neither a level nor a rival.
std::optional<Opposition> rating_of(const Bot& bot);

/// The rival that is nearest to a player's form, by their last games against bots, rated or not.
/// A newcomer gets the weakest.
const Rival& even_opponent(const Statistics& statistics);

}  // namespace crokinole

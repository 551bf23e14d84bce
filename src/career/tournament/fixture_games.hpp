#pragma once

#include <stop_token>

#include "src/career/tournament/tournament.hpp"
#include "src/store/roster.hpp"
#include "src/store/settings.hpp"

namespace crokinole {

GameSetup fixture_setup(const Tournament& tournament, std::size_t fixture, const Roster& roster,
                        const Settings& settings);

/// Plays a whole game between bots, shot by shot on the real table.
struct BotGameRequest {
  static constexpr std::string_view kName = "bot-game";
  static constexpr std::size_t kMembers = 1;
  using Result = FixtureResult;

  /// The game before its first shot.
  std::string record;

  [[nodiscard]] Result run(const std::stop_token& stop) const;
};

}  // namespace crokinole

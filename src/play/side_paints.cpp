#include "src/play/side_paints.hpp"

namespace crokinole {

Paints paints_at(const GameSetup& setup, const Roster& roster) {
  const Lineup& lineup = lineup_of(setup.format.mode);
  PerSide<std::optional<Paint>> wishes;
  for (Player player = 0; player < lineup.players; ++player) {
    const Controller& who = setup.players[player];
    std::optional<Paint>& wish = wishes[lineup.side[player]];
    if (who.is_person() && !wish) wish = roster.profile_or_guest(who.profile).paint;
  }
  return paints_for(wishes, lineup.sides);
}

}  // namespace crokinole

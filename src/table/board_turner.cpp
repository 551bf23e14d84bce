#include "src/table/board_turner.hpp"

namespace crokinole {

bool BoardTurner::update(const Table& table, const Settings& settings, Seconds elapsed) {
  constexpr Radians kQuarter = kPi / 2;
  std::optional<Player> facing = only_person(table.game().setup);
  if (!facing && settings.turn_board && table.aiming() != nullptr) facing = table.shooter();
  // Between people's turns it stays where it is.
  const Radians resting = settings.turn_board ? std::round(turn() / kQuarter) * kQuarter : 0;
  const Radians wanted =
      facing
          ? kQuarter * static_cast<double>(index_of(table.shown().position.lineup().seat[*facing]))
          : resting;
  const Radians to_go = wrapped(wanted - turn());
  const bool there = !turn_ || settings.reduced_motion || std::abs(to_go) < 0.003;
  turn_ = there ? wanted : turn() + to_go * (1 - std::exp(-11 * elapsed));
  return !there;
}

}  // namespace crokinole

#include "game/turn.hpp"

#include "physics/table.hpp"

namespace crokinole {

Trace trace_of(const Position& before, const Turn& turn) {
  Trace trace;
  if (turn.forfeited()) {
    for (const Disc& disc : before.discs) trace.legs.push_back({{0, disc.at, {0, 0}}});
  } else {
    play_on_table(before.discs, turn.executed, turn.material, trace);
  }
  return trace;
}

}  // namespace crokinole
